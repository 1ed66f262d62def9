// What a trainer shows along a path, besides its steps.
#pragma once

#include "ninefold/explain.hpp"

namespace ninefold {

/// SDKSolve's method 0 as a step of its own: it takes from `candidates` what the filled cells rule
/// out. Its `eliminate` is empty if there is nothing to take.
Step clean_up(const Position& position, const CandidateGrid& candidates);

/// The ways forward where a step is taken: the cells that a single would fill, or if there is none,
/// the patterns of that step's technique.
int breadth_at(const Position& position, const Step& step);

}  // namespace ninefold
