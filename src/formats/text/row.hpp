// One line of a drawn grid, cut into cells.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "formats/text/symbols.hpp"

namespace ninefold::formats {

struct Row {
  CellTexts cells;
  /// The number of cells between bars, if bars divide the row evenly; else 0.
  int box_width = 0;
  /// Whether a row number such as `4|` stood in front.
  bool labelled = false;
  /// Whether anything stood between cells.
  bool spaced = false;
  /// Whether it could be a date, such as `20261225` or `25.12.26`.
  bool like_date = false;
  /// Nothing but separators: an empty row of the grid, or of the spreadsheet around it.
  bool spacer = false;
  /// Whether it is a table's row whose blanks are all empty fields.
  bool sparse = false;
  /// Whether it may as well stand before the grid: it is empty, or could be a title.
  bool optional = false;
  /// Whether text beside it was cut away.
  bool cut = false;
  /// Whether a divider was drawn above it.
  bool below_divider = false;
  std::uint64_t line = 0;

  int width() const { return static_cast<int>(cells.size()); }
};

/// Whether a line is a horizontal line of a frame, such as `---+---+---`.
bool is_divider(std::string_view line);

/// The line after its row number, if it has one.
std::string_view without_row_label(std::string_view line);

/// Cuts a line into cells; none if it reads as words rather than cells. `alphabet` may be empty.
std::optional<Row> split_row(std::string_view line, std::string_view alphabet);

/// The stretch of a line that is a row of this width, if what stands beside it is plainly text.
std::optional<Row> row_among_text(std::string_view line, int width, std::string_view alphabet);

/// Whether a line is a divider with text beside it.
bool is_divider_among_text(std::string_view line);

/// Whether a word may be a list of candidates, such as `1358`.
bool is_ascending(std::string_view word);

}  // namespace ninefold::formats
