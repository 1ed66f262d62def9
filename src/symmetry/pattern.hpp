// The symmetries that a pattern of clues can have.
#pragma once

#include <array>
#include <string_view>

#include "grid/geometry.hpp"

namespace ninefold {

struct PatternSymmetry {
  std::string_view name;
  bool transposes;
  bool reverses_rows;
  bool reverses_columns;

  Cell image(Cell cell, const Geometry& geometry) const;
  /// The number of clues whose image is blank: 0 if the pattern has this symmetry.
  int unmatched_clues(const Puzzle& puzzle) const;
};

constexpr auto kPatternSymmetries = std::to_array<PatternSymmetry>({
    {"rotate180", false, true, true},
    {"rotate90", true, false, true},
    {"mirror", false, false, true},
    {"flip", false, true, false},
    {"diagonal", true, false, false},
    {"antidiagonal", true, true, true},
});

}  // namespace ninefold
