// Full grids, and taking clues from them while one solution remains. Everything here works on many
// grids at once, so that 9×9 tests fill the lanes; no grid's result depends on the others.
#pragma once

#include <span>

#include "generate/checked_order.hpp"
#include "grid/deadline.hpp"
#include "grid/random.hpp"

namespace ninefold::generator {

/// An orbit goes by the last of these that any of its cells has.
enum class Wish : std::uint8_t { none, blank, clue };

/// One grid from which clues are being taken.
struct Dig {
  Random random;
  Grid givens = {};
  /// The orbits that were taken away, in order, as indices of the order's; and the grid from before
  /// that. An orbit is a set of cells that the symmetry keeps together.
  std::vector<std::uint16_t> removed = {};
  Grid before = {};
  /// By cell, or empty. Those that are to be blank are tried first, and clues never.
  std::vector<Wish> wishes = {};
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
  template <class Kind>
  void dig_with(std::span<Dig> digs) const;
  Grid seed_grid(Random& random) const;

  const CheckedOrder& checked_;
  Geometry geometry_;
  const Deadline& deadline_;
};

}  // namespace ninefold::generator
