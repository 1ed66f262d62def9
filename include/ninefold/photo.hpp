// Reading a classic 9×9 from a photo or a screenshot. See docs/photos.md.
#pragma once

#include <cstdint>
#include <span>

#include "ninefold/text.hpp"

namespace ninefold {

/// A picture that the caller has decoded.
struct Photo {
  static constexpr std::int64_t kMostPixels = 60'000'000;

  int width = 0;
  int height = 0;
  /// Red, green, blue and alpha for each pixel, row by row.
  std::span<const std::uint8_t> pixels = {};
};

/// Reads the puzzle in a photo. Print becomes givens, and the player's work entries and marks;
/// Record::unsure has the cells to check. Throws if there is no grid, or the pixels do not fit the
/// size.
Record read_photo(const Photo& photo);

}  // namespace ninefold
