// One set of properties for every engine, and for every build of the lanes.
#include <gtest/gtest.h>

#include <algorithm>

#include "ninefold/models.hpp"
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
    SCOPED_TRACE(build.name);
    const std::vector<Result9> results = run_build(build, inputs, kLimit, false);
    const std::vector<Result9> firsts = run_build(build, inputs, 1, true);
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
      ASSERT_EQ(results[i].count, counts[i]) << to_line(puzzles[i]);
      ASSERT_EQ(run_build(build, {&inputs[i], 1}, kLimit, false)[0].count, counts[i]);
      if (counts[i] == 0) continue;
      ASSERT_TRUE(
          is_solution({results[i].solution.begin(), results[i].solution.end()}, puzzles[i]));
      // The first solution depends neither on the batch nor on the width.
      ASSERT_EQ(firsts[i].solution, run_build(builds[0], {&inputs[i], 1}, 1, true)[0].solution);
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
        ASSERT_EQ(results[i].count, std::min(counts[i], limit)) << build.name << ' ' << i;
        ASSERT_EQ(alone.count, results[i].count) << build.name << ' ' << i;
      }
    }
  }
}

TEST(LaneBuilds, AllReadGivensAndSeeEveryClashInAFullGrid) {
  const Grid solution = puzzle_of(kClassicSolution).givens;
  std::vector<Grid9> grids;
  for (int cell = 0; cell < 81; ++cell) {
    for (int value = 0; value <= 10; ++value) {
      std::copy(solution.begin(), solution.end(), grids.emplace_back().begin());
      grids.back()[cell] = value;
    }
  }
  for (const lanes::Build& build : lanes::available_builds()) {
    std::vector<Result9> results(grids.size());
    build.run({.givens = grids.data(), .results = results.data(), .count = grids.size()});
    for (std::size_t i = 0; i < grids.size(); ++i)
      ASSERT_EQ(results[i].count, i % 11 == 0 || i % 11 == solution[i / 11] ? 1 : 0) << build.name;
  }
}

}  // namespace
}  // namespace ninefold::test
