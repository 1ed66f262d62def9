// What a setter asks of a puzzle that is not finished. Every function takes grids up to 16×16,
// throws for a larger or malformed one, and gives the same answer on every run.
#pragma once

#include <cstdint>
#include <optional>

#include "ninefold/solve.hpp"

namespace ninefold {

struct Estimate {
  double solutions = 0;
  /// The standard error, which is 0 if every solution was counted.
  double error = 0;
};

/// Counts up to `limit` solutions, and estimates a larger number from random descents of the search
/// tree. Returns nothing if `stop` ends the work.
std::optional<Estimate> estimate_solutions(const Puzzle& puzzle, std::uint64_t limit = 2000,
                                           const Stop& stop = {});

/// Each cell's digits that occur in some solution, so none at all for a puzzle without a solution.
/// Returns nothing if `stop` ends the work.
std::optional<CandidateGrid> true_candidates(const Puzzle& puzzle, const Stop& stop = {});

}  // namespace ninefold
