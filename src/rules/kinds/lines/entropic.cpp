// Any three cells in a row on a line hold a low, a middle and a high digit.
#include "rules/filters/classes.hpp"
#include "rules/kind.hpp"

namespace ninefold::rules {

template <>
Kind describe<Rule::Kind::entropic>() {
  return {
      .id = "entropic",
      .title = "Entropic",
      .layout = Layout::line,
      .cells = kAnyLine,
      .words =
          {N_("the entropic line from {first} to {last}"),
           N_("Any three cells in a row on a peach entropic line hold a low, a middle and a high "
              "digit: {classes}."),
           "So every third cell is in the same group."},
      .look = {.colour = 0xffab73, .stroke = Stroke::plain, .steps = Mark::triangle},
      .class_of = height_of,
      .compile = [](const Rule& rule, Compiler& compiler) { cycle_classes(rule, compiler, 3); },
      .symmetry = {Symmetry::Renaming::classes},
      .teaching = {.ways = [](const Rule& rule,
                              const Puzzle& puzzle) { return ways_of_cycle(rule, puzzle, 3); },
                   .lead = "the order can only be"},
      .spellings = {.iss = {{"Entropic cells"}},
                    .fpuzzles = {{"entropicline Entropic Line"}},
                    .sudoku_maker = {{"406"}},
                    .names = "entrop*"},
      .setting = {"entropic entropy"},
      .tool = {.name = "Entropic line"},
  };
}

}  // namespace ninefold::rules
