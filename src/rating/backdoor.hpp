// The fewest cells of the solution that, once given, let singles finish.
#pragma once

#include <climits>
#include <optional>

#include "grid/deadline.hpp"
#include "ninefold/puzzle.hpp"

namespace ninefold::rating {

/// The size of the smallest backdoor of a puzzle with one solution; above the ceiling, just some
/// higher value. Returns nothing if the deadline passes.
std::optional<int> backdoor_size(const Puzzle& puzzle, const Deadline& deadline,
                                 int ceiling = INT_MAX);

}  // namespace ninefold::rating
