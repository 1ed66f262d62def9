#include "support/steps.hpp"
#include "support/variants.hpp"

namespace ninefold::test {
namespace {

/// The grid lacks its first cell, which one step fills without naming any rule.
Explanation last_step_to(const Grid& grid, Puzzle puzzle) {
  puzzle.givens = grid;
  puzzle.givens[0] = 0;
  const Step step = {{"full-house", {{0, grid[0]}}, {}, {truth_of(Cell(0))}}};
  return {.outcome = Explanation::Outcome::solved, .start = {puzzle}, .steps = {step}};
}

TEST(SolvedPath, IsProvedJustIfItsGridKeepsEveryKindOfRule) {
  Random random(1);
  for (const Rule::Kind kind : all_rule_kinds()) {
    if (kind == Rule::Kind::jigsaw) continue;  // it needs a grid without boxes: see the next test
    std::array<int, 2> seen = {};
    for (int round = 0; round < 400 && (seen[0] < 5 || seen[1] == 0 || round < 12); ++round) {
      const Puzzle blank = Puzzle::blank(round % 4 < 2 ? Shape(2, 4) : Shape(2, 3));
      Grid grid = random_solution(blank, random);
      Puzzle ruled = blank;
      ruled.rules = {random_rule(kind, grid, blank, random)};
      if (round % 2 == 1) grid = random_solution(blank, random);
      // A rule of the whole grid is seldom kept by chance.
      if (round == 0 && ruled.rules[0].cells.empty()) grid = solve(ruled, {.limit = 1}).grids.at(0);
      const bool is_solution = keeps(grid, ruled.rules[0], ruled);
      ++seen[is_solution ? 1 : 0];

      Explanation path = last_step_to(grid, ruled);
      const auto expected =
          is_solution ? Verification::Verdict::verified : Verification::Verdict::rejected;
      SCOPED_TRACE(testing::Message() << "kind " << static_cast<int>(kind) << ", round " << round);
      EXPECT_EQ(verify(path.start, path.steps).verdict, expected);
      EXPECT_EQ(verify(path.start, path.steps).solved, is_solution);
      EXPECT_EQ(audit(path).verdict, expected);
      EXPECT_EQ(audit(path, {.all = true}).verdict, expected);
      path.start.puzzle.givens = grid;
      path.steps.clear();
      EXPECT_EQ(audit(path).verdict, expected);
    }
    EXPECT_GT(std::min(seen[0], seen[1]), 0) << "kind " << static_cast<int>(kind);
  }
}

TEST(SolvedPath, KeepsRegionsHousesAndTheCandidatesOfASukaku) {
  const auto cause = [](const Puzzle& puzzle) { return verify({puzzle}, {}).cause; };
  Puzzle jigsaw = parse(".Shape~4x4.NoBoxes.Jigsaw~0001011122232333").puzzle;
  jigsaw.givens = parse("1234412334122341").puzzle.givens;
  EXPECT_EQ(cause(jigsaw), "");
  Puzzle classic = parse("1234234134124123").puzzle;
  jigsaw.givens = classic.givens;
  EXPECT_EQ(cause(jigsaw), "the full grid breaks rule 0, in r1c2 and r2c1");
  EXPECT_EQ(cause(classic), "the full grid breaks the rule that r1c2 and r2c1 differ");
  Puzzle sukaku = parse("1234341221434321").puzzle;
  sukaku.candidates.assign(16, 15);
  sukaku.candidates[5] = 7;
  EXPECT_EQ(cause(sukaku), "the full grid breaks the puzzle's candidates in r2c2");
}

}  // namespace
}  // namespace ninefold::test
