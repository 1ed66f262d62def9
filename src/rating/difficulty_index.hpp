// The Difficulty Index: reasoning plus memorising, for each cell of the grid.
//
// The solver writes singles. Where there is none it refutes, by backtracking, the wrong candidate
// that costs least; an advanced technique is such a refutation, and a short one. Each digit that is
// written or assumed counts 1 for reasoning, and 1 for memorising per assumption that it rests on.
#pragma once

#include <optional>

#include "grid/deadline.hpp"
#include "ninefold/puzzle.hpp"

namespace ninefold::rating {

/// The index of a puzzle that has exactly one solution, or nothing if the deadline passes.
std::optional<double> difficulty_index(const Puzzle& puzzle, const Deadline& deadline);

}  // namespace ninefold::rating
