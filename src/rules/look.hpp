// How a kind of rule is drawn. Colours are those that solvers know from f-puzzles and SudokuPad,
// and no two kinds differ by colour alone.
#pragma once

#include <cstdint>
#include <string_view>

namespace ninefold::rules {

/// How a line runs, or how the outline of a cage does.
enum class Stroke : std::uint8_t { none, hair, plain, band, broad, cased, dashed, dotted };

/// A shape in a cell, on an edge, around a clue, or along a line.
enum class Mark : std::uint8_t {
  none,
  shade,
  disc,
  square,
  ring,
  frame,
  diamond,
  triangle,
  spot,
  black_dot,
  white_dot,
  tick,
  cross,
  /// A point that looks along the line, or away from the rule's first cell; and one that looks
  /// back.
  onwards,
  backwards,
};

struct Look {
  static constexpr std::uint32_t kGrey = 0xa0a0a0;

  /// 0xRRGGBB.
  std::uint32_t colour = kGrey;
  Stroke stroke = Stroke::none;
  /// The mark on the first cell of a line or cage, on each marked cell, on an edge, or around a
  /// clue outside the grid.
  Mark mark = Mark::none;
  /// A line's mark on its last cell, in its middle, and between each two cells.
  Mark last = Mark::none;
  Mark middle = Mark::none;
  Mark steps = Mark::none;
  /// A short text, with the same fields as the rule's words.
  std::string_view label = {};
  /// Whether rules of this kind need a letter each, since the look does not tell their meaning.
  bool is_lettered = false;
};

}  // namespace ninefold::rules
