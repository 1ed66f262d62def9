// Full grids, and taking clues from them while one solution remains. Everything here works on many
// grids at once, so that 9×9 tests fill the lanes; no grid's result depends on the others.
#pragma once

#include <span>

#include "generate/checked_order.hpp"
#include "grid/deadline.hpp"
#include "grid/random.hpp"

namespace ninefold::generator {

/// One grid from which clues are being taken.
struct Dig {
  Random random;
  Grid givens = {};
  /// The orbits that were taken away, in order, and the grid from before that. An orbit is a set of
  /// cells that the symmetry keeps together.
  std::vector<const Orbit*> removed = {};
  Grid before = {};
};

class Digger {
 public:
  Digger(const CheckedOrder& checked, const Deadline& deadline)
      : checked_(checked), geometry_(checked.order.shape), deadline_(deadline) {}

  /// Gives each dig a random full grid.
  void fill(std::span<Dig> digs) const;
  /// Tries each orbit once, in random order, down to a number of clues within the order's range.
  /// Each grid starts with exactly one solution, and keeps it.
  void dig(std::span<Dig> digs) const;
  /// The number of solutions of each grid, up to the limit. A large grid that is hard to decide
  /// counts as the limit.
  std::vector<int> count(std::span<const Grid* const> grids, int limit) const;
  int redundant_clues(const Grid& givens) const;

 private:
  std::vector<int> count_after_removal(std::span<const Dig* const> digs) const;
  bool is_forced(const Grid& givens, int cell, int value) const;
  Grid seed_grid(Random& random) const;

  const CheckedOrder& checked_;
  Geometry geometry_;
  const Deadline& deadline_;
};

}  // namespace ninefold::generator
