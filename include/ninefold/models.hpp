// The puzzle as a mathematical model: engines that solve one, and writers for other solvers.
// All take every shape. Link with ninefold::models.
#pragma once

#include <string>

#include "ninefold/solve.hpp"

namespace ninefold {

namespace engines {
/// The SAT solver CaDiCaL.
Solutions sat(const Puzzle& puzzle, const SolveOptions& options);
/// Exact cover, by Knuth's Algorithm X with dancing links.
Solutions cover(const Puzzle& puzzle, const SolveOptions& options);
/// The binary integer program, by branch and bound with COIN-OR Cbc.
Solutions ip(const Puzzle& puzzle, const SolveOptions& options);
/// The integer program's linear relaxation, with COIN-OR Clp. It ends `stuck` when an optimum is
/// fractional.
Solutions lp(const Puzzle& puzzle, const SolveOptions& options);
/// SSolver's working sets and coin flips. It ends `stuck` when flips nested three deep are not
/// enough.
Solutions warehouse(const Puzzle& puzzle, const SolveOptions& options);
}  // namespace engines

/// The integer program in CPLEX LP format. Throws if the puzzle does not fit its shape.
std::string to_lp(const Puzzle& puzzle);
/// The formula in DIMACS CNF format. Throws if the puzzle does not fit its shape.
std::string to_dimacs(const Puzzle& puzzle);

}  // namespace ninefold
