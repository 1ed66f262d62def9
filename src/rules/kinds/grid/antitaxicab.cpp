// No digit is as many steps along rows and columns from another of itself as it says.
#include "rules/kind.hpp"

namespace ninefold::rules {
namespace {

void compile_antitaxicab(const Rule& /*rule*/, Compiler& compiler) {
  const int size = compiler.size();
  for (int steps = 2; steps <= size; ++steps) {
    const Relation allowed =
        compiler.relation([&](int a, int b) { return a != steps || b != steps; });
    // Cells in one row or column differ anyway.
    for (int down = 1; down < steps; ++down)
      for (const Pair& pair : pairs_apart({{down, steps - down}, {down, down - steps}}, size))
        compiler.tie(pair.first, pair.second, allowed);
  }
}

}  // namespace

template <>
Kind describe<Rule::Kind::antitaxicab>() {
  return {
      .id = "antitaxicab",
      .title = "Anti-taxicab",
      .layout = Layout::grid,
      .words =
          {N_("the anti-taxicab rule"),
           N_("Two cells that are X steps apart, along rows and columns, do not both hold X.")},
      .compile = compile_antitaxicab,
      .teaching = {.technique = "neighbour-ban", .is_by_pairs = true, .has_separate_ties = true},
      .spellings = {.iss = {{"AntiTaxicab"}},
                    .sudoku_studio = {{"selfTaxicab"}},
                    .names = "taxicab antitaxicab"},
  };
}

}  // namespace ninefold::rules
