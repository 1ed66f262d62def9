// Writes a puzzle that is passed on, rather than solved, as one line.
#pragma once

#include <string>

#include "ninefold/solve.hpp"

namespace ninefold::formats {

/// The 81 characters, with no allocation of its own.
void append_line(const Grid9& givens, std::string& text);

/// The givens; or, if the puzzle has candidates of its own, a Sukaku line. Throws if those do not
/// fit one.
std::string line_with_candidates(const Puzzle& puzzle);

/// A solution as a line that reads back as the same grid. Any order of its symbols will do for
/// that.
std::string solution_line(const Grid& solution, const Puzzle& puzzle);

}  // namespace ninefold::formats
