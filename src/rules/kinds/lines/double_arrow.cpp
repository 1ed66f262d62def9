// The inner digits of a line add up to its two ends.
#include "rules/kind.hpp"

namespace ninefold::rules {

template <>
Kind describe<Rule::Kind::double_arrow>() {
  return {
      .id = "doublearrow",
      .title = "Double arrow",
      .layout = Layout::line,
      .cells = {3, kMostCells, true},
      .words =
          {N_("the double arrow from {first} to {last}"),
           N_("The digits on a magenta double arrow add up to the two in its circles together.")},
      .look = {.colour = 0xc54b8b,
               .stroke = Stroke::hair,
               .mark = Mark::ring,
               .last = Mark::ring,
               .steps = Mark::diamond},
      .compile =
          [](const Rule& rule, Compiler& compiler) {
            compiler.balance(std::span(rule.cells).subspan(1, rule.cells.size() - 2),
                             std::array{rule.cells.front(), rule.cells.back()});
          },
      .teaching = {"arrow-bounds"},
      .spellings = {.iss = {{"DoubleArrow cells"}},
                    .fpuzzles = {{"doublearrow Double Arrow"}},
                    .sudoku_maker = {{"409"}},
                    .sudoku_studio = {{"doubleArrow"}},
                    .borrows = "arrow*"},
      .setting = {.names = "doublearrow", .longest = 5},
  };
}

}  // namespace ninefold::rules
