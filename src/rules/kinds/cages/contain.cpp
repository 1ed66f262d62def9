// Some digits occur in a cage exactly, or at least, so often. Other digits are free.
#include <algorithm>

#include "rules/filters/digit_sets.hpp"
#include "rules/kind.hpp"

namespace ninefold::rules {
namespace {

std::string unless_listed_digits_fit(const Rule& rule, const Puzzle& /*puzzle*/) {
  return rule.digits.empty() || rule.digits.size() > rule.cells.size()
             ? "it must list a digit, and no more digits than it has cells"
             : "";
}

void compile_contents(const Rule& rule, Compiler& compiler) {
  std::vector<Tally> tallies;
  for (const int digit : without_repeats(rule.digits)) {
    const auto count = static_cast<int>(std::count(rule.digits.begin(), rule.digits.end(), digit));
    tallies.push_back({digit, count, rule.kind == Rule::Kind::contain_exact ? count : kMostCells});
  }
  compiler.filter(rule.cells, keep_tallies(std::move(tallies)));
}

std::string look_and_say_fault(const Rule& rule, const Puzzle& /*puzzle*/) {
  const auto is_one_figure = [](int number) { return number >= 0 && number <= 9; };
  if (rule.digits.empty() || rule.digits.size() != rule.numbers.size() ||
      !std::all_of(rule.numbers.begin(), rule.numbers.end(), is_one_figure) ||
      !std::all_of(rule.digits.begin(), rule.digits.end(), is_one_figure))
    return "its clue must be pairs of a count and a digit, each up to 9";
  return without_repeats(rule.digits) == rule.digits ? "" : "it counts a digit twice";
}

}  // namespace

template <>
Kind describe<Rule::Kind::contain_exact>() {
  return {
      .id = "containexact",
      .title = "Contains",
      .layout = Layout::cage,
      .cells = kSomeCells,
      .words =
          {N_("the outline with exactly {digits} at {first}"),
           N_("Each digit in square brackets occurs in its dotted outline exactly as often as it "
              "is listed.")},
      .look = {.stroke = Stroke::dotted, .label = "[{list}]"},
      .fault = unless_listed_digits_fit,
      .compile = compile_contents,
      .symmetry = {Symmetry::Renaming::unlisted},
      .teaching = {"counting"},
      .spellings = {.iss = {{"ContainExact digits cells"}}, .borrows = "killer* cage*"},
      .tool = {.name = "Contains exactly", .digits = "Digits"},
  };
}

template <>
Kind describe<Rule::Kind::contain_at_least>() {
  return {
      .id = "containatleast",
      .title = "Contains",
      .layout = Layout::cage,
      .cells = kSomeCells,
      .words =
          {N_("the outline with {digits} at {first}"),
           N_("Each digit in round brackets occurs in its dotted outline at least as often as it "
              "is listed.")},
      .look = {.stroke = Stroke::dotted, .label = "({list})"},
      .fault = unless_listed_digits_fit,
      .compile = compile_contents,
      .recognise = [](const Rule& rule, int size) -> std::vector<Rule> {
        Rule corner = {Rule::Kind::quadruple, rule.cells, 0, rule.digits};
        std::sort(corner.cells.begin(), corner.cells.end());
        if (corner.cells.empty() || corner.cells[0] % size == size - 1 ||
            corner.cells != square_at(corner.cells[0], size))
          return {};
        return {corner};
      },
      .symmetry = {Symmetry::Renaming::unlisted},
      .teaching = {"counting"},
      .spellings = {.iss = {{"ContainAtLeast digits cells"}}, .borrows = "killer* cage*"},
      .tool = {.name = "Contains at least", .digits = "Digits"},
  };
}

template <>
Kind describe<Rule::Kind::look_and_say>() {
  return {
      .id = "lookandsay",
      .title = "Look and say",
      .layout = Layout::cage,
      .cells = kSomeCells,
      .fields = "numbers",
      .words = {N_("the look-and-say {counts} at {first}"),
                N_("Read a clue in quotes aloud: \"23\" means that its dotted outline has exactly "
                   "two 3s.")},
      .look = {.stroke = Stroke::dotted, .label = "\"{counts}\""},
      .fault = look_and_say_fault,
      .compile =
          [](const Rule& rule, Compiler& compiler) {
            std::vector<Tally> tallies;
            tallies.reserve(rule.digits.size());
            for (std::size_t i = 0; i < rule.digits.size(); ++i)
              tallies.push_back({rule.digits[i], rule.numbers[i], rule.numbers[i]});
            compiler.filter(rule.cells, keep_tallies(std::move(tallies)));
          },
      .teaching = {"counting"},
      .spellings = {.iss = {{"LookAndSay counts cells"}},
                    .sudoku_maker = {{"304"}},
                    .borrows = "killer* cage*"},
      .tool = {.digits = "Digits", .numbers = "How often each occurs"},
  };
}

}  // namespace ninefold::rules
