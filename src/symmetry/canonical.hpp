// The minlex search, for a puzzle that has not been checked.
#pragma once

#include "symmetry/minlex.hpp"

namespace ninefold {

/// Whether the candidates rule out more than the givens do.
bool candidates_matter(const Puzzle& puzzle);

/// Throws, with the cause, unless has_canonical_form().
Minlex minlex_of(const Puzzle& puzzle);

}  // namespace ninefold
