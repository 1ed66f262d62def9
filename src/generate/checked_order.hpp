// An order, checked and put into the terms in which the generator works.
#pragma once

#include <algorithm>
#include <vector>

#include "generate/hunting/sieve.hpp"
#include "generate/need.hpp"
#include "generate/variants/recipe.hpp"
#include "grid/geometry.hpp"
#include "ninefold/generate.hpp"
#include "rating/level.hpp"

namespace ninefold::generator {

/// Cells that the symmetries map onto each other: all are clues, or none is.
using Orbit = std::vector<int>;

struct Span {
  int lowest;
  int highest;

  /// How far a value lies outside.
  int gap(int value) const {
    return value < lowest ? lowest - value : value > highest ? value - highest : 0;
  }
  Span overlap(Span other) const {
    return {std::max(lowest, other.lowest), std::min(highest, other.highest)};
  }
  bool empty() const { return lowest > highest; }
};

struct CheckedOrder {
  /// Throws if the order is malformed or known to be impossible.
  explicit CheckedOrder(Order from);

  Order order;
  /// For a variant.
  std::optional<Recipe> recipe;
  /// Those that may hold clues.
  std::vector<Orbit> orbits;
  Span clues;
  /// What the order's `level` and `stars` ask for together.
  std::optional<rating::Level> level;
  std::optional<Span> se_tenths;
  /// The techniques up to the required one, from the easiest on.
  std::vector<std::string> techniques;
  std::optional<Need> need;
  /// Tests the scales that give a search no direction: `b`, `bxb` and `backdoor`.
  std::optional<hunting::Sieve> sieve;
  /// For a level alone: the clues at which to stop digging.
  std::optional<Span> likely_clues;
  /// The level's slice, narrowed to its typical puzzles if it is ordered alone.
  rating::EffortWindow effort;
};

/// Whether the order names a scale besides the level and `se`.
inline bool names_other_scales(const Order& order) {
  return order.effort || order.di || order.te_depth || order.b || order.bxb || order.backdoor;
}

int clue_count(const Grid& givens);

}  // namespace ninefold::generator
