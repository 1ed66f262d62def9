#include "support/variants.hpp"

#include <gmock/gmock.h>

#include <set>

#include "formats/characters.hpp"
#include "generate/variants/areas.hpp"
#include "generate/variants/recipe.hpp"
#include "ninefold/rate.hpp"
#include "ninefold/solve.hpp"
#include "ninefold/text.hpp"

namespace ninefold::test {
namespace {

Order order_of(std::string_view kinds, int size = 9, int stars = 0) {
  Order order = {.stars = stars};
  for (const std::string_view kind : formats::words(kinds, ",")) order.rules.emplace_back(kind);
  order.shape = generator::shape_for(size, order.rules);
  return order;
}

void expect_set_well(const Order& order) {
  for (const Puzzle& puzzle : generate(order, 2, 7)) {
    SCOPED_TRACE(to_line(puzzle));
    const Solutions found = solve(puzzle);
    ASSERT_EQ(found.count, 1);
    for (const Rule& rule : puzzle.rules) EXPECT_TRUE(keeps(found.grids[0], rule, puzzle));
    for (const std::string& kind : order.rules) {
      Puzzle fewer = puzzle;
      const auto erased = std::erase_if(fewer.rules, [&](const Rule& rule) {
        return generator::ingredient_of(rule.kind) == kind;
      });
      EXPECT_GT(erased, 0) << kind;
      EXPECT_EQ(solve(fewer).count, 2) << kind;
    }
  }
}

TEST(GenerateVariants, EachHasOneSolutionAndNeedsEveryKind) {
  for (const std::string_view kind : generator::all_ingredients())
    for (const int size : {6, 9}) expect_set_well(order_of(kind, size));
  for (const char* kinds : {"killer,thermo", "jigsaw,diagonal", "arrow,kropki,antiking"})
    expect_set_well(order_of(kinds));
  expect_set_well(order_of("jigsaw,xv", 7));
}

TEST(GenerateVariants, CagesAndRegionsAreConnectedAndCoverTheGrid) {
  const generator::Areas areas(9);
  for (const std::string kind : {"killer", "jigsaw"})
    for (const Puzzle& puzzle : generate(order_of(kind), 10, 1)) {
      std::multiset<int> covered;
      for (const Rule& rule : puzzle.rules) {
        EXPECT_TRUE(areas.is_connected(rules::set_of(rule.cells)));
        EXPECT_LE(rule.cells.size(), kind == "killer" ? 5 : 9);
        covered.insert(rule.cells.begin(), rule.cells.end());
      }
      EXPECT_THAT(covered, testing::ElementsAreArray(generator::list_of(areas.all())));
      EXPECT_EQ(puzzle.givens == Grid(81), kind == "killer");
    }
}

TEST(GenerateVariants, LinesNeitherMeetNorCross) {
  for (const Puzzle& puzzle : generate(order_of("thermo,arrow,whispers,renban"), 10, 1)) {
    // In half cells, so that two diagonal moves that cross share their middle.
    std::set<std::pair<int, int>> points;
    for (const Rule& line : puzzle.rules)
      for (std::size_t i = 0; i + 1 < 2 * line.cells.size(); ++i) {
        const int from = line.cells[i / 2];
        const int to = line.cells[(i + 1) / 2];
        EXPECT_TRUE(points.emplace(from / 9 + to / 9, from % 9 + to % 9).second) << to_line(puzzle);
      }
  }
}

TEST(GenerateVariants, StarsAreThoseOfTheRating) {
  for (const auto& [kind, most] : {std::pair{"jigsaw", 5}, {"killer", 3}})
    for (int stars = 1; stars <= most; ++stars)
      EXPECT_EQ(rate(generate(order_of(kind, 9, stars), 1, 1).at(0), {.stars = true}).stars, stars);
}

TEST(GenerateVariants, SaysWhyAnOrderCannotBeMet) {
  const auto expect_refusal = [](const Order& order, const char* cause) {
    EXPECT_THAT([&] { generate(order, 1, 1); },
                testing::ThrowsMessage<Error>(testing::HasSubstr(cause)));
  };
  expect_refusal({.rules = {"samurai"}}, "'samurai' is not a rule to order");
  expect_refusal({.se = Range{2, 3}, .rules = {"killer"}}, "only scale is stars");
  expect_refusal({.clues = Range{20, 30}, .rules = {"killer"}}, "a killer has no givens");
  expect_refusal(order_of("antiking", 4), "no 4×4 grid keeps those rules");
  expect_refusal(order_of("thermo", 4, 6), "tries met the order");
}

TEST(VariantRating, GivesStarsUnderTheDefaultOptions) {
  const Rating rating = rate(generate(order_of("killer", 6, 1), 1, 1).at(0));
  EXPECT_EQ(rating.stars, 1);
  EXPECT_FALSE(rating.se);
}

}  // namespace
}  // namespace ninefold::test
