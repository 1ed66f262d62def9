// The minlex search, for a puzzle that has not been checked.
#pragma once

#include "symmetry/minlex.hpp"

namespace ninefold {

/// The puzzle's minlex form. Throws, with the cause, unless has_canonical_form().
Minlex minlex_of(const Puzzle& puzzle);

}  // namespace ninefold
