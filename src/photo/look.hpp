// The look of a typed digit and its cell, by which an app tells clues from entries.
#pragma once

#include "photo/patches.hpp"

namespace ninefold::photo {

struct Look {
  Colour ground;
  Colour ink = {};
  /// The width of the strokes and the height of the digit, in cells.
  float weight = 0;
  float height = 0;
};

/// Of a cell that holds a digit.
Look look_of(const Pyramid& photo, const Lattice& lattice, int cell);

}  // namespace ninefold::photo
