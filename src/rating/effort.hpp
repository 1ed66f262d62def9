// How long a person will take, and how wide the path is: the simulated player's runs, priced.
#pragma once

#include <optional>

#include "grid/deadline.hpp"
#include "ninefold/puzzle.hpp"

namespace ninefold::rating {

struct Effort {
  double seconds;    ///< The mean time of a solve.
  double spread;     ///< Its standard deviation from run to run.
  double breadth;    ///< The mean number of ways forward along the path.
  double narrowest;  ///< The fewest before the last quarter of a run, as a mean over runs.
};

/// How many runs an estimate rests on.
constexpr int kEffortRuns = 24;

/// The effort for a puzzle that has exactly one solution, or nothing if the deadline passes.
std::optional<Effort> estimate_effort(const Puzzle& puzzle, const Deadline& deadline);

}  // namespace ninefold::rating
