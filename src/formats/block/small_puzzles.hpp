// A line of 16 or 36 cells is ambiguous: it may be a whole 4×4 or 6×6 puzzle, or one row of a 16×16
// or 36×36 grid. These functions weigh the evidence.
#pragma once

#include "formats/block/window.hpp"
#include "formats/stream/output.hpp"

namespace ninefold::formats {

/// Whether the cells hold a clue, and no symbol beyond the digit `side`. No large puzzle has such
/// cells in every row.
bool has_only_small_clues(const CellTexts& cells, int side);

/// Whether the row has the length of a small puzzle, and only such a puzzle's symbols.
bool may_be_small_puzzle(const Row& row);

/// Whether the row also repeats a digit, which a row of a large grid would not.
bool must_be_small_puzzle(const Row& row);

/// Whether the rows are a list of small puzzles, rather than one large grid.
bool is_list_of_puzzles(const Rows& rows, const Output& output);

}  // namespace ninefold::formats
