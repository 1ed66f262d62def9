// The rules that a variant adds to those of rows, columns and boxes. docs/variants.md says what
// each means.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace ninefold {

struct Rule {
  /// The largest grid that can have rules, the most rules of a puzzle, and the most cells that they
  /// may list together.
  static constexpr int kMaxSize = 16;
  static constexpr std::size_t kMaxCount = 2000;
  static constexpr std::size_t kMaxCells = 20'000;

  /// The comment beside each kind says how it uses `cells`, `value` and `digits`.
  enum class Kind : std::uint8_t {
    jigsaw,          ///< The cells of one region.
    diagonal,        ///< Value: 1 rises to the right, -1 falls.
    windoku,         ///< Nothing.
    extra_region,    ///< Cells.
    disjoint,        ///< Nothing.
    antiknight,      ///< Nothing.
    antiking,        ///< Nothing.
    nonconsecutive,  ///< Value: the banned difference. Cells: the exempt pairs, one after another.
    no_ratio,        ///< Value: the banned ratio. Cells: the exempt pairs.
    no_xv,           ///< Cells: the exempt pairs.
    killer,          ///< Cells. Value: their total, or 0 for none.
    sum,             ///< Cells, whose digits may repeat. Value: their total.
    thermo,          ///< Cells, from the bulb.
    arrow,           ///< Cells: the circle's, then the shaft's. Value: how many the circle has.
    difference,      ///< Two cells. Value: 1 for a white dot.
    ratio,           ///< Two cells. Value: 2 for a black dot.
    xv,              ///< Two cells. Value: their total.
    odd,             ///< One cell.
    even,            ///< One cell.
    greater_than,    ///< Two cells, the greater first.
    maximum,         ///< A cell, then the neighbours that it exceeds.
    minimum,         ///< A cell, then the neighbours that it is under.
    whispers,        ///< The cells of a line. Value: the least difference.
    renban,          ///< The cells of a line.
    palindrome,      ///< The cells of a line.
    clone,           ///< The cells of one shape, then those of its copy.
    between,         ///< The cells of a line, with both ends.
    region_sum,      ///< The cells of a line.
    little_killer,   ///< The cells of a diagonal, from the clue on. Value: their total.
    sandwich,        ///< The cells of a row or column. Value: the clue.
    quadruple,       ///< Four cells in reading order. Digits: those that occur.
    pair,            ///< Two cells. Digits: each filling that is allowed, one after another.
  };

  Kind kind = Kind::killer;
  /// The rule's cells, numbered row by row from 0.
  std::vector<int> cells = {};
  int value = 0;
  std::vector<int> digits = {};

  friend bool operator==(const Rule&, const Rule&) = default;
};

}  // namespace ninefold
