// Any m cells in a row on a line leave different remainders by m. With 2 it is a parity line.
#include "rules/filters/classes.hpp"
#include "rules/kind.hpp"

namespace ninefold::rules {

template <>
Kind describe<Rule::Kind::modular>() {
  return {
      .id = "modular",
      .title = "Modular",
      .layout = Layout::line,
      .cells = kAnyLine,
      .words = {N_("the modular line from {first} to {last}"),
                N_("Any three cells in a row on a teal modular line hold a digit from each of "
                   "{classes}."),
                "So every third cell is in the same group."},
      .look = {.colour = 0x33bbbb, .stroke = Stroke::plain, .steps = Mark::square},
      .vary =
          [](const Rule& rule, Words& words, Look& look) {
            if (rule.value == 2) {
              words = {N_("the parity line from {first} to {last}"),
                       N_("Odd and even digits take turns along a red parity line.")};
              look = {.colour = 0xf2605c, .stroke = Stroke::plain, .steps = Mark::spot};
            } else if (rule.value != 3) {
              words.meaning =
                  N_("Any {value} cells in a row on a teal modular line marked {value} leave "
                     "different remainders when divided by {value}.");
              words.insight = "So the remainders repeat after {value} cells.";
              look.label = "{value}";
            }
          },
      .fault =
          [](const Rule& rule, const Puzzle& puzzle) {
            return unless_within(rule, "modulus", 2, puzzle.shape.size());
          },
      .class_of = [](int digit, const Rule& rule, int) { return (digit - 1) % rule.value; },
      .compile = [](const Rule& rule,
                    Compiler& compiler) { cycle_classes(rule, compiler, rule.value); },
      .symmetry = {Symmetry::Renaming::classes},
      .teaching = {.ways =
                       [](const Rule& rule, const Puzzle& puzzle) {
                         return ways_of_cycle(rule, puzzle, rule.value);
                       },
                   .lead = "the order can only be"},
      .spellings = {.iss = {{"Modular value cells"}},
                    .fpuzzles = {{"modularline Modular Line", 3}},
                    .sudoku_maker = {{"406", 3}, {"406", 2}, {"406", 4}},
                    .names = "modular"},
      .setting = {"modular", {3}},
      .tool = {.name = "Modular line", .value = "Modulus", .usual = 3},
  };
}

}  // namespace ninefold::rules
