// The inner digits of a line lie strictly between its two ends, either of which may be the low one.
#include "rules/kind.hpp"

namespace ninefold::rules {
namespace {

bool narrow_between(std::span<Mask> cells, Mask& /*required*/) {
  const std::span<Mask> inner = cells.subspan(1, cells.size() - 2);
  std::array<Mask, 2> ends = {};
  Mask inside = 0;
  for (const int low_end : {0, 1}) {
    Mask low = low_end == 0 ? cells.front() : cells.back();
    Mask high = low_end == 0 ? cells.back() : cells.front();
    const Mask range = up_to(highest(high) - 1) & ~up_to(lowest(low));
    for (const Mask cell : inner) {
      low &= up_to(highest(cell & range) - 1);
      high &= ~up_to(lowest(cell & range));
    }
    if (low == 0 || high == 0) continue;
    ends[low_end] |= low;
    ends[1 - low_end] |= high;
    inside |= range;
  }
  cells.front() = ends[0];
  cells.back() = ends[1];
  for (Mask& cell : inner) cell &= inside;
  return inside != 0;
}

}  // namespace

template <>
Kind describe<Rule::Kind::between>() {
  return {
      .id = "between",
      .title = "Between line",
      .layout = Layout::line,
      .cells = {3, kMostCells, true},
      .words = {N_("the between line from {first} to {last}"),
                N_("The digits on a grey line that joins two circles lie strictly between those in "
                   "the circles."),
                "The circles must leave room for them all."},
      .look = {.stroke = Stroke::plain, .mark = Mark::ring, .last = Mark::ring},
      .compile = [](const Rule& rule,
                    Compiler& compiler) { compiler.filter(rule.cells, narrow_between); },
      .symmetry = {Symmetry::Renaming::reversal},
      .spellings = {.iss = {{"Between cells"}},
                    .fpuzzles = {{"betweenline"}},
                    .sudoku_maker = {{"403"}},
                    .sudoku_studio = {{"between"}},
                    .sudoku_coach = {{"betweenLine"}}},
  };
}

}  // namespace ninefold::rules
