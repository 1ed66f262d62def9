// What is made of dots: pictures, QR codes, and the resolution of a PNG.
#pragma once

#include <cairo.h>

#include "print/canvas.hpp"

namespace ninefold::print {

template <auto release>
struct Releaser {
  template <class Object>
  void operator()(Object* object) const {
    release(object);
  }
};
template <class Object, auto release>
using Owned = std::unique_ptr<Object, Releaser<release>>;

/// Draws as Canvas::picture() does, and returns the dots per inch at that size.
double draw_picture(cairo_t* cairo, std::string_view bytes, Box box, Colour behind);
void draw_qr_code(cairo_t* cairo, const std::string& text, Box square);

/// Writes the resolution into a PNG. Cairo leaves it out, and a layout program would then place the
/// picture at 72 dpi.
void record_resolution(std::string& png, double dots_per_inch);

}  // namespace ninefold::print
