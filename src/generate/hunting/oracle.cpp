#include "generate/hunting/oracle.hpp"

#include <algorithm>

namespace ninefold::hunting {
namespace {

std::vector<Grid9> for_lanes(std::span<const Grid> grids) {
  std::vector<Grid9> copies(grids.size());
  for (std::size_t i = 0; i < grids.size(); ++i)
    std::copy_n(grids[i].begin(), 81, copies[i].begin());
  return copies;
}

}  // namespace

Oracle::Oracle(const Puzzle& puzzle, Engine fallback, const Stop& stop)
    : frame_(puzzle),
      fallback_(fallback),
      deadline_(stop),
      has_lanes_(puzzle.is_classic() && puzzle.shape == Shape()) {}

Solutions Oracle::search(const Grid& givens, std::uint64_t limit,
                         std::optional<Candidate> struck) const {
  if (is_stopped()) return {.ending = Ending::stopped};
  Puzzle puzzle = frame_;
  puzzle.givens = givens;
  if (struck) {
    puzzle.candidates.assign(givens.size(), (std::uint64_t{1} << puzzle.shape.size()) - 1);
    puzzle.candidates[struck->cell] &= ~(std::uint64_t{1} << (struck->value - 1));
  }
  return solve(puzzle, {.limit = limit,
                        .keep = static_cast<std::size_t>(limit),
                        .fallback = fallback_,
                        .stop = deadline_.remaining()});
}

bool Oracle::list(const Grid& givens, std::uint64_t limit, const SeeSolution& see) const {
  if (has_lanes_) {
    Result9 result;
    solve_showing(for_lanes({&givens, 1}), {&result, 1}, limit, see, deadline_);
    return result.ending == Ending::complete && result.count < limit;
  }
  Puzzle puzzle = frame_;
  puzzle.givens = givens;
  std::uint64_t count = 0;
  const auto visit = [&](const Grid& solution) {
    see(solution);
    return ++count < limit;
  };
  return for_each_solution(puzzle, visit, deadline_.remaining()).ending == Ending::complete &&
         count < limit;
}

std::vector<int> Oracle::count(std::span<const Grid> givens, const SeeSolution& see) const {
  std::vector<Result9> results(givens.size(), {0, Ending::stuck, {}});
  if (has_lanes_) solve_showing(for_lanes(givens), results, 2, see, deadline_);
  std::vector<int> counts(givens.size());
  for (std::size_t i = 0; i < givens.size(); ++i) {
    counts[i] = static_cast<int>(results[i].count);
    if (results[i].ending != Ending::stuck) continue;
    const Solutions found = search(givens[i], 2);
    for (const Grid& solution : found.grids) see(solution);
    counts[i] = static_cast<int>(found.count);
  }
  return counts;
}

std::vector<Grid> Oracle::solve_without(std::span<const Grid> givens,
                                        std::span<const Candidate> struck) const {
  std::vector<Grid> solutions(givens.size());
  if (has_lanes_) {
    std::vector<Result9> results(givens.size());
    ninefold::solve_without(for_lanes(givens), struck, results);
    for (std::size_t i = 0; i < givens.size(); ++i)
      if (results[i].count != 0)
        solutions[i].assign(results[i].solution.begin(), results[i].solution.end());
    return solutions;
  }
  for (std::size_t i = 0; i < givens.size(); ++i)
    if (Solutions found = search(givens[i], 1, struck[i]); found.count != 0)
      solutions[i] = std::move(found.grids[0]);
  return solutions;
}

}  // namespace ninefold::hunting
