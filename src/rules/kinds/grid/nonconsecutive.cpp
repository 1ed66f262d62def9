// Edge neighbours do not differ by 1, or by another value. It is the negative of the white dot.
#include "rules/kind.hpp"

namespace ninefold::rules {

template <>
Kind describe<Rule::Kind::nonconsecutive>() {
  return {
      .id = "nonconsecutive",
      .title = "Non-consecutive",
      .layout = Layout::ban,
      .cells = kExemptPairs,
      .words = {N_("the non-consecutive rule"),
                N_("Cells that share an edge never differ by {value}.")},
      .vary =
          [](const Rule& rule, Words& words, Look&) {
            if (rule.value != 1) words.name = N_("the ban on a difference of {value}");
            if (!rule.cells.empty())
              words.meaning =
                  N_("Cells that share an edge and have no dot never differ by {value}.");
          },
      .fault = unless_difference,
      .relates = [](int a, int b, const Rule& rule) { return std::abs(a - b) != rule.value; },
      .compile = tie_related,
      .teaching = {.technique = "neighbour-ban", .is_by_pairs = true, .has_separate_ties = true},
      .spellings = {.iss = {{"AntiConsecutive", 1}},
                    .sudoku_maker = {{"15", 1}},
                    .sudoku_studio = {{"consecutive orth", 1}},
                    .sudoku_coach = {{"nonconsecutive", 1}},
                    .names = "consecutive nonconsecutive",
                    .borrows = "kropki"},
      .setting = {"nonconsecutive", {1}},
      .tool = {.value = "Banned difference", .usual = 1, .excepts = "difference ratio"},
  };
}

}  // namespace ninefold::rules
