// One item of the text of Sigh's Interactive Sudoku Solver, such as `.Cage~15~R1C1~R1C2`.
//
// A kind's spelling is the item's type, and then a word for each thing that follows it:
//
//     value      a number                         weights    a total and weights: 0_=_1_-1
//     blank      an empty argument                digits     1_1_2
//     counts     a look-and-say clue              sets       how many equal sets the cells make
//     table      the bits of a table of pairs     oldtable   the same, with `-` and `_` swapped
//     code       an automaton, as it is           base64     a pattern in Base64
//     cells      cells                            distinct   cells, written without repeats
//     two        just two cells                   pill       cells, the first `value` of them
//     sorted segments   cells, with `-` between sets     named      lines of cells, each after
//     `_name` or nothing each       cells, and a rule for each       edges      cells, and a rule
//     for each two neighbours line       a row or column: R4              ends       the same, and
//     the clues at its two ends ray        the first cell of a diagonal     corner     the first
//     cell of a square, and digits parts      nothing; items follow, up to `.End`
//
// Any other word stands for itself.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ninefold/puzzle.hpp"

namespace ninefold::formats::iss {

using Arguments = std::span<const std::string_view>;

constexpr std::string_view kCoordinates = "123456789abcdefg";

/// Counts what was read so far, so that a short text cannot unfold into a huge puzzle.
class Allowance {
 public:
  /// Throws once the rules are sure to be past a limit.
  void spend(const Rule& rule);

 private:
  std::size_t rules_ = 0;
  std::size_t cells_ = 0;
  std::size_t text_ = 0;
};

bool is_type(std::string_view type, std::string_view name);
int number_in(std::string_view text);
int cell_in(std::string_view name, int size);
/// The diagonal that ISS takes a little killer at this cell to mean; empty if none.
std::vector<int> diagonal_from(int first, int size);

/// The rules of an item that has no parts, just as it spells them. Throws, also for an unknown
/// type.
std::vector<Rule> read_item(std::string_view type, Arguments arguments, int size,
                            Allowance& allowance);
/// The item for a rule without parts; none if no spelling of its kind fits it.
std::optional<std::string> item_of(const Rule& rule, int size);
std::string name_of_cell(int cell, int size);

}  // namespace ninefold::formats::iss
