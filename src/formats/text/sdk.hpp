// What stands around the rows in the files of SudoCue, SadMan and Simple Sudoku.
#pragma once

#include <string_view>

#include "formats/record.hpp"

namespace ninefold::formats {

/// Takes a comment such as `#ARuud` or `% title`; others change nothing.
void read_header_line(std::string_view line, About& about);

}  // namespace ninefold::formats
