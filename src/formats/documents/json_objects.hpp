// A program's own JSON object for one puzzle: its cells, and whatever stands beside them.
#pragma once

#include <optional>

#include "formats/documents/json_values.hpp"
#include "formats/variants/unread.hpp"

namespace ninefold::formats {

/// Whether a member is a grid that could be a puzzle, and not a solution, a rule or an id.
bool may_be_a_puzzle(const std::string& key, const Json& value);

/// Reads an object as one puzzle; none if it is not itself a puzzle, although it may hold some. The
/// members that are not read are added to `leftovers`. Throws if the puzzle is damaged.
std::optional<Record> read_own_object(const Json& object, const ReadOptions& options,
                                      Leftovers& leftovers);

}  // namespace ninefold::formats
