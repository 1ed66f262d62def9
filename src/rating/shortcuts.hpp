// Single values of rate() for a puzzle that is known to have one solution, with no work to spare.
#pragma once

#include <optional>

#include "grid/deadline.hpp"
#include "ninefold/puzzle.hpp"

namespace ninefold::rating {

/// The top of Sudoku Explainer's scale, in tenths.
constexpr int kHighestSe = 119;

/// Its `se` in tenths; above the ceiling, just some higher value. None if the deadline passes, or
/// the puzzle is beyond the scale.
std::optional<int> se_up_to(int ceiling, const Puzzle& puzzle, const Deadline& deadline);

/// Its stars, whether it is classic or a variant. None in the same cases.
std::optional<int> stars_for(const Puzzle& puzzle, const Deadline& deadline);

}  // namespace ninefold::rating
