// The ends of a line are far enough apart, and no inner digit lies from one of them to the other.
#include <algorithm>

#include "rules/filters/digit_sets.hpp"
#include "rules/kind.hpp"

namespace ninefold::rules {
namespace {

int half_rounded_down(int size) { return size / 2; }

Mask outside_of(int a, int b) { return up_to(std::min(a, b) - 1) | ~up_to(std::max(a, b)); }

bool narrow_lockout(int gap, std::span<Mask> cells) {
  const std::span<Mask> inner = cells.subspan(1, cells.size() - 2);
  Mask firsts = 0;
  Mask lasts = 0;
  Mask allowed = 0;
  for (const Digit first : DigitSet::from_bits(cells.front())) {
    const int a = value_of(first);
    for (const Digit last :
         DigitSet::from_bits(cells.back() & outside_of(a - gap + 1, a + gap - 1))) {
      const Mask outside = outside_of(a, value_of(last));
      if (std::any_of(inner.begin(), inner.end(), [&](Mask cell) { return (cell & outside) == 0; }))
        continue;
      firsts |= bit_of(a);
      lasts |= bit_of(value_of(last));
      allowed |= outside;
    }
  }
  cells.front() = firsts;
  cells.back() = lasts;
  for (Mask& cell : inner) cell &= allowed;
  return firsts != 0;
}

std::vector<Way> ways_of_lockout(const Rule& rule, const Puzzle& puzzle) {
  std::vector<Way> ways;
  for (int low = 1; low <= puzzle.shape.size(); ++low)
    for (int high = low + rule.value; high <= puzzle.shape.size(); ++high) {
      const Mask ends = bit_of(low) | bit_of(high);
      ways.push_back({digits_in_words(ends, " with ", puzzle),
                      {{rule.cells.front(), ends}, {rule.cells.back(), ends}}});
    }
  return ways;
}

}  // namespace

template <>
Kind describe<Rule::Kind::lockout>() {
  return {
      .id = "lockout",
      .title = "Lockout line",
      .layout = Layout::line,
      .cells = kAnyLine,
      .words =
          {N_("the lockout line from {first} to {last}"),
           N_("The two diamonds of a lockout line differ by at least {value}, and the digits on "
              "it are below both or above both.")},
      .look = {.colour = 0x7f9be6,
               .stroke = Stroke::plain,
               .mark = Mark::diamond,
               .last = Mark::diamond},
      .fault = unless_difference,
      .compile =
          [](const Rule& rule, Compiler& compiler) {
            const int gap = rule.value;
            compiler.tie(rule.cells.front(), rule.cells.back(),
                         compiler.relation([&](int a, int b) { return std::abs(a - b) >= gap; }));
            compiler.filter(rule.cells, [gap](std::span<Mask> cells, Mask&) {
              return narrow_lockout(gap, cells);
            });
          },
      .symmetry = {Symmetry::Renaming::reversal},
      .teaching = {.ways = ways_of_lockout, .lead = "the diamonds can only be"},
      .spellings = {.iss = {{"Lockout value cells"}},
                    .fpuzzles = {{.text = "lockout Lockout Line", .by_size = half_rounded_down}},
                    .sudoku_maker = {{.text = "407", .by_size = half_rounded_down}},
                    .sudoku_studio = {{.text = "lockout",
                                       .by_size = [](int size) { return (size - 1) / 2; }}},
                    .names = "lockout"},
      .tool = {.value = "Least difference", .by_size = half_rounded_down},
  };
}

}  // namespace ninefold::rules
