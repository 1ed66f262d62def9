#include "symmetry/pattern.hpp"

#include <utility>

namespace ninefold {

Cell PatternSymmetry::image(Cell cell, const Geometry& geometry) const {
  int row = geometry.row(cell);
  int column = geometry.column(cell);
  if (transposes) std::swap(row, column);
  const int last = geometry.size() - 1;
  return geometry.cell_at(reverses_rows ? last - row : row,
                          reverses_columns ? last - column : column);
}

int PatternSymmetry::unmatched_clues(const Puzzle& puzzle) const {
  const Geometry geometry(puzzle.shape);
  int unmatched = 0;
  for (const Cell cell : geometry.cells())
    if (puzzle.givens[cell.index] != 0 && puzzle.givens[image(cell, geometry).index] == 0)
      ++unmatched;
  return unmatched;
}

}  // namespace ninefold
