// What a variant's cages and regions show to be miscopied, by counting alone.
#pragma once

#include <string>
#include <vector>

#include "ninefold/puzzle.hpp"

namespace ninefold {

/// A sentence for each finding: regions that are missing, cells that are left out of the cages, and
/// totals that differ from those of the houses which they fill.
std::vector<std::string> find_slips(const Puzzle& puzzle);

}  // namespace ninefold
