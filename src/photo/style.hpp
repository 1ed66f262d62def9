// The print of one grid has one size, place and ink, and handwriting another. That tells them apart
// where a cell alone does not.
#pragma once

#include <cstdint>
#include <span>

#include "photo/patches.hpp"

namespace ninefold::photo {

struct Style {
  enum Measure : std::uint8_t { top, bottom, middle, depth, sharpness, red, blue, count };

  std::array<double, count> measures = {};
};

/// `polarity` is -1 where the ink is lighter than the paper, and else 1.
Style style_of(const Patch& patch, float polarity);

/// Shifts each cell's odds towards print or handwriting, by the style of the others.
void weigh_by_style(std::span<Odds, 81> odds, std::span<const Style, 81> styles);

}  // namespace ninefold::photo
