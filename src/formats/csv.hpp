// Tables with a puzzle in each row.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ninefold::formats {

using Fields = std::vector<std::string>;

/// Without their quotes.
Fields split_fields(std::string_view row, char delimiter);

/// Whether the line names columns, one of them for puzzles.
bool is_column_header(std::string_view line);

/// Whether a quoted field is still open at the end of the text.
bool ends_inside_quotes(std::string_view text);

}  // namespace ninefold::formats
