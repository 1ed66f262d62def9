#include "ninefold/check.hpp"

#include <gmock/gmock.h>

#include <bit>

#include "coach/prober.hpp"
#include "support/puzzles.hpp"

namespace ninefold::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using Verdict = Diagnosis::Verdict;

std::size_t solutions_with(Puzzle puzzle, const Mend& mend) {
  if (mend.remove) puzzle.givens[mend.remove->cell] = 0;
  if (mend.add) puzzle.givens[mend.add->cell] = mend.add->value;
  return naive_solutions(puzzle, 2).size();
}

Puzzle only(Shape shape, const std::vector<Candidate>& clues, unsigned chosen = ~0U) {
  Puzzle puzzle = Puzzle::blank(shape);
  for (std::size_t i = 0; i < clues.size(); ++i)
    if ((chosen >> i & 1) != 0) puzzle.givens[clues[i].cell] = clues[i].value;
  return puzzle;
}

TEST(Check, AddsUpCagesAndCountsRegions) {
  const auto slips_of = [](const std::vector<Rule>& rules, Shape shape = Shape(2, 2)) {
    Puzzle puzzle = Puzzle::blank(shape);
    puzzle.rules = rules;
    return check(puzzle).slips;
  };
  std::vector<Rule> cages;
  cages.reserve(8);
  for (int cell = 0; cell < 8; ++cell)
    cages.push_back(
        {Rule::Kind::killer, {cell / 4 * 8 + cell % 4, cell / 4 * 8 + cell % 4 + 4}, 5});
  EXPECT_THAT(slips_of(cages), ElementsAre());
  cages.back().value = 4;
  EXPECT_THAT(slips_of(cages), ElementsAre(HasSubstr("the grid come to 39 in place of 40"),
                                           HasSubstr("box 4 come to 9 in place of 10")));
  cages.pop_back();
  EXPECT_THAT(slips_of(cages), ElementsAre("No cage holds r3c4 or r4c4."));
  EXPECT_THAT(slips_of({{Rule::Kind::jigsaw, {0, 1, 2, 4}}}, Shape::without_boxes(4)),
              ElementsAre("3 of its 4 regions are missing."));
}

TEST(Check, FindsRedundantCluesAndSymmetry) {
  const Puzzle puzzle = puzzle_of(kClassic);
  const Diagnosis diagnosis = check(puzzle);
  std::vector<Candidate> redundant;
  for (const Candidate clue : clues_of(puzzle))
    if (solutions_with(puzzle, {.remove = clue}) == 1) redundant.push_back(clue);
  EXPECT_EQ(diagnosis.redundant, redundant);
  EXPECT_THAT(describe(diagnosis, puzzle),
              HasSubstr("valid: one solution, 30 clues, not minimal, symmetric (rotate180)"));
}

TEST(Check, NamesClashingCells) {
  Puzzle puzzle = puzzle_of(kClassic);
  puzzle.givens[1] = 7;
  const Diagnosis diagnosis = check(puzzle);
  EXPECT_THAT(diagnosis.clashes, ElementsAre(ElementsAre(1, 4)));
  EXPECT_THAT(describe(diagnosis, puzzle), HasSubstr("r1c2 and r1c5 both hold 7 in row 1"));
  EXPECT_THAT(describe(diagnosis, puzzle), HasSubstr("change the 7 at r1c2 to 3"));
}

TEST(Check, OffersExactlyTheCluesThatMakeItUnique) {
  Random random(1);
  for (int round = 0; round < 10; ++round) {
    Puzzle puzzle = random_unique_puzzle(Shape(), random);
    const Candidate dropped = clues_of(puzzle).at(round);
    puzzle.givens[dropped.cell] = 0;
    std::vector<Candidate> expected;
    for (int cell = 0; cell < 81; ++cell) {
      for (int value = 1; value <= 9 && puzzle.givens[cell] == 0; ++value) {
        Puzzle more = puzzle;
        more.givens[cell] = value;
        if (solve(more).count == 1) expected.push_back({cell, value});
      }
    }
    // With a limit of 1 the solutions are not all seen, and each clue is tried instead.
    for (const std::uint64_t limit : {1, 2000}) {
      std::vector<Candidate> offered;
      for (const Mend& mend : check(puzzle, {.limit = limit}).mends)
        if (!mend.remove) offered.push_back(mend.add.value());
      EXPECT_THAT(offered, testing::UnorderedElementsAreArray(expected));
      EXPECT_THAT(offered, Contains(dropped));
    }
  }
}

TEST(Check, BlamesASmallestSetAndFindsTheMiscopy) {
  Random random(2);
  const Shape shape(2, 3);
  for (int checked = 0; checked < 12;) {
    Puzzle puzzle = random_unique_puzzle(shape, random);
    const Candidate right = clues_of(puzzle).at(random.below(8));
    puzzle.givens[right.cell] = right.value % 6 + 1;
    const Diagnosis diagnosis = check(puzzle);
    if (diagnosis.verdict != Verdict::no_solution) continue;
    ++checked;

    EXPECT_EQ(solve(only(shape, diagnosis.blame)).count, 0);
    ASSERT_TRUE(diagnosis.blame_is_smallest);
    const std::vector<Candidate> clues = clues_of(puzzle);
    for (unsigned chosen = 0; chosen < 1U << clues.size(); ++chosen) {
      if (std::popcount(chosen) + 1U != diagnosis.blame.size()) continue;
      ASSERT_GT(solve(only(shape, clues, chosen)).count, 0) << to_line(puzzle);
    }
    EXPECT_THAT(diagnosis.mends, Contains(testing::Field(&Mend::add, right)));
    for (const Mend& mend : diagnosis.mends)
      EXPECT_EQ(solutions_with(puzzle, mend), mend.unique ? 1 : 2);
  }
}

TEST(Check, BlamesAsFewCluesInEveryIsomorph) {
  Random random(3);
  for (int round = 0; round < 3; ++round) {
    const Diagnosis diagnosis = check(random_isomorph(puzzle_of(kSparse), random));
    EXPECT_EQ(diagnosis.blame.size(), 8);
    EXPECT_TRUE(diagnosis.blame_is_smallest);
    EXPECT_EQ(solve(only(Shape(), diagnosis.blame)).count, 0);
  }
}

TEST(Check, PutsTheMendThatRestoresSymmetryFirst) {
  Puzzle puzzle = puzzle_of(kClassic);
  puzzle.givens[43] = std::exchange(puzzle.givens[44], 0);  // the 1 slipped one cell to the left
  const Mend first = check(puzzle).mends.at(0);
  EXPECT_EQ(first.remove, (Candidate{43, 1}));
  EXPECT_EQ(first.add, (Candidate{44, 1}));
}

TEST(Check, StopsWhenCancelled) {
  const std::atomic<bool> cancel = true;
  EXPECT_EQ(check(puzzle_of(kClassic), {.stop = {.cancel = &cancel}}).verdict, Verdict::stopped);
}

}  // namespace
}  // namespace ninefold::test
