// Engines that hand the puzzle to a general-purpose solver. Link with ninefold::models.
#pragma once

#include "ninefold/solve.hpp"

namespace ninefold::engines {

/// The SAT solver CaDiCaL, for every shape.
Solutions sat(const Puzzle& puzzle, const SolveOptions& options);

}  // namespace ninefold::engines
