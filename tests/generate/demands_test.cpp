// Orders by stars, and by the technique that is needed.
#include "ninefold/generate.hpp"
#include "ninefold/rate.hpp"
#include "support/steps.hpp"

namespace ninefold::test {
namespace {

constexpr int kEachOfAGrade = 15;

TEST(Stars, EachGradeIsRatedSoInEveryIsomorphAndIsSlowerThanTheLast) {
  Random random(1);
  double last = 0;
  for (int stars = 1; stars <= 6; ++stars) {
    std::vector<double> efforts;
    for (const Puzzle& puzzle : generate({.stars = stars}, kEachOfAGrade, 1)) {
      const Rating whole = rate(puzzle, {.di = false, .te_depth = false, .stars = true});
      const Rating alone =
          rate(random_isomorph(puzzle, random),
               {.se = false, .effort = false, .di = false, .te_depth = false, .stars = true});
      EXPECT_EQ(whole.stars, stars);
      EXPECT_EQ(alone.stars, stars);
      efforts.push_back(whole.effort->seconds);
    }
    std::sort(efforts.begin(), efforts.end());
    const double median = efforts.at(kEachOfAGrade / 2);
    EXPECT_TRUE(stars == 1 ? median <= 230 : median >= 1.2 * last) << stars << ": " << median;
    last = median;
  }
}

TEST(Stars, OneIsGentleOnSmallGrids) {
  for (const Shape shape : {Shape(2, 2), Shape(2, 3)}) {
    const std::vector<Puzzle> puzzles = generate({.shape = shape, .stars = 1}, 20, 1);
    EXPECT_EQ(puzzles.size(), 20);
    for (const Puzzle& puzzle : puzzles)
      EXPECT_LE(std::count(puzzle.givens.begin(), puzzle.givens.end(), 0),
                0.57 * shape.cell_count());
  }
}

TEST(Needs, TheTechniqueIsEnoughAndTheEasierOnesAreNot) {
  for (const std::string id :
       {"pointing", "naked-pair", "swordfish", "skyscraper", "xy-wing", "m-wing", "jellyfish"}) {
    std::vector<std::string> easier;
    for (auto known = techniques().begin(); known->id != id; ++known) easier.push_back(known->id);
    const std::vector<Puzzle> puzzles = generate({.needs = id}, 2, 1);
    EXPECT_EQ(puzzles.size(), 2);
    for (const Puzzle& puzzle : puzzles) {
      expect_explained(puzzle, {.techniques = {"singles", "intersections", "subsets", id}});
      EXPECT_EQ(explain({puzzle}, {.techniques = easier}).outcome, Explanation::Outcome::stuck);
    }
  }
}

TEST(Needs, AFishKeepsTheRestOfItsOrder) {
  for (const Puzzle& puzzle : generate({.symmetries = {"rotate180"}, .needs = "swordfish"}, 3, 1)) {
    EXPECT_EQ(solve(puzzle, {.engine = engines::general}).count, 1);
    for (int cell = 0; cell < 81; ++cell)
      EXPECT_EQ(puzzle.givens[cell] == 0, puzzle.givens[80 - cell] == 0) << to_line(puzzle);
  }
}

TEST(Needs, GoesWithTheGentlestLevelThatHasItsTechnique) {
  for (const Order& order : {Order{.level = "hard", .needs = "x-wing"},
                             Order{.level = "medium", .technique = "pointing"}}) {
    const Puzzle puzzle = generate(order, 1, 1).at(0);
    EXPECT_EQ(rate(puzzle, {.stars = true}).level, order.level);
    EXPECT_THAT(explain({puzzle}).steps,
                testing::Contains(testing::Field(&Step::technique, order.needs + order.technique)));
  }
}

TEST(Needs, AnOrderThatContradictsItselfIsRefused) {
  for (const Order& order : std::vector<Order>{{.level = "easy", .needs = "x-wing"},
                                               {.level = "extreme", .needs = "x-wing"},
                                               {.level = "medium", .technique = "swordfish"},
                                               {.technique = "aic", .needs = "x-wing"},
                                               {.stars = 2, .needs = "xy-wing"},
                                               {.shape = {2, 2}, .needs = "pointing"},
                                               {.needs = "dual-two-string-kite"},
                                               {.level = "hard", .stars = 1},
                                               {.effort = Range{600, 700}, .stars = 2},
                                               {.stars = 7},
                                               {.alphabet = "ABC"}})
    EXPECT_THROW(generate(order, 1, 1, {.timeout = std::chrono::seconds(5)}), Error);
}

}  // namespace
}  // namespace ninefold::test
