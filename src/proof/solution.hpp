// A step answers only to the rules that it names, so a path of sound steps can still end in a grid
// that breaks another. The grid is therefore tested against all of them.
#pragma once

#include <string>

#include "proof/laws.hpp"

namespace ninefold::proof {

/// What a full grid breaks, such as "rule 3"; empty if it is a solution of the puzzle.
std::string broken_by(const Grid& grid, const Puzzle& puzzle, const Laws& laws);

}  // namespace ninefold::proof
