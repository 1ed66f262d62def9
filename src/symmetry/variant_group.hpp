// The isomorphs of a variant: those turns and flips of the grid, and those renamings of the digits,
// that keep the meaning of each rule.
//
// Digits that can be exchanged fall into classes, such as all of them under a knight's rule, or the
// odd and the even ones. A renaming permutes each class, and may then count all digits from the
// other end, as whispers and white dots allow.
#pragma once

#include "symmetry/canonical.hpp"
#include "symmetry/rule_moves.hpp"

namespace ninefold {

struct VariantGroup {
  /// Throws for a malformed rule.
  explicit VariantGroup(const Puzzle& puzzle);

  /// The identity is the first.
  std::vector<Turn> turns;
  /// For each digit from 0, the lowest that it can be exchanged with.
  std::vector<int> classes;
  /// Whether the digits can be reversed in a way that the classes do not already give.
  bool reverses = false;
};

Transform transform_of(Turn turn, Transform::Order digits, Shape shape);

/// The isomorph whose givens sort first, and among those, whose rules do. Throws as form_of() does.
Form variant_form(const Puzzle& puzzle);

}  // namespace ninefold
