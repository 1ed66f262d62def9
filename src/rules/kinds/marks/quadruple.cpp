// Each listed digit occurs in the four cells around a corner, as often as it is listed or more.
#include <algorithm>

#include "rules/kind.hpp"

namespace ninefold::rules {
namespace {

/// Tries every way to give the listed digits a cell each. They come sorted, and a 0 leaves a cell
/// free.
bool narrow_quadruple(std::array<int, 4> order, std::span<Mask> cells) {
  const auto digits_at = [&](int i) { return order[i] == 0 ? Mask{0xffff} : bit_of(order[i]); };
  std::array<Mask, 4> supported = {};
  for (bool more = true; more; more = std::next_permutation(order.begin(), order.end())) {
    bool fits = true;
    for (int i = 0; i < 4; ++i) fits &= (cells[i] & digits_at(i)) != 0;
    for (int i = 0; fits && i < 4; ++i) supported[i] |= digits_at(i);
  }
  for (int i = 0; i < 4; ++i) cells[i] &= supported[i];
  return cells[0] != 0;
}

}  // namespace

template <>
Kind describe<Rule::Kind::quadruple>() {
  return {
      .id = "quadruple",
      .title = "Quadruple",
      .layout = Layout::corner,
      .cells = {4, 4},
      .words = {N_("the {digits} circle at the lower right of {first}"),
                N_("The digits in a circle on a corner occur in the four cells around it.")},
      .fault = [](const Rule& rule, const Puzzle&) -> std::string {
        return rule.digits.empty() || rule.digits.size() > 4 ? "it must list 1 to 4 digits" : "";
      },
      .compile =
          [](const Rule& rule, Compiler& compiler) {
            std::array<int, 4> order = {};
            std::copy(rule.digits.begin(), rule.digits.end(), order.begin());
            std::sort(order.begin(), order.end());
            compiler.filter(rule.cells, [order](std::span<Mask> cells, Mask& required) {
              for (const int digit : order) required |= digit == 0 ? 0 : bit_of(digit);
              return narrow_quadruple(order, cells);
            });
          },
      .symmetry = {Symmetry::Renaming::unlisted},
      .teaching = {"quadruple"},
      .spellings = {.iss = {{"Quad corner"}},
                    .fpuzzles = {{"quadruple"}},
                    .sudoku_maker = {{"303"}},
                    .sudoku_studio = {{"quadruple"}},
                    .sudoku_coach = {{"quadruple"}}},
      .tool = {.digits = "Digits"},
  };
}

}  // namespace ninefold::rules
