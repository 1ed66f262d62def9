// A cage's digits differ, and no choice of them adds up to its number.
#include <bitset>

#include "rules/filters/digit_sets.hpp"
#include "rules/kind.hpp"

namespace ninefold::rules {
namespace {

constexpr int kLargestTotalOfASet = Rule::kMaxSize * (Rule::kMaxSize + 1) / 2;

bool avoids_total(Mask digits, const Rule& rule, int /*size*/) {
  std::bitset<kLargestTotalOfASet + 1> totals = 1;
  for (const Digit digit : DigitSet::from_bits(digits)) totals |= totals << value_of(digit);
  return !totals[rule.value];
}

}  // namespace

template <>
Kind describe<Rule::Kind::rellik>() {
  return {
      .id = "rellik",
      .title = "Rellik",
      .layout = Layout::cage,
      .cells = kDifferingCells,
      .words = {N_("the rellik cage at {first}"),
                N_("The digits in a cage marked ≠ differ, and no one or more of them add up to its "
                   "number.")},
      .look = {.stroke = Stroke::dashed, .label = "≠{value}"},
      .fault = [](const Rule& rule,
                  const Puzzle&) { return unless_within(rule, "total", 1, kLargestTotalOfASet); },
      .compile = [](const Rule& rule,
                    Compiler& compiler) { hold_a_set(rule, compiler, avoids_total); },
      .teaching = {.technique = "cage-combinations",
                   .ways =
                       [](const Rule& rule, const Puzzle& puzzle) {
                         return ways_of_sets(rule, puzzle, avoids_total);
                       }},
      .spellings = {.iss = {{"RellikCage value cells"}},
                    .names = "rellik",
                    .borrows = "killer* cage*"},
      .tool = {.name = "Rellik cage", .value = "Banned total"},
  };
}

}  // namespace ninefold::rules
