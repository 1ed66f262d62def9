// The borders of the regions cut a line into runs, which all have the same total.
#include "rules/kind.hpp"

namespace ninefold::rules {
namespace {

/// A line's stretches within one region.
Segments runs_of(std::span<const int> line, const Puzzle& puzzle) {
  const std::vector<int> regions = regions_of(puzzle);
  Segments runs;
  for (const int cell : line) {
    if (runs.empty() || regions[runs.back().back()] != regions[cell]) runs.emplace_back();
    runs.back().push_back(cell);
  }
  return runs;
}

}  // namespace

template <>
Kind describe<Rule::Kind::region_sum>() {
  return {
      .id = "regionsum",
      .title = "Region sum",
      .layout = Layout::line,
      .cells = {1, kMostCells, true},
      .words = {N_("the region-sum line from {first} to {last}"),
                N_("Thick borders cut a blue region-sum line into parts, which all have the same "
                   "total.")},
      .look = {.colour = 0x2ecbff, .stroke = Stroke::cased},
      .fault = unless_in_regions,
      .compile =
          [](const Rule& rule, Compiler& compiler) {
            compiler.equal_sums(runs_of(rule.cells, compiler.puzzle()));
          },
      .teaching = {"sum-bounds"},
      .spellings = {.iss = {{"RegionSumLine cells"}},
                    .fpuzzles = {{"regionsumline Region Sum Line"}},
                    .sudoku_maker = {{"404"}},
                    .sudoku_studio = {{"regionSum"}},
                    .sudoku_coach = {{"regionSumLine joined"}}},
      .tool = {.name = "Region sum line"},
  };
}

}  // namespace ninefold::rules
