// The rules that a variant adds to those of rows, columns and boxes. docs/variants.md says what
// each means.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace ninefold {

struct Rule {
  /// The largest grid that can have rules, the most rules of a puzzle, and the most cells that they
  /// may list together. The parts of a rule count too, and may nest only so deep.
  static constexpr int kMaxSize = 16;
  static constexpr std::size_t kMaxCount = 2000;
  static constexpr std::size_t kMaxCells = 20'000;
  static constexpr int kMaxDepth = 8;
  /// The most characters that the patterns and names of a puzzle's rules may have together.
  static constexpr std::size_t kMaxText = 1'000'000;

  /// The comment beside each kind says which of a rule's fields it uses, and how.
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
    no_xv,           ///< Value: the banned total, or 0 for both 5 and 10. Cells: the exempt pairs.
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
    sandwich,        ///< The cells of a row or column, from the clue on. Value: the clue.
    quadruple,       ///< Four cells in reading order. Digits: those that occur.
    pair,            ///< The cells of a line. Digits: each pair that may be neighbours on it.
    slow_thermo,     ///< Cells, from the bulb.
    entropic,        ///< The cells of a line.
    modular,         ///< The cells of a line. Value: the modulus.
    zipper,          ///< The cells of a line.
    nabner,          ///< The cells of a line.
    sum_line,        ///< The cells of a line. Value: the total of each run.
    sum_loop,        ///< The cells of a loop, without a return to the first. Value: as above.
    double_arrow,    ///< The cells of a line, with both ends.
    lockout,         ///< The cells of a line, with both ends. Value: their least difference.
    sequence,        ///< The cells of a line.
    lunchbox,        ///< The cells of a line. Value: the total between its extremes.
    value_index,     ///< The cell of the digit, that of the distance, then those that are counted.
    column_index,    ///< One cell.
    row_index,       ///< One cell.
    box_index,       ///< One cell.
    x_sum,           ///< The cells of a row or column, from the clue on. Value: the clue.
    skyscraper,      ///< As for an X-sum.
    hidden_skyscraper,  ///< As for an X-sum.
    numbered_room,      ///< As for an X-sum.
    rellik,             ///< Cells. Value: the total that none of them make.
    equality,           ///< Cells.
    contain_exact,      ///< Cells. Digits: each as often as it occurs.
    contain_at_least,   ///< Cells. Digits: each as often as it must occur.
    look_and_say,       ///< Cells. Digits: those that are counted. Numbers: how often each occurs.
    count_distinct,     ///< The cell that counts, then those that are counted.
    counting_circles,   ///< Cells.
    equal_sums,         ///< The cells of several sets. Numbers: how many each set has.
    same_values,        ///< As for equal sums.
    global_entropy,     ///< Nothing.
    global_mod,         ///< Nothing.
    antitaxicab,        ///< Nothing.
    flatmates,          ///< Nothing.
    weighted_sum,       ///< Cells. Numbers: their weights. Value: the total.
    one_of,             ///< One cell. Digits: those that it may hold.
    all_pairs,          ///< Cells. Digits: each pair that an earlier and a later cell may hold.
    automaton,  ///< Cells. Pattern: ISS's code for it. Numbers: the lengths of any segments.
    regex,      ///< The cells of a line. Pattern: a regular expression.
    any_of,     ///< Parts, of which at least one holds.
    all_of,     ///< Parts, which all hold.
  };
  static constexpr int kKindCount = static_cast<int>(Kind::all_of) + 1;

  Kind kind = Kind::killer;
  /// The rule's cells, numbered row by row from 0.
  std::vector<int> cells = {};
  int value = 0;
  std::vector<int> digits = {};
  std::vector<int> numbers = {};
  std::string pattern = {};
  std::vector<Rule> parts = {};
  /// What the setter calls a table of pairs, or an automaton.
  std::string name = {};

  friend bool operator==(const Rule&, const Rule&) = default;
};

}  // namespace ninefold
