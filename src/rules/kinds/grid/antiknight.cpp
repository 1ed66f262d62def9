// Cells a knight's move apart differ.
#include "rules/kind.hpp"

namespace ninefold::rules {

template <>
Kind describe<Rule::Kind::antiknight>() {
  return {
      .id = "antiknight",
      .title = "Anti-knight",
      .layout = Layout::grid,
      .words = {N_("the anti-knight rule"),
                N_("Cells a knight's move apart hold different digits.")},
      .compile =
          [](const Rule&, Compiler& compiler) {
            for (const Pair& pair :
                 pairs_apart({{1, -2}, {1, 2}, {2, -1}, {2, 1}}, compiler.size()))
              compiler.group({pair.first, pair.second});
          },
      .spellings = {.iss = {{"AntiKnight"}},
                    .fpuzzles = {{"antiknight"}},
                    .sudoku_maker = {{"13"}},
                    .sudoku_studio = {{"knight"}},
                    .sudoku_coach = {{"antiKnight"}},
                    .names = "knight* antiknight*"},
      .setting = {"antiknight"},
  };
}

}  // namespace ninefold::rules
