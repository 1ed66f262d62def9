// Single values of rate() for a puzzle that is known to have one solution, with no work to spare.
#pragma once

#include <optional>

#include "grid/deadline.hpp"
#include "ninefold/puzzle.hpp"

namespace ninefold::rating {

/// The top of Sudoku Explainer's scale, in tenths.
constexpr int kHighestSe = 119;

/// The puzzle's `se` in tenths; above the ceiling, just some higher value. Returns nothing if the
/// deadline passes, or the puzzle is beyond the scale.
std::optional<int> se_up_to(int ceiling, const Puzzle& puzzle, const Deadline& deadline);

/// Whether the puzzle's `se` seems to be above the bound. That is far quicker than a rating, and is
/// seldom wrong.
bool seems_harder_than(int tenths, const Puzzle& puzzle, const Deadline& deadline);

/// The stars of a classic puzzle or a variant. Returns nothing in the same cases as se_up_to().
std::optional<int> stars_for(const Puzzle& puzzle, const Deadline& deadline);

}  // namespace ninefold::rating
