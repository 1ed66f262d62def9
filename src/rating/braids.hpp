// Denis Berthier's B and BxB ratings; docs/scales.md defines them.
#pragma once

#include <climits>
#include <optional>

#include "grid/deadline.hpp"
#include "ninefold/puzzle.hpp"

namespace ninefold::rating {

/// B for a puzzle of depth 0 or 1, and BxB for one of depth 2; above the ceiling, just some higher
/// value. Returns nothing if the deadline passes, or the search outgrows its memory.
std::optional<int> braid_length(const Puzzle& puzzle, int depth, const Deadline& deadline,
                                int ceiling = INT_MAX);

}  // namespace ninefold::rating
