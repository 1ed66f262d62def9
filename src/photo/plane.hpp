// The channels of a picture.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "ninefold/photo.hpp"

namespace ninefold::photo {

/// A place, in pixels, of which the first reaches from 0 to 1; or in cells of a grid.
struct Spot {
  double x = 0;
  double y = 0;

  friend Spot operator+(Spot a, Spot b) { return {a.x + b.x, a.y + b.y}; }
  friend Spot operator-(Spot a, Spot b) { return {a.x - b.x, a.y - b.y}; }
  friend Spot operator*(Spot a, double factor) { return {a.x * factor, a.y * factor}; }
  friend double cross(Spot a, Spot b) { return a.x * b.y - a.y * b.x; }
  double length() const { return std::sqrt(x * x + y * y); }
};

struct Plane {
  int width = 0;
  int height = 0;
  /// The side of one of the plane's pixels, in those of the photo.
  int step = 1;
  std::vector<std::uint8_t> values =
      std::vector<std::uint8_t>(static_cast<std::size_t>(width) * height);

  /// The value at a spot of the photo, interpolated between the nearest pixels. The edges go on for
  /// ever.
  float at(Spot spot) const;
  bool is_near(Spot spot, double margin) const {
    return std::min({spot.x, spot.y, width * step - spot.x, height * step - spot.y}) > -margin;
  }
  Plane halved() const;
};

/// A level of grey, and how much more red and more blue there is than green.
struct Colour {
  float grey = 0;
  float red = 0;
  float blue = 0;

  friend Colour operator+(Colour a, Colour b) {
    return {a.grey + b.grey, a.red + b.red, a.blue + b.blue};
  }
  friend Colour operator*(Colour a, float by) { return {a.grey * by, a.red * by, a.blue * by}; }
  friend Colour operator-(Colour a, Colour b) { return a + b * -1; }
  /// How far the colour is from grey.
  float tint() const { return std::sqrt(red * red + blue * blue); }
  float length() const { return std::sqrt(grey * grey + (red * red + blue * blue) / 2); }
};

/// A photo at one size. Its planes of red and blue hold half of a Colour's, above 128.
struct Level {
  Plane grey;
  Plane red;
  Plane blue;

  Colour at(Spot spot) const {
    return {grey.at(spot), 2 * red.at(spot) - 256, 2 * blue.at(spot) - 256};
  }
};

/// A photo at the size at which it is read, and at each half of that.
class Pyramid {
 public:
  /// Throws for a photo that is malformed, too large or too small.
  explicit Pyramid(const Photo& photo);

  const Plane& finest() const { return levels_[0].grey; }
  /// The finest level on which a length of the photo is at most so many pixels.
  const Level& level(double length, double most_pixels) const;

 private:
  std::vector<Level> levels_;
};

}  // namespace ninefold::photo
