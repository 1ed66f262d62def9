// For the hardest puzzles: a path of a few large refutations, each aimed at opening the puzzle,
// where the plain path has dozens that each remove whichever candidate is cheapest.
#pragma once

#include "logic/path/shortest.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

/// Replaces `path`, as shorten() does, if such a path is better and is found within the budget.
void shorten_by_trees(const Board& start, const Plan& plan, const Budget& budget,
                      std::vector<Step>& path);

}  // namespace ninefold::logic::NINEFOLD_WIDTH
