// Sets a variant: a solution, rules that agree with it, and then the givens or the cages.
#pragma once

#include "generate/brief.hpp"
#include "grid/deadline.hpp"

namespace ninefold::generator {

/// Sets a variant for a brief that has a recipe. Returns nothing if the deadline passes. Throws if
/// no grid keeps the rules, or if many tries all miss the order.
std::optional<Puzzle> set_variant(const Brief& brief, std::uint64_t seed, const Deadline& deadline);

}  // namespace ninefold::generator
