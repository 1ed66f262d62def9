// A grid as programs write one in JSON: a string of cells, a list of cells, or a list of rows.
#pragma once

#include <optional>

#include "formats/documents/json_values.hpp"
#include "formats/text/symbols.hpp"
#include "ninefold/solve.hpp"

namespace ninefold::formats {

bool is_text(const Json& value, std::size_t shortest);
/// Whether a value is a string of several words.
bool is_prose_text(const Json& value);
/// Whether a value is meant as a grid, or as a variant's text, although it may be damaged.
bool holds_cells(const Json& value);
/// Whether it also has about as many rows as columns, unlike a list of cages or places.
bool holds_square(const Json& value);

/// The digits of a 9×9 that needs no closer look: packed rows, or a line of digits and dots.
std::optional<Grid9> plain_grid_in(const Json& value);

/// The text of each cell. Both throw if the value is not a square grid.
CellTexts cells_in_grid(const Json& grid);
Position read_grid(const Json& grid, const ReadOptions& options);

}  // namespace ninefold::formats
