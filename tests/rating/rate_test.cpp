#include "ninefold/rate.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <map>

#include "rating/level.hpp"
#include "rating/shortcuts.hpp"
#include "support/puzzles.hpp"

namespace ninefold::test {
namespace {

Rating::Se se_values_of(const Puzzle& puzzle) {
  return rate(puzzle, {.effort = false, .di = false, .te_depth = false}).se.value();
}

TEST(Rate, IsTheSameForAllIsomorphs) {
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    const Puzzle puzzle = random_unique_puzzle(Shape(), random);
    const Rating rating = rate(puzzle);
    ASSERT_TRUE(rating.se && rating.effort && rating.di && rating.te_depth);
    EXPECT_LE(rating.se->ed, rating.se->ep);
    EXPECT_LE(rating.se->ep, rating.se->se);
    EXPECT_TRUE(rate(random_isomorph(puzzle, random)) == rating) << to_line(puzzle);
  }
}

TEST(Rate, TheQuickLookAgreesWithTheRating) {
  Random random(5);
  int harder = 0;
  for (int round = 0; round < 200 / kThinning; ++round) {
    const Puzzle puzzle = random_unique_puzzle({}, random);
    const double se = se_values_of(puzzle).se;
    for (const int tenths : {71, 82, 84})
      EXPECT_EQ(rating::seems_harder_than(tenths, puzzle, kNever), 10 * se > tenths + 0.5)
          << tenths << ' ' << to_line(puzzle);
    harder += se > 7.15 ? 1 : 0;
  }
  EXPECT_GT(harder, 0);
}

TEST(Rate, GivesPublishedValues) {
  EXPECT_EQ(se_values_of(puzzle_of(kClassic)), (Rating::Se{1.2, 1.2, 1.2}));
  EXPECT_EQ(se_values_of(puzzle_of("." + kClassicSolution.substr(1))), (Rating::Se{1.0, 1.0, 1.0}));
  // AI Escargot, by Arto Inkala.
  const Rating::Se escargot = se_values_of(puzzle_of(
      "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3.."));
  EXPECT_NEAR(escargot.se, 10.5, 0.11);
}

TEST(Rate, GivesALevelWithItsStarsAndNotWithout) {
  const Rating rating = rate(puzzle_of(kClassic), {.stars = true});
  EXPECT_EQ(rating.stars, 1);
  EXPECT_EQ(rating.level, "easy");
  EXPECT_EQ(rate(puzzle_of(kClassic)).level, "");
}

TEST(Level, IsReadFromNamesNumbersRangesAndParts) {
  for (const auto& [text, level] :
       std::map<std::string, rating::Level>{{"easy", {1, 1}},
                                            {"Extreme", {6, 6}},
                                            {"3", {3, 3}},
                                            {"1 star", {1, 1}},
                                            {"3 stars", {3, 3}},
                                            {"3..4", {3, 4}},
                                            {"hard..expert", {3, 4}},
                                            {"medium .. 5", {2, 5}},
                                            {"..3", {1, 3}},
                                            {"4..", {4, 6}},
                                            {"1/1", {1, 6}},
                                            {"2/3", {3, 4}},
                                            {"5/6", {5, 5}},
                                            {"4/12", {2, 2, 1, 2}},
                                            {"2000000000/2000000000", {6, 6, 39, 40}}})
    EXPECT_EQ(rating::parse_level(text), level) << text;
  for (const char* text :
       {"", "0", "7", "2.5", "4..3", "3..7", "1..2..3", "0/4", "5/4", "1/0", "1/2/3", "hard,easy"})
    EXPECT_THROW(rating::parse_level(text), Error) << text;
}

TEST(Level, AnyNumberOfPartsCoversTheScaleInOrder) {
  for (int parts = 1; parts <= 240; ++parts) {
    rating::Level last = {0, 0};
    for (int part = 1; part <= parts; ++part) {
      const rating::Level level =
          rating::parse_level(std::to_string(part) + "/" + std::to_string(parts));
      if (last.slice + 1 < last.slices) {
        EXPECT_EQ(level.fewest, last.most);
        EXPECT_EQ(level.effort(Shape()).least, last.effort(Shape()).below);
      } else {
        EXPECT_EQ(level.fewest, last.most + 1);
        EXPECT_EQ(level.slice, 0);
      }
      last = level;
    }
    EXPECT_EQ(last.most, 6);
  }
}

TEST(Rate, NeedsOneSolutionAndComputesOnlyWhatIsAsked) {
  EXPECT_TRUE(rate(Puzzle()) == Rating{Rating::Outcome::multiple_solutions});
  EXPECT_TRUE(rate(puzzle_of(kSparse)) == Rating{Rating::Outcome::no_solution});
  EXPECT_TRUE(rate(puzzle_of(kClassic), {.se = false, .effort = false, .di = false}) ==
              Rating{.te_depth = 0});
}

TEST(Rate, ReportsProgressAndCanBeCancelledFromThere) {
  std::atomic<bool> cancel = false;
  const auto progress = [&](double done, double se) { cancel = done > 0 && se > 7; };
  EXPECT_EQ(rate(puzzle_of(kLoki), {.progress = progress, .stop = {.cancel = &cancel}}).outcome,
            Rating::Outcome::stopped);
}

TEST(Rate, ServesOtherShapes) {
  Random random(2);
  for (const Shape shape : {Shape(2, 2), Shape(2, 3), Shape(2, 4), Shape(4, 4)})
    EXPECT_GE(rate(random_unique_puzzle(shape, random, shape.size() == 16 ? 110 : 0)).se.value().se,
              1.0);
}

TEST(RateCorpus, HasNoSpreadWithinAClassOfTheStudy) {
  NEEDS_SHARED();
  std::map<char, Rating> by_class;
  for (const Record& record : read(shared_file("corpus/human/isomorph_study.tsv"))) {
    const Rating rating = rate(record.position.puzzle);
    EXPECT_TRUE(by_class.try_emplace(record.note.at(2), rating).first->second == rating)
        << record.note;
  }
  EXPECT_EQ(by_class.size(), 6);
}

}  // namespace
}  // namespace ninefold::test
