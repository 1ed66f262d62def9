// The boards in SudokuWiki's links: digits, two forms with candidates, and killers.

#include <fmt/core.h>

#include <bit>
#include <charconv>
#include <numeric>

#include "formats/characters.hpp"
#include "formats/layouts.hpp"
#include "formats/links/links.hpp"
#include "formats/record.hpp"
#include "formats/text/pencil_marks.hpp"
#include "formats/variants/variants.hpp"
#include "grid/puzzle.hpp"

namespace ninefold::formats {
namespace {

/// Each cell is two digits in base 32: its candidates or value as bits, then a bit for "given".
/// Some links, like the site's own example, add the clue's value in place of that bit. An even clue
/// then looks like a few candidates, with the right one among them.
Record read_old_sudokuwiki(std::string_view board) {
  Record record = {.position = {.puzzle = {}, .entries = Grid(81)},
                   .play = {.centre = CandidateGrid(81)}};
  CandidateGrid candidates;
  bool adds_values = false;
  for (int cell = 0; cell < 81; ++cell) {
    unsigned code = 0;
    const char* const pair = &board[2 * cell];
    const bool is_number = std::from_chars(pair, pair + 2, code, 32).ptr == pair + 2;
    const int highest = static_cast<int>(std::bit_width(code >> 1));
    const bool is_given = (code & 1) != 0;
    const unsigned added = code - std::bit_floor(code);
    if (!is_number ||
        (is_given && added != 1 && (added == 0 || static_cast<int>(added) != highest)))
      throw Error(fmt::format("the link is damaged at r{}c{}", cell / 9 + 1, cell % 9 + 1));
    adds_values |= is_given && added != 1;
    candidates.push_back(code == 0 ? 511 : (is_given ? code - added : code) >> 1);
    if (is_given || added == 0) {
      (is_given ? record.position.puzzle.givens : record.position.entries)[cell] = highest;
    } else {
      record.play.centre[cell] = code >> 1;
    }
  }
  if (!adds_values) return settled(std::move(record));
  return {.position = position_of_candidates({}, std::move(candidates)),
          .warnings = {"this link does not tell all its clues from candidates, so it is read as a "
                       "pencil-mark grid"}};
}

}  // namespace

/// Each cell is two digits in base 36: 1-9 given, 10-18 entered, and from 19 on 18 plus its marks.
Record read_sudokuwiki(std::string_view board) {
  if (board.size() == 162) return read_old_sudokuwiki(board);
  if (board.size() < 3 || !is_letter(board[0]) || all(board, is_cell_character))
    return read_nine(board);
  if (!board.starts_with("S9B")) throw unknown_rule(board.substr(0, 3));
  board.remove_prefix(3);
  if (board.size() != 162)
    throw Error(fmt::format("the link has {} cells, but a puzzle has 81", board.size() / 2));
  Record record = {.position = {.puzzle = {}, .entries = Grid(81)},
                   .play = {.centre = CandidateGrid(81)}};
  for (int cell = 0; cell < 81; ++cell) {
    unsigned code = 0;
    const char* const pair = &board[2 * cell];
    if (std::from_chars(pair, pair + 2, code, 36).ptr != pair + 2 || code > 18 + 511)
      throw Error(fmt::format("the link is damaged at r{}c{}", cell / 9 + 1, cell % 9 + 1));
    if (code <= 9) {
      record.position.puzzle.givens[cell] = code;
    } else if (code <= 18) {
      record.position.entries[cell] = code - 9;
    } else {
      record.play.centre[cell] = code - 18;
    }
  }
  return settled(std::move(record));
}

/// A colour for each cell, a comma, and two digits for each cell. Cells of one colour that share an
/// edge are a cage, and one of them has its total.
Record read_sudokuwiki_killer(std::string_view board) {
  const std::string_view colours = board.substr(0, board.find(','));
  const std::string_view digits = board.substr(std::min(colours.size() + 1, board.size()));
  if (colours.size() != 81 || digits.size() != 162 || !all(digits, is_digit))
    throw Error(
        "the link to this killer must hold 81 colours, a comma, and 81 totals of two digits");
  std::vector<int> areas(81);
  std::iota(areas.begin(), areas.end(), 0);
  std::vector<int> totals;
  for (int cell = 0; cell < 81; ++cell) {
    totals.push_back((digits[2 * cell] - '0') * 10 + digits[2 * cell + 1] - '0');
    for (const int other : {cell % 9 > 0 ? cell - 1 : -1, cell - 9})
      if (other >= 0 && colours[other] == colours[cell])
        std::replace(areas.begin(), areas.end(), int{areas[cell]}, int{areas[other]});
  }
  Puzzle puzzle;
  add_cages(areas, totals, puzzle);
  return {{std::move(puzzle)}};
}

std::string write_sudokuwiki(const Record& record) {
  constexpr std::string_view kAddress = "https://www.sudokuwiki.org/sudoku.htm?bd=";
  const Position& position = record.position;
  const CandidateGrid marks = centre_marks_to_write(record);
  if (is_unused(position.entries) && is_unused(marks))
    return fmt::format("{}{}", kAddress, write_sdm(record));
  const Grid filled = filled_cells(position);
  std::string board;
  for (int cell = 0; cell < 81; ++cell) {
    const std::uint64_t code = filled[cell] != 0
                                   ? filled[cell] + (position.puzzle.givens[cell] == 0 ? 9 : 0)
                               : marks[cell] != 0 ? 18 + marks[cell]
                                                  : 0;
    board += {to_lower(kSymbolOrder[code / 36]), to_lower(kSymbolOrder[code % 36])};
  }
  return fmt::format("{}S9B{}\n", kAddress, board);
}

}  // namespace ninefold::formats
