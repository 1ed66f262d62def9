// The networks that read one cell, and one typed pencil mark. train/ makes their weights.
#pragma once

#include <array>
#include <numeric>

#include "photo/network.hpp"

namespace ninefold::photo {

constexpr int kPatchSide = 32;
constexpr int kMarkSide = 16;

/// Chances that add up to 1.
struct Odds {
  /// The chance that the cell holds no digit, though it may hold pencil marks.
  float blank = 0;
  /// The chances of each printed and each handwritten digit, from 1 on.
  std::array<float, 9> printed = {};
  std::array<float, 9> written = {};
  /// The chance of a digit that is not upright.
  float turned = 0;
  /// The part of `blank` that is the chance of typed marks.
  float marked = 0;
};

inline double sum_of(const std::array<float, 9>& chances) {
  return std::accumulate(chances.begin(), chances.end(), 0.0);
}

class Classifier {
 public:
  Classifier();

  /// The mean over several views of the cell.
  Odds read_cell(std::span<const Features> views) const;
  /// The chance of each digit, from 1 on.
  std::vector<float> read_mark(const Features& view) const { return marks_(view); }

 private:
  Network cells_;
  Network marks_;
};

}  // namespace ninefold::photo
