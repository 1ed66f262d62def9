#include "coach/prober.hpp"

#include "solve/rule_solver.hpp"

namespace ninefold {
namespace {

// About a second or two for any size above 9×9.
constexpr std::int64_t kCellsToProbe = 2'000'000;
constexpr std::uint64_t kPatience = 1000;
// A few seconds for a variant of any size.
constexpr std::int64_t kCellsToProbeWithRules = 200'000;
constexpr std::uint64_t kPatienceWithRules = 30'000;
constexpr std::int64_t kProbesPerFailure = 100;

}  // namespace

Prober::Prober(const Puzzle& puzzle, const CheckOptions& options)
    : deadline_(options.stop),
      fallback_(options.fallback),
      patience_(puzzle.is_classic() ? kPatience : kPatienceWithRules) {
  if (puzzle.shape.size() > 9) allowance_ = kCellsToProbe / puzzle.shape.cell_count();
  if (!puzzle.is_classic()) allowance_ = kCellsToProbeWithRules / puzzle.shape.cell_count();
}

Solutions Prober::solve_fully(const Puzzle& puzzle, std::uint64_t limit, std::size_t keep) {
  return solve(
      puzzle, {.limit = limit, .keep = keep, .fallback = fallback_, .stop = deadline_.remaining()});
}

std::optional<Solutions> Prober::probe(const Puzzle& puzzle, std::uint64_t limit) {
  Solutions found = {.ending = Ending::stopped};
  if (!stopped() && !allowance_) {
    found = solve_fully(puzzle, limit, 1);
  } else if (!stopped() && allowance_ > 0) {
    found = solve(puzzle, {.limit = limit, .stop = deadline_.remaining(), .patience = patience_});
    *allowance_ -= found.ending == Ending::complete ? 1 : kProbesPerFailure;
  }
  if (found.ending == Ending::complete) return found;
  exhaustive_ = false;
  return std::nullopt;
}

CandidateGrid Prober::survey(const Puzzle& puzzle) {
  RuleSolver::Survey found = RuleSolver(puzzle).survey(
      puzzle.givens, puzzle.candidates, {.stop = deadline_.remaining(), .patience = patience_});
  exhaustive_ &= found.is_exact;
  return std::move(found.candidates);
}

std::vector<Candidate> clues_of(const Puzzle& puzzle) {
  std::vector<Candidate> clues;
  for (int cell = 0; cell < puzzle.shape.cell_count(); ++cell)
    if (puzzle.givens[cell] != 0) clues.push_back({cell, puzzle.givens[cell]});
  return clues;
}

}  // namespace ninefold
