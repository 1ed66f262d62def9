// Trial-and-error depth.
//
// T&E(0) writes naked and hidden singles. T&E(n) assumes a candidate on a copy, runs T&E(n − 1)
// there, and strikes the candidate out if that ends in a contradiction, until nothing changes.
#pragma once

#include <climits>
#include <optional>

#include "grid/deadline.hpp"
#include "ninefold/puzzle.hpp"

namespace ninefold::rating {

/// The least n for which T&E(n) solves a puzzle that has exactly one solution; above the ceiling,
/// just some higher value. Returns nothing if the deadline passes.
std::optional<int> trial_depth(const Puzzle& puzzle, const Deadline& deadline,
                               int ceiling = INT_MAX);

}  // namespace ninefold::rating
