// What effort, the Difficulty Index and trial-and-error depth have in common.
#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <chrono>

#include "rating/difficulty_index.hpp"
#include "rating/effort.hpp"
#include "rating/trial_depth.hpp"
#include "support/puzzles.hpp"

namespace ninefold::rating {
namespace {

using namespace test;

void expect_no_rating(const Puzzle& puzzle, const Stop& stop) {
  EXPECT_FALSE(trial_depth(puzzle, Deadline(stop)));
  EXPECT_FALSE(difficulty_index(puzzle, Deadline(stop)));
  EXPECT_FALSE(estimate_effort(puzzle, Deadline(stop)));
}

TEST(Scales, GiveNothingOnceTheDeadlineHasPassed) {
  const std::atomic<bool> cancel = true;
  expect_no_rating(puzzle_of(kClassic), {.cancel = &cancel});
  expect_no_rating(puzzle_of(kLoki), {.timeout = std::chrono::seconds(0)});
}

TEST(Scales, AreZeroForAFullGrid) {
  const Puzzle full = puzzle_of(kClassicSolution);
  EXPECT_EQ(trial_depth(full, kNever), 0);
  EXPECT_EQ(difficulty_index(full, kNever), 0);
  const Effort effort = *estimate_effort(full, kNever);
  EXPECT_EQ(effort.seconds, 0);
  EXPECT_EQ(effort.spread, 0);
  EXPECT_EQ(effort.breadth, 0);
  EXPECT_EQ(effort.narrowest, 0);
}

TEST(Scales, RefuseAPuzzleWithoutASolution) {
  Puzzle puzzle = puzzle_of(kClassic);
  puzzle.givens[2] = 5;
  EXPECT_THROW(trial_depth(puzzle, kNever), Error);
  EXPECT_THROW(difficulty_index(puzzle, kNever), Error);
  EXPECT_THROW(estimate_effort(puzzle, kNever), Error);
}

TEST(Scales, UseThePuzzlesCandidates) {
  Puzzle puzzle = puzzle_of(kLoki);
  const Grid solution = naive_solutions(puzzle, 1).front();
  for (const int value : solution) puzzle.candidates.push_back(1U << (value - 1));
  EXPECT_EQ(trial_depth(puzzle, kNever), 0);
  EXPECT_LT(*difficulty_index(puzzle, kNever), 1);
  EXPECT_GT(estimate_effort(puzzle, kNever)->narrowest, 9);
}

TEST(Scales, RateEveryShape) {
  Random random(5);
  for (const Shape shape : {Shape(2, 2), Shape(3, 2), Shape(2, 5), Shape(4, 4), Shape(6, 6)}) {
    Puzzle puzzle = Puzzle::blank(shape);
    const int size = shape.size();
    for (int row = 0; row < size; ++row) {
      const int shift = row % shape.box_rows() * shape.box_columns() + row / shape.box_rows();
      for (int column = 0; column < size; ++column)
        puzzle.givens[row * size + column] = (shift + column) % size + 1;
      puzzle.givens[row * size + random.below(size)] = 0;
    }
    EXPECT_EQ(trial_depth(puzzle, kNever), 0);
    EXPECT_EQ(difficulty_index(puzzle, kNever), 1.0 / size);
    // Each blank is the last of its row, so all that are left are on offer.
    EXPECT_EQ(estimate_effort(puzzle, kNever)->breadth, (size + 1) / 2.0);
  }
}

TEST(Scales, RiseFromSinglesToMonsters) {
  Random random(6);
  const Puzzle monster = puzzle_of(kLoki);
  const double most_index = *difficulty_index(monster, kNever);
  const double most_seconds = estimate_effort(monster, kNever)->seconds;
  const double least_seconds = estimate_effort(puzzle_of(kClassic), kNever)->seconds;
  for (int i = 0; i < 30; ++i) {
    const Puzzle puzzle = random_unique_puzzle(Shape(), random);
    EXPECT_LT(*difficulty_index(puzzle, kNever), most_index / 10);
    const double seconds = estimate_effort(puzzle, kNever)->seconds;
    EXPECT_GT(seconds, least_seconds);
    EXPECT_LT(seconds, most_seconds / 2);
  }
}

TEST(DifficultyIndex, ExceedsTheShareOfBlanksOnlyWhenSinglesRunOut) {
  Random random(7);
  int stuck = 0;
  for (int i = 0; i < 40; ++i) {
    const Puzzle puzzle = random_unique_puzzle(Shape(), random);
    const double share = std::count(puzzle.givens.begin(), puzzle.givens.end(), 0) / 81.0;
    if (trial_depth(puzzle, kNever) == 0) {
      EXPECT_EQ(difficulty_index(puzzle, kNever), share);
    } else {
      EXPECT_GT(difficulty_index(puzzle, kNever), share);
      ++stuck;
    }
  }
  EXPECT_GT(stuck, 5);
}

}  // namespace
}  // namespace ninefold::rating
