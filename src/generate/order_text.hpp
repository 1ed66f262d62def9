// The parts of an order that a user gives as a drawing, or leaves to be inferred.
#pragma once

#include "ninefold/generate.hpp"

namespace ninefold::generator {

/// In a drawing, `.`, `0` and `_` are blanks, frames and spaces are nothing, and all else is a
/// clue.
std::vector<bool> to_pattern(const std::string& text);

/// The shape that was asked for, or else that of the pattern, or of the puzzles to start from.
void settle_shape(Order& order, const std::optional<Shape>& asked);

}  // namespace ninefold::generator
