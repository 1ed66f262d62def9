// A cage: its digits all differ, and add up to its total if it has one.
#include "rules/kind.hpp"

namespace ninefold::rules {

template <>
Kind describe<Rule::Kind::killer>() {
  return {
      .id = "killer",
      .title = "Killer",
      .layout = Layout::cage,
      .cells = kDifferingCells,
      .words = {N_("the {value} cage at {first}"),
                N_("The digits in a dashed cage differ, and add up to the number in its corner.")},
      .look = {.stroke = Stroke::dashed, .label = "{value}"},
      .vary =
          [](const Rule& rule, Words& words, Look& look) {
            if (rule.value != 0) return;
            words.name = N_("the cage at {first}");
            look.label = "";
          },
      .fault = [](const Rule& rule, const Puzzle& puzzle) -> std::string {
        const int count = static_cast<int>(rule.cells.size());
        const int least = count * (count + 1) / 2;
        return rule.value == 0
                   ? ""
                   : unless_within(rule, "total", least, count * (puzzle.shape.size() + 1) - least);
      },
      .compile =
          [](const Rule& rule, Compiler& compiler) {
            compiler.group(rule.cells);
            if (rule.value != 0) compiler.sum(terms_of(rule.cells), rule.value);
          },
      .recognise =
          [](const Rule& rule, int) {
            // A cell that is listed twice counts twice in the total.
            std::vector<Rule> both = {{rule.kind, without_repeats(rule.cells)}};
            if (both[0].cells == rule.cells) return std::vector<Rule>();
            if (rule.value != 0) both.push_back({Rule::Kind::sum, rule.cells, rule.value});
            return both;
          },
      .teaching = {"cage-combinations"},
      .spellings = {.iss = {{"Cage value cells"}, {"Cage blank cells"}},
                    .fpuzzles = {{"killercage"}},
                    .sudoku_maker = {{"301"}},
                    .sudoku_studio = {{"killer"}},
                    .sudoku_coach = {{"cage sum"}},
                    .names = "killer* cage*"},
      .setting = {"killer"},
      .tool = {.name = "Killer cage", .value = "Total"},
  };
}

}  // namespace ninefold::rules
