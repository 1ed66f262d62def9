#include "solve/draft.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "grid/deadline.hpp"
#include "grid/puzzle.hpp"
#include "search/variant/estimate.hpp"
#include "search/variant/solver.hpp"

namespace ninefold {
namespace {

constexpr std::string_view kEstimating = "solutions are estimated";

void require_a_draft(const Puzzle& puzzle, std::string_view question) {
  require_well_formed(puzzle);
  if (puzzle.shape.size() > Rule::kMaxSize)
    throw Error(fmt::format("{1} only for grids up to {0}×{0}", Rule::kMaxSize, question));
}

}  // namespace

std::optional<Estimate> estimate_beyond(const Puzzle& puzzle, std::uint64_t counted,
                                        const Stop& stop) {
  require_a_draft(puzzle, kEstimating);
  const Deadline deadline(stop);
  const Estimate sampled = variant::estimate(puzzle, deadline);
  if (deadline.passed()) return std::nullopt;
  // What was counted is certain, and an error of 0 would claim that it is all.
  const auto least = static_cast<double>(counted);
  return Estimate{std::max(sampled.solutions, least),
                  std::max({sampled.error, least - sampled.solutions, 1.0})};
}

std::optional<Estimate> estimate_solutions(const Puzzle& puzzle, std::uint64_t limit,
                                           const Stop& stop) {
  require_a_draft(puzzle, kEstimating);
  const Deadline deadline(stop);
  const std::uint64_t beyond = std::max(limit, limit + 1);
  const Solutions found = solve(puzzle, {.limit = beyond, .keep = 0, .stop = stop});
  if (found.ending != Ending::complete) return std::nullopt;
  if (found.count < beyond) return Estimate{static_cast<double>(found.count)};
  return estimate_beyond(puzzle, found.count, deadline.remaining());
}

std::optional<CandidateGrid> true_candidates(const Puzzle& puzzle, const Stop& stop) {
  require_a_draft(puzzle, "true candidates are found");
  variant::Solver::Survey survey =
      variant::Solver(puzzle).survey(puzzle.givens, puzzle.candidates, {.stop = stop});
  return survey.is_exact ? std::optional(std::move(survey.candidates)) : std::nullopt;
}

}  // namespace ninefold
