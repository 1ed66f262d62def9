// The first X digits of a row or column add up to a clue, where X is the first of them.
#include <numeric>

#include "rules/combinations.hpp"
#include "rules/filters/digit_sets.hpp"
#include "rules/kind.hpp"

namespace ninefold::rules {
namespace {

/// Calls `visit` with each first digit, and each set of digits that can follow it in the sum.
template <class Visit>
void for_each_x_sum(Mask firsts, int total, int size, Visit visit) {
  for (const Digit digit : DigitSet::from_bits(firsts)) {
    const int first = value_of(digit);
    for (const Mask others : combinations(size, first - 1, total - first))
      if ((others & bit_of(first)) == 0) visit(first, others);
  }
}

bool narrow_x_sum(int total, std::span<Mask> cells) {
  const int size = static_cast<int>(cells.size());
  std::array<Mask, Rule::kMaxSize> supported = {};
  for_each_x_sum(cells[0], total, size, [&](int first, Mask others) {
    const Mask rest = up_to(size) & ~(others | bit_of(first));
    if (!can_hold(cells.subspan(1, first - 1), others) || !can_hold(cells.subspan(first), rest))
      return;
    supported[0] |= bit_of(first);
    for (int i = 1; i < size; ++i) supported[i] |= i < first ? others : rest;
  });
  for (int i = 0; i < size; ++i) cells[i] &= supported[i];
  return cells[0] != 0;
}

std::vector<Way> ways_of_x_sum(const Rule& rule, const Puzzle& puzzle) {
  const int size = puzzle.shape.size();
  std::vector<Way> ways;
  for_each_x_sum(up_to(size), rule.value, size, [&](int first, Mask others) {
    Way& way = ways.emplace_back(
        Way{digits_in_words(bit_of(first), "", puzzle), {{rule.cells[0], bit_of(first)}}});
    if (first > 1) way.name += " followed by " + digits_in_words(others, "+", puzzle);
    for (int i = 1; i < first; ++i) way.limits.emplace_back(rule.cells[i], others);
  });
  return ways;
}

}  // namespace

template <>
Kind describe<Rule::Kind::x_sum>() {
  return {
      .id = "xsum",
      .title = "X-sums",
      .layout = Layout::outside,
      .cells = kSomeCells,
      .words = {N_("the X-sum {value} {side}"),
                N_("A number in a circle outside the grid is the total of the first X digits from "
                   "there, where X is the first of them.")},
      .look = {.mark = Mark::ring, .label = "{value}"},
      .fault =
          [](const Rule& rule, const Puzzle& puzzle) {
            return unless_within(rule, "total", 1,
                                 puzzle.shape.size() * (puzzle.shape.size() + 1) / 2);
          },
      .compile =
          [](const Rule& rule, Compiler& compiler) {
            compiler.filter(rule.cells, [total = rule.value](std::span<Mask> cells, Mask&) {
              return narrow_x_sum(total, cells);
            });
          },
      .teaching = {.technique = "outside-clue", .ways = ways_of_x_sum},
      .spellings = {.iss = {{"XSum ends"}},
                    .fpuzzles = {{"xsum X Sum"}},
                    .sudoku_maker = {{"502"}},
                    .sudoku_studio = {{"xsum"}},
                    .names = "xsum*"},
      .setting = {.names = "xsum",
                  .percent = 40,
                  .clue =
                      [](std::span<const int> digits) {
                        return std::accumulate(digits.begin(), digits.begin() + digits[0], 0);
                      }},
      .tool = {.value = "Total"},
  };
}

}  // namespace ninefold::rules
