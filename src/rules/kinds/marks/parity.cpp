// A cell that is odd, or even, or has any other choice of digits.
#include "rules/kind.hpp"

namespace ninefold::rules {
namespace {

constexpr Mask kOddDigits = 0x5555;

Mask choices_of(const Rule& rule) {
  Mask digits = 0;
  for (const int digit : rule.digits) digits |= bit_of(digit);
  return digits;
}

}  // namespace

template <>
Kind describe<Rule::Kind::odd>() {
  return {
      .id = "odd",
      .title = "Odd/even",
      .layout = Layout::cell,
      .cells = kOneCell,
      .words = {N_("the odd mark in {first}"), N_("A grey circle holds an odd digit.")},
      .look = {.mark = Mark::disc},
      .compile =
          [](const Rule& rule, Compiler& compiler) {
            compiler.limit(rule.cells[0], kOddDigits & up_to(compiler.size()));
          },
      .teaching = {"parity"},
      .spellings = {.fpuzzles = {{"odd"}},
                    .sudoku_maker = {{"101"}},
                    .sudoku_studio = {{"odd"}},
                    .sudoku_coach = {{"odd"}},
                    .names = "oddeven evenodd"},
      .setting = {.names = "oddeven", .percent = 33},
      .tool = {.name = "Odd"},
  };
}

template <>
Kind describe<Rule::Kind::even>() {
  return {
      .id = "even",
      .title = "Odd/even",
      .layout = Layout::cell,
      .cells = kOneCell,
      .words = {N_("the even mark in {first}"), N_("A grey square holds an even digit.")},
      .look = {.mark = Mark::square},
      .compile =
          [](const Rule& rule, Compiler& compiler) {
            compiler.limit(rule.cells[0], up_to(compiler.size()) & ~kOddDigits);
          },
      .teaching = {"parity"},
      .spellings = {.fpuzzles = {{"even"}},
                    .sudoku_maker = {{"100"}},
                    .sudoku_studio = {{"even"}},
                    .sudoku_coach = {{"even"}},
                    .names = "oddeven evenodd"},
      .setting = {.names = "oddeven", .percent = 33},
      .tool = {.name = "Even"},
  };
}

template <>
Kind describe<Rule::Kind::one_of>() {
  return {
      .id = "oneof",
      .title = "Given candidates",
      .layout = Layout::cell,
      .cells = kOneCell,
      .words = {N_("{choices} in {first}"), N_("{first} is {choices}.")},
      .fault = [](const Rule& rule, const Puzzle& puzzle) -> std::string {
        return rule.digits.empty() || std::ssize(rule.digits) > puzzle.shape.size()
                   ? "it must list some digits, each once"
                   : "";
      },
      .compile = [](const Rule& rule,
                    Compiler& compiler) { compiler.limit(rule.cells[0], choices_of(rule)); },
      .recognise = [](const Rule& rule, int size) -> std::vector<Rule> {
        if (choices_of(rule) == (up_to(size) & kOddDigits)) return {{Rule::Kind::odd, rule.cells}};
        if (choices_of(rule) == (up_to(size) & ~kOddDigits))
          return {{Rule::Kind::even, rule.cells}};
        return {};
      },
      .teaching = {"custom-rule"},
      .tool = {.digits = "Digits"},
  };
}

}  // namespace ninefold::rules
