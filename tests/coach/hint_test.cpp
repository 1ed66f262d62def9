#include "support/steps.hpp"

namespace ninefold::test {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using Outcome = Explanation::Outcome;

TEST(Hint, PointsOutMistakesAndNothingElse) {
  Position position = {puzzle_of(kClassic), Grid(81), CandidateGrid(81, 511)};
  position.entries[2] = 1;  // it is 4; this also takes the true 1 from r1c8
  position.entries[3] = 6;  // right
  position.marks[40] &= ~(1U << 4);
  for (const auto coach : {hint, explain}) {
    const Explanation result = coach(position, {});
    EXPECT_EQ(result.outcome, Outcome::mistaken);
    EXPECT_THAT(result.mistakes, ElementsAre(FieldsAre(2, false), FieldsAre(40, true)));
    EXPECT_THAT(result.steps, IsEmpty());
  }
}

TEST(Hint, GoesOnFromThePlayersOwnPosition) {
  Position position = {puzzle_of(kClassic), puzzle_of(kClassicSolution).givens};
  EXPECT_EQ(hint(position).outcome, Outcome::solved);
  position.entries[40] = 0;
  EXPECT_THAT(conclusions(hint(position).steps.at(0)), ElementsAre("+5r5c5"));
}

TEST(Hint, TakesCentreMarksForCandidatesOnlyOnceEveryEmptyCellHasSome) {
  Record record = {.position = {puzzle_of(kClassic)}, .play = {.centre = CandidateGrid(81)}};
  const auto hint_from = [&](const char* format) {
    return hint(parse(write({&record, 1}, format).text));
  };
  record.play.centre[2] = 0b11;  // its digit is 4
  for (const char* format : {"game", "fpuzzles", "sudokucoach"})
    EXPECT_EQ(hint_from(format).steps.at(0).text, hint(record.position).steps.at(0).text);
  for (int cell = 3; cell < 81; ++cell) record.play.centre[cell] = kClassic[cell] == '.' ? 511 : 0;
  for (const char* format : {"game", "fpuzzles", "sudokucoach"})
    EXPECT_THAT(hint_from(format).mistakes, ElementsAre(FieldsAre(2, true)));
}

TEST(Hint, LeadsAPlayerWhoKeepsNoMarksToTheEnd) {
  Random random(1);
  for (int round = 0; round < 30; ++round) {
    Puzzle typed = random_unique_puzzle(Shape(), random);
    for (Explanation way; (way = hint({typed})).outcome != Outcome::solved;) {
      ASSERT_EQ(way.outcome, Outcome::hinted);
      ASSERT_THAT(way.steps.back().place, Not(IsEmpty()));
      for (const Candidate digit : way.steps.back().place) typed.givens[digit.cell] = digit.value;
    }
  }
}

TEST(Hint, SuspectsAnyWrongDigitAmongTheGivensAndGivesNoStep) {
  Random random(2);
  for (const Shape shape : {Shape(), Shape(2, 3)}) {
    for (int round = 0; round < 40; ++round) {
      Puzzle typed = random_unique_puzzle(shape, random);
      const Grid solution = solve(typed).grids.at(0);
      Candidate wrong = {};
      for (int written = 0; written <= round % 15; ++written) {
        do wrong.cell = random.below(shape.cell_count());
        while (typed.givens[wrong.cell] != 0);
        typed.givens[wrong.cell] = solution[wrong.cell];
      }
      wrong.value = (solution[wrong.cell] + random.below(shape.size() - 1)) % shape.size() + 1;
      typed.givens[wrong.cell] = wrong.value;
      for (const bool all : {false, true}) {
        const Explanation result = hint({typed}, {.all = all});
        EXPECT_EQ(result.outcome, Outcome::no_solution);
        EXPECT_THAT(result.steps, IsEmpty());
        EXPECT_THAT(result.suspects, testing::Contains(wrong)) << to_line(typed);
        EXPECT_FALSE(result.suspects_are_joint);
      }
    }
  }
}

TEST(Hint, GradesGiveAwayMoreAndMore) {
  const Puzzle puzzle = puzzle_of(kClassic);
  const Step step = hint({puzzle}).steps.at(0);
  EXPECT_EQ(describe(step, puzzle, 1), "Hidden single.");
  EXPECT_EQ(describe(step, puzzle, 2), "Hidden single: look at 8 in box 2.");
  EXPECT_EQ(describe(step, puzzle, 3),
            "Hidden single: In box 2, 8 has only one place left: the 8 in r3c3 blocks r3c4, r3c5 "
            "and r3c6, and the 8 in r5c4 blocks r1c4. So r1c6 is 8.");
}

TEST(Explain, AssumesUniquenessOnlyWhereItHoldsAndIsAllowed) {
  Random random(1);
  const auto assumptions = [](const Explanation& result) {
    return std::count_if(result.steps.begin(), result.steps.end(),
                         [](const Step& step) { return !step.deadly.empty(); });
  };
  for (int found = 0; found < 5;) {
    Position position = after({random_unique_puzzle(Shape(), random)}, {"singles"});
    if (assumptions(hint(position, {.techniques = {"uniqueness"}, .all = true})) == 0) continue;
    ++found;
    EXPECT_EQ(assumptions(hint(position, {.uniqueness = false, .all = true})), 0);
    *std::max_element(position.puzzle.givens.begin(), position.puzzle.givens.end()) = 0;
    EXPECT_EQ(assumptions(hint(position, {.techniques = {"uniqueness"}, .all = true})), 0);
  }
}

TEST(Explain, ShowsWhatLogicCanWithoutExactlyOneSolution) {
  for (const auto& [line, outcome] :
       {std::pair{".." + kClassic.substr(2), Outcome::multiple_solutions},
        {"532" + kClassic.substr(3), Outcome::no_solution}}) {
    const Explanation result = explain(parse(line));
    EXPECT_EQ(result.outcome, outcome);
    EXPECT_THAT(result.steps, Not(IsEmpty()));
    EXPECT_EQ(verify(result.start, result.steps).cause, "");
  }
  EXPECT_EQ(explain(parse(kSparse)).outcome, Outcome::no_solution);
  for (const Shape shape : {Shape(), Shape(4, 4)})
    EXPECT_EQ(explain({Puzzle::blank(shape)}).outcome, Outcome::multiple_solutions);
}

TEST(Explain, SpeaksThePuzzlesAlphabet) {
  Puzzle puzzle = puzzle_of(kClassic);
  puzzle.alphabet = "ABCDEFGHI";
  EXPECT_THAT(hint({puzzle}).steps.at(0).text, HasSubstr("r1c6 is H"));
}

TEST(Explain, StopsWhenCancelledAndRefusesUnknownNames) {
  const std::atomic<bool> cancel = true;
  EXPECT_EQ(explain(parse(kLoki), {.stop = {.cancel = &cancel}}).outcome, Outcome::stopped);
  EXPECT_THROW(explain(parse(kLoki), {.techniques = {"x-fish"}}), Error);
}

}  // namespace
}  // namespace ninefold::test
