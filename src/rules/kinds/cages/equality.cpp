// A cage's digits differ, and are as often odd as even, and as often low as high.
#include "rules/filters/digit_sets.hpp"
#include "rules/kind.hpp"

namespace ninefold::rules {
namespace {

bool is_evenly_split(Mask digits, const Rule& /*rule*/, int size) {
  const auto is_half = [&](unsigned part) {
    return 2 * std::popcount(digits & part) == std::popcount(digits);
  };
  return is_half(0x5555) && is_half(up_to(size / 2)) && is_half(~unsigned{up_to(size - size / 2)});
}

}  // namespace

template <>
Kind describe<Rule::Kind::equality>() {
  return {
      .id = "equality",
      .title = "Equality cage",
      .layout = Layout::cage,
      .cells = kDifferingCells,
      .words =
          {N_("the equality cage at {first}"),
           N_("The digits in a cage marked ½ differ. Half of them are odd, and half are low and "
              "half high, with no middle digit.")},
      .look = {.stroke = Stroke::dashed, .label = "½"},
      .fault = [](const Rule& rule, const Puzzle&) -> std::string {
        return rule.cells.size() % 2 == 0 ? "" : "it needs an even number of cells";
      },
      .compile = [](const Rule& rule,
                    Compiler& compiler) { hold_a_set(rule, compiler, is_evenly_split); },
      .teaching = {.technique = "cage-combinations",
                   .ways =
                       [](const Rule& rule, const Puzzle& puzzle) {
                         return ways_of_sets(rule, puzzle, is_evenly_split);
                       }},
      .spellings = {.iss = {{"EqualityCage cells"}}, .borrows = "killer* cage* oddeven evenodd"},
  };
}

}  // namespace ninefold::rules
