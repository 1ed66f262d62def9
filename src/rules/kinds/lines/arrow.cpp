// The shaft adds up to the circle, or to the decimal number in a pill of two or three cells.
#include <algorithm>

#include "rules/kind.hpp"

namespace ninefold::rules {

int arrow_start(const Rule& arrow, int size) {
  const int next = arrow.cells[arrow.value];
  const auto distance = [&](int cell) {
    return std::abs(cell / size - next / size) + std::abs(cell % size - next % size);
  };
  return *std::min_element(arrow.cells.begin(), arrow.cells.begin() + arrow.value,
                           [&](int a, int b) { return distance(a) < distance(b); });
}

template <>
Kind describe<Rule::Kind::arrow>() {
  return {
      .id = "arrow",
      .title = "Arrow",
      .layout = Layout::arrow,
      .cells = {2, kAnyNumber, true},
      .words = {N_("the arrow from {first} to {last}"),
                N_("The digits on an arrow add up to the digit in its circle.")},
      .look = {.stroke = Stroke::hair, .mark = Mark::ring, .last = Mark::onwards},
      .vary =
          [](const Rule& rule, Words& words, Look&) {
            if (rule.value != 1)
              words.meaning = N_("The digits on an arrow add up to the number in its pill.");
          },
      .fault = [](const Rule& rule, const Puzzle&) -> std::string {
        if (rule.value >= std::ssize(rule.cells)) return "it has no shaft";
        return unless_within(rule, "number of cells in the circle", 1, 3);
      },
      .compile =
          [](const Rule& rule, Compiler& compiler) {
            std::vector<Term> terms = terms_of(rule.cells);
            for (int i = rule.value, weight = -1; i-- > 0; weight *= 10) terms[i].weight = weight;
            compiler.sum(terms, 0);
          },
      .teaching = {"arrow-bounds"},
      .spellings = {.iss = {{"Arrow cells", 1}, {"PillArrow value pill"}},
                    .fpuzzles = {{"arrow"}},
                    .sudoku_maker = {{"408"}},
                    .sudoku_studio = {{"arrow"}},
                    .sudoku_coach = {{"arrow", 1}},
                    .names = "arrow*"},
      .setting = {.names = "arrow", .values = {1}, .longest = 4},
      .tool = {.value = "Cells in its circle", .usual = 1},
  };
}

}  // namespace ninefold::rules
