// The few clues and rules that would give a draft one solution.
#pragma once

#include "ninefold/puzzle.hpp"

namespace ninefold::generator {

struct Addition {
  std::vector<Rule> rules;
  std::vector<Candidate> givens;

  friend bool operator==(const Addition&, const Addition&) = default;
};

/// Some ways to finish a draft with several solutions, the smallest first. Their rules are of the
/// kinds that it has, and a draft without givens gets one only where no such rule will do. There
/// are none if it needs more than a few.
std::vector<Addition> additions_for(const Puzzle& draft);

}  // namespace ninefold::generator
