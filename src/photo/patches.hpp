// Cuts a grid's cells from the photo, and prepares them for the classifier.
#pragma once

#include "photo/classifier.hpp"
#include "photo/lattice.hpp"

namespace ninefold::photo {

/// The picture of one cell. It reaches a little beyond, since handwriting runs over the lines.
using Patch = std::array<Colour, kPatchSide * kPatchSide>;

/// Where the pixels of a square picture of a cell lie in the photo.
struct Window {
  /// The picture has `side` pixels for `reach` cells. `shift` moves it, in cells.
  Window(const Lattice& lattice, int cell, int side, double reach, Spot shift = {});

  Spot operator()(double x, double y) const { return first + right * x + down * y; }

  Spot right;
  Spot down;
  Spot first;
};

/// The upper of the middle two, if their number is even. There must be some.
float median_of(std::vector<float> values);
/// Channel by channel.
Colour median_of(const std::vector<Colour>& colours);

/// The colour of the paper, or of an app's fill.
Colour ground_of(const Patch& patch);

class CellCutter {
 public:
  CellCutter(const Pyramid& photo, const Lattice& lattice);

  /// `lattice` may be turned against the cutter's own.
  Patch cut(const Lattice& lattice, int cell, Spot shift = {}) const;
  /// Three channels: the ink against the cell's own contrast, which shows faint pencil; against
  /// that of the grid's print, which shows what is only the reverse of the page; and its colour.
  Features view_of(const Patch& patch) const;

  /// -1 where the ink is lighter than the paper, and else 1.
  float polarity() const { return polarity_; }
  /// The cells of the cutter's own lattice, from the strongest contrast down.
  const std::array<int, 81>& by_contrast() const { return by_contrast_; }

 private:
  const Level& level_;
  float polarity_ = 1;
  /// The contrast of the print, as a share of the light.
  float usual_depth_ = 0;
  std::array<int, 81> by_contrast_ = {};
};

}  // namespace ninefold::photo
