// Which clues leave a puzzle without a solution.
#pragma once

#include "coach/prober.hpp"

namespace ninefold {

/// Clues that cannot stand together, and whether no smaller such set exists.
struct Blame {
  std::vector<Candidate> clues;
  bool smallest = false;
};

/// Finds the clues to blame in a puzzle that has no solution.
Blame find_blame(const Puzzle& puzzle, Prober& prober);

}  // namespace ninefold
