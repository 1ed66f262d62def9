// A small convolutional network that reads one cell. train/ makes its weights.
#pragma once

#include <array>
#include <numeric>
#include <vector>

namespace ninefold::photo {

constexpr int kPatchSide = 28;
/// The side of a patch in cells. It is above 1, since handwriting runs over the lines.
constexpr double kPatchReach = 1.08;

/// A patch is the picture of one cell, in levels of grey, with ink darker than paper.
using Patch = std::array<float, kPatchSide * kPatchSide>;

/// Chances that add up to 1.
struct Odds {
  /// The chance that the cell holds nothing, or only pencil marks.
  float blank = 0;
  /// The chances of each printed and each handwritten digit, from 1 on.
  std::array<float, 9> printed = {};
  std::array<float, 9> written = {};
  /// The chance of a digit that is not upright.
  float turned = 0;
};

inline double sum_of(const std::array<float, 9>& chances) {
  return std::accumulate(chances.begin(), chances.end(), 0.0);
}

class Classifier {
 public:
  Classifier();

  Odds operator()(const Patch& patch) const;

 private:
  std::vector<float> weights_;
};

}  // namespace ninefold::photo
