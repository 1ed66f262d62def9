#include "print/cairo/glyphs.hpp"

#include <algorithm>
#include <array>

namespace ninefold::print {
namespace {

/// The start of the private plane 15, which no text of an author's is likely to use.
constexpr gunichar kFirstGlyph = 0xf0000;
/// The side of a glyph, and the height of its middle above the baseline, in sizes of the type.
constexpr double kGlyphSide = 1.12;
constexpr double kGlyphMiddle = 0.357;

}  // namespace

std::string Glyphs::define(const Glyph& glyph, PangoContext* context) {
  pango_cairo_context_set_shape_renderer(context, draw, this, nullptr);
  const std::shared_ptr<cairo_surface_t> picture =
      glyph.outline.empty() ? surface_of(glyph.picture, kWhite) : Surface();
  std::array<char, 6> bytes = {};
  const int length = g_unichar_to_utf8(kFirstGlyph + looks_.size() / 2, bytes.data());
  for (const Colour fill : {kWhite, glyph.colour}) looks_.push_back({glyph.outline, fill, picture});
  return {bytes.data(), static_cast<std::size_t>(length)};
}

void Glyphs::attach(PangoLayout* layout, std::string_view text, const Font& font) {
  if (looks_.empty()) return;
  const int side = pango_units_from_double(kGlyphSide * font.size);
  const PangoRectangle room = {0, -pango_units_from_double(kGlyphMiddle * font.size) - side / 2,
                               side, side};
  const Owned<PangoAttrList, pango_attr_list_unref> list(pango_attr_list_new());
  for (const char* at = text.begin(); at < text.end(); at = g_utf8_next_char(at)) {
    const std::size_t look =
        2 * std::size_t{g_utf8_get_char(at) - kFirstGlyph} + (font.bold ? 1 : 0);
    if (look >= looks_.size()) continue;
    PangoAttribute* const shape =
        pango_attr_shape_new_with_data(&room, &room, &looks_[look], nullptr, nullptr);
    shape->start_index = at - text.begin();
    shape->end_index = g_utf8_next_char(at) - text.begin();
    pango_attr_list_insert(list.get(), shape);
  }
  pango_layout_set_attributes(layout, list.get());
}

void Glyphs::draw(cairo_t* cairo, PangoAttrShape* shape, gboolean /*only_the_path*/,
                  gpointer glyphs) {
  const Look& look = *static_cast<const Look*>(shape->data);
  Point origin;
  cairo_get_current_point(cairo, &origin.x, &origin.y);
  const double side = pango_units_to_double(shape->ink_rect.width);
  const Box box = {origin.x, origin.y + pango_units_to_double(shape->ink_rect.y), side, side};
  cairo_new_path(cairo);
  if (look.picture) {
    double& fewest = static_cast<Glyphs*>(glyphs)->fewest_dots_per_inch_;
    fewest = std::min(fewest, draw_picture(cairo, look.picture.get(), box, Fit::within));
    return;
  }
  for (const Point corner : look.outline)
    cairo_line_to(cairo, box.centre().x + 0.46 * side * corner.x,
                  box.centre().y + 0.46 * side * corner.y);
  cairo_close_path(cairo);
  cairo_save(cairo);
  use_colour(cairo, look.fill);
  cairo_fill_preserve(cairo);
  cairo_restore(cairo);
  cairo_set_line_width(cairo, std::max(side / 24, kThinnestLine));
  cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
  cairo_set_dash(cairo, nullptr, 0, 0);
  cairo_stroke(cairo);
}

}  // namespace ninefold::print
