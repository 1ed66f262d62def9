#include "photo/judgement.hpp"

#include <gmock/gmock.h>

#include "ninefold/solve.hpp"
#include "rules/candidates.hpp"
#include "support/puzzles.hpp"

namespace ninefold::test {
namespace {

using photo::Look;
using photo::SeenCells;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr Look kBlackOnWhite = {{255}, {0}, 0.06F, 0.5F};

SeenCells plainly_seen(const Grid& digits) {
  constexpr float kNoChance = 1e-9F;
  SeenCells cells = {.is_flat = true};
  cells.looks.fill(kBlackOnWhite);
  for (int cell = 0; cell < 81; ++cell) {
    photo::Odds& odds = cells.odds[cell];
    odds.printed.fill(kNoChance);
    odds.written.fill(kNoChance);
    odds.blank = kNoChance;
    (digits[cell] == 0 ? odds.blank : odds.printed[digits[cell] - 1]) = 1;
  }
  return cells;
}

void write_in(SeenCells& cells, int cell, int value, float chance = 1) {
  cells.odds[cell].written[value - 1] = chance;
  cells.odds[cell].blank = 1 - chance;
}

TEST(PhotoJudgement, MendsAClashFromTheNextBestReading) {
  const Puzzle puzzle = puzzle_of(kClassic);
  SeenCells cells = plainly_seen(puzzle.givens);
  EXPECT_THAT(photo::judge(cells, {}).unsure.value(), ElementsAre());
  cells.odds[1].printed[2] = 0.001F;
  cells.odds[1].printed[7] = 0.999F;
  const Record record = photo::judge(cells, {});
  EXPECT_EQ(record.position.puzzle, puzzle);
  EXPECT_THAT(record.unsure.value(), ElementsAre(1));
}

TEST(PhotoJudgement, WhatCannotBeMendedIsNeverSilent) {
  Grid givens = puzzle_of(kClassic).givens;
  givens[2] = 1;
  const Record record = photo::judge(plainly_seen(givens), {});
  EXPECT_EQ(record.position.puzzle.givens, givens);
  EXPECT_FALSE(record.unsure.value().empty());
  EXPECT_THAT(record.warnings.at(0), HasSubstr("one solution"));
}

TEST(PhotoJudgement, APlayersMistakeStaysAndIsInDoubt) {
  SeenCells cells = plainly_seen(puzzle_of(kClassic).givens);
  write_in(cells, 2, 1);
  write_in(cells, 3, 6);
  const Record record = photo::judge(cells, {});
  EXPECT_EQ(record.position.entries.at(2), 1);
  EXPECT_EQ(record.position.entries.at(3), 6);
  EXPECT_THAT(record.unsure.value(), ElementsAre(2));
}

TEST(PhotoJudgement, AWrongEntryThatIsDoubtfulOrFaintStaysOut) {
  SeenCells cells = plainly_seen(puzzle_of(kClassic).givens);
  write_in(cells, 2, 1, 0.9995F);
  write_in(cells, 3, 6);
  write_in(cells, 5, 2);
  cells.styles[5].measures[photo::Style::depth] = -1;
  const Record record = photo::judge(cells, {});
  Grid entries(81);
  entries[3] = 6;
  EXPECT_EQ(record.position.entries, entries);
  EXPECT_THAT(record.unsure.value(), ElementsAre(2, 5));
}

TEST(PhotoJudgement, PencilThatMayHaveBeenMissedIsInDoubt) {
  SeenCells cells = plainly_seen(puzzle_of(kClassic).givens);
  for (const auto& [cell, value] : {std::pair{3, 6}, {5, 8}, {6, 9}, {7, 1}, {8, 2}})
    write_in(cells, cell, value);
  write_in(cells, 2, 4, 0.2F);
  const Record record = photo::judge(cells, {});
  EXPECT_EQ(record.position.entries.at(2), 0);
  EXPECT_THAT(record.unsure.value(), ElementsAre(2));
}

/// The classic puzzle with its first three rows typed in by the player, who has this look.
SeenCells typed_game(const Look& of_entries, const Look& of_clues = kBlackOnWhite) {
  const Puzzle puzzle = puzzle_of(kClassic);
  Grid digits = puzzle.givens;
  std::copy_n(solve(puzzle).grids[0].begin(), 27, digits.begin());
  SeenCells cells = plainly_seen(digits);
  for (int cell = 0; cell < 81; ++cell)
    if (digits[cell] != 0) cells.looks[cell] = puzzle.givens[cell] != 0 ? of_clues : of_entries;
  return cells;
}

TEST(PhotoJudgement, TypedEntriesAreToldByInkWeightSizeOrFill) {
  for (const SeenCells& cells :
       {typed_game({{255}, {90, -60, 120}, 0.06F, 0.5F}), typed_game({{255}, {110}, 0.06F, 0.5F}),
        typed_game({{255}, {0}, 0.04F, 0.5F}), typed_game({{255}, {0}, 0.06F, 0.4F}),
        typed_game(kBlackOnWhite, {{225}, {0}, 0.06F, 0.5F})}) {
    const Record record = photo::judge(cells, {});
    EXPECT_EQ(record.position.puzzle, puzzle_of(kClassic));
    EXPECT_EQ(record.position.entries.at(2), 4);
    EXPECT_THAT(record.unsure.value(), ElementsAre());
  }
}

TEST(PhotoJudgement, AHighlightedDigitIsNoEntry) {
  const Puzzle puzzle = puzzle_of(kClassic);
  SeenCells cells = plainly_seen(puzzle.givens);
  for (int cell = 0; cell < 81; ++cell)
    if (puzzle.givens[cell] == 2) cells.looks[cell] = {{80, -50, 100}, {255}, 0.08F, 0.5F};
  const Record record = photo::judge(cells, {});
  EXPECT_EQ(record.position.puzzle, puzzle);
  EXPECT_THAT(record.unsure.value(), ElementsAre());
}

TEST(PhotoJudgement, MarksAreCandidatesAndAMisreadOneBlamesNobody) {
  const Puzzle puzzle = puzzle_of(kClassic);
  SeenCells cells = plainly_seen(puzzle.givens);
  const CandidateGrid candidates = starting_candidates(puzzle);
  for (int cell = 0; cell < 81; ++cell) cells.marks[cell].digits = candidates[cell];
  cells.marks[2].digits = 0b1001;
  EXPECT_EQ(photo::judge(cells, {}).position.marks.at(2), 0b1001);

  // The answer in r1c3 is 4.
  cells.marks[2] = {.digits = 0b11, .is_clear = false};
  Record record = photo::judge(cells, {});
  EXPECT_EQ(record.position.marks.at(2), 0b111'111'111);
  EXPECT_THAT(record.unsure.value(), ElementsAre(2));

  cells.marks[2] = {};
  record = photo::judge(cells, {});
  EXPECT_THAT(record.position.marks, ElementsAre());
  EXPECT_EQ(record.play.centre.at(3), candidates[3]);
}

}  // namespace
}  // namespace ninefold::test
