// Cuts a grid's cells from the photo, upright, and has them read.
#pragma once

#include "photo/lattice.hpp"
#include "photo/style.hpp"

namespace ninefold::photo {

struct SeenGrid {
  /// The lattice, turned so that the digits are upright.
  Lattice lattice;
  std::array<SeenCell, 81> cells = {};
};

SeenGrid see_cells(const Pyramid& photo, const Lattice& lattice);

/// The grid alone, as a square.
Plane straightened(const Pyramid& photo, const Lattice& lattice, int side);

}  // namespace ninefold::photo
