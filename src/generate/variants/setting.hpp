// Sets a variant: a solution, rules that agree with it, and then the givens or the cages.
#pragma once

#include "generate/checked_order.hpp"
#include "grid/deadline.hpp"

namespace ninefold::generator {

/// Sets a variant for a checked order that has a recipe. Returns nothing if the deadline passes.
/// Throws if no grid keeps the rules, or if many tries all miss the order.
std::optional<Puzzle> set_variant(const CheckedOrder& checked, std::uint64_t seed,
                                  const Deadline& deadline);

}  // namespace ninefold::generator
