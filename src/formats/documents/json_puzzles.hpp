// Finds the puzzles in a JSON value: a known format, or a program's own lists and objects.
#pragma once

#include <cstdint>

#include "formats/documents/json_values.hpp"
#include "formats/stream/output.hpp"

namespace ninefold::formats {

/// Throws if nothing in the value was meant as a puzzle.
void add_puzzles_in(Json value, std::uint64_t line, Output& output);

}  // namespace ninefold::formats
