// Two cells with a total, mostly X for 10 or V for 5, and the ban on those where they are unmarked.
#include "rules/kind.hpp"

namespace ninefold::rules {

template <>
Kind describe<Rule::Kind::xv>() {
  return {
      .id = "xv",
      .title = "XV",
      .layout = Layout::edge,
      .cells = kTwoCells,
      .words = {N_("the {value} between {first} and {second}"),
                N_("Digits joined by a number add up to it.")},
      .look = {.label = "{value}"},
      .vary =
          [](const Rule& rule, Words& words, Look& look) {
            if (rule.value == 10) {
              words = {N_("the X between {first} and {second}"),
                       N_("Digits joined by an X add up to 10.")};
              look.label = "X";
            } else if (rule.value == 5) {
              words = {N_("the V between {first} and {second}"),
                       N_("Digits joined by a V add up to 5.")};
              look.label = "V";
            }
          },
      .remark = [](const Puzzle& puzzle) -> std::string_view {
        return has_kind(puzzle, Rule::Kind::no_xv) ? "" : N_("Not all need be given.");
      },
      .fault = unless_total,
      .relates = [](int a, int b, const Rule& rule) { return a + b == rule.value; },
      .compile = [](const Rule& rule,
                    Compiler& compiler) { compiler.sum(terms_of(rule.cells), rule.value); },
      .teaching = {.technique = "dot", .is_by_pairs = true},
      // People write "digits joined by an X sum to 10".
      .spellings = {.iss = {{"X edges", 10}, {"V edges", 5}},
                    .fpuzzles = {{"xv X", 10}, {"xv V", 5}},
                    .sudoku_maker = {{"202"}},
                    .sudoku_studio = {{"xv"}},
                    .sudoku_coach = {{"twoCellSum sum"}},
                    .borrows = "xsum*"},
      .setting = {.names = "xv", .values = {5, 10}},
      .tool = {.name = "X or V", .value = "Total", .usual = 10},
  };
}

template <>
Kind describe<Rule::Kind::no_xv>() {
  return {
      .id = "noxv",
      .title = "XV",
      .layout = Layout::ban,
      .cells = kExemptPairs,
      .words = {N_("the ban on an unmarked X or V"),
                N_("Cells that share an edge and have no X or V add up to neither 5 nor 10.")},
      .vary =
          [](const Rule& rule, Words& words, Look&) {
            if (rule.value != 0)
              words = {N_("the ban on an unmarked total of {value}"),
                       N_("Cells that share an edge and have no mark never add up to {value}.")};
          },
      .fault =
          [](const Rule& rule, const Puzzle& puzzle) {
            return unless_within(rule, "total", 0, 2 * puzzle.shape.size());
          },
      .relates =
          [](int a, int b, const Rule& rule) {
            return rule.value == 0 ? a + b != 5 && a + b != 10 : a + b != rule.value;
          },
      .compile = tie_related,
      .teaching = {.technique = "neighbour-ban", .is_by_pairs = true, .has_separate_ties = true},
      .spellings = {.sudoku_studio = {{"antiX", 10}, {"antiV", 5}}},
      .tool = {.name = "All X and V are given", .excepts = "xv"},
  };
}

}  // namespace ninefold::rules
