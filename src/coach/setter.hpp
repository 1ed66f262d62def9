// What `check` tells a setter about the rules of a variant. Regions are part of the grid, and are
// never taken away.
#pragma once

#include "coach/prober.hpp"

namespace ninefold {

/// The rules that can each go from a puzzle with one solution without a second arising.
std::vector<int> redundant_rules(const Puzzle& puzzle, Prober& prober);

/// Takes from a puzzle without a solution each rule that the contradiction does not need, and
/// returns the indices of the others.
std::vector<int> keep_blamed_rules(Puzzle& puzzle, Prober& prober);

/// Each cell's digits that occur in some solution. `found` has some solutions, or with `saw_all`
/// all of them.
CandidateGrid possible_digits(const Puzzle& puzzle, const Solutions& found, bool saw_all,
                              Prober& prober);

}  // namespace ninefold
