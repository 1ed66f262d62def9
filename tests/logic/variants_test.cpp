// Every step on a variant is true and proved, and its proof rests on the rules that it names.
#include "support/variants.hpp"

#include <set>

#include "formats/characters.hpp"
#include "generate/variants/recipe.hpp"
#include "support/steps.hpp"

namespace ninefold::test {
namespace {

/// Random rules of these kinds, and givens until it has one solution.
Puzzle unique_variant(Shape shape, const std::vector<Rule::Kind>& kinds, Random& random) {
  for (;;) {
    Puzzle puzzle = Puzzle::blank(shape);
    const Grid grid = random_solution(puzzle, random);
    for (const Rule::Kind kind : kinds) {
      const Rule rule = random_rule(kind, grid, puzzle, random);
      const bool is_second_region = kind == Rule::Kind::jigsaw && !puzzle.rules.empty();
      if (!is_second_region) puzzle.rules.push_back(rule);
    }
    if (solve(puzzle, {.limit = 1}).count == 0) continue;
    const Grid solution = random_solution(puzzle, random);
    while (solve(puzzle).count > 1) {
      const int cell = random.below(shape.cell_count());
      puzzle.givens[cell] = solution[cell];
    }
    return puzzle;
  }
}

void expect_every_offer_sound(const Puzzle& puzzle, std::set<std::string>& met) {
  const Explanation all = hint({puzzle}, {.all = true});
  const Grid solution = solve(puzzle).grids.at(0);
  for (const Step& step : all.steps) {
    expect_sound(all.start, step, solution);
    met.insert(step.technique);
  }
}

TEST(VariantLogic, EveryKindOfRuleIsExplainedAndProved) {
  Random random(1);
  std::set<std::string> met;
  for (const Rule::Kind kind : all_rule_kinds()) {
    for (int round = 0; round < 3; ++round) {
      const Puzzle puzzle = unique_variant({2, 3}, {kind, kind, Rule::Kind::killer}, random);
      expect_explained(puzzle, {.needed = round == 0});
      if (round == 1) expect_every_offer_sound(puzzle, met);
    }
  }
  EXPECT_THAT(met, testing::IsSupersetOf({"cage-combinations", "dot", "line", "innies-outies",
                                          "rule-pointing", "short-trial", "sum-bounds"}));
}

TEST(VariantLogic, AStepFailsWithoutItsRules) {
  for (const std::string_view kind : generator::all_ingredients()) {
    const Puzzle puzzle = generate({.stars = 2, .rules = {std::string(kind)}}, 1, 1).at(0);
    const std::vector<Step> steps = expect_explained(puzzle).steps;
    Puzzle bare = puzzle;
    bare.rules.clear();
    EXPECT_FALSE(verify({bare}, steps).solved) << kind;

    Position position = {puzzle};
    for (const Step& step : steps) {
      Step silent = step;
      silent.cites = {};
      // The others may follow from the candidates alone, which earlier steps have narrowed.
      if (step.technique == "arrow-bounds" || step.technique == "cage-combinations" ||
          step.technique == "innies-outies" || step.technique == "neighbour-ban") {
        EXPECT_NE(verify(position, {&silent, 1}).cause, "") << kind << ": " << step.text;
      }
      position = apply(position, step);
    }
  }
}

TEST(VariantLogic, ADamagedStepIsNeverBothFalseAndVerified) {
  Random random(2);
  int rejected = 0;
  for (const char* kind :
       {"killer", "arrow", "sandwich", "kropki", "renban", "jigsaw", "thermo", "whispers", "xv"}) {
    const Puzzle puzzle = generate({.shape = {2, 3}, .rules = {kind}}, 1, 3).at(0);
    const Grid solution = solve(puzzle).grids.at(0);
    Position position = {puzzle};
    for (const Step& step : expect_explained(puzzle).steps) {
      if (!step.eliminate.empty()) {
        Step damaged = step;
        Candidate& target =
            damaged.eliminate[random.below(static_cast<int>(step.eliminate.size()))];
        target.value = solution[target.cell];
        if (!damaged.proof.empty()) damaged.proof[0].assume = target;
        if (random.below(2) == 0) damaged.cites.less.swap(damaged.cites.plus);
        EXPECT_NE(verify(position, {&damaged, 1}).cause, "") << step.text;
        ++rejected;
      }
      position = apply(position, step);
    }
  }
  EXPECT_GT(rejected, 100);
}

TEST(VariantLogic, AStepNamesOnlySoManyRules) {
  const Puzzle puzzle = generate({.rules = {"killer"}}, 1, 1).at(0);
  Step step = hint({puzzle}).steps.at(0);
  EXPECT_EQ(verify({puzzle}, {&step, 1}).cause, "");
  step.cites.rules.clear();
  for (int rule = 0; rule < std::ssize(puzzle.rules); ++rule) step.cites.rules.push_back(rule);
  EXPECT_THAT(verify({puzzle}, {&step, 1}).cause, testing::HasSubstr("too many rules"));
}

TEST(VariantLogic, ProvesASumOfManyCells) {
  Puzzle puzzle = Puzzle::blank({});
  // Three cells in each box, with the least total that they can have but for one.
  Rule sum = {Rule::Kind::sum, {}, 9 * 6 + 1};
  for (int box = 0; box < 9; ++box)
    for (int i = 0; i < 3; ++i)
      sum.cells.push_back(Geometry({}).cell_in(House(18 + box), box % 3 * 3 + i).index);
  puzzle.rules = {sum};
  const Step step = explain({puzzle}, {.techniques = {"sum-bounds"}}).steps.at(0);
  EXPECT_EQ(step.eliminate.size(), 27 * 5);
  EXPECT_EQ(verify({puzzle}, {&step, 1}).cause, "");
}

}  // namespace
}  // namespace ninefold::test
