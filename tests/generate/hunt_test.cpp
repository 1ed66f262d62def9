#include "ninefold/hunt.hpp"

#include <gtest/gtest.h>

#include <set>

#include "ninefold/check.hpp"
#include "ninefold/explain.hpp"
#include "ninefold/symmetry.hpp"
#include "support/puzzles.hpp"

namespace ninefold::test {
namespace {

using Grids = std::multiset<Grid>;

bool is_proper(const Puzzle& puzzle) { return solve(puzzle, {.keep = 0}).count == 1; }

/// Every set of clues that is left when those from `first` on may go.
void list_minimals(Puzzle& puzzle, int first, Grids& found) {
  bool is_minimal = true;
  for (int cell = 0; cell < puzzle.shape.cell_count(); ++cell) {
    const std::uint8_t clue = std::exchange(puzzle.givens[cell], 0);
    if (clue != 0 && is_proper(puzzle)) {
      is_minimal = false;
      if (cell >= first) list_minimals(puzzle, cell + 1, found);
    }
    puzzle.givens[cell] = clue;
  }
  if (is_minimal) found.insert(puzzle.givens);
}

/// Every way to remove and then add clues, solved one by one.
struct EveryChange {
  const Puzzle& seed;
  bool same_pattern = false;
  Puzzle puzzle = seed;
  Grids found = {};

