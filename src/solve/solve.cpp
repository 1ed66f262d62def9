// Picks the engine, and moves a puzzle that stalls one engine to the next:
// lanes (9×9 only), then general, then the caller's fallback.
#include "ninefold/solve.hpp"

#include <algorithm>
#include <type_traits>

#include "grid/deadline.hpp"
#include "grid/index_set.hpp"
#include "grid/puzzle.hpp"
#include "rules/breaches.hpp"
#include "rules/candidates.hpp"
#include "rules/kind.hpp"
#include "search/general.hpp"
#include "search/lanes.hpp"
#include "solve/without.hpp"

namespace ninefold {
namespace {

// The hardest known puzzles need some hundreds of branches; sparse unsolvable grids, millions.
constexpr std::uint32_t kLanePatience = 2000;
constexpr std::size_t kSolutionsRechecked = 10'000;

void require_limit(const SolveOptions& options) {
  if (options.limit == 0) throw Error("the limit must be at least 1");
}

lanes::Job lane_job(const SolveOptions& options, const Deadline& deadline) {
  lanes::Job job = {
      .limit = options.limit, .deadline = &deadline, .repeatable = options.limit == 1};
  if (options.engine == nullptr) job.patience = kLanePatience;
  return job;
}

/// About as long as the fallback takes to state the puzzle, with a clause for each pair of rivals.
std::uint64_t patience_before_fallback(const Puzzle& puzzle) {
  constexpr std::uint64_t kFewestDeadEnds = 2000;
  constexpr std::uint64_t kPairsForADeadEnd = 32;
  std::uint64_t pairs = 0;
  for (const std::uint64_t digits : starting_candidates(puzzle))
    pairs += count_bits(digits) * count_bits(digits);
  return std::max(kFewestDeadEnds, pairs / kPairsForADeadEnd);
}

Solutions solve_beyond_lanes(const Puzzle& puzzle, SolveOptions options) {
  if (options.fallback == nullptr || options.patience) return engines::general(puzzle, options);
  const Deadline deadline(options.stop);
  SolveOptions first = options;
  first.patience = patience_before_fallback(puzzle);
  Solutions found = engines::general(puzzle, first);
  if (found.ending != Ending::stuck) return found;
  options.stop = deadline.remaining();
  return options.fallback(puzzle, options);
}

/// A caller's engine may be older than the rules, and pass over them.
Solutions solve_variant(const Puzzle& puzzle, const SolveOptions& options) {
  if (options.engine == nullptr || options.engine == engines::general)
    return engines::general(puzzle, options);
  rules::require_sound_rules(puzzle);
  SolveOptions showing = options;
  showing.keep = std::max<std::size_t>(options.keep, kSolutionsRechecked);
  Solutions found = options.engine(puzzle, showing);
  for (const Grid& grid : found.grids)
    if (!rules::is_solution(grid, puzzle))
      throw Error("this is a variant, and the engine's solution breaks its rules");
  found.grids.resize(std::min(found.grids.size(), options.keep));
  return found;
}

Puzzle to_puzzle(const Grid9& givens) {
  return {.shape = {}, .givens = {givens.begin(), givens.end()}};
}
Puzzle to_puzzle(const CandidateGrid9& candidates) {
  return {.shape = {}, .candidates = {candidates.begin(), candidates.end()}};
}

Result9 to_result(const Solutions& found) {
  Result9 result = {.count = found.count, .ending = found.ending, .solution = {}};
  if (!found.grids.empty()) std::copy_n(found.grids[0].begin(), 81, result.solution.begin());
  return result;
}

template <class Input>
void solve_all(std::span<const Input> puzzles, std::span<Result9> results, SolveOptions options) {
  require_limit(options);
  if (puzzles.size() != results.size()) throw Error("there must be one result for each puzzle");
  options.keep = 1;

  // Lanes share one clock. That is fair only while patience bounds each puzzle to milliseconds.
  const bool bounded = options.engine == nullptr && options.limit <= 2;
  const bool on_lanes = options.engine == nullptr || options.engine == engines::lanes;
  if (!on_lanes || (options.stop.timeout && !bounded)) {
    for (std::size_t i = 0; i < puzzles.size(); ++i)
      results[i] = to_result(solve(to_puzzle(puzzles[i]), options));
    return;
  }

  const Deadline cancellation({.cancel = options.stop.cancel});
  lanes::Job job = lane_job(options, cancellation);
  if constexpr (std::is_same_v<Input, Grid9>) {
    job.givens = puzzles.data();
  } else {
    job.candidates = puzzles.data();
  }
  job.results = results.data();
  job.count = puzzles.size();
  lanes::run(job);

  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    if (results[i].count != 0 && results[i].ending != Ending::stuck) continue;
    const Puzzle puzzle = to_puzzle(puzzles[i]);
    require_well_formed(puzzle);  // a value out of range shows as a puzzle without solution
    if (results[i].ending == Ending::stuck)
      results[i] = to_result(solve_beyond_lanes(puzzle, options));
  }
}

}  // namespace

