// Several sets of cells hold the same digits, each as often, in any order.
#include <algorithm>

#include "rules/filters/digit_sets.hpp"
#include "rules/kind.hpp"

namespace ninefold::rules {
namespace {

/// A digit occurs in every set as often as in the one that has it most, and no more often than the
/// one with the fewest places for it allows.
bool narrow_same_values(std::size_t length, int size, std::span<Mask> cells) {
  std::size_t needed = 0;
  for (int digit = 1; digit <= size; ++digit) {
    Tally tally = {digit, 0, kMostCells};
    for (std::size_t first = 0; first < cells.size(); first += length) {
      const Census census = census_of(cells.subspan(first, length), digit);
      tally.least = std::max(tally.least, census.placed);
      tally.most = std::min(tally.most, census.possible);
    }
    needed += tally.least;
    for (std::size_t first = 0; first < cells.size(); first += length)
      if (!keep_tally(tally, cells.subspan(first, length))) return false;
  }
  return needed <= length;
}

}  // namespace

template <>
Kind describe<Rule::Kind::same_values>() {
  return {
      .id = "samevalues",
      .title = "Same values",
      .layout = Layout::cages,
      .cells = kAnyLine,
      .fields = "numbers",
      .words = {N_("the matching sets from {first}"),
                N_("Dotted outlines marked ~ with the same letter hold the same digits, each as "
                   "often, in any order.")},
      .look = {.stroke = Stroke::dotted, .label = "~", .is_lettered = true},
      .fault = [](const Rule& rule, const Puzzle&) -> std::string {
        return without_repeats(rule.numbers).size() == 1 ? "" : "its sets differ in size";
      },
      .compile =
          [](const Rule& rule, Compiler& compiler) {
            compiler.filter(rule.cells, [length = rule.numbers[0], size = compiler.size()](
                                            std::span<Mask> cells, Mask&) {
              return narrow_same_values(length, size, cells);
            });
          },
      .recognise =
          [](const Rule& rule, int) {
            std::vector<Rule> clones;
            for (std::size_t i = 1;
                 rule.numbers.size() == rule.cells.size() && i < rule.cells.size(); ++i)
              clones.push_back({Rule::Kind::clone, {rule.cells[i - 1], rule.cells[i]}});
            return clones;
          },
      .symmetry = {Symmetry::Renaming::any},
      .teaching = {"counting"},
      .spellings = {.iss = {{"SameValues sets cells"}}, .borrows = "killer* cage* clone*"},
  };
}

}  // namespace ninefold::rules
