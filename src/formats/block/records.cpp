#include "formats/block/records.hpp"

#include <fmt/core.h>

#include "formats/block/small_puzzles.hpp"
#include "formats/characters.hpp"
#include "formats/text/drawn_grids.hpp"
#include "formats/variants/maps.hpp"

namespace ninefold::formats {
namespace {

bool is_blank_row(const Row& row) {
  return all(row.cells, [](std::string_view cell) { return cell == "."; });
}

/// Drops the empty rows of a spreadsheet, unless they may all be rows of the grid.
void drop_outer_spacers(Rows& rows, const Output& output) {
  const auto is_spacer = [](const Row& row) { return row.spacer; };
  if (height(rows) > commonest_width(rows) || all(rows, is_spacer) || output.in_list)
    std::erase_if(rows, is_spacer);
}

/// Leaves in `rows` just the first grid, without the table around it, and returns the rows below
/// it.
Rows cut_to_first_grid(Rows& rows, Output& output) {
  const int width = commonest_width(rows);
  const bool is_blank = all(rows, is_blank_row);
  const std::vector<Window> windows =
      is_blank ? std::vector<Window>() : find_windows(rows, width, output.grid_options());
  if (windows.empty()) {
    if (height(rows) != width || (is_blank && rows[0].spacer && output.follows_grid))
      drop_outer_spacers(rows, output);
    return {};
  }
  const auto [top, left, size] = windows[0];
  Rows rest(rows.begin() + windows.back().top + size, rows.end());
  rows = Rows(rows.begin() + top, rows.begin() + top + size);
  for (Row& row : rows)
    row.cells = CellTexts(row.cells.begin() + left, row.cells.begin() + left + size);
  if (windows.size() > 1) {
    output.reject(rows[0].line,
                  "it is unclear which of the empty rows or columns belong to the grid; write 0 "
                  "or . in its blank cells");
    rows.clear();
  }
  return rest;
}

/// Drops the empty cells that come of a separator at the end of every row, or of a spreadsheet's
/// empty first column.
void drop_empty_columns(Rows& rows) {
  if (!all(rows, [](const Row& row) { return row.spaced; }) || all(rows, may_be_small_puzzle))
    return;
  const auto drop = [&](auto end) {
    const auto spare = [&](const Row& row) {
      return row.width() > height(rows) && *end(row) == ".";
    };
    while (is_grid_size(height(rows)) && all(rows, spare))
      for (Row& row : rows) row.cells.erase(end(row));
  };
  drop([](const Row& row) { return row.cells.end() - 1; });
  drop([](const Row& row) { return row.cells.begin(); });
}

/// Adds the rows as one puzzle, or as one error that names the line at fault.
void add_grid_record(const Rows& rows, Output& output) {
  output.in_list = false;
  output.follows_grid = true;
  const int width = commonest_width(rows);
  CellTexts cells;
  for (const Row& row : rows) {
    if (row.width() != width) {
      const bool is_staggered =
          has(std::array{width, row.width()}, 18) && has(std::array{width, row.width()}, 21);
      output.reject(
          row.line,
          fmt::format("this row has {} cells, but the others have {}{}", row.width(), width,
                      is_staggered ? "; a samurai's grids overlap, and cannot be read" : ""));
      return;
    }
    cells.insert(cells.end(), row.cells.begin(), row.cells.end());
  }
  const std::uint64_t line = rows[0].line;
  if (height(rows) != width) {
    output.reject(line, fmt::format("the grid has {0} rows of {1} cells; it needs {1} rows",
                                    height(rows), width));
    return;
  }
  try {
    if (is_region_map(cells)) return add_region_map(cells, line, output);
    ReadOptions options = output.grid_options();
    const int drawn = rows[0].box_width;
    if (!options.box && drawn != 0) options.box = Shape(width / drawn, drawn);
    add_drawn_grid({read_cells(cells, options), line}, output);
  } catch (const CellError& error) {
    output.reject(rows[error.cell() / width].line, error.what());
  } catch (const Error& error) {
    output.reject(line, error.what());
  }
}

/// Adds the rows as one grid or as a record each, or drops them as stray numbers in a text.
void add_records(Rows& rows, Output& output) {
  drop_empty_columns(rows);
  const int width = commonest_width(rows);
  const int regular = count(rows, [&](const Row& row) { return row.width() == width; });
  // Numbers in a text can look like a row or two.
  if (height(rows) != width && all(rows, [](const Row& row) { return row.cut || row.spacer; }) &&
      height(rows) * 2 < width)
    return;
  // Short lines in a list are each a bad record, not the start of a grid.
  const bool separate_lines = regular < 2 || (output.in_list && height(rows) * 2 < width);
  if (separate_lines || is_list_of_puzzles(rows, output)) {
    for (const Row& row : rows) add_line_record(row, output);
  } else if (!all(rows, is_blank_row) || height(rows) == width) {
    add_grid_record(rows, output);
  }
}

}  // namespace

void add_line_record(const Row& row, Output& output) {
  if (row.spacer || (is_blank_row(row) && !may_be_small_puzzle(row) && !output.in_list)) return;
  if (side_of(row.cells.size()) != 4 && side_of(row.cells.size()) != 6) {
    output.reject(row.line, wrong_cell_count(row.cells.size()));
    return;
  }
  output.in_list = true;
  try {
    output.add({read_cells(row.cells, output.grid_options()), row.line});
  } catch (const Error& error) {
    output.reject(row.line, fmt::format("{} ({} cells; a 9×9 has 81)", error.what(), row.width()));
  }
}

Rows read_first_grid(Rows rows, Output& output) {
  Rows rest = cut_to_first_grid(rows, output);
  if (!rows.empty()) add_records(rows, output);
  return rest;
}

}  // namespace ninefold::formats
