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

/// A file's rows, without blank ones, comments and what an editor puts around a table. Throws for
/// more rows than any contest has.
std::vector<TextRow> rows_of(std::string_view bytes);

/// A row's trimmed fields, split at the first delimiter that `sample` has; none if it is too long.
formats::Fields fields_of(const TextRow& row, std::string_view sample);

}  // namespace ninefold::contest
