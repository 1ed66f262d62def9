// No two digits of a line are equal or consecutive, wherever they stand on it.
#include "rules/filters/digit_sets.hpp"
#include "rules/kind.hpp"

namespace ninefold::rules {
namespace {

bool has_no_neighbours(Mask digits, const Rule& /*rule*/, int /*size*/) {
  return (digits & digits >> 1) == 0;
}

}  // namespace

template <>
Kind describe<Rule::Kind::nabner>() {
  return {
      .id = "nabner",
      .title = "Nabner",
      .layout = Layout::line,
      .cells = {2, kAnyNumber, true, true},
      .words = {N_("the nabner line from {first} to {last}"),
                N_("No two digits anywhere on a yellow nabner line are equal or consecutive.")},
      .look = {.colour = 0xd4c432, .stroke = Stroke::plain, .steps = Mark::cross},
      .relates = [](int a, int b, const Rule&) { return std::abs(a - b) > 1; },
      .relates_all = true,
      .compile =
          [](const Rule& rule, Compiler& compiler) {
            hold_a_set(rule, compiler, has_no_neighbours);
            compiler.clique(without_repeats(rule.cells), relation_of(rule, compiler.size()));
          },
      .symmetry = {Symmetry::Renaming::reversal},
      .teaching = {.ways =
                       [](const Rule& rule, const Puzzle& puzzle) {
                         return ways_of_sets(rule, puzzle, has_no_neighbours);
                       }},
      .spellings = {.fpuzzles = {{"nabner Nabner"}},
                    .names = "nabner",
                    .borrows = "consecutive nonconsecutive renban*"},
      .setting = {.names = "nabner", .longest = 4},
  };
}

}  // namespace ninefold::rules
