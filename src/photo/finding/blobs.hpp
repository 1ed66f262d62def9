// The connected areas of ink and of paper that have four corners.
#pragma once

#include "photo/finding/survey.hpp"

namespace ninefold::photo {

struct Blob {
  Corners corners;
  double area;

  Spot centre() const { return (corners[0] + corners[1] + corners[2] + corners[3]) * 0.25; }
};

/// Both lists start with their largest blob.
struct Blobs {
  /// Ink that may be a whole grid.
  std::vector<Blob> frames;
  /// Paper that may be a cell or a box.
  std::vector<Blob> holes;
};

/// Ink differs from the mean around it by more than `contrast` levels of grey. Where lines are
/// mixed, it differs so from the next pixel.
Blobs find_blobs(const Plane& grey, Lines lines, int contrast);

}  // namespace ninefold::photo
