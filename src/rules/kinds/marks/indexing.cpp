// An index's digit says where in its row, column or box the number of its own place stands.
#include <algorithm>

#include "rules/kind.hpp"

namespace ninefold::rules {
namespace {

/// The cells that an index counts along, and the digit that it places.
std::pair<std::vector<int>, int> indexed_by(const Rule& rule, const Puzzle& puzzle) {
  const Geometry geometry(puzzle.shape);
  const int cell = rule.cells[0];
  std::vector<int> house;
  if (rule.kind == Rule::Kind::box_index) {
    const std::vector<int> regions = regions_of(puzzle);
    for (int other = 0; other < std::ssize(regions); ++other)
      if (regions[other] == regions[cell]) house.push_back(other);
  } else {
    house = cells_of(geometry.houses_of(Cell(cell))[rule.kind == Rule::Kind::column_index ? 0 : 1],
                     geometry);
  }
  const auto place = std::find(house.begin(), house.end(), cell) - house.begin();
  return {std::move(house), static_cast<int>(place) + 1};
}

void compile_index(const Rule& rule, Compiler& compiler) {
  const auto [house, digit] = indexed_by(rule, compiler.puzzle());
  compiler.point(rule.cells[0], house, digit);
}

std::vector<Way> ways_of_index(const Rule& rule, const Puzzle& puzzle) {
  const auto [house, digit] = indexed_by(rule, puzzle);
  return ways_of_pointer(rule.cells[0], house, digit, puzzle);
}

}  // namespace

template <>
Kind describe<Rule::Kind::column_index>() {
  return {
      .id = "columnindex",
      .title = "Indexing",
      .layout = Layout::cell,
      .cells = kOneCell,
      .words =
          {N_("the column index at {first}"),
           N_("A red column index names the column in which its row holds the index's own column "
              "number: a 7 in r2c1 puts a 1 in r2c7.")},
      .look = {.colour = 0xe0645c, .mark = Mark::shade, .label = "C"},
      .compile = compile_index,
      .symmetry = {.mirrors = false},
      .teaching = {.technique = "indexing", .ways = ways_of_index},
      .spellings = {.iss = {{"Indexing C each"}},
                    .fpuzzles = {{"columnindexer Column Indexer"}},
                    .sudoku_maker = {{"601"}},
                    .sudoku_studio = {{"columnIndexer"}},
                    .names = "indexing indexer*"},
      .tool = {.name = "Column indexer"},
  };
}

template <>
Kind describe<Rule::Kind::row_index>() {
  return {
      .id = "rowindex",
      .title = "Indexing",
      .layout = Layout::cell,
      .cells = kOneCell,
      .words = {N_("the row index at {first}"),
                N_("A green row index names the row in which its column holds the index's own row "
                   "number: a 7 in r1c2 puts a 1 in r7c2.")},
      .look = {.colour = 0x5cb85c, .mark = Mark::shade, .label = "R"},
      .compile = compile_index,
      .symmetry = {.flips = false},
      .teaching = {.technique = "indexing", .ways = ways_of_index},
      .spellings = {.iss = {{"Indexing R each"}},
                    .fpuzzles = {{"rowindexer Row Indexer"}},
                    .sudoku_maker = {{"600"}},
                    .sudoku_studio = {{"rowIndexer"}},
                    .names = "indexing indexer*"},
      .tool = {.name = "Row indexer"},
  };
}

template <>
Kind describe<Rule::Kind::box_index>() {
  return {
      .id = "boxindex",
      .title = "Indexing",
      .layout = Layout::cell,
      .cells = kOneCell,
      .words =
          {N_("the box index at {first}"),
           N_("A blue box index names the place at which its box holds the number of the index's "
              "own place, in reading order: a 7 in the first cell puts a 1 in the seventh.")},
      .look = {.colour = 0x7c7cd7, .mark = Mark::shade, .label = "B"},
      .fault = unless_in_regions,
      .compile = compile_index,
      .symmetry = {.mirrors = false, .flips = false},
      .teaching = {.technique = "indexing", .ways = ways_of_index},
      .spellings = {.fpuzzles = {{"boxindexer Box Indexer"}}, .names = "indexing indexer*"},
      .tool = {.name = "Box indexer"},
  };
}

}  // namespace ninefold::rules
