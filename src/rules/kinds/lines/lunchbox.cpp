// A sandwich on any line: the digits differ, and those between its lowest and its highest have a
// total.
#include <algorithm>

#include "rules/combinations.hpp"
#include "rules/kind.hpp"

namespace ninefold::rules {
namespace {

/// The places of the two crusts, and the digits between them.
struct Filling {
  std::size_t left;
  std::size_t right;
  Mask digits;
};

/// Adds what the cells may hold with this filling, and these two digits as the crusts.
void support_lunchbox(std::span<const Mask> cells, Filling filling, int low, int high,
                      std::span<Mask> supported) {
  const Mask crusts = bit_of(low) | bit_of(high);
  const Mask rest = up_to(high - 1) & ~up_to(low) & ~filling.digits;
  if (high - low + 1 < std::ssize(cells)) return;
  const auto allowed = [&](std::size_t i) {
    return i == filling.left || i == filling.right ? crusts
           : i > filling.left && i < filling.right ? filling.digits
                                                   : rest;
  };
  for (std::size_t i = 0; i < cells.size(); ++i)
    if ((cells[i] & allowed(i)) == 0) return;
  for (std::size_t i = 0; i < cells.size(); ++i) supported[i] |= allowed(i);
}

void support_lunchbox(std::span<const Mask> cells, Filling filling, std::span<Mask> supported) {
  const Mask ends = cells[filling.left] | cells[filling.right];
  const Mask below = filling.digits == 0 ? ends : ends & up_to(lowest(filling.digits) - 1);
  for (const Digit low : DigitSet::from_bits(below))
    for (const Digit high :
         DigitSet::from_bits(ends & ~up_to(std::max(value_of(low), highest(filling.digits)))))
      support_lunchbox(cells, filling, value_of(low), value_of(high), supported);
}

bool narrow_lunchbox(int total, int size, std::span<Mask> cells) {
  std::array<Mask, Rule::kMaxSize> supported = {};
  for (std::size_t left = 0; left < cells.size(); ++left)
    for (std::size_t right = left + 1; right < cells.size(); ++right) {
      const std::span<const Mask> inner = cells.subspan(left + 1, right - left - 1);
      for (const Mask digits : combinations(size, static_cast<int>(inner.size()), total))
        if (can_hold(inner, digits)) support_lunchbox(cells, {left, right, digits}, supported);
    }
  for (std::size_t i = 0; i < cells.size(); ++i) cells[i] &= supported[i];
  return cells[0] != 0;
}

}  // namespace

template <>
Kind describe<Rule::Kind::lunchbox>() {
  return {
      .id = "lunchbox",
      .title = "Lunchbox",
      .layout = Layout::line,
      .cells = {2, kMostCells, false, true},
      .words =
          {N_("the lunchbox {value} from {first} to {last}"),
           N_("The digits on a broad yellow lunchbox line differ, and those that stand between "
              "its lowest and its highest add up to its number.")},
      .look = {.colour = 0xe8b923,
               .stroke = Stroke::broad,
               .steps = Mark::tick,
               .label = "{value}"},
      .fault =
          [](const Rule& rule, const Puzzle& puzzle) {
            return unless_within(rule, "total", 0,
                                 puzzle.shape.size() * (puzzle.shape.size() - 1) / 2 - 1);
          },
      .compile =
          [](const Rule& rule, Compiler& compiler) {
            compiler.group(rule.cells);
            compiler.filter(rule.cells, [total = rule.value, size = compiler.size()](
                                            std::span<Mask> cells, Mask&) {
              return narrow_lunchbox(total, size, cells);
            });
          },
      .teaching = {"sandwich-bounds"},
      .spellings = {.iss = {{"Lunchbox value cells"}},
                    .names = "lunchbox*",
                    .borrows = "sandwich*"},
      .tool = {.value = "Total"},
  };
}

}  // namespace ninefold::rules
