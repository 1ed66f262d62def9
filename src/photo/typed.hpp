// An app types its player's digits too. They differ from the clues in their ink, their weight,
// their size or the fill of their cells.
#pragma once

#include <bitset>

#include "photo/cells.hpp"

namespace ninefold::photo {

using CellSet = std::bitset<81>;

struct TypedEntries {
  CellSet cells;
  /// The digits whose look a highlight hides, and which the puzzle does not settle either.
  CellSet guessed;
};

/// Of the puzzle's givens, which are all the typed digits. What is left has one solution.
TypedEntries find_typed_entries(const Puzzle& typed, const SeenCells& seen);

/// With a bound on the effort, since a misread puzzle can be very hard.
bool has_one_solution(const Puzzle& puzzle);

}  // namespace ninefold::photo
