#include "formats/block/small_puzzles.hpp"

#include "formats/characters.hpp"
#include "rules/candidates.hpp"

namespace ninefold::formats {
namespace {

bool has_only_small_symbols(const CellTexts& cells, int side) {
  return all(cells, [&](std::string_view cell) {
    return cell.size() == 1 && is_cell_character(cell[0]) && to_number(cell).value_or(0) <= side;
  });
}

}  // namespace

bool has_only_small_clues(const CellTexts& cells, int side) {
  return has_only_small_symbols(cells, side) &&
         any(cells, [](const std::string& cell) { return to_number(cell) > 0; });
}

bool may_be_small_puzzle(const Row& row) {
  const int side = side_of(row.cells.size());
  return (side == 4 || side == 6) && has_only_small_symbols(row.cells, side);
}

bool must_be_small_puzzle(const Row& row) {
  return may_be_small_puzzle(row) && any(row.cells, [&](const std::string& cell) {
           return to_number(cell) > 0 && std::count(row.cells.begin(), row.cells.end(), cell) > 1;
         });
}

bool is_list_of_puzzles(const Rows& rows, const Output& output) {
  if (count(rows, may_be_small_puzzle) * 4 <= height(rows) * 3) return false;
  const int width = commonest_width(rows);
  const ReadOptions& asked = output.grid_options();
  if (std::ssize(asked.alphabet) == width || (asked.box && asked.box->size() == width) ||
      (output.tagged && height(rows) == width))
    return false;
  // Lines between bands, with bars between boxes, are drawn only in a grid.
  if (any(rows, [&](const Row& row) {
        return row.below_divider && &row != rows.data() && row.box_width != 0;
      }))
    return false;
  if (height(rows) != width || any(rows, [&](const Row& row) { return row.width() != width; }))
    return true;
  if (all(rows, [&](const Row& row) { return has_only_small_clues(row.cells, side_of(width)); }))
    return true;
  Grid grid;
  for (const Row& row : rows)
    for (const std::string& cell : row.cells)
      grid.push_back(std::clamp(to_number(cell).value_or(0), 0, width));
  return !find_clashes(Shape::of_size(width), grid).empty();
}

}  // namespace ninefold::formats
