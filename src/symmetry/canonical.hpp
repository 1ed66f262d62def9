// Canonical forms, for a puzzle that has not been checked.
#pragma once

#include <string>

#include "ninefold/symmetry.hpp"
#include "symmetry/minlex.hpp"

namespace ninefold {

struct Form {
  Puzzle puzzle;
  /// From the puzzle to its form.
  Transform transform;
  /// The number of moves of the cells that a renaming undoes, the identity included.
  std::uint64_t automorphisms = 0;
  /// Two puzzles are isomorphs if and only if their keys are equal.
  std::string key;
};

/// Both throw, with the cause, unless has_canonical_form(). The second is for a classic puzzle.
Form form_of(const Puzzle& puzzle);
Minlex minlex_of(const Puzzle& puzzle);

/// Throws for a puzzle whose candidates rule out more than its givens do.
void require_no_candidates(const Puzzle& puzzle);

}  // namespace ninefold
