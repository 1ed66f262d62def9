// The search that follows many branches of a variant at once.
#include "search/variant/sweep.hpp"

#include <gtest/gtest.h>

#include "search/lanes.hpp"
#include "search/variant/solver.hpp"
#include "support/puzzles.hpp"
#include "support/variants.hpp"

namespace ninefold::test {
namespace {

/// Cages of four to six cells that wind along the rows and cover the grid, and some other rules.
Puzzle winding_killer(Shape shape, const Grid& grid, std::span<const Rule::Kind> others,
                      Random& random) {
  Puzzle puzzle = Puzzle::blank(shape);
  const int size = shape.size();
  Rule cage = {Rule::Kind::killer};
  unsigned digits = 0;
  for (int step = 0, wanted = 4; step < shape.cell_count(); ++step) {
    const int cell = step / size % 2 == 0 ? step : step / size * size + size - 1 - step % size;
    if (std::ssize(cage.cells) == wanted || (digits >> grid[cell] & 1) != 0) {
      puzzle.rules.push_back(std::exchange(cage, {Rule::Kind::killer}));
      digits = 0;
      wanted = 4 + random.below(3);
    }
    cage.cells.push_back(cell);
    cage.value += grid[cell];
    digits |= 1U << grid[cell];
  }
  puzzle.rules.push_back(cage);
  for (const Rule::Kind kind : others) {
    const Rule rule = random_rule(kind, grid, puzzle, random);
    if (keeps(grid, rule, puzzle)) puzzle.rules.push_back(rule);
  }
  return puzzle;
}

constexpr std::array kSweptKinds = {Rule::Kind::little_killer, Rule::Kind::thermo,
                                    Rule::Kind::whispers};

/// A search in a random order never leaves the network, and so is the reference.
TEST(Sweep, FindsTheSolutionsThatTheNetworkFinds) {
  Random random(1);
  int swept = 0;
  for (int round = 0; round < 40 / kThinning; ++round) {
    const Shape shape = round % 4 == 3 ? Shape(2, 4) : Shape();
    const Grid grid = random_solution(shape, random);
    Puzzle puzzle = winding_killer(shape, grid, std::span(kSweptKinds).first(round % 4), random);
    for (int i = 0; i < 6; ++i) {
      const int cell = random.below(shape.cell_count());
      puzzle.givens[cell] = grid[cell];
    }
    const SolveOptions options = {.limit = 3000, .keep = 3000};
    variant::Solver solver(puzzle);
    Solutions found = solver.solve(puzzle.givens, {}, options);
    Solutions expected =
        variant::Solver(puzzle).solve(puzzle.givens, {}, options, nullptr, &random);
    EXPECT_EQ(found.count, expected.count) << to_line(puzzle);
    if (expected.count == options.limit) continue;
    std::ranges::sort(found.grids);
    std::ranges::sort(expected.grids);
    EXPECT_EQ(found.grids, expected.grids) << to_line(puzzle);
    if (solver.dead_ends() > 100 && variant::can_sweep(rules::compile(puzzle))) ++swept;
  }
  EXPECT_GE(swept, 10 / kThinning);
}

TEST(Sweep, IsTheSameInEveryBuildAndKeepsTheSolution) {
  Random random(2);
  const Grid grid = random_solution(Shape(), random);
  const Puzzle puzzle = winding_killer(Shape(), grid, kSweptKinds, random);
  variant::Network network(rules::compile(puzzle));
  network.deepen(variant::starting_digits(puzzle.givens, {}, 9).data());
  const variant::SweepPlan plan = variant::plan_sweep(network);

  // The even lanes keep the solution, and the odd ones lose its first digit.
  variant::Front start;
  for (int cell = 0; cell < 81; ++cell)
    for (int lane = 0; lane < variant::kBranches; ++lane)
      start.cells[cell][lane] = (lane < 2 ? 0 : random.below(512)) | rules::bit_of(grid[cell]);
  for (int lane = 1; lane < variant::kBranches; lane += 2)
    start.cells[0][lane] = rules::bit_of(grid[0] % 9 + 1);
  variant::Front expected = start;
  lanes::sweep(plan, expected);
  EXPECT_NE(expected.culprits[1], 0);
  for (int lane = 0; lane < variant::kBranches; lane += 2) {
    EXPECT_EQ(expected.culprits[lane], 0);
    EXPECT_EQ(expected.changes[lane] > 0, lane > 0);
    for (int cell = 0; cell < 81; ++cell)
      EXPECT_NE(expected.cells[cell][lane] & rules::bit_of(grid[cell]), 0);
  }
  for (const lanes::Build& build : lanes::available_builds()) {
    variant::Front front = start;
    build.passes.sweep(plan, front);
    EXPECT_TRUE(front == expected) << build.instructions;
  }
}

TEST(Sweep, HeedsPatienceAndADeadline) {
  Random random(3);
  const Puzzle puzzle = winding_killer(Shape(), random_solution(Shape(), random), {}, random);
  const Solutions stopped = solve(
      puzzle, {.limit = UINT64_MAX, .keep = 0, .stop = {.timeout = std::chrono::milliseconds(20)}});
  EXPECT_EQ(stopped.ending, Ending::stopped);

  // The sweeps begin after 60 dead ends, and so it is they that give up.
  variant::Solver solver(puzzle);
  const Solutions stuck =
      solver.solve(puzzle.givens, {}, {.limit = UINT64_MAX, .keep = 0, .patience = 60});
  EXPECT_EQ(stuck.ending, Ending::stuck);
  EXPECT_GT(solver.dead_ends(), 60U);
}

}  // namespace
}  // namespace ninefold::test
