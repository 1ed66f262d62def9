// The digits of a line all differ and form an unbroken run, in any order.
#include "rules/filters/digit_sets.hpp"
#include "rules/kind.hpp"

namespace ninefold::rules {
namespace {

bool is_unbroken_run(Mask digits, const Rule& /*rule*/, int /*size*/) {
  return highest(digits) - lowest(digits) + 1 == std::popcount(digits);
}

}  // namespace

template <>
Kind describe<Rule::Kind::renban>() {
  return {
      .id = "renban",
      .title = "Renban",
      .layout = Layout::line,
      .cells = {1, kAnyNumber, true, true},
      .words = {N_("the renban line from {first} to {last}"),
                N_("A pink renban line holds consecutive digits, in any order.")},
      .look = {.colour = 0xf067f0, .stroke = Stroke::broad},
      .relates =
          [](int a, int b, const Rule& rule) {
            return a != b && std::abs(a - b) < std::ssize(rule.cells);
          },
      .relates_all = true,
      .compile = [](const Rule& rule,
                    Compiler& compiler) { hold_a_set(rule, compiler, is_unbroken_run); },
      .symmetry = {Symmetry::Renaming::reversal},
      .teaching = {.ways =
                       [](const Rule& rule, const Puzzle& puzzle) {
                         return ways_of_sets(rule, puzzle, is_unbroken_run);
                       }},
      .spellings = {.iss = {{"Renban distinct"}},
                    .fpuzzles = {{"renban Renban"}},
                    .sudoku_maker = {{"400"}},
                    .sudoku_studio = {{"renban"}},
                    .sudoku_coach = {{"renban joined"}},
                    .names = "renban*",
                    .borrows = "consecutive nonconsecutive"},
      .setting = {"renban"},
  };
}

}  // namespace ninefold::rules
