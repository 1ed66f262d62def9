#include "ninefold/generate.hpp"

#include <map>
#include <set>

#include "generate/maker.hpp"
#include "ninefold/check.hpp"
#include "ninefold/hunt.hpp"
#include "ninefold/rate.hpp"
#include "ninefold/symmetry.hpp"
#include "support/steps.hpp"

namespace ninefold::test {
namespace {

using generator::clue_count;
using testing::AllOf;
using testing::Contains;
using testing::Field;
using testing::Ge;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Le;

/// The generator tests uniqueness on the lanes, so this asks another engine.
std::vector<Puzzle> made(const Order& order, std::size_t count) {
  std::vector<Puzzle> puzzles = generate(order, count, 1);
  EXPECT_EQ(puzzles.size(), count);
  for (const Puzzle& puzzle : puzzles)
    EXPECT_EQ(solve(puzzle, {.engine = engines::general}).count, 1) << to_line(puzzle);
  return puzzles;
}

Rating::Se se_of(const Puzzle& puzzle) {
  return rate(puzzle, {.effort = false, .di = false, .te_depth = false}).se.value();
}

Rating graded(const Puzzle& puzzle) {
  return rate(puzzle, {.se = false, .di = false, .te_depth = false, .stars = true});
}

TEST(Generate, MeetsEachLevelWithSymmetry) {
  for (const std::string level : {"easy", "medium", "hard", "expert", "fiendish", "extreme"}) {
    for (const Puzzle& puzzle : made({.level = level, .symmetries = {"rotate180"}}, 15)) {
      EXPECT_EQ(graded(puzzle).level, level);
      EXPECT_THAT(check(puzzle).symmetries, Contains("rotate180"));
    }
  }
}

TEST(Generate, ARangeOfLevelsGivesEachOfThem) {
  for (const auto& [level, expected] : std::map<std::string, std::set<int>>{
           {"..3", {1, 2, 3}}, {"hard..expert", {3, 4}}, {"4..", {4, 5, 6}}}) {
    std::set<int> found;
    for (const Puzzle& puzzle : made({.level = level}, 60)) found.insert(*graded(puzzle).stars);
    EXPECT_EQ(found, expected) << level;
  }
}

TEST(Generate, PartsOfTheScaleRiseStrictly) {
  for (const int parts : {4, 7, 20}) {
    std::pair<int, double> hardest_before;
    for (int part = 1; part <= parts; ++part) {
      const std::string level = std::to_string(part) + "/" + std::to_string(parts);
      std::set<std::pair<int, double>> values;
      for (const Puzzle& puzzle : made({.level = level}, 3)) {
        const Rating rating = graded(puzzle);
        values.emplace(*rating.stars, rating.effort->seconds);
        EXPECT_TRUE(sift(puzzle, {.level = level}).passes) << level;
      }
      EXPECT_GT(*values.begin(), hardest_before) << level;
      hardest_before = *values.rbegin();
    }
  }
}

TEST(Generate, MeetsRangesOnEveryScale) {
  for (const Puzzle& puzzle : made({.se = Range{4.2, 4.4}}, 3))
    EXPECT_THAT(se_of(puzzle).se, AllOf(Ge(4.2), Le(4.4)));
  for (const Puzzle& puzzle : made({.se = Range{8.5, 99}}, 3)) EXPECT_GE(se_of(puzzle).se, 8.5);
  for (const Puzzle& puzzle : made({.se = Range{7.3, 7.5}}, 3))
    EXPECT_THAT(se_of(puzzle).se, AllOf(Ge(7.3), Le(7.5)));
  for (const Puzzle& puzzle :
       made({.effort = Range{600, 900}, .di = Range{0.8, 2}, .te_depth = Range{1, 1}}, 3)) {
    const Rating rating = rate(puzzle);
    EXPECT_THAT(rating.effort.value().seconds, AllOf(Ge(600), Le(900)));
    EXPECT_THAT(rating.di.value(), AllOf(Ge(0.8), Le(2)));
    EXPECT_EQ(rating.te_depth, 1);
  }
}

TEST(Generate, NeedsTheRequiredTechnique) {
  for (const std::string id : {"x-wing", "w-wing", "m-wing", "wxyz-wing", "aic"})
    for (const Puzzle& puzzle : made({.technique = id}, 2))
      EXPECT_THAT(explain({puzzle}).steps, Contains(Field(&Step::technique, id)));
}

TEST(Generate, MeetsCluesAndMinimality) {
  for (const int clues : {21, 30, 60})
    for (const Puzzle& puzzle : made({.clues = Range{1.0 * clues, 1.0 * clues}}, 2))
      EXPECT_EQ(clue_count(puzzle.givens), clues);
  for (const char* symmetry : {"none", "rotate180", "diagonal"})
    for (const Puzzle& puzzle : made({.symmetries = {symmetry}, .minimal = true}, 5))
      EXPECT_THAT(check(puzzle).redundant, IsEmpty());
}

TEST(Generate, FillsADrawnPattern) {
  Order order;
  for (const char cell : kClassic) order.pattern.push_back(cell != '.');
  order.pattern[0] = order.pattern[80] = order.pattern[1] = order.pattern[79] = false;
  for (const Puzzle& puzzle : made(order, 3))
    for (int cell = 0; cell < 81; ++cell) EXPECT_EQ(puzzle.givens[cell] != 0, order.pattern[cell]);
}

TEST(Generate, ServesOtherSizes) {
  for (const int size : {4, 6, 8, 12, 16}) {
    const Shape shape = Shape::of_size(size);
    EXPECT_EQ(made({.shape = shape}, 1).at(0).shape, shape);
    EXPECT_EQ(
        graded(made({.shape = shape, .level = "easy", .symmetries = {"rotate180"}}, 1).at(0)).level,
        "easy");
  }
}

TEST(Generate, StaysNearItsStartAndLeavesThatOut) {
  const Puzzle start = made({}, 1).at(0);
  for (const Puzzle& puzzle : made({.near = {start}}, 10)) {
    int kept = 0;
    for (int cell = 0; cell < 81; ++cell)
      kept += start.givens[cell] != 0 && start.givens[cell] == puzzle.givens[cell] ? 1 : 0;
    EXPECT_GT(kept, clue_count(start.givens) / 2);
    EXPECT_NE(canonical(puzzle), canonical(start));
  }
}

TEST(Generate, RepeatsNoClassAndEndsWhenNoneIsLeft) {
  // The minimal 4×4 puzzles fall into 36 classes.
  const std::vector<Puzzle> puzzles = generate({.shape = {2, 2}, .minimal = true}, 1000, 1);
  std::set<Grid> classes;
  for (const Puzzle& puzzle : puzzles) classes.insert(canonical(puzzle).givens);
  EXPECT_EQ(classes.size(), puzzles.size());
  EXPECT_EQ(classes.size(), 36);
  for (const Puzzle& puzzle : puzzles) EXPECT_LE(se_of(puzzle).se, 1.2);

  Random random(1);
  const std::vector<Puzzle> first = made({}, 3);
  EXPECT_THAT(made({.exclude = {random_isomorph(first[1], random)}}, 3),
              testing::ElementsAre(first[0], testing::Ne(first[1]), first[2]));
}

TEST(Generate, MakesEachNumberAlikeInAnyBatch) {
  const Deadline never({});
  for (const Order& order : {Order(), Order{.level = "hard", .symmetries = {"mirror"}}}) {
    const generator::Maker maker(order, 7);
    const std::vector<generator::Made> together = maker.make(0, 20, never);
    for (const int number : {0, 7, 19})
      EXPECT_EQ(maker.make(number, 1, never).at(0).puzzle, together.at(number).puzzle);
    EXPECT_NE(generator::Maker(order, 8).make(0, 1, never).at(0).puzzle, together[0].puzzle);
  }
}

TEST(Generate, RefusesWhatIsKnownToBeImpossible) {
  const auto expect_refusal = [](const Order& order, const char* cause) {
    EXPECT_THAT([&] { generate(order, 1, 1); }, testing::ThrowsMessage<Error>(HasSubstr(cause)));
  };
  expect_refusal({.clues = Range{16, 16}}, "from 17");
  expect_refusal({.shape = {2, 2}, .level = "extreme"}, "no puzzle has that difficulty");
  expect_refusal({.level = "easy", .se = Range{7, 8}}, "no puzzle has that difficulty");
  expect_refusal({.level = "5/4"}, "not a level");
  expect_refusal({.se = Range{8, 7}}, "is empty");
  expect_refusal({.clues = Range{26, 27}, .symmetries = {"rotate90"}}, "that number of clues");
  expect_refusal({.symmetries = {"spiral"}}, "not a symmetry");
  expect_refusal({.technique = "search"}, "never needed");
  Order bare = {.pattern = std::vector<bool>(81, true)};
  std::fill_n(bare.pattern.begin(), 18, false);
  expect_refusal(bare, "row 1 and row 2 are both empty");
}

}  // namespace
}  // namespace ninefold::test
