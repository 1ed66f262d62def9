// What a step leaves of its cells, in words.
#pragma once

#include "logic/variants/scene.hpp"

namespace ninefold::logic::variants {

/// "r1c1 is 1 or 2, and r1c2 is at least 6". It says what goes only where that is much shorter.
std::string outcome_of(const Scene& scene, std::span<const Candidate> targets);
/// The cells that the targets leave with one digit, where the text's conclusion names that digit.
Cells cells_settled_in(std::string_view text, const Scene& scene,
                       std::span<const Candidate> targets);

}  // namespace ninefold::logic::variants
