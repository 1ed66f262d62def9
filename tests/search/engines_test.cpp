// One set of properties for every engine, and for every build of the lanes.
#include <gtest/gtest.h>

#include <algorithm>

#include "ninefold/models.hpp"
#include "rules/candidates.hpp"
#include "rules/pencil_grid.hpp"
#include "search/general.hpp"
#include "search/lanes.hpp"
#include "support/puzzles.hpp"

namespace ninefold::test {
namespace {

constexpr std::size_t kLimit = 40;

/// Unique, many-solution, unsolvable and clashing grids, some with struck candidates.
Puzzle varied_puzzle(Shape shape, Random& random) {
  const int cells = shape.cell_count();
  const int fewest = cells * (shape.size() <= 9 ? 3 : 5) / 10;
  Puzzle puzzle = random_puzzle(shape, fewest + random.below(cells / 6), random);
  if (random.below(3) == 0) puzzle.givens[random.below(cells)] = 1 + random.below(shape.size());
  if (random.below(3) == 0) {
    puzzle.candidates.assign(cells, (1U << shape.size()) - 1);
    for (int i = 0; i < shape.size(); ++i)
      puzzle.candidates[random.below(cells)] &= ~(1U << random.below(shape.size()));
  }
  return puzzle;
}

struct NamedEngine {
  const char* name;
  Engine engine;
  /// It may be stuck, but never wrong.
  bool incomplete = false;
  /// It starts afresh for each solution, so it gets fewer puzzles and a lower limit.
  bool slow = false;
};

class EveryEngine : public testing::TestWithParam<NamedEngine> {
 protected:
  static Solutions run(const Puzzle& puzzle, std::uint64_t limit, std::size_t keep,
                       Stop stop = {}) {
    return solve(puzzle, {.limit = limit, .keep = keep, .engine = GetParam().engine, .stop = stop});
  }
  static bool gave_up(const Solutions& found) {
    return GetParam().incomplete && found.ending == Ending::stuck;
  }
  static std::vector<Shape> shapes() {
    if (GetParam().engine == engines::lanes) return {Shape()};
    return {Shape(2, 2), Shape(2, 3), Shape(3, 2), Shape(2, 4), Shape(), Shape(3, 4)};
  }
};

INSTANTIATE_TEST_SUITE_P(
    Engines, EveryEngine,
    testing::ValuesIn(std::vector<NamedEngine>{
        {"automatic", nullptr},
        {"lanes", engines::lanes},
        {"general", engines::general},
#ifdef NINEFOLD_HAS_MODELS
        {"sat", engines::sat},
        {"cover", engines::cover},
        {.name = "ip", .engine = engines::ip, .slow = true},
        {.name = "lp", .engine = engines::lp, .incomplete = true},
        {.name = "warehouse", .engine = engines::warehouse, .incomplete = true},
#endif
    }),
    [](const auto& test) { return test.param.name; });

TEST_P(EveryEngine, AgreesWithTheNaiveSolver) {
  Random random(1);
  const std::size_t limit = GetParam().slow ? 5 : kLimit;
  const int rounds = GetParam().slow || kThinning > 1 ? 20 : 40;
  std::array<int, 3> kinds = {};  // none, one, several
  for (const Shape shape : shapes()) {
    for (int round = 0; round < (shape == Shape() ? 5 * rounds : rounds); ++round) {
      const Puzzle puzzle = varied_puzzle(shape, random);
      SCOPED_TRACE(to_line(puzzle));
      const std::vector<Grid> expected = naive_solutions(puzzle, limit);

      Solutions found = run(puzzle, limit, limit);
      ASSERT_EQ(found.grids.size(), found.count);
      ASSERT_EQ(run(puzzle, limit, 0).count, found.count);
      std::sort(found.grids.begin(), found.grids.end());
      ASSERT_EQ(std::adjacent_find(found.grids.begin(), found.grids.end()), found.grids.end());
      for (const Grid& grid : found.grids) ASSERT_TRUE(is_solution(grid, puzzle));
      if (gave_up(found)) continue;

      ++kinds[std::min<std::size_t>(expected.size(), 2)];
      ASSERT_EQ(found.ending, Ending::complete);
      ASSERT_EQ(found.count, expected.size());
      if (expected.size() < limit) {
        ASSERT_EQ(found.grids, expected);
      }
    }
  }
  for (const int count : kinds) EXPECT_GT(count, 0);
}

TEST_P(EveryEngine, ProvesAHardPuzzleUnique) {
  const Solutions found = run(puzzle_of(kLoki), 2, 1);
  for (const Grid& grid : found.grids) EXPECT_TRUE(is_solution(grid, puzzle_of(kLoki)));
  if (gave_up(found)) return;
  EXPECT_EQ(found.ending, Ending::complete);
  EXPECT_EQ(found.count, 1);
  EXPECT_EQ(found.grids.size(), 1);
}

TEST_P(EveryEngine, FindsNothingWhereNoCandidateIsLeft) {
  const Solutions found = run({.shape = {}, .candidates = CandidateGrid(81)}, 2, 1);
  EXPECT_EQ(found.ending, Ending::complete);
  EXPECT_EQ(found.count, 0);
}

TEST_P(EveryEngine, StopsWhenToldTo) {
  const std::atomic<bool> cancel = true;
  const std::uint64_t endless = 1ULL << 60;
  EXPECT_EQ(run(Puzzle(), endless, 0, {.cancel = &cancel}).ending, Ending::stopped);
  const Solutions timed = run(Puzzle(), endless, 0, {.timeout = std::chrono::milliseconds(5)});
  EXPECT_TRUE(timed.ending == Ending::stopped || gave_up(timed));
}

TEST(GeneralEngine, CountsTheEmptyFourByFour) {
  EXPECT_EQ(solve(Puzzle::blank({2, 2}), {.limit = 1000, .engine = engines::general}).count, 288);
}

TEST(GeneralEngine, RestartsLoseAndRepeatNoSolution) {
  // A hard puzzle less a clue has solutions far apart, with many restarts between them.
  Puzzle puzzle = puzzle_of(kLoki);
  for (const int cell : {0, 6, 17}) {
    const std::uint8_t value = std::exchange(puzzle.givens[cell], 0);
    EXPECT_EQ(search_generally(puzzle, {.limit = 1'000'000}, {}).count,
              solve(puzzle, {.limit = 1'000'000, .engine = engines::lanes}).count);
    puzzle.givens[cell] = value;
  }
}

TEST(GeneralEngine, RefutesEveryIsomorphOfASparseGridInFewSteps) {
  Random random(2);
  for (int round = 0; round < 200; ++round) {
    const Solutions found =
        search_generally(random_isomorph(puzzle_of(kSparse), random), {.patience = 2000}, {});
    ASSERT_EQ(found.ending, Ending::complete);
    ASSERT_EQ(found.count, 0);
  }
}

std::string name_of(const lanes::Build& build) {
  return std::string(build.is_sliced ? "slices, " : "lanes, ") + build.instructions;
}

std::vector<Result9> run_build(const lanes::Build& build, std::span<const CandidateGrid9> puzzles,
                               std::uint64_t limit, bool repeatable) {
  std::vector<Result9> results(puzzles.size());
  build.run({.candidates = puzzles.data(),
             .results = results.data(),
             .count = puzzles.size(),
             .limit = limit,
             .repeatable = repeatable});
  return results;
}

CandidateGrid9 candidates_of(const Puzzle& puzzle) {
  CandidateGrid9 candidates;
  for (int cell = 0; cell < 81; ++cell)
    candidates[cell] = (puzzle.givens[cell] == 0 ? 511 : 1 << (puzzle.givens[cell] - 1)) &
                       (puzzle.candidates.empty() ? 511 : puzzle.candidates[cell]);
  return candidates;
}

TEST(LaneBuilds, AllAgreeWithTheNaiveSolverAndWithEachOther) {
  Random random(3);
  std::vector<Puzzle> puzzles;
  std::vector<CandidateGrid9> inputs;
  std::vector<std::size_t> counts;
  for (int i = 0; i < 500; ++i) {
    puzzles.push_back(varied_puzzle(Shape(), random));
    inputs.push_back(candidates_of(puzzles.back()));
    counts.push_back(naive_solutions(puzzles.back(), kLimit).size());
  }
  const std::vector<lanes::Build> builds = lanes::available_builds();
  ASSERT_FALSE(builds.empty());
  for (const lanes::Build& build : builds) {
    SCOPED_TRACE(name_of(build));
    const std::vector<Result9> results = run_build(build, inputs, kLimit, false);
    const std::vector<Result9> firsts = run_build(build, inputs, 1, !build.is_sliced);
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
      ASSERT_EQ(results[i].count, counts[i]) << to_line(puzzles[i]);
      ASSERT_EQ(run_build(build, {&inputs[i], 1}, kLimit, false)[0].count, counts[i]);
      ASSERT_EQ(firsts[i].count, std::min<std::size_t>(counts[i], 1));
      if (counts[i] == 0) continue;
      ASSERT_TRUE(
          is_solution({results[i].solution.begin(), results[i].solution.end()}, puzzles[i]));
      // The first solution depends neither on the batch nor on the width.
      ASSERT_TRUE(build.is_sliced ||
                  firsts[i].solution == run_build(builds[1], {&inputs[i], 1}, 1, true)[0].solution);
    }
  }
}

TEST(LaneBuilds, AllCountManySolutionsExactly) {
  Random random(4);
  std::vector<CandidateGrid9> inputs;
  std::vector<std::uint64_t> counts;
  while (counts.size() < 60) {
    Puzzle puzzle = random_puzzle(Shape(), 27, random);
    puzzle.candidates.assign(81, 511);
    for (int i = 0; i < 6; ++i) puzzle.candidates[random.below(81)] &= ~(1U << random.below(9));
    const std::uint64_t count = search_generally(puzzle, {.limit = 3000, .keep = 0}, {}).count;
    if (count == 3000) continue;
    inputs.push_back(candidates_of(puzzle));
    counts.push_back(count);
  }
  ASSERT_GT(*std::max_element(counts.begin(), counts.end()), 1000);
  for (const lanes::Build& build : lanes::available_builds()) {
    // Solutions are counted in pairs, which an odd limit cuts in two.
    for (const std::uint64_t limit : {3, 101, 3000}) {
      const std::vector<Result9> results = run_build(build, inputs, limit, false);
      for (std::size_t i = 0; i < inputs.size(); ++i) {
        const Result9 alone = run_build(build, {&inputs[i], 1}, limit, false)[0];
        ASSERT_EQ(results[i].count, std::min(counts[i], limit)) << name_of(build) << ' ' << i;
        ASSERT_EQ(alone.count, results[i].count) << name_of(build) << ' ' << i;
      }
    }
  }
}

TEST(LaneBuilds, AllReadGivensAndSeeEveryClashInAFullGrid) {
  const Grid solution = puzzle_of(kClassicSolution).givens;
  std::vector<Grid9> grids;
  for (int cell = 0; cell < 81; ++cell) {
    for (const int value : {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 17, 255}) {
      std::copy(solution.begin(), solution.end(), grids.emplace_back().begin());
      grids.back()[cell] = value;
    }
  }
  for (const lanes::Build& build : lanes::available_builds()) {
    std::vector<Result9> results(grids.size());
    build.run({.givens = grids.data(), .results = results.data(), .count = grids.size()});
    for (std::size_t i = 0; i < grids.size(); ++i)
      ASSERT_EQ(results[i].count, i % 14 == 0 || i % 14 == solution[i / 14] ? 1 : 0)
          << name_of(build);
  }
}

Grid9 givens_of(const Puzzle& puzzle) {
  Grid9 givens;
  std::copy_n(puzzle.givens.begin(), 81, givens.begin());
  return givens;
}

/// More puzzles than any build has lanes: with several solutions, one, none, or a clash.
std::vector<Grid9> long_batch(Random& random) {
  std::vector<Grid9> grids;
  for (int i = 0; i < 1500; ++i) {
    Puzzle puzzle = random_isomorph(puzzle_of(i % 25 == 0 ? kLoki : kClassic), random);
    for (int k = random.below(8); k > 0; --k) puzzle.givens[random.below(81)] = 0;
    if (i % 3 == 0) puzzle.givens[random.below(81)] = 1 + random.below(9);
    grids.push_back(givens_of(puzzle));
  }
  return grids;
}

TEST(LaneBuilds, AllAgreeOnALongBatch) {
  Random random(5);
  const std::vector<Grid9> grids = long_batch(random);
  std::vector<Candidate> struck(grids.size());
  for (Candidate& candidate : struck) candidate = {random.below(81), 1 + random.below(9)};
  const auto counts = [&](const lanes::Build& build, lanes::Job job) {
    std::vector<Result9> results(grids.size());
    std::uint64_t unseen = 0;
    job.givens = grids.data();
    job.results = results.data();
    job.count = grids.size();
    job.context = &unseen;
    build.run(job);
    std::vector<std::uint64_t> all;
    for (const Result9& result : results) unseen += all.emplace_back(result.count);
    EXPECT_TRUE(job.on_solution == nullptr || unseen == 0);
    return all;
  };
  const auto see = [](void* unseen, const Grid9& /*solution*/) {
    --*static_cast<std::uint64_t*>(unseen);
  };
  const std::vector<lanes::Build> builds = lanes::available_builds();
  for (const lanes::Job& job : {lanes::Job{.limit = 2}, lanes::Job{.limit = 77},
                                lanes::Job{.struck = struck.data(), .limit = 9},
                                lanes::Job{.limit = 9, .on_solution = see}}) {
    const std::vector<std::uint64_t> expected = counts(builds.back(), job);
    for (const lanes::Build& build : builds)
      ASSERT_EQ(counts(build, job), expected) << name_of(build);
  }
}

TEST(LaneBuilds, AllGiveUpOnAStalledPuzzleAndStopWhenToldTo) {
  // From Peter Norvig's essay on Sudoku. Many of its isomorphs take millions of branches.
  constexpr const char* kImpossible =
      ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
  Random random(6);
  std::vector<Grid9> grids(600, givens_of(puzzle_of(kClassic)));
  for (int i = 0; i < 600; i += 20)
    grids[i] = givens_of(random_isomorph(puzzle_of(kImpossible), random));
  const std::vector<Grid9> blanks(grids.size());
  const std::atomic<bool> cancel = true;
  const Deadline passed({.cancel = &cancel});
  for (const lanes::Build& build : lanes::available_builds()) {
    SCOPED_TRACE(name_of(build));
    std::vector<Result9> results(grids.size());
    build.run({.givens = grids.data(), .results = results.data(), .count = 600, .patience = 200});
    for (int i = 0; i < 600; ++i) {
      ASSERT_EQ(results[i].count, i % 20 == 0 ? 0 : 1);
      ASSERT_TRUE(i % 20 == 0 || results[i].ending == Ending::complete);
    }
    EXPECT_TRUE(std::any_of(results.begin(), results.end(),
                            [](const Result9& result) { return result.ending == Ending::stuck; }));
    build.run({.givens = blanks.data(),
               .results = results.data(),
               .count = 600,
               .limit = 1ULL << 60,
               .deadline = &passed});
    for (const Result9& result : results) ASSERT_EQ(result.ending, Ending::stopped);
  }
}

TEST(LaneBuilds, ALargeCountOfAShortBatchIsExact) {
  Random random(7);
  std::vector<CandidateGrid9> inputs;
  for (const int clues : {24, 40, 23, 25, 60, 24})
    inputs.push_back(candidates_of(random_puzzle(Shape(), clues, random)));
  const std::vector<Result9> expected =
      run_build(lanes::available_builds().back(), inputs, 100'001, false);
  ASSERT_GT(expected[2].count, 8192);
  std::vector<Result9> results(inputs.size());
  solve_batch(inputs, results, {.limit = 100'001});
  for (std::size_t i = 0; i < inputs.size(); ++i) EXPECT_EQ(results[i].count, expected[i].count);
}

TEST(Slices, LetNoTrialSurviveThatSinglesRefute) {
  Random random(9);
  std::array<int, 2> verdicts = {};
  for (int round = 0; round < 30 / kThinning; ++round) {
    const Puzzle puzzle = random_puzzle({}, 18 + random.below(10), random);
    const CandidateGrid start = starting_candidates(puzzle);
    CandidateGrid9 grid;
    std::vector<Candidate> trials;
    for (int cell = 0; cell < 81; ++cell) {
      grid[cell] = puzzle.givens[cell] == 0 ? start[cell] : 1 << (puzzle.givens[cell] - 1);
      for (int value = 1; value <= 9; ++value)
        if ((grid[cell] >> (value - 1) & 1) != 0) trials.push_back({cell, value});
    }
    for (const lanes::Build& build : lanes::available_builds()) {
      if (!build.is_sliced) continue;
      std::vector<std::uint8_t> own(trials.size());
      build.passes.try_each(grid, trials, own);
      for (std::size_t i = 0; i < trials.size(); ++i) {
        ++verdicts[own[i]];
        if (own[i] == 0) continue;
        Puzzle tried = puzzle;
        tried.givens[trials[i].cell] = trials[i].value;
        rules::PencilGrid pencilled(rules::Table::of({}), tried);
        pencilled.write_singles();
        ASSERT_FALSE(pencilled.broken()) << to_line(tried) << " " << build.instructions;
      }
    }
  }
  EXPECT_GT(std::min(verdicts[0], verdicts[1]), 100);
}

}  // namespace
}  // namespace ninefold::test
