#include "photo/plane.hpp"

#include <array>

namespace ninefold::photo {
namespace {

constexpr int kLongestSide = 2100;
/// Less than nine cells of ten pixels.
constexpr int kShortestSide = 80;

/// The mean of a square of pixels, on white where they are transparent.
std::array<int, 3> colour_of(const Photo& photo, int left, int top, int side) {
  std::array<std::int64_t, 3> missing = {};
  for (std::size_t y = top; y < static_cast<std::size_t>(top) + side; ++y) {
    const std::uint8_t* pixel = &photo.pixels[4 * (y * photo.width + left)];
    for (int x = 0; x < side; ++x, pixel += 4)
      for (int channel = 0; channel < 3; ++channel)
        missing[channel] += (255 - pixel[channel]) * pixel[3];
  }
  const float share = 1.0F / static_cast<float>(255 * side * side);
  const auto mean = [&](int channel) { return 255 - static_cast<int>(missing[channel] * share); };
  return {mean(0), mean(1), mean(2)};
}

}  // namespace

float Plane::at(Spot spot) const {
  // In this order, a spot that is not a number lands on the edge.
  const auto within = [&](double place, int count) {
    return static_cast<float>(std::max(0.0, std::min(place / step - 0.5, count - 1.001)));
  };
  const float x = within(spot.x, width);
  const float y = within(spot.y, height);
  const int left = static_cast<int>(x);
  const int top = static_cast<int>(y);
  const std::uint8_t* const near = &values[top * width + left];
  const float upper = near[0] + (near[1] - near[0]) * (x - left);
  const float lower = near[width] + (near[width + 1] - near[width]) * (x - left);
  return upper + (lower - upper) * (y - top);
}

Plane Plane::halved() const {
  Plane half = {width / 2, height / 2, 2 * step};
  for (int y = 0; y < half.height; ++y)
    for (int x = 0; x < half.width; ++x) {
      const std::uint8_t* const four = &values[2 * (y * width + x)];
      half.values[y * half.width + x] = (four[0] + four[1] + four[width] + four[width + 1] + 2) / 4;
    }
  return half;
}

Pyramid::Pyramid(const Photo& photo) {
  const std::int64_t count = std::int64_t{photo.width} * photo.height;
  if (count > Photo::kMostPixels) throw Error("the picture has more than 60 million pixels");
  if (photo.width < 0 || 4 * count != std::ssize(photo.pixels))
    throw Error("the picture must have four bytes for each pixel");
  const int step = 1 + std::max(photo.width, photo.height) / kLongestSide;
  if (std::min(photo.width, photo.height) / step < kShortestSide)
    throw Error("the picture is too small to hold a grid");
  const Plane empty = {photo.width / step, photo.height / step, step};
  Level level = {empty, empty, empty};
  for (int y = 0, i = 0; y < empty.height; ++y)
    for (int x = 0; x < empty.width; ++x, ++i) {
      const auto [red, green, blue] = colour_of(photo, x * step, y * step, step);
      level.grey.values[i] = (77 * red + 150 * green + 29 * blue) >> 8;
      level.red.values[i] = (256 + red - green) / 2;
      level.blue.values[i] = (256 + blue - green) / 2;
    }
  levels_.push_back(std::move(level));
  while (std::min(levels_.back().grey.width, levels_.back().grey.height) >= 2 * kShortestSide) {
    const Level& last = levels_.back();
    levels_.push_back({last.grey.halved(), last.red.halved(), last.blue.halved()});
  }
}

const Level& Pyramid::level(double length, double most_pixels) const {
  return *std::find_if(levels_.begin(), levels_.end() - 1,
                       [&](const Level& level) { return length <= most_pixels * level.grey.step; });
}

}  // namespace ninefold::photo
