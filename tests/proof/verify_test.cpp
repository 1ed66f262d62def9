#include "support/steps.hpp"

namespace ninefold::test {
namespace {

using testing::HasSubstr;

const Geometry kGrid = Geometry(Shape());

Candidate candidate(const char* text) { return parse_candidate(text, kGrid); }
Truth truth(const char* text) { return parse_truth(text, kGrid); }
std::string cause(const Position& position, const Step& step) {
  return verify(position, {&step, 1}).cause;
}

/// r1c1, r1c4 and r2c1 hold only 1 and 2.
Position three_corners() {
  Position position = {.puzzle = {}, .marks = CandidateGrid(81, 511)};
  for (const int cell : {0, 3, 9}) position.marks[cell] = 3;
  return position;
}

TEST(Verify, ProvesFromThePremisesAndNotFromTheName) {
  Step step = {{"anything", {}, {candidate("1r1c9")}, {truth("r1c1"), truth("r1c4")}}};
  EXPECT_EQ(cause(three_corners(), step), "");
  step.truths.pop_back();
  EXPECT_EQ(cause(three_corners(), step), "its truths can all hold with 1r1c9");
}

TEST(Verify, RejectsEveryFalseConclusionAndMostDroppedPremises) {
  Random random(1);
  int dropped = 0;
  int noticed = 0;
  for (int round = 0; round < 60; ++round) {
    const Puzzle puzzle = random_unique_puzzle(Shape(), random);
    const Grid solution = solve(puzzle).grids.at(0);
    Position position = {puzzle};
    for (const Step& step : explain(position, {.uniqueness = false}).steps) {
      Step changed = step;
      Candidate& conclusion = step.place.empty() ? changed.eliminate[0] : changed.place[0];
      conclusion.value = step.place.empty() ? solution[conclusion.cell] : conclusion.value % 9 + 1;
      EXPECT_NE(cause(position, changed), "") << step.text;

      for (std::size_t i = 0; i < step.truths.size() && step.truths.size() > 1; ++i, ++dropped) {
        Step weakened = step;
        weakened.truths.erase(weakened.truths.begin() + static_cast<int>(i));
        noticed += cause(position, weakened).empty() ? 0 : 1;
      }
      position = apply(position, step);
    }
  }
  // A pattern can have a cell to spare, but that is rare.
  EXPECT_GT(noticed, dropped * 98 / 100);
}

TEST(Verify, RefusesToProveAnythingFromAllCells) {
  const Position position = {puzzle_of(kClassic)};
  Step step = {{"", {candidate("4r1c3")}}};
  for (const Cell cell : kGrid.cells()) step.truths.push_back(truth_of(cell));
  EXPECT_THAT(cause(position, step), HasSubstr("the most is 40"));
}

TEST(Verify, RejectsWhatIsNotThere) {
  const Position position = {puzzle_of(kClassic)};
  EXPECT_THAT(cause(position, {}), HasSubstr("concludes nothing"));
  EXPECT_THAT(cause(position, {{"", {}, {candidate("5r1c3")}, {truth("r1c1")}}}),
              HasSubstr("not a candidate"));
  EXPECT_THAT(cause(position, {{"", {{81, 1}}}}), HasSubstr("outside"));
  EXPECT_THAT(cause(position, {{"", {candidate("4r1c3")}, {}, {{Truth::Kind::row, 9, 1}}}}),
              HasSubstr("outside"));
}

TEST(Verify, ADeadlyPatternNeedsATwin) {
  Position position = three_corners();
  Step step = {{"", {}, {candidate("1r2c4"), candidate("2r2c4")}}, {}, {0, 3, 9, 12}};
  EXPECT_EQ(cause(position, step), "");

  Position sukaku = position;
  sukaku.puzzle.candidates.assign(81, 511);
  sukaku.puzzle.candidates[12] = 510;
  step.eliminate = {candidate("2r2c4")};
  EXPECT_NE(cause(sukaku, step), "");

  Position entered = position;
  entered.entries.resize(81);
  entered.entries[0] = 2;
  EXPECT_EQ(cause(entered, step), "");
  entered.givens_known = false;
  EXPECT_THAT(cause(entered, step), HasSubstr("is a given"));

  position.marks[27] = 3;  // across four boxes, a swap would show
  EXPECT_NE(cause(position, {{"", {}, {candidate("2r4c4")}}, {}, {0, 3, 27, 30}}), "");
}

TEST(Verify, ReplaysRefutations) {
  const Position position = three_corners();
  const Refutation::Line single = {{"", {candidate("2r1c1")}, {}, {truth("r1c1")}}};
  Step step = {{"", {}, {candidate("1r1c9")}},
               {{candidate("1r1c9"), true, {single}, truth("r1c4")}}};
  EXPECT_EQ(cause(position, step), "");

  Step other = step;
  other.eliminate.push_back(candidate("3r1c9"));
  EXPECT_THAT(cause(position, other), HasSubstr("does not refute +3r1c9"));
  other = step;
  other.proof[0].then.clear();
  EXPECT_THAT(cause(position, other), HasSubstr("does not empty r1c4"));
  other = step;
  other.proof[0].then[0].deduction.truths = {truth("r5c5")};
  EXPECT_THAT(cause(position, other), HasSubstr("without 2r1c1"));

  // After a nested refutation of "not 2r1c1", it is placed.
  step.proof[0].then = {{.refutation = Refutation{candidate("2r1c1"), false, {}, truth("r1c1")}}};
  EXPECT_EQ(cause(position, step), "");
  for (const char* idle : {"5r5c5", "6r6c6"})
    step.proof[0] = {candidate(idle), true, {{.refutation = step.proof[0]}}, truth("r1c1")};
  step.eliminate = {candidate("6r6c6")};
  EXPECT_THAT(cause(position, step), HasSubstr("more than three deep"));
}

}  // namespace
}  // namespace ninefold::test
