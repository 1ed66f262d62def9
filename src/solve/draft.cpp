#include "ninefold/draft.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "grid/deadline.hpp"
#include "grid/puzzle.hpp"
#include "search/variant/estimate.hpp"
#include "search/variant/solver.hpp"

namespace ninefold {
namespace {

void require_a_draft(const Puzzle& puzzle, std::string_view question) {
  require_well_formed(puzzle);
  if (puzzle.shape.size() > Rule::kMaxSize)
    throw Error(fmt::format("{1} only for grids up to {0}×{0}", Rule::kMaxSize, question));
}

}  // namespace

std::optional<Estimate> estimate_solutions(const Puzzle& puzzle, std::uint64_t limit,
                                           const Stop& stop) {
  require_a_draft(puzzle, "solutions are estimated");
  const Deadline deadline(stop);
  const std::uint64_t beyond = std::max(limit, limit + 1);
  const Solutions found = solve(puzzle, {.limit = beyond, .keep = 0, .stop = stop});
  if (found.ending != Ending::complete) return std::nullopt;
  const auto counted = static_cast<double>(found.count);
  if (found.count < beyond) return Estimate{counted};
  const Estimate sampled = variant::estimate(puzzle, deadline);
  if (deadline.passed()) return std::nullopt;
  // What was counted is certain, and an error of 0 would claim that it is all.
  return Estimate{std::max(sampled.solutions, counted),
                  std::max({sampled.error, counted - sampled.solutions, 1.0})};
}

std::optional<CandidateGrid> true_candidates(const Puzzle& puzzle, const Stop& stop) {
  require_a_draft(puzzle, "true candidates are found");
  variant::Solver::Survey survey =
      variant::Solver(puzzle).survey(puzzle.givens, puzzle.candidates, {.stop = stop});
  return survey.is_exact ? std::optional(std::move(survey.candidates)) : std::nullopt;
}

}  // namespace ninefold
