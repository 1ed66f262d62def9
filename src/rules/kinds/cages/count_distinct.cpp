// One cell counts the different digits in some others.
#include <algorithm>

#include "rules/combinations.hpp"
#include "rules/kind.hpp"

namespace ninefold::rules {
namespace {

/// Goes through the sets of new digits that the empty cells may bring.
bool narrow_count(std::span<Mask> all, Mask& required) {
  const std::span<Mask> cells = all.subspan(1);
  Mask placed = 0;
  Mask available = 0;
  for (const Mask cell : cells) {
    placed |= is_single(cell) ? cell : 0;
    available |= cell;
  }
  const Mask fresh = available & ~placed;
  const auto room =
      std::count_if(cells.begin(), cells.end(), [&](Mask cell) { return (cell & fresh) != 0; });
  const int placed_count = std::popcount(placed);
  Mask counts = 0;
  Mask common = 0xffff;
  // What a cell that could bring a new digit may hold. Where all such cells must, that is only new
  // digits.
  Mask allowed = 0;
  Mask added = 0;
  for (bool more = true; more; more = added != 0) {
    const int added_count = std::popcount(added);
    const Mask count = up_to(placed_count + added_count) & ~up_to(placed_count + added_count - 1);
    if (added_count <= room && (all[0] & count) != 0 && can_hold(cells, placed | added)) {
      counts |= count;
      common &= added;
      allowed |= added_count == room ? added : placed | added;
    }
    added = (added - fresh) & fresh;
  }
  if (counts == 0) return false;
  all[0] = counts;
  required |= common;
  for (Mask& cell : cells)
    if ((cell & fresh) != 0) cell &= allowed;
  return true;
}

}  // namespace

template <>
Kind describe<Rule::Kind::count_distinct>() {
  return {
      .id = "countdistinct",
      .title = "Count of digits",
      .layout = Layout::cage,
      .cells = kAnyLine,
      .words =
          {N_("the count at {first}"),
           N_("A digit in a diamond counts the different digits in the dotted outline marked # "
              "with the same letter.")},
      .look = {.stroke = Stroke::dotted, .mark = Mark::diamond, .label = "#", .is_lettered = true},
      .compile = [](const Rule& rule,
                    Compiler& compiler) { compiler.filter(rule.cells, narrow_count); },
      .teaching = {"counting"},
      .spellings = {.iss = {{"CountDistinct cells"}}, .borrows = "killer* cage*"},
      .tool = {.order = "The first cell counts the others."},
  };
}

}  // namespace ninefold::rules
