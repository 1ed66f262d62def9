// What a trainer shows along a path, besides its steps.
#pragma once

#include "ninefold/explain.hpp"

namespace ninefold {

/// SDKSolve's method 0 as a step of its own: it takes from `candidates` what the filled cells rule
/// out. Its `eliminate` is empty if there is nothing to take.
Step clean_up(const Position& position, const CandidateGrid& candidates);

/// The number of easy ways forward: the cells that a single would fill, or if there is none, the
/// intersections and subsets. Where it is 0, a hard step is needed.
int breadth_at(const Position& position);

/// The singles that a step uncovers: those that there are after it, but not before.
std::vector<Candidate> singles_uncovered(const Position& position, const Step& step);

}  // namespace ninefold
