// A white dot for a difference and a black one for a ratio, and the ban on unmarked ratios.
#include "rules/kind.hpp"

namespace ninefold::rules {
namespace {

bool have_ratio(int a, int b, const Rule& rule) {
  return a == b * rule.value || b == a * rule.value;
}

std::string unless_ratio(const Rule& rule, const Puzzle& puzzle) {
  return unless_within(rule, "ratio", 2, puzzle.shape.size());
}

}  // namespace

template <>
Kind describe<Rule::Kind::difference>() {
  return {
      .id = "difference",
      .title = "Kropki",
      .layout = Layout::edge,
      .cells = kTwoCells,
      .words = {N_("the white dot between {first} and {second}"),
                N_("Digits joined by a white dot differ by 1.")},
      .look = {.mark = Mark::white_dot},
      .vary =
          [](const Rule& rule, Words& words, Look& look) {
            if (rule.value == 1) return;
            words.meaning = N_("Digits joined by a white dot with a number differ by that number.");
            look.label = "{value}";
          },
      .remark = [](const Puzzle& puzzle) -> std::string_view {
        return has_kind(puzzle, Rule::Kind::nonconsecutive)
                   ? ""
                   : N_("Not all white dots need be given.");
      },
      .fault = unless_difference,
      .relates = [](int a, int b, const Rule& rule) { return std::abs(a - b) == rule.value; },
      .compile = tie_related,
      .teaching = {.technique = "dot", .is_by_pairs = true},
      .spellings = {.iss = {{"WhiteDot edges", 1}},
                    .fpuzzles = {{"difference", 1}},
                    .sudoku_maker = {{"200", 1}},
                    .sudoku_studio = {{"difference", 1}},
                    .sudoku_coach = {{"difference difference", 1}},
                    .names = "kropki",
                    .borrows = "consecutive nonconsecutive"},
      .setting = {.names = "kropki", .values = {1}},
      .tool = {.name = "White dot", .value = "Difference", .usual = 1},
  };
}

template <>
Kind describe<Rule::Kind::ratio>() {
  return {
      .id = "ratio",
      .title = "Kropki",
      .layout = Layout::edge,
      .cells = kTwoCells,
      .words = {N_("the black dot between {first} and {second}"),
                N_("Of two digits joined by a black dot, one is twice the other.")},
      .look = {.mark = Mark::black_dot},
      .vary =
          [](const Rule& rule, Words& words, Look& look) {
            if (rule.value == 2) return;
            words.meaning =
                N_("Of two digits joined by a black dot with a number, one is that many times the "
                   "other.");
            look.label = "{value}";
          },
      .remark = [](const Puzzle& puzzle) -> std::string_view {
        return has_kind(puzzle, Rule::Kind::no_ratio) ? ""
                                                      : N_("Not all black dots need be given.");
      },
      .fault = unless_ratio,
      .relates = have_ratio,
      .compile = tie_related,
      .teaching = {.technique = "dot", .is_by_pairs = true},
      .spellings = {.iss = {{"BlackDot edges", 2}},
                    .fpuzzles = {{"ratio", 2}},
                    .sudoku_maker = {{"201", 2}},
                    .sudoku_studio = {{"ratio", 2}},
                    .sudoku_coach = {{"ratio ratio", 2}},
                    .names = "kropki"},
      .setting = {.names = "kropki", .values = {2}},
      .tool = {.name = "Black dot", .value = "Ratio", .usual = 2},
  };
}

template <>
Kind describe<Rule::Kind::no_ratio>() {
  return {
      .id = "noratio",
      .title = "Kropki",
      .layout = Layout::ban,
      .cells = kExemptPairs,
      .words = {N_("the ban on unmarked ratios"), N_("Of two cells that share an edge and have no "
                                                     "dot, neither is {value} times the other.")},
      .fault = unless_ratio,
      .relates = [](int a, int b, const Rule& rule) { return !have_ratio(a, b, rule); },
      .compile = tie_related,
      .teaching = {.technique = "neighbour-ban", .is_by_pairs = true, .has_separate_ties = true},
      .spellings = {.borrows = "kropki"},
      .tool = {.name = "All black dots are given",
               .value = "Banned ratio",
               .usual = 2,
               .excepts = "difference ratio"},
  };
}

}  // namespace ninefold::rules
