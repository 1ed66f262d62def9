// The first digit of a row or column says in which of its cells the clue stands.
#include "rules/kind.hpp"

namespace ninefold::rules {

template <>
Kind describe<Rule::Kind::numbered_room>() {
  return {
      .id = "numberedroom",
      .title = "Numbered rooms",
      .layout = Layout::outside,
      .cells = kSomeCells,
      .words =
          {N_("the numbered room {value} {side}"),
           N_("A number in a diamond outside the grid stands in the Xth cell from there, where X "
              "is the first digit.")},
      .look = {.mark = Mark::diamond, .label = "{value}"},
      .fault =
          [](const Rule& rule, const Puzzle& puzzle) {
            return unless_within(rule, "digit", 1, puzzle.shape.size());
          },
      .compile = [](const Rule& rule,
                    Compiler& compiler) { compiler.point(rule.cells[0], rule.cells, rule.value); },
      .teaching = {.technique = "indexing",
                   .ways =
                       [](const Rule& rule, const Puzzle& puzzle) {
                         return ways_of_pointer(rule.cells[0], rule.cells, rule.value, puzzle);
                       }},
      .spellings = {.iss = {{"NumberedRoom ends"}},
                    .sudoku_maker = {{"504"}},
                    .names = "numberedroom*"},
      .tool = {.value = "Digit"},
  };
}

}  // namespace ninefold::rules
