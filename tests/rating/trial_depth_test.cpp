#include "rating/trial_depth.hpp"

#include <gtest/gtest.h>

#include <bit>
#include <set>

#include "rating/labelled_puzzles.hpp"
#include "search/cover_state.hpp"
#include "support/puzzles.hpp"

namespace ninefold::rating {
namespace {

using namespace test;

/// T&E(depth), word for word and on the solver's own singles. False for a contradiction.
bool naive_trials(CoverState& state, int size, int depth) {
  if (state.propagate()) return false;
  for (bool changed = depth > 0; changed;) {
    changed = false;
    for (int cell = 0; cell < size * size; ++cell) {
      for (int digit = 0; digit < size; ++digit) {
        if (std::has_single_bit(state.options(cell)) || (state.options(cell) >> digit & 1) == 0)
          continue;
        const std::size_t mark = state.mark();
        state.take(state.choice(cell, digit));
        const bool survives = naive_trials(state, size, depth - 1);
        state.undo_to(mark);
        if (survives) continue;
        state.remove(state.choice(cell, digit));
        if (state.propagate()) return false;
        changed = true;
      }
    }
  }
  return true;
}

int naive_depth(const Puzzle& puzzle) {
  for (int depth = 0;; ++depth) {
    CoverState state(puzzle);
    naive_trials(state, puzzle.shape.size(), depth);
    if (is_solution(state.grid(), puzzle)) return depth;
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
#ifdef __SANITIZE_ADDRESS__
  constexpr std::size_t kStride = 5;  // The sanitizers slow it eightfold.
#else
  constexpr std::size_t kStride = 1;
#endif
  for (std::size_t i = 0; i < rows.size(); i += kStride)
    EXPECT_EQ(trial_depth(rows[i].puzzle, kNever), rows[i].label) << "row " << i + 1;
}

}  // namespace
}  // namespace ninefold::rating
