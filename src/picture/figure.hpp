// What pictures are made of. A figure has a place and a role, and the painter styles the role.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ninefold::picture {

/// A point is measured from the top left corner, in the painter's units.
struct Point {
  double x = 0;
  double y = 0;
};

struct Box {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;

  constexpr double right() const { return x + width; }
  constexpr double bottom() const { return y + height; }
  constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
};

constexpr Box square_around(Point centre, double radius) {
  return {centre.x - radius, centre.y - radius, 2 * radius, 2 * radius};
}

/// What a figure stands for. Roles are listed in the order of painting, from the back.
enum class Role : std::uint8_t {
  shade,
  pattern,
  loop,
  blocker,
  renban,
  band,
  whisper,
  casing,
  core,
  stroke,
  mirror,
  thin,
  thick,
  cage,
  total,
  blank,
  ring,
  hollow,
  dot,
  sign,
  clue,
  strong,
  weak,
  supposed,
  off,
  on,
  extra,
  placed,
  removed,
  given,
  entry,
  unknown,
  candidate,
  ruler,
};

enum class Form : std::uint8_t { square, disc, line, curve, text, path };

struct Figure {
  Role role;
  Form form;
  /// A centre; the two ends of a line; a curve's start, the point that pulls it, and its end; or
  /// the corners of a path.
  std::vector<Point> points;
  /// Half the side of a square, the radius of a disc, or the size of type.
  double size = 0;
  std::string text = {};
};

using Figures = std::vector<Figure>;

void sort_for_painting(Figures& figures);

std::string_view name_of(Role role);
std::string_view name_of(Form form);

}  // namespace ninefold::picture
