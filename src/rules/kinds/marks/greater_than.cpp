// A sign between two cells.
#include "rules/kind.hpp"

namespace ninefold::rules {

template <>
Kind describe<Rule::Kind::greater_than>() {
  return {
      .id = "greaterthan",
      .title = "Greater-than",
      .layout = Layout::edge,
      .cells = kTwoCells,
      .words = {N_("the sign between {first} and {second}"),
                N_("A sign between two cells points to the smaller digit.")},
      .look = {.mark = Mark::onwards},
      .relates = [](int a, int b, const Rule&) { return a > b; },
      .compile = tie_related,
      .teaching = {.technique = "dot", .is_by_pairs = true},
      .spellings = {.iss = {{"GreaterThan edges"}}, .sudoku_coach = {{"greaterLess reversed"}}},
      .setting = {.names = "greaterthan", .stays_in_boxes = true},
      .tool = {.order = "The greater comes first."},
  };
}

}  // namespace ninefold::rules
