// Cells that touch at a corner differ. Those that share an edge do so anyway.
#include "rules/kind.hpp"

namespace ninefold::rules {

template <>
Kind describe<Rule::Kind::antiking>() {
  return {
      .id = "antiking",
      .title = "Anti-king",
      .layout = Layout::grid,
      .words = {N_("the anti-king rule"),
                N_("Cells that touch, even at a corner, hold different digits.")},
      .compile =
          [](const Rule&, Compiler& compiler) {
            for (const Pair& pair : pairs_apart({{1, -1}, {1, 1}}, compiler.size()))
              compiler.group({pair.first, pair.second});
          },
      .spellings = {.iss = {{"AntiKing"}},
                    .fpuzzles = {{"antiking"}},
                    .sudoku_maker = {{"12"}},
                    .sudoku_studio = {{"king"}},
                    .sudoku_coach = {{"antiKing"}},
                    .names = "king kings antiking*",
                    .borrows = "diagonal diagonals"},
      .setting = {"antiking"},
  };
}

}  // namespace ninefold::rules
