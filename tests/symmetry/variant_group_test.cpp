#include <gtest/gtest.h>

#include "ninefold/text.hpp"
#include "support/variants.hpp"
#include "symmetry/shuffle.hpp"

namespace ninefold::test {
namespace {

/// A copy must have the solutions of the puzzle, moved alike, and the same canonical form.
void expect_isomorphs(const Puzzle& puzzle, Random& random) {
  const std::set<Grid> solutions = every_solution(puzzle);
  const Shuffler shuffler = Shuffler::of(puzzle, false);
  for (int round = 0; round < 3; ++round) {
    const Transform transform = shuffler.draw(random);
    const Puzzle copy = transform.apply(puzzle);
    SCOPED_TRACE(to_line(puzzle) + " by " + transform.to_string());
    std::set<Grid> moved;
    for (const Grid& grid : solutions) moved.insert(transform.apply(grid));
    ASSERT_EQ(every_solution(copy), moved);
    ASSERT_EQ(canonical(copy), canonical(puzzle));
    const std::optional<Transform> found = find_transform(puzzle, copy);
    ASSERT_TRUE(found);
    ASSERT_EQ(found->apply(puzzle), copy);
  }
}

TEST(VariantIsomorphs, EachKindKeepsItsSolutions) {
  Random random(1);
  for (const Rule::Kind kind : all_rule_kinds())
    for (int round = 0; round < 5; ++round) {
      const Puzzle puzzle =
          with_random_rules(round < 3 ? Shape(2, 2) : Shape(2, 3), {kind}, random);
      if (has_canonical_form(puzzle)) expect_isomorphs(puzzle, random);
    }
}

TEST(VariantIsomorphs, MixturesKeepTheirSolutions) {
  Random random(2);
  const std::vector<Rule::Kind> all = all_rule_kinds();
  int tried = 0;
  for (int round = 0; round < 100; ++round) {
    std::vector<Rule::Kind> kinds(2);
    for (Rule::Kind& kind : kinds) kind = all[1 + random.below(static_cast<int>(all.size()) - 1)];
    const Puzzle puzzle = with_random_rules({2, 2}, kinds, random);
    if (!has_canonical_form(puzzle)) continue;
    expect_isomorphs(puzzle, random);
    ++tried;
  }
  EXPECT_GT(tried, 90);
}

TEST(VariantIsomorphs, TheRulesDecideHowManyThereAre) {
  const auto copies_of = [](const std::string& rules) {
    const Puzzle puzzle = parse(".Shape~4x4" + rules + ".~R1C2_1~R1C3_2~R4C4_3").puzzle;
    const Shuffler shuffler = Shuffler::of(puzzle, false);
    Random random(3);
    std::set<std::string> lines;
    for (int i = 0; i < 3000; ++i) lines.insert(to_line(shuffler.draw(random).apply(puzzle)));
    return lines.size();
  };
  EXPECT_EQ(copies_of(".AntiKnight"), 8U * 24);
  EXPECT_EQ(copies_of(".WhiteDot~R2C1~R2C2"), 8U * 2);
  EXPECT_EQ(copies_of(".Thermo~R2C1~R2C2"), 8U);
}

TEST(VariantIsomorphs, AMoveThatChangesARuleIsRefused) {
  const Puzzle puzzle = parse(".Shape~4x4.Thermo~R2C1~R2C2").puzzle;
  const Transform::Order same = {0, 1, 2, 3};
  EXPECT_THROW(Transform(puzzle.shape, false, same, same, {1, 0, 2, 3}).apply(puzzle), Error);
  EXPECT_THROW(Transform(puzzle.shape, false, {1, 0, 2, 3}, same, same).apply(puzzle), Error);
  EXPECT_FALSE(find_transform(puzzle, parse(".Shape~4x4.Thermo~R2C2~R2C1").puzzle));
}

}  // namespace
}  // namespace ninefold::test
