// The player's work, from what the cells look like and what the solution is. What is in doubt stays
// out of the position unless it is right, so that no hint blames the player for a misreading.
#pragma once

#include <set>

#include "photo/cells.hpp"

namespace ninefold::photo {

/// Adds the entries and marks to a record that has its clues, and the cells in doubt to `unsure`.
/// The solution has only zeros if it is not known.
void add_work(const SeenCells& seen, const Grid& solution, Record& record, std::set<int>& unsure);

}  // namespace ninefold::photo
