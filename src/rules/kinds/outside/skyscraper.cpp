// Digits are the heights of towers, and a tower hides the lower ones behind it. A clue counts those
// that are seen, or names the first that is hidden.
#include <algorithm>

#include "rules/filters/automaton.hpp"
#include "rules/kind.hpp"

namespace ninefold::rules {
namespace {

/// A state has the tallest tower so far, and how many are seen.
Automaton skyline_automaton(int clue, int size) {
  const int base = size + 1;
  return {.state_count = base * base,
          .moves = by_function([=](int state, int place, int digit) {
            const int tallest = state / base;
            // The heights differ, so only so many fit behind the tallest.
            if (digit <= tallest) return digit < tallest && place < tallest ? state : kBroken;
            return state % base < clue ? digit * base + state % base + 1 : kBroken;
          }),
          .accepts = [=](int state) { return state == size * base + clue; }};
}

/// A state is the tallest tower so far, until the clue's tower has been hidden.
Automaton first_hidden_automaton(int clue, int size) {
  const int done = size + 1;
  return {.state_count = done + 1,
          .moves = by_function([=](int state, int, int digit) {
            if (state == done) return digit == clue ? kBroken : done;
            if (digit == clue) return state > clue ? done : kBroken;
            return digit > state ? digit : kBroken;
          }),
          .accepts = [=](int state) { return state == done; }};
}

int towers_seen(std::span<const int> digits) {
  int seen = 0;
  for (int tallest = 0; const int digit : digits) {
    seen += digit > tallest ? 1 : 0;
    tallest = std::max(tallest, digit);
  }
  return seen;
}

}  // namespace

template <>
Kind describe<Rule::Kind::skyscraper>() {
  return {
      .id = "skyscraper",
      .title = "Skyscrapers",
      .layout = Layout::outside,
      .cells = kSomeCells,
      .words =
          {N_("the skyscraper clue {value} {side}"),
           N_("A number in a box outside the grid counts the digits that can be seen from there: "
              "those that are higher than all before them."),
           "A high digit near the clue hides too many, and a low one may let too many be seen."},
      .look = {.mark = Mark::frame, .label = "{value}"},
      .fault =
          [](const Rule& rule, const Puzzle& puzzle) {
            return unless_within(rule, "count", 1, puzzle.shape.size());
          },
      .compile =
          [](const Rule& rule, Compiler& compiler) {
            const int size = compiler.size();
            compiler.filter(
                rule.cells,
                read_by([size, clue = rule.value] { return skyline_automaton(clue, size); }, size,
                        size));
          },
      .teaching = {"outside-clue"},
      .spellings = {.iss = {{"Skyscraper ends"}},
                    .fpuzzles = {{"skyscraper Skyscraper"}},
                    .sudoku_maker = {{"503"}},
                    .sudoku_studio = {{"skyscraper"}},
                    .names = "skyscraper*"},
      .setting = {.names = "skyscraper", .percent = 50, .clue = towers_seen},
      .tool = {.value = "Count"},
  };
}

template <>
Kind describe<Rule::Kind::hidden_skyscraper>() {
  return {
      .id = "hiddenskyscraper",
      .title = "Hidden skyscrapers",
      .layout = Layout::outside,
      .cells = kSomeCells,
      .words =
          {N_("the hidden skyscraper {value} {side}"),
           N_("A number on a grey square outside the grid is the first digit from there that is "
              "lower than the one before it."),
           "So the digits rise until they have passed it, and then it comes."},
      .look = {.mark = Mark::square, .label = "{value}"},
      .fault =
          [](const Rule& rule, const Puzzle& puzzle) {
            return unless_within(rule, "digit", 1, puzzle.shape.size());
          },
      .compile =
          [](const Rule& rule, Compiler& compiler) {
            const int size = compiler.size();
            compiler.filter(
                rule.cells,
                read_by([size, clue = rule.value] { return first_hidden_automaton(clue, size); },
                        size, size));
          },
      .teaching = {"outside-clue"},
      .spellings = {.iss = {{"HiddenSkyscraper ends"}}, .names = "skyscraper*"},
      .tool = {.value = "Digit"},
  };
}

}  // namespace ninefold::rules
