// Shapes and pictures as letters. Each gets a character of Unicode's private use, for which Pango
// leaves room in a line and then calls back to have it drawn.
#pragma once

#include <pango/pangocairo.h>

#include <deque>

#include "print/cairo/rasters.hpp"

namespace ninefold::print {

class Glyphs {
 public:
  /// As Canvas::define(). The glyphs must outlive the context.
  std::string define(const Glyph& glyph, PangoContext* context);
  /// Has the layout of this text leave room for the glyphs in it.
  void attach(PangoLayout* layout, std::string_view text, const Font& font);
  /// The resolution of the coarsest picture that was drawn.
  double fewest_dots_per_inch() const { return fewest_dots_per_inch_; }

 private:
  struct Look {
    std::vector<Point> outline;
    Colour fill;
    std::shared_ptr<cairo_surface_t> picture;
  };

  static void draw(cairo_t* cairo, PangoAttrShape* shape, gboolean only_the_path, gpointer glyphs);

  /// Each glyph has two: in plain type, and then in bold.
  std::deque<Look> looks_;
  double fewest_dots_per_inch_ = kFewestDotsPerInch;
};

/// Makes a colour the source of what is drawn next.
inline void use_colour(cairo_t* cairo, Colour colour) {
  cairo_set_source_rgb(cairo, (colour >> 16 & 255) / 255.0, (colour >> 8 & 255) / 255.0,
                       (colour & 255) / 255.0);
}

}  // namespace ninefold::print
