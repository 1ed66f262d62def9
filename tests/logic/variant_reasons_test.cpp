// The reasons that solvers of variants give, and how a path tells them.
#include <gmock/gmock.h>

#include "logic/path/logic.hpp"
#include "ninefold/generate.hpp"
#include "ninefold/solve.hpp"
#include "ninefold/text.hpp"

namespace ninefold::test {
namespace {

using testing::HasSubstr;

struct Example {
  Position position;
  Step step;
};

Example example_of(const std::string& id) {
  const Explanation found =
      hint(parse(logic::technique_named(id)->example), {.techniques = {id}, .needed = false});
  return {found.start, found.steps.at(0)};
}

std::string fault_in(const Example& example) {
  return verify(example.position, {&example.step, 1}).cause;
}

std::string text_of(const Explanation& path) {
  std::string text;
  for (const Step& step : path.steps) text += step.text + "\n";
  return text;
}

int times_in(std::string_view text, std::string_view part) {
  int count = 0;
  for (std::size_t at = 0; (at = text.find(part, at)) != std::string_view::npos; ++at) ++count;
  return count;
}

TEST(VariantReasons, EachIsProvedAndNoForgeryOfItIs) {
  for (const char* id : {"digit-classes", "combination-clash", "extreme-total", "class-clash",
                         "crowding", "rule-chain", "set-equivalence", "equal-cells"}) {
    SCOPED_TRACE(id);
    const Example honest = example_of(id);
    EXPECT_EQ(fault_in(honest), "");
    const Grid solution = solve(honest.position.puzzle).grids.at(0);
    for (std::size_t i = 0; i < honest.step.eliminate.size(); ++i) {
      Example forged = honest;
      Candidate& target = forged.step.eliminate[i];
      target.value = solution[target.cell];
      EXPECT_NE(fault_in(forged), "");
    }
    Example without_rules = honest;
    without_rules.step.cites = {};
    for (Step& line : without_rules.step.colouring) line.cites = {};
    EXPECT_NE(fault_in(without_rules), "");
  }
}

TEST(VariantReasons, PhistomefelsRingNeedsEachOfItsHouses) {
  const Example honest = example_of("set-equivalence");
  EXPECT_EQ(honest.step.cites.less.size() + honest.step.cites.plus.size(), 10);
  for (std::size_t i = 0; i < honest.step.cites.other_houses.size(); ++i) {
    Example forged = honest;
    std::vector<Truth>& houses = forged.step.cites.other_houses;
    houses.erase(houses.begin() + static_cast<std::ptrdiff_t>(i));
    EXPECT_THAT(fault_in(forged), HasSubstr("not among its truths"));
  }
}

TEST(VariantReasons, AColouringNeedsItsStepsAndMayNotUseTheValuesOfDigits) {
  Example cut = example_of("equal-cells");
  cut.step.colouring.erase(cut.step.colouring.begin(), cut.step.colouring.end() - 1);
  EXPECT_NE(fault_in(cut), "");

  // The second colour would have to follow the first, if colours were digits.
  const Position dotted = parse(".Shape~4x4.WhiteDot~R1C1~R2C1");
  Step line = {{"dot", {}, {{4, 3}, {4, 4}}, {{.index = 0}}}};
  line.cites.rules = {0};
  Position given = dotted;
  given.puzzle.givens[0] = 1;
  EXPECT_EQ(fault_in({given, line}), "");
  Step colouring = {{"equal-cells", {}, {{4, 1}}, {}}};
  colouring.palette = Truth{Truth::Kind::row};
  colouring.colouring = {line};
  EXPECT_THAT(fault_in({dotted, colouring}), HasSubstr("can all hold"));
}

TEST(VariantReasons, APathStatesEachRuleOnceAndSaysWhatCellsAre) {
  for (const Puzzle& puzzle : generate({.stars = 3, .rules = {"killer"}}, 3, 2)) {
    const Explanation path = explain({puzzle}, {.needed = true});
    EXPECT_TRUE(verify(path.start, path.steps).solved);
    EXPECT_EQ(times_in(text_of(path), "The digits in a dashed cage differ"), 1);
    EXPECT_THAT(text_of(path), testing::Not(HasSubstr("no other outcome")));
    // Bookkeeping waits until a digit needs it, so the first digit comes soon.
    const auto first = std::find_if(path.steps.begin(), path.steps.end(),
                                    [](const Step& step) { return !step.place.empty(); });
    EXPECT_LT(first - path.steps.begin(), 16);
  }
  const auto first_text = [](const char* puzzle, const char* id) {
    return hint(parse(puzzle), {.techniques = {id}, .needed = false}).steps.at(0).text;
  };
  EXPECT_THAT(first_text(".Cage~3~R1C1~R1C2", "cage-combinations"),
              testing::EndsWith("can only be 1+2. So r1c1 and r1c2 are 1 or 2."));
  EXPECT_THAT(first_text(".Whisper~5~R1C1~R1C2.Whisper~5~R5C1~R5C2", "line"),
              testing::EndsWith("So no whispers line has 5."));
}

TEST(VariantReasons, AStepNamesWhatForcesIt) {
  const auto text_by = [](const char* puzzle, const char* id) {
    return hint(parse(puzzle), {.techniques = {id}, .needed = false}).steps.at(0).text;
  };
  EXPECT_THAT(text_by(".Quad~R1C1~1~2.~R1C1_3~R1C2_4", "quadruple"),
              HasSubstr("needs 1 in r2c1 or r2c2, and 2 in r2c1 or r2c2. So"));
  EXPECT_THAT(text_by(".Shape~4x4.Cage~4~R1C1~R1C2.Cage~7~R1C3~R1C4~R2C4", "innies-outies"),
              HasSubstr("(4+7) cover row 1 (10), and stick out in r2c4."));
  EXPECT_THAT(text_by(".AntiKnight.~R1C9_1~R3C6_1~R4C1_1", "hidden-single"),
              HasSubstr("(see the anti-knight rule)"));
}

TEST(VariantReasons, ATotalTakesTheSideWithFewerCages) {
  for (const Puzzle& puzzle : generate({.stars = 3, .rules = {"killer"}}, 3, 4))
    for (const Step& step : explain({puzzle}).steps)
      EXPECT_LE(2 * step.cites.less.size(), puzzle.rules.size() + 4) << step.text;
}

}  // namespace
}  // namespace ninefold::test
