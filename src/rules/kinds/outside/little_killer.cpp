// A whole diagonal adds up to a clue outside the grid. Its digits may repeat.
#include "rules/kind.hpp"

namespace ninefold::rules {

Pair direction_of(std::span<const int> cells, int size) {
  if (cells.size() > 1)
    return {cells[1] / size - cells[0] / size, cells[1] % size - cells[0] % size};
  // A corner by itself is entered from above or below.
  return {cells[0] < size ? 1 : -1, cells[0] % size == 0 ? -1 : 1};
}

template <>
Kind describe<Rule::Kind::little_killer>() {
  return {
      .id = "littlekiller",
      .title = "Little killer",
      .layout = Layout::diagonal,
      .cells = kSomeCells,
      .words =
          {N_("the little killer {value} from {first}"),
           N_("A number with an arrow outside the grid is the total of that diagonal, on which "
              "digits may repeat.")},
      .look = {.label = "{value}"},
      .fault = unless_total,
      .compile = [](const Rule& rule,
                    Compiler& compiler) { compiler.sum(terms_of(rule.cells), rule.value); },
      .teaching = {"sum-bounds"},
      .spellings = {.iss = {{"LittleKiller value ray"}},
                    .fpuzzles = {{"littlekillersum"}},
                    .sudoku_maker = {{"500"}},
                    .sudoku_studio = {{"littleKiller"}},
                    .sudoku_coach = {{"littleKiller value"}},
                    .borrows = "killer* cage* arrow* diagonal diagonals"},
      .tool = {.value = "Total"},
  };
}

}  // namespace ninefold::rules
