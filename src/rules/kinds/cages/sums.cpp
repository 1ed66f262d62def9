// Totals whose digits may repeat: plain, with weights, or the same for several sets.
#include <fmt/core.h>
#include <algorithm>

#include "rules/kind.hpp"

namespace ninefold::rules {
namespace {

constexpr int kHeaviest = 100;

std::string weights_fault(const Rule& rule, const Puzzle& puzzle) {
  const std::vector<int>& weights = rule.numbers;
  if (weights.size() != rule.cells.size()) return "it needs a weight for each cell";
  if (std::any_of(weights.begin(), weights.end(),
                  [](int weight) { return weight < -kHeaviest || weight > kHeaviest; }))
    return fmt::format("its weights must be from {} to {}", -kHeaviest, kHeaviest);
  const int most = kHeaviest * puzzle.shape.size() * static_cast<int>(weights.size());
  return unless_within(rule, "total", -most, most);
}

}  // namespace

template <>
Kind describe<Rule::Kind::sum>() {
  return {
      .id = "sum",
      .title = "Sum",
      .layout = Layout::cage,
      .cells = {1, kMostCells, true},
      .words = {N_("the total of {value} at {first}"),
                N_("The digits in a dotted outline add up to the number in its corner, and may "
                   "repeat.")},
      .look = {.stroke = Stroke::dotted, .label = "{value}"},
      .vary =
          [](const Rule& rule, Words& words, Look&) {
            if (without_repeats(rule.cells).size() != rule.cells.size())
              words.meaning = N_("In a dotted outline, {terms} = {value}.");
          },
      .fault = unless_total,
      .compile = [](const Rule& rule,
                    Compiler& compiler) { compiler.sum(terms_of(rule.cells), rule.value); },
      .teaching = {"sum-bounds"},
      .spellings = {.iss = {{"Sum value cells"}}, .borrows = "killer* cage* diagonal diagonals"},
      .tool = {.name = "Sum with repeats", .value = "Total"},
  };
}

template <>
Kind describe<Rule::Kind::weighted_sum>() {
  return {
      .id = "weightedsum",
      .title = "Equation",
      .layout = Layout::cage,
      .cells = {1, kMostCells, true},
      .fields = "numbers",
      .words = {N_("the equation at {first}"), N_("{terms} = {value}.")},
      .look = {.stroke = Stroke::dotted, .is_lettered = true},
      .fault = weights_fault,
      .compile =
          [](const Rule& rule, Compiler& compiler) {
            std::vector<Term> terms = terms_of(rule.cells);
            for (std::size_t i = 0; i < terms.size(); ++i) terms[i].weight = rule.numbers[i];
            compiler.sum(terms, rule.value);
          },
      .teaching = {"sum-bounds"},
      .spellings = {.iss = {{"Sum weights cells"}}, .borrows = "killer* cage* arrow*"},
      .tool = {.value = "Total",
               .numbers = "Weights",
               .order = "The cells take the weights in turn."},
  };
}

template <>
Kind describe<Rule::Kind::equal_sums>() {
  return {
      .id = "equalsums",
      .title = "Equal sums",
      .layout = Layout::cages,
      .cells = kAnyLine,
      .fields = "numbers",
      .words = {N_("the equal totals from {first}"),
                N_("Dotted outlines marked = with the same letter have the same total.")},
      .look = {.stroke = Stroke::dotted, .label = "=", .is_lettered = true},
      .compile = [](const Rule& rule,
                    Compiler& compiler) { compiler.equal_sums(segments_of(rule)); },
      .teaching = {"sum-bounds"},
      .spellings = {.iss = {{"EqualSum segments"}}, .borrows = "killer* cage*"},
  };
}

}  // namespace ninefold::rules
