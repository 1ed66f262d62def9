// A map gives each cell a label: that of its region in a jigsaw, or of its cage in a killer. It is
// drawn like a grid, beside the givens, above them or below them.
#pragma once

#include <map>
#include <string>

#include "formats/stream/output.hpp"
#include "formats/text/symbols.hpp"

namespace ninefold::formats {

/// Whether labels, one for each cell, are those of a jigsaw's regions. Those of a solved grid also
/// occur equally often, but never side by side.
bool is_region_map(const CellTexts& labels);

/// Gives the regions to the grid that was drawn just before, or else to the next one.
void add_region_map(const CellTexts& labels, std::uint64_t line, Output& output);

/// Whether a held record is a map that has no givens yet.
bool awaits_givens(const Record& record);

}  // namespace ninefold::formats