Solutions engines::lanes(const Puzzle& puzzle, const SolveOptions& options) {
  require_classic(puzzle, "the lanes engine knows only the classic rules");
  if (puzzle.shape != Shape()) throw Error("the lanes engine solves only 9×9 grids");
  Grid9 givens;
  std::copy_n(puzzle.givens.begin(), 81, givens.begin());
  CandidateGrid9 candidates;
  for (std::size_t cell = 0; cell < puzzle.candidates.size(); ++cell)
    candidates[cell] =
        (givens[cell] == 0 ? 511 : 1 << (givens[cell] - 1)) & puzzle.candidates[cell];

  struct Keeper {
    std::size_t room;
    std::vector<Grid> grids;
  } keeper = {options.keep, {}};
  const Deadline deadline(options.stop);
  Result9 result;
  lanes::Job job = lane_job(options, deadline);
  job.givens = puzzle.candidates.empty() ? &givens : nullptr;
  job.candidates = &candidates;
  job.results = &result;
  job.count = 1;
  if (options.keep > 1) {
    job.repeatable = true;
    job.context = &keeper;
    job.on_solution = [](void* context, const Grid9& solution) {
      auto& [room, grids] = *static_cast<Keeper*>(context);
      if (grids.size() < room) grids.emplace_back(solution.begin(), solution.end());
    };
  }
  ninefold::lanes::run(job);
  if (options.keep == 1 && result.count != 0)
    keeper.grids.emplace_back(result.solution.begin(), result.solution.end());
  return {.count = result.count, .ending = result.ending, .grids = std::move(keeper.grids)};
}

Solutions solve(const Puzzle& puzzle, const SolveOptions& options) {
  require_well_formed(puzzle);
  require_limit(options);
  if (!puzzle.is_classic()) return solve_variant(puzzle, options);
  if (options.engine != nullptr) return options.engine(puzzle, options);
  if (puzzle.shape != Shape()) return solve_beyond_lanes(puzzle, options);

  const Deadline deadline(options.stop);
  Solutions found = engines::lanes(puzzle, options);
  if (found.ending != Ending::stuck) return found;
  SolveOptions rest = options;
  rest.stop = deadline.remaining();
  return solve_beyond_lanes(puzzle, rest);
}

Solutions for_each_solution(const Puzzle& puzzle, const VisitSolution& visit, const Stop& stop) {
  require_well_formed(puzzle);
  return search_generally(puzzle, {.limit = UINT64_MAX, .keep = 0, .stop = stop}, visit);
}

std::function<Solutions(const Puzzle&)> bounded_counter(const Stop& stop) {
  return [stop](const Puzzle& puzzle) {
    constexpr std::uint64_t kDeadEnds = 50'000;
    return solve(puzzle, {.keep = 0, .stop = stop, .patience = kDeadEnds});
  };
}

void solve_without(std::span<const Grid9> puzzles, std::span<const Candidate> struck,
                   std::span<Result9> results) {
  lanes::run({.givens = puzzles.data(),
              .struck = struck.data(),
              .results = results.data(),
              .count = puzzles.size(),
              .limit = 1,
              .patience = kLanePatience});
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    if (results[i].ending != Ending::stuck) continue;
    Puzzle puzzle = to_puzzle(puzzles[i]);
    puzzle.candidates.assign(81, 511);
    puzzle.candidates[struck[i].cell] &= ~(1U << (struck[i].value - 1));
    results[i] = to_result(solve_beyond_lanes(puzzle, {.limit = 1}));
  }
}

void solve_showing(std::span<const Grid9> puzzles, std::span<Result9> results, std::uint64_t limit,
                   const SeeSolution& see, const Deadline& deadline) {
  const SeeSolution* shown = &see;
  const auto show = [](void* context, const Grid9& solution) {
    (**static_cast<const SeeSolution**>(context))(solution);
  };
  lanes::run({.givens = puzzles.data(),
              .results = results.data(),
              .count = puzzles.size(),
              .limit = limit,
              .patience = kLanePatience,
              .deadline = &deadline,
              .on_solution = show,
              .context = static_cast<void*>(&shown)});
}

void solve_batch(std::span<const Grid9> puzzles, std::span<Result9> results,
                 const SolveOptions& options) {
  solve_all(puzzles, results, options);
}

void solve_batch(std::span<const CandidateGrid9> puzzles, std::span<Result9> results,
                 const SolveOptions& options) {
  solve_all(puzzles, results, options);
}

}  // namespace ninefold
