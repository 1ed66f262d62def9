#include <gtest/gtest.h>

#include <map>
#include <set>

#include "rules/candidates.hpp"
#include "support/puzzles.hpp"
#include "symmetry/class_set.hpp"
#include "symmetry/pattern.hpp"
#include "symmetry/shuffle.hpp"

namespace ninefold::test {
namespace {

std::vector<Shape> some_shapes() {
  return {{2, 2}, {2, 3}, {3, 2}, {2, 4}, {3, 3}, {3, 4}, {4, 4}, {5, 5}, {6, 6}};
}

/// Not a sound puzzle: a transform does not care.
Puzzle noise(Shape shape, Random& random) {
  Puzzle puzzle = Puzzle::blank(shape);
  for (std::uint8_t& value : puzzle.givens) value = random.below(shape.size() + 1);
  return puzzle;
}

TEST(Transform, PrintsParsesComposesAndInverts) {
  Random random(1);
  for (const Shape shape : some_shapes())
    for (int round = 0; round < 20; ++round) {
      Puzzle puzzle = noise(shape, random);
      puzzle.candidates = starting_candidates(puzzle);
      const Transform a = Shuffler(shape).draw(random);
      const Transform b = Shuffler(shape).draw(random);
      EXPECT_EQ(Transform::parse(a.to_string(), shape), a);
      EXPECT_EQ(Transform::parse(a.to_string() + "," + b.to_string(), shape), a.then(b));
      EXPECT_EQ(a.then(b).apply(puzzle), b.apply(a.apply(puzzle)));
      EXPECT_EQ(a.then(a.inverse()), Transform(shape));
      EXPECT_EQ(a.inverse().then(a).to_string(), "identity");
    }
}

TEST(Transform, MovesCandidatesWithTheGivens) {
  Random random(2);
  Puzzle puzzle = puzzle_of(kClassic);
  const Transform transform = Shuffler({}).draw(random);
  const CandidateGrid expected = starting_candidates(transform.apply(puzzle));
  puzzle.candidates = starting_candidates(puzzle);
  EXPECT_EQ(transform.apply(puzzle).candidates, expected);
  EXPECT_TRUE(
      is_solution(transform.apply(puzzle_of(kClassicSolution).givens), transform.apply(puzzle)));
}

TEST(Transform, KnowsItsStepsByName) {
  const Puzzle puzzle = puzzle_of("12..............");
  const std::map<std::string, std::string> images = {
      {"rotate90", "...1...2........"},     {"rotate180", "..............21"},
      {"rotate270", "........2...1..."},    {"mirror", "..21............"},
      {"flip", "............12.."},         {"transpose", "1...2..........."},
      {"antidiagonal", "...........2...1"}, {"rows=3421", "............12.."},
      {"columns=3421", "..21............"}, {"digits=2341", "23.............."}};
  for (const auto& [step, image] : images)
    EXPECT_EQ(to_line(Transform::parse(step, puzzle.shape).apply(puzzle)), image) << step;
}

TEST(Transform, RejectsWhatIsNoTransform) {
  for (const char* text : {"", "spin", "flip,", "rows=", "rows=12345678", "rows=124356789",
                           "digits=113456789", "columns=1.2.3.4.5.6.7.8.265", "digits=12345678x"})
    EXPECT_THROW(Transform::parse(text), Error) << text;
  EXPECT_THROW(Transform::parse("rotate90", {2, 3}), Error);
  EXPECT_THROW(Transform().apply(Puzzle::blank({2, 2})), Error);
  EXPECT_THROW(Transform().apply(Grid(80)), Error);
  EXPECT_THROW(Transform({2, 3}).then(Transform({3, 2})), Error);
}

TEST(Transform, IsFoundBetweenIsomorphsOnly) {
  Random random(3);
  for (const Shape shape : {Shape(2, 2), Shape(2, 3), Shape(4, 2), Shape(3, 3)})
    for (int clues = 0; clues <= shape.cell_count(); ++clues) {
      const Puzzle from = random_puzzle(shape, clues, random);
      const Puzzle to = random_isomorph(from, random);
      EXPECT_EQ(find_transform(from, to).value().apply(from), to);
    }
  EXPECT_FALSE(find_transform(puzzle_of(kClassic), puzzle_of(kLoki)));
  EXPECT_FALSE(find_transform(Puzzle(), Puzzle::blank({2, 2})));
}

TEST(Shuffler, DrawsEveryTransformEquallyOften) {
  constexpr int kTransforms = 2 * 8 * 8 * 24;
  constexpr int kExpected = 10;
  Random random(4);
  std::map<std::string, int> counts;
  for (int i = 0; i < kTransforms * kExpected; ++i)
    ++counts[Shuffler({2, 2}).draw(random).to_string()];
  double chi_square = (kTransforms - static_cast<double>(counts.size())) * kExpected;
  for (const auto& [text, count] : counts)
    chi_square += 1.0 * (count - kExpected) * (count - kExpected) / kExpected;
  EXPECT_NEAR(chi_square, kTransforms, 320);  // four standard deviations
}

Puzzle made_symmetric(Puzzle puzzle, const PatternSymmetry& symmetry) {
  const Geometry geometry(puzzle.shape);
  while (symmetry.unmatched_clues(puzzle) != 0)
    for (const Cell cell : geometry.cells())
      if (puzzle.givens[cell.index] == 0) puzzle.givens[symmetry.image(cell, geometry).index] = 0;
  return puzzle;
}

TEST(Shuffler, KeepsEveryPairOfSymmetries) {
  Random random(5);
  for (const Shape shape : {Shape(2, 3), Shape(3, 3), Shape(4, 4)})
    for (const PatternSymmetry& one : kPatternSymmetries)
      for (const PatternSymmetry& other : kPatternSymmetries) {
        const Puzzle puzzle = made_symmetric(made_symmetric(noise(shape, random), one), other);
        const Shuffler shuffler = Shuffler::of(puzzle, true);
        for (int round = 0; round < 10; ++round) {
          const Puzzle copy = shuffler.draw(random).apply(puzzle);
          for (const PatternSymmetry& kept : kPatternSymmetries)
            ASSERT_TRUE(kept.unmatched_clues(puzzle) != 0 || kept.unmatched_clues(copy) == 0)
                << kept.name << ' ' << to_line(puzzle);
        }
      }
}

TEST(Shuffler, ReachesEveryMoveThatKeepsAHalfTurn) {
  Random random(6);
  const Shuffler shuffler = Shuffler::of(puzzle_of(kClassic), true, {.digits = false});
  std::set<std::string> drawn;
  for (int i = 0; i < 20000; ++i) drawn.insert(shuffler.draw(random).to_string());
  EXPECT_EQ(drawn.size(), 2U * 24 * 24);
}

TEST(ClassSet, TellsApartFormsThatDifferInAnyCellOrInShape) {
  ClassSet classes;
  for (const bool is_new : {true, false})
    for (const Shape shape : {Shape(2, 3), Shape(3, 2), Shape(3, 3)})
      for (int cell = 0; cell < shape.cell_count(); ++cell)
        for (int value = 1; value <= shape.size(); ++value) {
          Minlex form;
          form.cells[cell] = value;
          ASSERT_EQ(classes.insert(ClassSet::key_of(form, shape)), is_new);
        }
}

TEST(Shuffler, SeesTheSameClashesInAPlainGrid) {
  Random random(9);
  std::array<int, 2> seen = {};
  for (int round = 0; round < 1000; ++round) {
    Puzzle puzzle = random_puzzle(Shape(), random.below(40), random);
    puzzle.givens[random.below(81)] = 1 + random.below(9);
    if (round < 9) std::fill(puzzle.givens.begin(), puzzle.givens.end(), round + 1);
    Grid9 givens;
    std::copy_n(puzzle.givens.begin(), 81, givens.begin());
    ASSERT_EQ(has_clash(givens), !find_clashes(Shape(), puzzle.givens).empty()) << to_line(puzzle);
    ++seen[has_clash(givens) ? 1 : 0];
  }
  EXPECT_GT(std::min(seen[0], seen[1]), 100);
}

}  // namespace
}  // namespace ninefold::test
