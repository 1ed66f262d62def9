// What each cell of a grid looks like, before the rules have their say.
#pragma once

#include "photo/look.hpp"
#include "photo/marks.hpp"
#include "photo/style.hpp"

namespace ninefold::photo {

struct SeenCells {
  std::array<Odds, 81> odds = {};
  std::array<Style, 81> styles = {};
  /// Only a cell with a digit has more of a look than its ground.
  std::array<Look, 81> looks = {};
  std::array<Marks, 81> marks = {};
  /// Whether the picture is straight and has even fills, as a screenshot does.
  bool is_flat = false;
};

struct SeenGrid {
  /// The lattice, turned so that the digits are upright.
  Lattice lattice;
  SeenCells cells = {};
};

SeenGrid see_cells(const Pyramid& photo, const Lattice& lattice);

}  // namespace ninefold::photo
