#include "ninefold/solve.hpp"

#include <gmock/gmock.h>

#include "grid/geometry.hpp"
#include "ninefold/models.hpp"
#include "support/puzzles.hpp"

namespace ninefold::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

Grid9 grid9(const Puzzle& puzzle) {
  Grid9 grid;
  std::copy_n(puzzle.givens.begin(), 81, grid.begin());
  return grid;
}

TEST(Shape, RefusesWhatIsNoGrid) {
  EXPECT_EQ(Shape::of_size(12), Shape(3, 4));
  EXPECT_THAT([] { Shape::of_size(49); }, ThrowsMessage<Error>(HasSubstr("the largest is 36×36")));
  EXPECT_THAT([] { Shape::of_size(7); }, ThrowsMessage<Error>(HasSubstr("no boxes divide a 7×7")));
  EXPECT_THROW(Shape(1, 9), Error);
  EXPECT_THROW(Shape(1 << 30, 1 << 30), Error);
}

TEST(Solve, ServesEveryShape) {
  Random random(1);
  for (int rows = 2; rows <= 18; ++rows) {
    for (int columns = 2; rows * columns <= 36; ++columns) {
      const Shape shape(rows, columns);
      const Puzzle puzzle = random_puzzle(shape, shape.cell_count() * 7 / 10, random);
      EXPECT_TRUE(is_solution(solve(puzzle, {.limit = 1}).grids.at(0), puzzle))
          << rows << "x" << columns;
    }
  }
}

TEST(Solve, ChecksItsInput) {
  Puzzle puzzle;
  puzzle.givens[10] = 10;
  EXPECT_THAT([&] { solve(puzzle); }, ThrowsMessage<Error>(HasSubstr("r2c2")));
  EXPECT_THROW(solve({.shape = {2, 2}}), Error);
  EXPECT_THROW(solve(Puzzle(), {.limit = 0}), Error);
  EXPECT_THROW(solve(Puzzle::blank({2, 2}), {.engine = engines::lanes}), Error);

  std::vector<Result9> results(1);
  EXPECT_THROW(solve_batch(std::vector{grid9(puzzle)}, results), Error);
  EXPECT_THROW(solve_batch(std::vector<Grid9>(2), results), Error);
  CandidateGrid9 candidates;
  candidates.fill(1023);
  EXPECT_THROW(solve_batch(std::vector{candidates}, results), Error);
}

TEST(Solve, MovesASparseGridOffTheLanes) {
  Random random(2);
  std::vector<Grid9> puzzles;
  for (int i = 0; i < 40; ++i) {
    puzzles.push_back(grid9(random_isomorph(puzzle_of(kSparse), random)));
    puzzles.push_back(grid9(puzzle_of(kClassic)));
  }
  std::vector<Result9> results(puzzles.size());
  solve_batch(puzzles, results);
  for (std::size_t i = 0; i < results.size(); ++i) {
    EXPECT_EQ(results[i].ending, Ending::complete);
    EXPECT_EQ(results[i].count, i % 2);
  }
}

TEST(Solve, HandsAStalledGridToTheFallback) {
  // Twelve cells share eleven digits: no search without counting gets through that.
  Puzzle puzzle = Puzzle::blank({5, 5});
  puzzle.candidates.assign(625, (1 << 25) - 1);
  std::fill_n(puzzle.candidates.begin(), 12, 0x7ff);
  const Engine fallback = [](const Puzzle&, const SolveOptions&) { return Solutions{.count = 77}; };
  EXPECT_EQ(solve(puzzle, {.fallback = fallback}).count, 77);
}

TEST(Solve, TimesEachPuzzleOfABatchByItself) {
  const std::vector puzzles = {Grid9{}, grid9(puzzle_of(kClassic))};
  std::vector<Result9> results(2);
  solve_batch(puzzles, results,
              {.limit = 1ULL << 60, .stop = {.timeout = std::chrono::milliseconds(100)}});
  EXPECT_EQ(results[0].ending, Ending::stopped);
  EXPECT_EQ(results[1].ending, Ending::complete);
  EXPECT_EQ(results[1].count, 1);
}

TEST(SolveCorpus, AnswersEverySpeedSet) {
  NEEDS_SHARED();
  for (const auto& file : std::filesystem::directory_iterator(NINEFOLD_SHARED "/corpus/speed")) {
    const std::vector<Puzzle> puzzles = corpus_puzzles("speed" / file.path().filename());
    std::vector<Grid9> grids(puzzles.size());
    std::transform(puzzles.begin(), puzzles.end(), grids.begin(), grid9);
    std::vector<Result9> results(grids.size());
    solve_batch(grids, results);
    for (std::size_t i = 0; i < grids.size(); ++i) {
      ASSERT_EQ(results[i].count, file.path().stem() == "serg_multi" ? 2 : 1)
          << to_line(puzzles[i]);
      ASSERT_TRUE(
          is_solution({results[i].solution.begin(), results[i].solution.end()}, puzzles[i]));
    }
  }
}

#ifdef NINEFOLD_HAS_MODELS
TEST(SolveCorpus, AnswersTheLargeGrids) {
  NEEDS_SHARED();
  for (const auto& file : std::filesystem::directory_iterator(NINEFOLD_SHARED "/corpus/large")) {
    const Puzzle puzzle = corpus_puzzles("large" / file.path().filename()).at(0);
    EXPECT_TRUE(
        is_solution(solve(puzzle, {.limit = 1, .fallback = engines::sat}).grids.at(0), puzzle));
  }
}
#endif

}  // namespace
}  // namespace ninefold::test
