// A digit in a circle says how many of the circles hold it. So the digits that occur add up to the
// number of circles.
#include <algorithm>

#include "rules/combinations.hpp"
#include "rules/filters/digit_sets.hpp"
#include "rules/kind.hpp"

namespace ninefold::rules {
namespace {

/// Calls `visit` with each set of digits that has the total.
template <class Visit>
void for_each_set_with(int total, int size, Visit visit) {
  for (int count = 1; count <= size; ++count)
    for (const Mask digits : combinations(size, count, total)) visit(digits);
}

/// Keeps the circles to the sets that have every `needed` digit, and only `roomy` ones. Returns the
/// digits that all those sets have; none if there is no set.
std::optional<Mask> keep_to_sets(std::span<Mask> circles, Mask needed, Mask roomy, int size) {
  Mask possible = 0;
  Mask common = 0xffff;
  for_each_set_with(static_cast<int>(circles.size()), size, [&](Mask digits) {
    if (((needed & ~digits) | (digits & ~roomy)) != 0 || !can_hold(circles, digits)) return;
    possible |= digits;
    common &= digits;
  });
  for (Mask& cell : circles) cell &= possible;
  return possible == 0 ? std::nullopt : std::optional(common);
}

/// A digit that is in the circles is so in as many rows, as many columns and as many boxes as it
/// says. It narrows the circles, and then any other cells of the grid.
class CircleCounter {
 public:
  CircleCounter(std::span<const int> cells, std::size_t circle_count, const Geometry& geometry)
      : size_(geometry.size()), circle_count_(circle_count) {
    for (const int cell : cells)
      houses_.push_back(
          {geometry.row(Cell(cell)), geometry.column(Cell(cell)), geometry.box(Cell(cell))});
  }

  bool operator()(std::span<Mask> cells, Mask& required) const {
    const std::span<Mask> circles = cells.first(circle_count_);
    const bool has_others = cells.size() > circle_count_;
    ByHouse inside = {};
    ByHouse outside = {};
    Mask needed = 0;
    for (std::size_t i = 0; i < cells.size(); ++i)
      for (int type = 0; type < 3; ++type)
        (i < circle_count_ ? inside : outside)[type][houses_[i][type]] |= cells[i];
    for (const Mask cell : circles) needed |= is_single(cell) ? cell : 0;
    // For each type of house, the digits that are in enough houses already, and those that need
    // every house that is open to them.
    std::array<Mask, 3> sated = {};
    std::array<Mask, 3> scarce = {};
    Mask roomy = up_to(size_);
    for (int type = 0; type < 3; ++type)
      for (int digit = 1; digit <= size_; ++digit) {
        const Mask bit = bit_of(digit);
        const int open = houses_with(digit, inside[type]);
        const int bound = has_others ? size_ - houses_with(digit, outside[type]) : 0;
        if (open < digit || bound > digit) roomy &= ~bit;
        if (bound > 0) needed |= bit;
        if (bound == digit) sated[type] |= bit;
        if (open == digit) scarce[type] |= bit;
      }
    const std::optional<Mask> common = keep_to_sets(circles, needed, roomy, size_);
    if (!common) return false;
    for (std::size_t i = 0; has_others && i < cells.size(); ++i)
      for (int type = 0; type < 3; ++type)
        cells[i] &= i < circle_count_ ? ~(sated[type] & outside[type][houses_[i][type]])
                                      : ~(scarce[type] & *common & inside[type][houses_[i][type]]);
    if (has_others) return true;
    required |= *common;
    for (const Digit digit : DigitSet::from_bits(*common))
      if (const int value = value_of(digit); !keep_tally({value, value, value}, circles))
        return false;
    return true;
  }

 private:
  /// Digits for each row, column and box.
  using ByHouse = std::array<std::array<Mask, Rule::kMaxSize>, 3>;

  static int houses_with(int digit, const ByHouse::value_type& houses) {
    int count = 0;
    for (const Mask digits : houses) count += digits >> (digit - 1) & 1;
    return count;
  }

  int size_;
  std::size_t circle_count_;
  /// The row, column and box of each cell. Without boxes, the row stands for the box.
  std::vector<std::array<int, 3>> houses_;
};

void compile_circles(const Rule& rule, Compiler& compiler) {
  const Geometry& geometry = compiler.geometry();
  compiler.filter(rule.cells, CircleCounter(rule.cells, rule.cells.size(), geometry));
  std::vector<int> grid = rule.cells;
  for (const Cell cell : geometry.cells()) grid.push_back(cell.index);
  grid = without_repeats(grid);
  compiler.implied_filter(grid, CircleCounter(grid, rule.cells.size(), geometry));
}

std::vector<Way> ways_of_circles(const Rule& rule, const Puzzle& puzzle) {
  std::vector<Way> ways;
  for_each_set_with(static_cast<int>(rule.cells.size()), puzzle.shape.size(), [&](Mask digits) {
    Way& way = ways.emplace_back(Way{digits_in_words(digits, "+", puzzle), {}});
    for (const int cell : rule.cells) way.limits.emplace_back(cell, digits);
  });
  return ways;
}

}  // namespace

template <>
Kind describe<Rule::Kind::counting_circles>() {
  return {
      .id = "countingcircles",
      .title = "Counting circles",
      .layout = Layout::cells,
      .cells = kSomeCells,
      .words = {N_("the circles from {first}"),
                N_("A digit in a circle says how many of the circles hold that digit."),
                "So the different digits in them add up to the number of circles."},
      .look = {.mark = Mark::ring},
      .compile = compile_circles,
      .teaching = {.technique = "counting",
                   .ways = ways_of_circles,
                   .lead = "those digits can only be"},
      .spellings = {.iss = {{"CountingCircles cells"}}, .names = "countingcircle*"},
  };
}

}  // namespace ninefold::rules
