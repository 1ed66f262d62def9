// The digits of a line go up or down in equal steps, or stay the same.
#include "rules/kind.hpp"

namespace ninefold::rules {

template <>
Kind describe<Rule::Kind::sequence>() {
  return {
      .id = "sequence",
      .title = "Sequence",
      .layout = Layout::line,
      .cells = {3, kMostCells},
      .words = {N_("the sequence from {first} to {last}"),
                N_("The digits on a slate sequence line go up or down in equal steps, or stay the "
                   "same.")},
      .look = {.colour = 0x7d93a8, .stroke = Stroke::plain, .steps = Mark::diamond},
      .compile =
          [](const Rule& rule, Compiler& compiler) {
            const std::vector<int>& cells = rule.cells;
            for (std::size_t i = 2; i < cells.size(); ++i)
              compiler.sum({{cells[i - 2], 1}, {cells[i - 1], -2}, {cells[i], 1}}, 0);
          },
      .symmetry = {Symmetry::Renaming::reversal},
      .teaching = {"sum-bounds"},
      .spellings = {.sudoku_maker = {{"405"}}},
  };
}

}  // namespace ninefold::rules
