#include "photo/look.hpp"

namespace ninefold::photo {

Look look_of(const Pyramid& photo, const Lattice& lattice, int cell) {
  // A finer picture than a patch, since only the core of a stroke has the ink's own colour.
  constexpr int kSide = 56;
  constexpr double kReach = 0.8;
  constexpr int kSkipped = 8;
  const Level& level = photo.level(lattice.cell_side(), 2.5 * kSide);
  const Window window(lattice, cell, kSide, kReach);
  // A bold digit fills most of the middle, but leaves room at its sides.
  std::vector<Colour> beside;
  for (int y = kSide / 3; y < 2 * kSide / 3; ++y)
    for (const int x : {2, 4, kSide - 5, kSide - 3}) beside.push_back(level.at(window(x, y)));
  const Colour ground = median_of(beside);
  // The sides and corners are left out, where a disc's edge or a line may show.
  const auto is_inside = [](int x, int y) {
    const Spot from_middle = Spot{x + 0.5, y + 0.5} - Spot{kSide, kSide} * 0.5;
    return x >= kSkipped && x < kSide - kSkipped && from_middle.length() < kSide / 2.0 - 1;
  };
  std::vector<float> depths(kSide * kSide);
  for (int y = 0; y < kSide; ++y)
    for (int x = 0; x < kSide; ++x)
      if (is_inside(x, y))
        depths[y * kSide + x] = std::abs(level.grey.at(window(x, y)) - ground.grey);
  const float deepest = *std::max_element(depths.begin(), depths.end()) + 1e-3F;
  const auto cover = [&](int pixel) {
    return std::clamp(2.5F * depths[pixel] / deepest - 0.75F, 0.0F, 1.0F);
  };

  Colour core;
  float core_pixels = 1e-3F;
  float area = 0;
  float outline = 1e-3F;
  std::array<float, kSide> rows = {};
  for (int y = 0; y + 1 < kSide; ++y)
    for (int x = kSkipped - 1, pixel = y * kSide + x; x < kSide - kSkipped; ++x, ++pixel) {
      area += cover(pixel);
      const Spot slope = {cover(pixel + 1) - cover(pixel), cover(pixel + kSide) - cover(pixel)};
      outline += slope.length();
      rows[y] = std::max(rows[y], cover(pixel));
      if (depths[pixel] < 0.88F * deepest) continue;
      core = core + level.at(window(x, y));
      ++core_pixels;
    }
  constexpr float kPixel = kReach / kSide;
  return {ground, core * (1 / core_pixels), 2 * area / outline * kPixel,
          std::accumulate(rows.begin(), rows.end(), 0.0F) * kPixel};
}

}  // namespace ninefold::photo
