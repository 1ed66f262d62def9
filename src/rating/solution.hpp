// What the simulated solvers share: the rules' vocabulary, and the solution that they aim at.
#pragma once

#include <optional>

#include "grid/deadline.hpp"
#include "ninefold/solve.hpp"
#include "rules/pencil_grid.hpp"

namespace ninefold::rating {

using rules::CandidateId, rules::PencilGrid, rules::Seat, rules::Table, rules::TruthId;

/// The puzzle's solution, or nothing if the deadline passes. Throws if there is none.
inline std::optional<Grid> solution_of(const Puzzle& puzzle, const Deadline& deadline) {
  if (deadline.passed()) return std::nullopt;
  Solutions found = solve(puzzle, {.limit = 1, .stop = deadline.remaining()});
  if (!found.grids.empty()) return std::move(found.grids.front());
  if (found.ending == Ending::complete) throw Error("a puzzle without a solution has no rating");
  return std::nullopt;
}

}  // namespace ninefold::rating
