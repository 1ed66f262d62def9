// Neighbours along a line differ by at least some value: 5 in German whispers, 4 in Dutch.
#include "rules/kind.hpp"

namespace ninefold::rules {
namespace {

int german_gap(int size) { return (size + 1) / 2; }
int dutch_gap(int size) { return german_gap(size) - 1; }

}  // namespace

template <>
Kind describe<Rule::Kind::whispers>() {
  return {
      .id = "whispers",
      .title = "Whispers",
      .layout = Layout::line,
      .cells = {2, kAnyNumber, true},
      .words = {N_("the whispers line from {first} to {last}"),
                N_("Neighbours on a green whispers line differ by at least 5.")},
      .look = {.colour = 0x4fd24f, .stroke = Stroke::plain},
      .vary =
          [](const Rule& rule, Words& words, Look& look) {
            if (rule.value == 4) {
              words.meaning = N_("Neighbours on an orange whispers line differ by at least 4.");
              look = {.colour = 0xff9a00, .stroke = Stroke::plain, .steps = Mark::ring};
            } else if (rule.value != 5) {
              words.meaning = N_(
                  "Neighbours on a green whispers line marked {value} differ by at least {value}.");
              look.label = "{value}";
            }
          },
      .fault = unless_difference,
      .relates = [](int a, int b, const Rule& rule) { return std::abs(a - b) >= rule.value; },
      .compile = tie_related,
      .teaching = {.is_by_pairs = true},
      .spellings =
          {.iss = {{"Whisper value cells"}, {"Whisper cells", 5}},
           .fpuzzles = {{.text = "whispers value Whispers", .by_size = german_gap},
                        {.text = "germanwhispers value German Whispers", .by_size = german_gap},
                        {.text = "dutchwhispers value Dutch Whispers", .by_size = dutch_gap}},
           .sudoku_maker = {{"401"}},
           .sudoku_studio = {{.text = "whisper", .by_size = german_gap},
                             {.text = "dutchWhisper", .by_size = dutch_gap}},
           .sudoku_coach = {{"whisper difference", 5}},
           .names = "whisper*",
           .borrows = "consecutive nonconsecutive"},
      .setting = {.names = "whispers", .by_size = german_gap},
      .tool = {.value = "Least difference", .by_size = german_gap},
  };
}

}  // namespace ninefold::rules
