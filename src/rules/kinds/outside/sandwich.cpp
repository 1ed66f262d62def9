// The digits between the lowest and the highest of a row or column add up to a clue.
#include <algorithm>

#include "rules/combinations.hpp"
#include "rules/kind.hpp"

namespace ninefold::rules {
namespace {

/// Adds what the cells may hold if the crusts are at these two places.
void support_sandwich(int total, std::span<const Mask> cells, int left, int right,
                      std::span<Mask> supported) {
  const int size = static_cast<int>(cells.size());
  const Mask crusts = bit_of(1) | bit_of(size);
  if (((cells[left] | cells[right]) & crusts) != crusts) return;
  const std::span<const Mask> inner = cells.subspan(left + 1, right - left - 1);
  std::array<Mask, Rule::kMaxSize> outer;
  const int outer_count = size - 2 - static_cast<int>(inner.size());
  std::copy(cells.begin() + right + 1, cells.end(),
            std::copy_n(cells.begin(), left, outer.begin()));
  Mask inside = 0;
  Mask outside = 0;
  bool fits = false;
  for (const Mask filling : combinations(size, static_cast<int>(inner.size()), total)) {
    const Mask rest = up_to(size) & ~(crusts | filling);
    if ((filling & crusts) != 0 || !can_hold(inner, filling) ||
        !can_hold(std::span(outer).first(outer_count), rest))
      continue;
    inside |= filling;
    outside |= rest;
    fits = true;
  }
  for (int i = 0; fits && i < size; ++i)
    supported[i] |= i == left || i == right ? crusts : i > left && i < right ? inside : outside;
}

bool narrow_sandwich(int total, std::span<Mask> cells) {
  const int size = static_cast<int>(cells.size());
  const Mask crusts = bit_of(1) | bit_of(size);
  std::array<Mask, Rule::kMaxSize> supported = {};
  for (int left = 0; left < size; ++left)
    for (int right = left + 1; (cells[left] & crusts) != 0 && right < size; ++right)
      if ((cells[right] & crusts) != 0) support_sandwich(total, cells, left, right, supported);
  for (int i = 0; i < size; ++i) cells[i] &= supported[i];
  return cells[0] != 0;
}

std::string sandwich_fault(const Rule& rule, const Puzzle& puzzle) {
  const int size = puzzle.shape.size();
  const int most = size * (size - 1) / 2 - 1;
  if (rule.value == 1 || rule.value == most - 1) return "no digits have that total";
  return unless_within(rule, "total", 0, most);
}

std::vector<Way> ways_of_sandwich(const Rule& rule, const Puzzle& puzzle) {
  const Geometry geometry(puzzle.shape);
  const Mask crusts = bit_of(1) | bit_of(geometry.size());
  std::vector<Way> ways;
  for (const int left : rule.cells)
    for (const int right : rule.cells) {
      if (left >= right) continue;
      Way& way = ways.emplace_back(
          Way{geometry.name(Cell(left)) + " and " + geometry.name(Cell(right)), {}});
      for (const int cell : rule.cells)
        way.limits.emplace_back(cell, cell == left || cell == right ? crusts : ~crusts);
    }
  return ways;
}

int sandwich_clue(std::span<const int> digits) {
  int total = 0;
  bool is_inside = false;
  for (const int digit : digits) {
    const bool is_crust = digit == 1 || digit == std::ssize(digits);
    is_inside ^= is_crust;
    if (is_inside && !is_crust) total += digit;
  }
  return total;
}

}  // namespace

template <>
Kind describe<Rule::Kind::sandwich>() {
  return {
      .id = "sandwich",
      .title = "Sandwich",
      .layout = Layout::outside,
      .cells = kSomeCells,
      .words =
          {N_("the sandwich {value} of {line}"),
           N_("A plain number outside a row or column is the total of the digits between its 1 "
              "and its {size}.")},
      .look = {.label = "{value}"},
      .fault = sandwich_fault,
      .compile =
          [](const Rule& rule, Compiler& compiler) {
            compiler.filter(rule.cells, [total = rule.value](std::span<Mask> cells, Mask&) {
              return narrow_sandwich(total, cells);
            });
          },
      .teaching = {.technique = "sandwich-bounds",
                   .ways = ways_of_sandwich,
                   .lead = "the cells between them can make that total only if they are in"},
      .spellings = {.iss = {{"Sandwich value line"}},
                    .fpuzzles = {{"sandwichsum"}},
                    .sudoku_maker = {{"501"}},
                    .sudoku_studio = {{"sandwich"}},
                    .sudoku_coach = {{"sandwich value"}},
                    .names = "sandwich*"},
      .setting = {.names = "sandwich", .clue = sandwich_clue, .is_one_sided = true},
      .tool = {.value = "Total"},
  };
}

}  // namespace ninefold::rules
