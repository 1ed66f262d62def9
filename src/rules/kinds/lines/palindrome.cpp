// A line reads the same from both ends.
#include "rules/kind.hpp"

namespace ninefold::rules {

template <>
Kind describe<Rule::Kind::palindrome>() {
  return {
      .id = "palindrome",
      .title = "Palindrome",
      .layout = Layout::line,
      .cells = {2, kAnyNumber, true},
      .words = {N_("the palindrome from {first} to {last}"),
                N_("A grey palindrome line reads the same from both ends.")},
      .look = {.stroke = Stroke::dashed},
      .compile =
          [](const Rule& rule, Compiler& compiler) {
            const Relation same = compiler.relation([](int a, int b) { return a == b; });
            const std::vector<int>& cells = rule.cells;
            for (std::size_t i = 0; i < cells.size() / 2; ++i)
              compiler.tie(cells[i], cells[cells.size() - 1 - i], same);
          },
      .teaching = {.is_by_pairs = true, .has_separate_ties = true},
      .spellings = {.iss = {{"Palindrome cells"}},
                    .fpuzzles = {{"palindrome"}},
                    .sudoku_maker = {{"402"}},
                    .sudoku_studio = {{"palindrome"}},
                    .sudoku_coach = {{"palindromeLine joined"}},
                    .names = "palindrom*"},
  };
}

}  // namespace ninefold::rules
