#include "print/symbols.hpp"

#include <fmt/core.h>

#include <cmath>
#include <numbers>

#include "formats/characters.hpp"
#include "grid/puzzle.hpp"
#include "grid/words.hpp"
#include "print/raster.hpp"

namespace ninefold::print {
namespace {

/// A closed curve through so many points, each given by its angle from the top.
template <class PointAt>
std::vector<Point> around(int count, PointAt point_at) {
  std::vector<Point> corners(count);
  for (int i = 0; i < count; ++i) corners[i] = point_at(2 * std::numbers::pi * i / count, i);
  return corners;
}

/// Shapes that a child can draw, and that differ without their colours too.
std::vector<Glyph> shapes() {
  constexpr int kSmooth = 72;
  constexpr double kArm = 0.32;
  const auto circle = [](double angle, int) {
    return Point{0.92 * std::sin(angle), -0.92 * std::cos(angle)};
  };
  const auto star = [](double angle, int corner) {
    const double radius = corner % 2 == 0 ? 1.06 : 0.47;
    return Point{radius * std::sin(angle), 0.09 - radius * std::cos(angle)};
  };
  const auto heart = [](double t, int) {
    const double height =
        13 * std::cos(t) - 5 * std::cos(2 * t) - 2 * std::cos(3 * t) - std::cos(4 * t);
    return Point{0.98 * std::pow(std::sin(t), 3), -(height + 2.5) / 16};
  };
  // clang-format off
  return {{around(kSmooth, circle), 0xf2594b},
          {{{-0.82, -0.82}, {0.82, -0.82}, {0.82, 0.82}, {-0.82, 0.82}}, 0x4a9ff5},
          {{{0, -0.9}, {1, 0.84}, {-1, 0.84}}, 0x5cc26a},
          {{{-kArm, -0.92}, {kArm, -0.92}, {kArm, -kArm}, {0.92, -kArm}, {0.92, kArm}, {kArm, kArm},
            {kArm, 0.92}, {-kArm, 0.92}, {-kArm, kArm}, {-0.92, kArm}, {-0.92, -kArm}, {-kArm, -kArm}}, 0xffd23f},
          {around(10, star), 0xff9f43},
          {around(kSmooth, heart), 0xd98ae8}};
  // clang-format on
}

}  // namespace

std::vector<Glyph> glyphs_named(std::span<const std::string> names,
                                const std::function<std::string(const std::string&)>& load) {
  if (names.size() == 1 && formats::lower_case(names[0]) == "shapes") return shapes();
  if (names.size() == 1 || names.size() > Shape::kMaxSize)
    throw Error("the symbols must be \"shapes\", or a picture for each digit");
  std::vector<Glyph> glyphs;
  for (const std::string& name : names) {
    const std::string bytes = load(name);
    if (formats::any(glyphs, [&](const Glyph& other) { return other.picture == bytes; }))
      throw Error(name + ": two digits cannot have the same picture");
    try {
      decode(bytes);
    } catch (const Error& error) {
      throw Error(name + ": " + error.what());
    }
    glyphs.push_back({.picture = bytes});
  }
  return glyphs;
}

void require_symbols_for(const Puzzle& puzzle, std::size_t count) {
  require_classic(puzzle, "its rules speak of digits, so it cannot have symbols in their place");
  if (count < static_cast<std::size_t>(puzzle.shape.size()))
    throw Error(fmt::format("a {0}×{0} needs {0} symbols, and there are only {1}",
                            puzzle.shape.size(), count));
}

std::vector<std::string> define_all(Canvas& canvas, std::span<const Glyph> glyphs) {
  return texts_of(glyphs, [&](const Glyph& glyph) { return canvas.define(glyph); });
}

}  // namespace ninefold::print
