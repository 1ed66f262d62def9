// A marked cell exceeds, or is under, each edge neighbour that lacks the same mark.
#include "rules/kind.hpp"

namespace ninefold::rules {
namespace {

void compile_fortress(const Rule& rule, Compiler& compiler) {
  const bool is_maximum = rule.kind == Rule::Kind::maximum;
  const Relation allowed =
      compiler.relation([&](int a, int b) { return is_maximum ? a > b : a < b; });
  for (const int neighbour : std::span(rule.cells).subspan(1))
    compiler.tie(rule.cells[0], neighbour, allowed);
}

}  // namespace

template <>
Kind describe<Rule::Kind::maximum>() {
  return {
      .id = "maximum",
      .title = "Fortress",
      .layout = Layout::neighbours,
      .cells = {1, 5},
      .words = {N_("the maximum at {first}"), N_("A shaded cell with points outwards is greater "
                                                 "than the neighbours that they point to.")},
      .look = {.mark = Mark::onwards},
      .compile = compile_fortress,
      .teaching = {.technique = "dot", .is_by_pairs = true},
      .spellings = {.fpuzzles = {{"maximum"}},
                    .sudoku_maker = {{"102"}},
                    .sudoku_studio = {{"max"}},
                    .sudoku_coach = {{"maximum"}},
                    .borrows = "arrow*"},
      .tool = {.name = "Maximum"},
  };
}

template <>
Kind describe<Rule::Kind::minimum>() {
  return {
      .id = "minimum",
      .title = "Fortress",
      .layout = Layout::neighbours,
      .cells = {1, 5},
      .words = {N_("the minimum at {first}"), N_("A shaded cell with points inwards is smaller "
                                                 "than the neighbours that they come from.")},
      .look = {.mark = Mark::backwards},
      .compile = compile_fortress,
      .teaching = {.technique = "dot", .is_by_pairs = true},
      .spellings = {.fpuzzles = {{"minimum"}},
                    .sudoku_maker = {{"103"}},
                    .sudoku_studio = {{"min"}},
                    .sudoku_coach = {{"minimum"}},
                    .borrows = "arrow*"},
      .tool = {.name = "Minimum"},
  };
}

}  // namespace ninefold::rules
