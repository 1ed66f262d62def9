// No repeat on one of the two long diagonals.
#include "rules/kind.hpp"

namespace ninefold::rules {

std::vector<int> diagonal_cells(int direction, int size) {
  std::vector<int> cells(size);
  for (int row = 0; row < size; ++row)
    cells[row] = row * size + (direction < 0 ? row : size - 1 - row);
  return cells;
}

template <>
Kind describe<Rule::Kind::diagonal>() {
  return {
      .id = "diagonal",
      .title = "Diagonal",
      .layout = Layout::grid,
      .words = {N_("the rising diagonal"),
                N_("No digit repeats on a diagonal with a thin blue line.")},
      .look = {.colour = 0x34bbe6, .stroke = Stroke::dashed},
      .vary =
          [](const Rule& rule, Words& words, Look&) {
            if (rule.value < 0) words.name = N_("the falling diagonal");
          },
      .fault = [](const Rule& rule, const Puzzle&) -> std::string {
        return rule.value == 1 || rule.value == -1 ? "" : "its direction must be 1 or -1";
      },
      .compile =
          [](const Rule& rule, Compiler& compiler) {
            compiler.group(diagonal_cells(rule.value, compiler.size()));
          },
      .spellings = {.iss = {{"Diagonal value"}},
                    .fpuzzles = {{"diagonal+", 1}, {"diagonal-", -1}},
                    .sudoku_maker = {{"10", -1}, {"11", 1}},
                    .sudoku_studio = {{"diagonal positive", 1}, {"diagonal negative", -1}},
                    .sudoku_coach = {{"diagonalPositive", 1}, {"diagonalNegative", -1}},
                    .names = "diagonal diagonals sudokux xsudoku"},
      .setting = {"diagonal", {-1, 1}},
  };
}

}  // namespace ninefold::rules
