// A deadly pattern is a set of cells whose digits could be exchanged without any house noticing.
// A puzzle with one solution has none, so one of the pattern's other candidates is true.
#pragma once

#include "logic/board/draft.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

struct DeadlyPattern {
  CellSet cells;
  DigitSet digits;
};

/// The technique's id for each way to avoid a pattern. Only rectangles tell the ways apart.
struct DeadlyNames {
  std::string_view one_cell;
  std::string_view one_digit;
  std::string_view one_digit_apart;
  std::string_view subset;
  std::string_view locked_digit;

  static DeadlyNames all(std::string_view name) { return {name, name, name, name, name}; }
};

/// Whether the puzzle itself lets the cell hold any of these digits, so that they could swap.
bool can_swap(const Board& board, Cell cell, DigitSet digits);
/// Whether the cell is open, has one of the digits, sees none of them filled in, and can swap them.
bool fits_pattern(const Board& board, Cell cell, DigitSet digits);
/// The pattern's roof: its cells that have other candidates too.
CellSet roof_of(const Board& board, const DeadlyPattern& pattern);

Draft draft_of(const Board& board, std::string_view technique, const DeadlyPattern& pattern);
/// The sentence that every such step starts with.
std::string threat_of(const Board& board, const DeadlyPattern& pattern);

/// Reports the steps that hold for a pattern of any shape: types 1 to 5.
Flow avoid_deadly_pattern(const Board& board, Sink& sink, const DeadlyPattern& pattern,
                          const DeadlyNames& names);

}  // namespace ninefold::logic::NINEFOLD_WIDTH
