// No repeat in some cells. Only with a cell for each digit must it hold them all.
#include "rules/kind.hpp"

namespace ninefold::rules {

template <>
Kind describe<Rule::Kind::extra_region>() {
  return {
      .id = "extraregion",
      .title = "Extra region",
      .layout = Layout::cells,
      .cells = kDifferingCells,
      .words = {N_("the shaded area at {first}"), N_("No digit repeats in a shaded area.")},
      .look = {.stroke = Stroke::hair, .mark = Mark::shade},
      .relates = [](int a, int b, const Rule&) { return a != b; },
      .relates_all = true,
      .compile = [](const Rule& rule, Compiler& compiler) { compiler.group(rule.cells); },
      .spellings = {.iss = {{"AllDifferent cells"}},
                    .fpuzzles = {{"extraregion"}},
                    .sudoku_maker = {{"305"}},
                    .sudoku_coach = {{"region"}},
                    .borrows = "disjoint* windoku hyper hypersudoku killer* cage*"},
  };
}

}  // namespace ninefold::rules
