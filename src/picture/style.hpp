// How each role looks on white paper. The page has styles of its own, for its themes.
#pragma once

#include "picture/figure.hpp"

namespace ninefold::picture {

struct Scale {
  double cell = 0;
  double badge = 0;
};

/// How a figure is painted. `entries` is the colour of the digits that are not given. All colours
/// are opaque, since printers refuse transparency.
Style style_of(const Figure& figure, Scale scale, Colour entries);

}  // namespace ninefold::picture
