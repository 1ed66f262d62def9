// An order, checked and put into the terms in which the generator works.
#pragma once

#include <vector>

#include "grid/geometry.hpp"
#include "ninefold/generate.hpp"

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
};

struct Brief {
  /// Throws if the order is malformed or known to be impossible.
  explicit Brief(Order from);

  Order order;
  /// Those that may hold clues.
  std::vector<Orbit> orbits;
  Span clues;
  std::optional<Span> se_tenths;
  /// The techniques up to the required one, from the easiest on.
  std::vector<std::string> techniques;
  /// For a band finer than the scale: draw `sample` puzzles, and take this one by rising effort.
  int sample = 1;
  int rank = 0;
};

int clue_count(const Grid& givens);

}  // namespace ninefold::generator
