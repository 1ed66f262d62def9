// Which clues leave a puzzle without a solution.
#pragma once

#include "coach/prober.hpp"

namespace ninefold {

struct Blame {
  std::vector<Candidate> clues;
  bool smallest = false;
};

/// The puzzle has no solution.
Blame find_blame(const Puzzle& puzzle, Prober& prober);

}  // namespace ninefold
