// Which of a puzzle's clues and rules it could do without, and which rules leave it no solution.
#pragma once

#include "coach/prober.hpp"

namespace ninefold {

/// The puzzle without one rule. There is none without a region, which is part of the grid, or
/// without a mark that a ban makes an exception for, since no mark then says something too.
std::optional<Puzzle> without_rule(Puzzle puzzle, int rule);

/// The givens that can each go without a further solution arising.
std::vector<Candidate> redundant_clues(const Puzzle& puzzle, Prober& prober);
/// The same for the rules of a puzzle that has so many solutions.
std::vector<int> redundant_rules(const Puzzle& puzzle, std::uint64_t solutions, Prober& prober);

/// Takes from a puzzle without a solution each rule that the contradiction does not need, and
/// returns the indices of the others.
std::vector<int> keep_blamed_rules(Puzzle& puzzle, Prober& prober);

}  // namespace ninefold
