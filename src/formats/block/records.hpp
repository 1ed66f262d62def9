// Turns the rows that parser.cpp has gathered into records: puzzles, or errors with their lines.
#pragma once

#include "formats/block/window.hpp"
#include "formats/stream/output.hpp"

namespace ninefold::formats {

/// Adds the first grid among the rows to the output, and returns the rows that follow it.
Rows read_first_grid(Rows rows, Output& output);

/// Adds a row as a record of its own: a 4×4 or 6×6 puzzle, or else an error.
void add_line_record(const Row& row, Output& output);

}  // namespace ninefold::formats
