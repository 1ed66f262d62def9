// Digits rise from the bulb, or on a slow thermometer never fall. A fork is several thermometers
// that share cells.
#include "rules/kind.hpp"

namespace ninefold::rules {

template <>
Kind describe<Rule::Kind::thermo>() {
  return {
      .id = "thermo",
      .title = "Thermo",
      .layout = Layout::line,
      .cells = {2, kMostCells, false, true},
      .words = {N_("the thermometer from {first} to {last}"),
                N_("Digits rise along a grey thermometer, from its bulb.")},
      .look = {.stroke = Stroke::band, .mark = Mark::disc},
      .relates = [](int a, int b, const Rule&) { return a < b; },
      .compile =
          [](const Rule& rule, Compiler& compiler) {
            compiler.group(rule.cells);
            tie_related(rule, compiler);
          },
      .teaching = {"thermo-bounds"},
      .spellings = {.iss = {{"Thermo cells"}},
                    .fpuzzles = {{"thermometer"}},
                    .sudoku_maker = {{"300"}},
                    .sudoku_studio = {{"thermo"}},
                    .sudoku_coach = {{"thermometer"}},
                    .names = "thermo*"},
      .setting = {"thermo"},
      .tool = {.name = "Thermometer", .order = "It starts at the bulb."},
  };
}

template <>
Kind describe<Rule::Kind::slow_thermo>() {
  return {
      .id = "slowthermo",
      .title = "Slow thermo",
      .layout = Layout::line,
      .cells = {2, kMostCells},
      .words = {N_("the slow thermometer from {first} to {last}"),
                N_("Digits rise or stay the same along a blue slow thermometer, from its bulb.")},
      .look = {.colour = 0x6495ed, .stroke = Stroke::cased, .mark = Mark::disc},
      .relates = [](int a, int b, const Rule&) { return a <= b; },
      .compile = tie_related,
      .teaching = {"thermo-bounds"},
      .spellings = {.fpuzzles = {{"slowthermometer Slow Thermometer"}},
                    .sudoku_maker = {{"300 slow"}},
                    .sudoku_studio = {{"slowThermo"}},
                    .borrows = "thermo*"},
      .setting = {"slowthermo slow slowthermometer"},
      .tool = {.name = "Slow thermometer", .order = "It starts at the bulb."},
  };
}

}  // namespace ninefold::rules
