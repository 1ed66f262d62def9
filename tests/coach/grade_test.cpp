#include "ninefold/grade.hpp"

#include <gmock/gmock.h>

#include "ninefold/explain.hpp"
#include "support/puzzles.hpp"

namespace ninefold::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Grading, SortsEachCellOfAnAnswer) {
  const Puzzle puzzle = puzzle_of(kClassic);
  Grid answer = puzzle_of(kClassicSolution).givens;
  EXPECT_EQ(grade(puzzle, answer).outcome, Grade::Outcome::correct);
  answer[2] = 0;
  EXPECT_EQ(grade(puzzle, answer).outcome, Grade::Outcome::incomplete);
  answer[0] = 1;
  answer[3] = 2;
  const Grade found = grade(puzzle, answer);
  EXPECT_EQ(found.outcome, Grade::Outcome::wrong);
  EXPECT_THAT(found.wrong, ElementsAre(0, 3));
  EXPECT_THAT(found.overwritten, ElementsAre(0));
  EXPECT_THAT(found.missing, ElementsAre(2));
  EXPECT_EQ(found.right.size(), 49U);
  EXPECT_THROW(grade(puzzle, Grid(80)), Error);
}

TEST(Grading, TakesAnyOfSeveralSolutions) {
  Random random(1);
  const Puzzle puzzle = random_puzzle({2, 3}, 10, random);
  const std::vector<Grid> solutions = naive_solutions(puzzle, 20);
  ASSERT_GT(solutions.size(), 1U);
  for (Grid answer : solutions) {
    EXPECT_EQ(grade(puzzle, answer).outcome, Grade::Outcome::correct);
    std::fill_n(answer.begin(), 12, 0);
    EXPECT_THAT(grade(puzzle, answer).wrong, IsEmpty());
  }
}

TEST(Grading, FindsTheMovesOfAnExplanationForced) {
  Random random(2);
  int beyond_singles = 0;
  for (int round = 0; round < 20 / kThinning; ++round) {
    const Puzzle puzzle = random_unique_puzzle({}, random);
    std::vector<Move> moves;
    for (const Step& step : explain({puzzle}, {.techniques = {"singles", "subsets"}}).steps)
      for (const Candidate placed : step.place) moves.push_back({placed});
    for (const MoveGrade& move : grade(Position{puzzle}, moves).moves) {
      ASSERT_EQ(move.verdict, MoveGrade::Verdict::forced) << to_line(puzzle);
      beyond_singles += move.technique.ends_with("-pair") ? 1 : 0;
    }
  }
  EXPECT_TRUE(beyond_singles > 0 || kThinning > 1);
}

TEST(Grading, FindsNoFirstDigitOfLokiForced) {
  const Puzzle puzzle = puzzle_of(kLoki);
  const Grid solution = solve(puzzle).grids.at(0);
  const std::array moves = {Move{{2, solution[2]}}, Move{{3, solution[3]}, false}};
  const Grade found = grade(Position{puzzle}, moves);
  EXPECT_EQ(found.moves.at(0).verdict, MoveGrade::Verdict::guessed);
  EXPECT_EQ(found.moves.at(1).verdict, MoveGrade::Verdict::mistaken);
  EXPECT_EQ(found.outcome, Grade::Outcome::wrong);
}

}  // namespace
}  // namespace ninefold::test
