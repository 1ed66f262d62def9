// Where the cells of a grid lie in a photo: in perspective, and bent by the curl of the paper.
#pragma once

#include <array>
#include <span>

#include "photo/plane.hpp"

namespace ninefold::photo {

/// A grid's corners, clockwise from the top left.
using Corners = std::array<Spot, 4>;

struct Match {
  Spot in_grid;
  Spot in_photo;
};

/// How far from its place a piece of a line was found, across that line.
struct Offset {
  Spot in_grid;
  double cells;
  double weight;
};

class Lattice {
 public:
  /// The perspective that fits best. It needs four matches, of which no three are in a line.
  explicit Lattice(std::span<const Match> matches);
  explicit Lattice(const Corners& corners);

  /// Where a spot of the grid, which reaches from 0 to 9, lies in the photo.
  Spot operator()(Spot in_grid) const;
  Corners corners() const;
  /// The side of a cell, in pixels.
  double cell_side() const;
  /// Whether the grid's outline is convex, clockwise, and not much longer than wide.
  bool is_plausible() const;

  /// Follows the offsets along x (0) or y (1), but for those that disagree with the rest, by a
  /// polynomial of degree 1 to 3.
  void bend(int axis, std::span<const Offset> offsets, int degree);
  /// The lattice with another corner as its top left. It must not be bent afterwards.
  Lattice turned(int quarters) const;

 private:
  static constexpr std::size_t kTerms = 10;

  std::array<double, 8> perspective_ = {};
  std::array<std::array<double, kTerms>, 2> bends_ = {};
  int quarters_ = 0;
};

}  // namespace ninefold::photo
