// Where a grid lies in a table. An empty row or column may belong to it or lie beside it, and a
// lone number above it may be its first clue or its title.
#pragma once

#include <vector>

#include "formats/text/row.hpp"

namespace ninefold::formats {

using Rows = std::vector<Row>;

inline int height(const Rows& rows) { return static_cast<int>(rows.size()); }
/// The width that most of the rows have; of two that are equally common, the greater.
int commonest_width(const Rows& rows);

/// A square of cells in a table.
struct Window {
  int top = 0;
  int left = 0;
  int size = 0;
};

/// The number of rows at the front that may stand before the grid.
int optional_rows(const Rows& rows);

/// The likeliest places of the first grid: none if it is not whole, and several if that is
/// ambiguous. `width` is that of most rows.
std::vector<Window> find_windows(const Rows& rows, int width, const ReadOptions& options);

}  // namespace ninefold::formats
