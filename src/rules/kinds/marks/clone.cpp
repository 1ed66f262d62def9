// Two shapes agree cell by cell.
#include "rules/kind.hpp"

namespace ninefold::rules {

template <>
Kind describe<Rule::Kind::clone>() {
  return {
      .id = "clone",
      .title = "Clone",
      .layout = Layout::shapes,
      .cells = {2, kAnyNumber, true},
      .words =
          {N_("the clone of {first}"),
           N_("Shaded shapes that match are clones, and hold the same digits in the same places.")},
      .look = {.colour = 0xd9a95b, .mark = Mark::shade},
      .relates = [](int a, int b, const Rule&) { return a == b; },
      .compile =
          [](const Rule& rule, Compiler& compiler) {
            const Relation same = relation_of(rule, compiler.size());
            const std::vector<int>& cells = rule.cells;
            for (std::size_t i = 0; i < cells.size() / 2; ++i)
              compiler.tie(cells[i], cells[cells.size() / 2 + i], same);
          },
      .teaching = {.technique = "dot", .is_by_pairs = true, .has_separate_ties = true},
      .spellings = {.iss = {{"SameValues 2 two"}},
                    .fpuzzles = {{"clone"}},
                    .sudoku_maker = {{"302"}},
                    .sudoku_studio = {{"clone"}},
                    .names = "clone*",
                    .borrows = "killer* cage*"},
  };
}

}  // namespace ninefold::rules
