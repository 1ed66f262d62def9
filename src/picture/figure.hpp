// What pictures are made of. A figure has a place and a role, and the painter styles the role.
#pragma once

#include <cstdint>
#include <optional>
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
  underlay,
  pattern,
  loop,
  blocker,
  wash,
  band,
  core,
  line,
  stroke,
  thin,
  thick,
  overlay,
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

enum class Form : std::uint8_t { square, disc, line, curve, text, path, area };

/// The thinnest line that print-on-demand services accept, in points.
constexpr double kThinnestLine = 0.75;

/// 0xTTRRGGBB, where TT says how much of the paper shows through.
using Colour = std::uint32_t;
constexpr Colour kBlack = 0x000000;
constexpr Colour kWhite = 0xffffff;
constexpr Colour kGrey = 0x595959;

struct Pen {
  double width = kThinnestLine;
  Colour colour = kBlack;
  bool dashed = false;
  bool dotted = false;
};

struct Style {
  /// The colour of an area, or of text.
  std::optional<Colour> fill = {};
  /// The pen for a line, or for the outline of an area.
  std::optional<Pen> pen = {};
  bool is_outlined = true;
};

struct Figure {
  Role role;
  Form form;
  /// A centre; the two ends of a line; a curve's start, the point that pulls it, and its end; or
  /// the corners of a path, or of an area.
  std::vector<Point> points;
  /// Half the side of a square, the radius of a disc, or the size of type.
  double size = 0;
  std::string text = {};
  /// The colours of a kind of rule, or of a setter's drawing, in place of the role's.
  std::optional<Style> style = {};
  /// How far a text is turned, in degrees clockwise.
  double angle = 0;
};

using Figures = std::vector<Figure>;

void sort_for_painting(Figures& figures);
void shift(Figures& figures, Point by);

std::string_view name_of(Role role);
std::string_view name_of(Form form);

}  // namespace ninefold::picture