  void change(int remove, int add, int first = 0) {
    if (remove + add == 0 && is_proper(puzzle)) found.insert(puzzle.givens);
    for (int cell = first; cell < seed.shape.cell_count() && remove + add > 0; ++cell) {
      const std::uint8_t before = puzzle.givens[cell];
      if (remove > 0 && before != 0) {
        puzzle.givens[cell] = 0;
        change(remove - 1, add, remove == 1 ? 0 : cell + 1);
      }
      const bool may_add = remove == 0 && before == 0 && !(same_pattern && seed.givens[cell] == 0);
      for (int value = 1; may_add && value <= seed.shape.size(); ++value) {
        puzzle.givens[cell] = value;
        if (value != seed.givens[cell]) change(0, add - 1, cell + 1);
      }
      puzzle.givens[cell] = before;
    }
  }
};

VisitPuzzle gather_into(Grids& grids) {
  return [&grids](const Puzzle& found) {
    grids.insert(found.givens);
    return true;
  };
}

Grids neighbours_of(const Puzzle& puzzle, const Neighbourhood& near) {
  Grids found;
  EXPECT_EQ(for_each_neighbour(puzzle, near, gather_into(found)), Ending::complete);
  return found;
}

std::size_t expect_every_neighbour(const Puzzle& puzzle, const Neighbourhood& near) {
  EveryChange every = {puzzle, near.same_pattern};
  every.change(near.remove, near.add);
  EXPECT_EQ(neighbours_of(puzzle, near), every.found)
      << to_line(puzzle) << " -" << near.remove << " +" << near.add;
  return every.found.size();
}

Puzzle with_more_clues(Puzzle puzzle, int count, Random& random) {
  const Grid solution = solve(puzzle).grids[0];
  while (count > 0)
    if (const int cell = random.below(puzzle.shape.cell_count()); puzzle.givens[cell] == 0) {
      puzzle.givens[cell] = solution[cell];
      --count;
    }
  return puzzle;
}

TEST(Neighbours, EqualABruteForceOnSmallGrids) {
  Random random(1);
  std::size_t total = 0;
  for (int remove = 0; remove <= 3; ++remove)
    for (int add = 0; add <= 3 && remove + add <= 5; ++add) {
      const Puzzle puzzle = random_unique_puzzle({2, 2}, random, 4 + random.below(3));
      total += expect_every_neighbour(puzzle, {remove, add});
    }
  total += expect_every_neighbour(random_unique_puzzle({2, 3}, random), {1, 1});
  total +=
      expect_every_neighbour(generate({.shape = {2, 3}, .rules = {"diagonal"}}, 1, 1)[0], {1, 1});
  EXPECT_GT(total, 1000U);
}

TEST(Neighbours, EqualABruteForceOnTheLanes) {
  Random random(2);
  const Puzzle puzzle = random_unique_puzzle({}, random);
  EXPECT_GT(expect_every_neighbour(puzzle, {1, 1}), 0U);
  EXPECT_GT(expect_every_neighbour(with_more_clues(puzzle, 12, random), {2, 2, true}), 0U);
  EXPECT_GT(expect_every_neighbour(with_more_clues(puzzle, 4, random), {2, 0}), 0U);
}

// Less one clue, and less two, this has too many solutions to list.
TEST(Neighbours, EqualABruteForceWhereSolutionsAreMany) {
  Puzzle sparse = puzzle_of(
      ".......1.4.........2...........5.4.7..8...3....1.9....3..4..2...5.1........8.6...");
  EXPECT_GT(expect_every_neighbour(sparse, {1, 1}), 0U);
  sparse.givens[7] = sparse.givens[9] = 0;
  ASSERT_EQ(solve(sparse, {.limit = 100'000}).count, 100'000U);
  EXPECT_GT(expect_every_neighbour(sparse, {0, 2}), 0U);
}

TEST(Neighbours, CanBeMinimalOrWithoutIsomorphs) {
  const Puzzle loki = puzzle_of(kLoki);
  Grids minimal;
  for (const Grid& givens : neighbours_of(loki, {}))
    if (check({.shape = {}, .givens = givens}).redundant.empty()) minimal.insert(givens);
  EXPECT_EQ(neighbours_of(loki, {.minimal = true}), minimal);

  const Puzzle small = puzzle_of("1....2....3...4.");
  const auto classes_of = [&](const Grids& grids) {
    std::set<Grid> classes = {canonical(small).givens};
    for (const Grid& givens : grids)
      classes.insert(
          canonical({.shape = small.shape, .givens = givens, .alphabet = "1234"}).givens);
    return classes;
  };
  const Grids all = neighbours_of(small, {2, 3});
  const Grids distinct = neighbours_of(small, {.remove = 2, .add = 3, .without_isomorphs = true});
  EXPECT_EQ(classes_of(distinct), classes_of(all));
  EXPECT_EQ(distinct.size() + 1, classes_of(all).size());
  EXPECT_LT(distinct.size(), all.size());
}

TEST(Minimals, EqualABruteForce) {
  Random random(3);
  std::vector<Puzzle> puzzles = {
      with_more_clues(generate({.rules = {"antiknight"}}, 1, 1)[0], 3, random)};
  for (const Shape shape : {Shape(2, 2), Shape(2, 3), Shape(3, 3)})
    for (const int more : {0, 3, 7})
      puzzles.push_back(with_more_clues(random_unique_puzzle(shape, random), more, random));
  for (Puzzle& puzzle : puzzles) {
    Grids expected;
    list_minimals(puzzle, 0, expected);
    Grids found;
    EXPECT_EQ(for_each_minimal(puzzle, gather_into(found)), Ending::complete);
    EXPECT_EQ(found, expected) << to_line(puzzle);
    EXPECT_TRUE(expected.contains(minimise(puzzle)->givens));
  }
}

TEST(Hunting, RefusesAndStops) {
  Grids found;
  EXPECT_THROW(minimise(Puzzle()), Error);
  EXPECT_THROW(expand(puzzle_of("531" + kClassic.substr(3))), Error);
  EXPECT_THROW(neighbours_of(puzzle_of(kLoki), {1, 2, true}), Error);
  EXPECT_THROW(neighbours_of(puzzle_of(kLoki), {-1, 1}), Error);
  const Stop soon = {.timeout = std::chrono::milliseconds(20)};
  EXPECT_EQ(for_each_minimal(puzzle_of(kClassicSolution), gather_into(found), soon),
            Ending::stopped);
  EXPECT_EQ(for_each_neighbour(puzzle_of(kLoki), {5, 5}, gather_into(found), soon),
            Ending::stopped);
  EXPECT_EQ(to_line(expand(puzzle_of(kClassic))), kClassicSolution);
}

TEST(Sift, AgreesWithTheFullRating) {
  std::vector<Puzzle> puzzles = generate({}, 10, 1);
  for (const Puzzle& puzzle : generate({.level = "fiendish"}, 3, 1)) puzzles.push_back(puzzle);
  for (const Puzzle& puzzle : puzzles) {
    const Rating rating = rate(puzzle, {.stars = true, .braid = true, .backdoor = true});
    const std::vector<std::tuple<std::optional<Range> Filter::*, double, double>> scales = {
        {&Filter::se, rating.se->se, 0.1},       {&Filter::effort, rating.effort->seconds, 1},
        {&Filter::di, *rating.di, 0.5},          {&Filter::te_depth, *rating.te_depth, 1},
        {&Filter::stars, *rating.stars, 1},      {&Filter::b, *rating.braid->b, 1},
        {&Filter::backdoor, *rating.backdoor, 1}};
    for (const auto& [part, value, step] : scales)
      for (const Range range : {Range{value, value},
                                {value, 1e9},
                                {value + step, 1e9},
                                {-5, value},
                                {-5, value - step}}) {
        Filter filter;
        filter.*part = range;
        EXPECT_EQ(sift(puzzle, filter).passes, range.lowest <= value && value <= range.highest)
            << to_line(puzzle) << ' ' << range.lowest << ".." << range.highest;
      }
    EXPECT_TRUE(sift(puzzle, {.level = rating.level}).passes);
    EXPECT_FALSE(sift(puzzle, {.bxb = Range{0, 99}}).passes);
    std::set<std::string> used;
    for (const Step& step : explain({puzzle}).steps) used.insert(step.technique);
    for (const char* id : {"naked-single", "naked-pair", "xy-wing", "w-wing"})
      EXPECT_EQ(sift(puzzle, {.technique = id}).passes, used.contains(id)) << id;
  }
  EXPECT_EQ(sift(Puzzle(), {}).outcome, Rating::Outcome::multiple_solutions);
  EXPECT_THROW(sift(Puzzle(), {.technique = "z-wong"}), Error);
}

}  // namespace
}  // namespace ninefold::test
