#include "rating/trial_depth.hpp"

#include <gtest/gtest.h>

#include <set>

#include "rating/labelled_puzzles.hpp"
#include "rules/pencil_grid.hpp"
#include "support/puzzles.hpp"

namespace ninefold::rating {
namespace {

using namespace test;

/// T&E(depth), word for word and on the solver's own singles. False for a contradiction.
bool naive_trials(rules::PencilGrid& grid, int depth) {
  grid.write_singles();
  for (bool changed = depth > 0; changed;) {
    changed = false;
    for (int index = 0; index < grid.table().candidate_count() && !grid.broken(); ++index) {
      const rules::CandidateId candidate(index);
      if (!grid.is_open(candidate)) continue;
      rules::PencilGrid trial = grid;
      trial.write(candidate);
      if (naive_trials(trial, depth - 1)) continue;
      grid.strike(candidate);
      grid.write_singles();
      changed = true;
    }
  }
  return !grid.broken();
}

int naive_depth(const Puzzle& puzzle) {
  for (int depth = 0;; ++depth) {
    rules::PencilGrid grid(rules::Table::of(puzzle.shape), puzzle);
    naive_trials(grid, depth);
    if (is_solution(grid.grid(), puzzle)) return depth;
  }
}

TEST(TrialDepth, EqualsTheDefinitionOnRandomPuzzles) {
  Random random(1);
  std::set<int> depths;
  for (const Shape shape : {Shape(2, 2), Shape(2, 3), Shape(4, 2), Shape(3, 3)}) {
    for (int i = 0; i < 20; ++i) {
      const Puzzle puzzle = random_unique_puzzle(shape, random);
      const int depth = naive_depth(puzzle);
      EXPECT_EQ(trial_depth(puzzle, kNever), depth) << to_line(puzzle);
      depths.insert(depth);
    }
  }
  EXPECT_GE(depths.size(), 2U);
}

// Random puzzles seldom go deeper than 1, but Loki with fewer candidates does.
TEST(TrialDepth, EqualsTheDefinitionOnDeepPuzzles) {
  Random random(2);
  Puzzle puzzle = puzzle_of(kLoki);
  const Grid solution = naive_solutions(puzzle, 1).front();
  std::set<int> depths;
  for (int i = 0; i < 8; ++i) {
    puzzle.candidates.assign(81, 0777);
    for (int struck = 0; struck < 30; ++struck) {
      const int cell = random.below(81);
      if (const int digit = random.below(9); digit + 1 != solution[cell])
        puzzle.candidates[cell] &= ~(1U << digit);
    }
    const int depth = naive_depth(puzzle);
    EXPECT_EQ(trial_depth(puzzle, kNever), depth) << i;
    depths.insert(depth);
  }
  EXPECT_TRUE(depths.contains(2));
}

TEST(TrialDepth, IsThreeForLokiInAnyGuise) {
  Random random(3);
  EXPECT_EQ(trial_depth(puzzle_of(kLoki), kNever), 3);
  EXPECT_EQ(trial_depth(random_isomorph(puzzle_of(kLoki), random), kNever), 3);
}

TEST(TrialDepth, EqualsThePublishedLabels) {
  NEEDS_SHARED();
  const std::vector<Labelled> rows = labelled_puzzles("rated/te_depth.tsv");
  ASSERT_EQ(rows.size(), 342U);
  for (std::size_t i = 0; i < rows.size(); i += kThinning)
    EXPECT_EQ(trial_depth(rows[i].puzzle, kNever), rows[i].label) << "row " << i + 1;
}

}  // namespace
}  // namespace ninefold::rating
