// One line of a drawn grid, cut into cells.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "formats/symbols.hpp"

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
  std::uint64_t line = 0;

  int width() const { return static_cast<int>(cells.size()); }
};

/// A line of a frame, such as `---+---+---`.
bool is_rule(std::string_view line);

/// The line after its row number, if it has one.
std::string_view without_row_label(std::string_view line);

/// None if the line reads as words rather than cells. `alphabet` may be empty.
std::optional<Row> split_row(std::string_view line, std::string_view alphabet);

/// A list of candidates such as `1358`.
bool is_ascending(std::string_view word);

}  // namespace ninefold::formats
