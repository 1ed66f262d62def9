// Isomorphs: puzzles that differ only by a relabelling of the digits, an order of the rows and
// columns that keeps the boxes, and a transposition.
#pragma once

#include "ninefold/puzzle.hpp"

namespace ninefold {

/// Whether the grid is at most 9×9, no givens clash, and the candidates, if there are any, rule out
/// only what the givens do. The number of solutions does not matter.
bool has_canonical_form(const Puzzle& puzzle);

/// The row minlex: the isomorph whose givens, read row by row, sort first; a blank sorts before 1.
/// It keeps the shape and the alphabet. Throws, with the cause, unless has_canonical_form().
Puzzle canonical(const Puzzle& puzzle);

}  // namespace ninefold
