// Which digit is wrong in a grid without a solution. A player who keeps no marks types the givens
// and their own digits as one grid, so any filled cell may be the one.
#pragma once

#include <string>

#include "ninefold/explain.hpp"

namespace ninefold {

/// Sets the `suspects` of an explanation whose puzzle has no solution.
void find_suspects(Explanation& explanation, Engine fallback, const Stop& stop);

/// What to tell the player of the suspects, in one or two sentences.
std::string suspects_text(const Explanation& explanation);

/// "That leaves no digit for r1c1, which is a contradiction."
std::string contradiction_text(const Explanation& explanation);

}  // namespace ninefold
