// Grids whose cells list candidates: forum pencil-mark grids, and SudoCue's .sdx.
#pragma once

#include "formats/text/symbols.hpp"

namespace ninefold::formats {

/// Whether the cells are lists of candidates, rather than single symbols or numbers with a slip.
bool holds_pencil_marks(const CellTexts& cells);

/// The cells without the marks that posters add, such as `*` and `#`.
CellTexts without_markup(CellTexts cells);

/// `puzzle` is blank, and gives the shape and the alphabet. Throws.
Position read_pencil_marks(const CellTexts& cells, Puzzle puzzle);

/// A position in which givens and entries cannot be told apart: each cell with one candidate is
/// filled.
Position position_of_candidates(Puzzle puzzle, CandidateGrid candidates);

}  // namespace ninefold::formats
