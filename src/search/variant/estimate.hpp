// Estimates the number of solutions by stochastic enumeration (Rubinstein 2013), which is Knuth's
// estimate of a search tree with a crowd of walkers in place of one.
//
// The crowd goes down the tree a cell at a time. Of all its children a random few go on, each
// standing for its share of them all. The children of the others replace those that meet a dead
// end, so the crowd finds solutions that a lone walker would hardly ever reach.
#pragma once

#include "grid/deadline.hpp"
#include "ninefold/draft.hpp"

namespace ninefold::variant {

/// The effort is fixed, and takes some tenths of a second. The result means nothing if the deadline
/// has passed.
Estimate estimate(const Puzzle& puzzle, const Deadline& deadline);

}  // namespace ninefold::variant
