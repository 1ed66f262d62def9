// The generator's question: does a puzzle have a solution that lacks one candidate?
#pragma once

#include "ninefold/solve.hpp"

namespace ninefold {

/// Sets each result's count to 1 if the puzzle has a solution without its `struck` candidate, and
/// to 0 if not. The puzzles are well formed.
void solve_without(std::span<const Grid9> puzzles, std::span<const Candidate> struck,
                   std::span<Result9> results);

}  // namespace ninefold
