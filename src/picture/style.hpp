// How each role looks on white paper. The page has styles of its own, for its themes.
#pragma once

#include <cstdint>
#include <optional>

#include "picture/figure.hpp"

namespace ninefold::picture {

/// The thinnest line that print-on-demand services accept, in points.
constexpr double kThinnestLine = 0.75;

/// 0xRRGGBB. There is no transparency, which printers refuse.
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

struct Scale {
  double cell = 0;
  double badge = 0;
};

/// How a role is painted. `entries` is the colour of the digits that are not given.
Style style_of(Role role, Scale scale, Colour entries);

}  // namespace ninefold::picture
