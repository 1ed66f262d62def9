// The search among a puzzle's neighbours, for orders that random puzzles seldom meet.
#pragma once

#include "generate/judge.hpp"

namespace ninefold::generator {

/// Exchanges clues for as long as that brings the grid no further from the order, and returns a
/// neighbour that meets it. The start may have several solutions.
std::optional<Grid> climb(Grid start, Random& random, const CheckedOrder& checked,
                          const Deadline& deadline);

}  // namespace ninefold::generator
