// A tree of small values takes thirty times the memory of its text, and longer to build than its
// puzzle takes to solve. So a text of puzzles is parsed with two kinds of value packed into bytes:
// each 9×9 of rows of digits, and the later items of a long list.
#pragma once

#include <optional>
#include <string_view>

#include "formats/documents/json_values.hpp"

namespace ninefold::formats {

/// Reads nine rows of nine digits, from after their opening bracket, and leaves `text` at their
/// closing one. For any other text it gives none, and leaves `text` as it is.
std::optional<Json> take_packed_grid(std::string_view& text);
bool is_packed_grid(const Json& value);
/// Turns the packed grids in a value back into rows, for a reader that knows only those.
Json with_plain_grids(Json value);

/// Appends the item, packed if the list is long.
void append_packed(Json& list, Json item);
bool is_packed_item(const Json& value);
Json unpack_item(const Json& item);

}  // namespace ninefold::formats
