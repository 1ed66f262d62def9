// Positions on which to practise a technique.
#pragma once

#include "ninefold/puzzle.hpp"

namespace ninefold::generator {

/// A position in which the technique applies. One that is too rare to wait for gets a fresh copy of
/// its example. Throws if it has none.
Position exercise_for(const std::string& technique, std::uint64_t seed);

}  // namespace ninefold::generator
