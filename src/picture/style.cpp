#include "picture/style.hpp"

#include <algorithm>

namespace ninefold::picture {
namespace {

constexpr Colour kLinkColour = 0x1c5fb8;
constexpr Colour kSupposedColour = 0xb35900;
constexpr Colour kTrueColour = 0x8fdc9b;

Colour on_white(Colour colour) {
  Colour mixed = 0;
  for (const int shift : {0, 8, 16}) {
    const Colour channel = colour >> shift & 255;
    mixed |= (channel + (255 - channel) * (colour >> 24) / 255) << shift;
  }
  return mixed;
}

Style style_of_role(Role role, Scale scale, Colour entries) {
  switch (role) {
    case Role::shade:
      return {0xe2e2e2};
    case Role::underlay:
    case Role::overlay:
    case Role::wash:
    case Role::line:
      return {};  // these bring their own
    case Role::band:
      return {0xc4c4c4, Pen{0.26 * scale.cell, 0xc4c4c4}, false};
    case Role::core:
      return {.pen = Pen{0.15 * scale.cell, kWhite}};
    case Role::stroke:
      return {.pen = Pen{0.035 * scale.cell, 0x787878}};
    case Role::cage:
      return {.pen = Pen{.dashed = true}};
    case Role::total:
      return {.pen = Pen{.width = 1.1, .dotted = true}};
    case Role::blank:
      return {kWhite};
    case Role::ring:
    case Role::hollow:
      return {kWhite, Pen{0.025 * scale.cell}};
    case Role::sign:
      return {.pen = Pen{0.04 * scale.cell}};
    case Role::dot:
    case Role::clue:
    case Role::given:
      return {kBlack};
    case Role::pattern:
      return {0xfff3c4};
    case Role::loop:
      return {.pen = Pen{scale.badge / 2, 0xf0c95a}};
    case Role::blocker:
      return {0xffe2bd, Pen{scale.badge / 5, kSupposedColour}};
    case Role::supposed:
      return {0xffd08a, Pen{scale.badge / 5, kSupposedColour}};
    case Role::thin:
      return {.pen = Pen{kThinnestLine, 0x8c8c8c}};
    case Role::thick:
      return {.pen = Pen{std::clamp(scale.cell / 14, 1.5, 3.0), kBlack}};
    case Role::strong:
    case Role::weak:
      return {.pen = Pen{scale.badge / 4.5, kLinkColour, role == Role::weak}};
    case Role::off:
      return {0xe3eeff, Pen{.colour = kLinkColour}};
    case Role::on:
      return {kTrueColour};
    case Role::extra:
      return {0xd8b4f5};
    case Role::placed:
      return {kTrueColour, Pen{scale.badge / 3.5, 0x11632a}};
    case Role::removed:
      return {0xffb8b0, Pen{scale.badge / 5, 0xc4170c}, false};
    case Role::entry:
      return {entries};
    case Role::unknown:
      return {0xa0a0a0};
    case Role::candidate:
      return {0x303030};
    case Role::ruler:
      return {kGrey};
  }
  return {};
}

}  // namespace

Style style_of(const Figure& figure, Scale scale, Colour entries) {
  if (!figure.style) return style_of_role(figure.role, scale, entries);
  Style own = *figure.style;
  if (own.fill) own.fill = on_white(*own.fill);
  if (own.pen) own.pen->colour = on_white(own.pen->colour);
  return own;
}

}  // namespace ninefold::picture
