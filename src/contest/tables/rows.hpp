// The rows of a table as a spreadsheet or an editor saves it.
#pragma once

#include <cstdint>

#include "formats/text/csv.hpp"

namespace ninefold::contest {

struct TextRow {
  std::uint64_t line;
  std::string text;
  bool too_long;
};

/// Without blank rows, comments and what an editor puts around a table. Throws for more rows
/// than any contest has.
std::vector<TextRow> rows_of(std::string_view bytes);

/// Trimmed, and split at the first separator that the sample has. None if the row is too long.
formats::Fields fields_of(const TextRow& row, std::string_view sample);

}  // namespace ninefold::contest
