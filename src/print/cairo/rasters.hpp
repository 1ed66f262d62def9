// What is made of dots: pictures, QR codes, and the resolution of a PNG.
#pragma once

#include <cairo.h>

#include "print/canvas.hpp"
#include "print/owned.hpp"

namespace ninefold::print {

using Surface = Owned<cairo_surface_t, cairo_surface_destroy>;

/// Decodes a picture, and flattens it onto a colour. Throws.
Surface surface_of(std::string_view bytes, Colour behind);
/// Draws a decoded picture in a box, and returns the dots per inch at that size.
double draw_picture(cairo_t* cairo, cairo_surface_t* picture, Box box, Fit fit);

int count_qr_dots(const std::string& text);
void draw_qr_code(cairo_t* cairo, const std::string& text, Box square);

/// Writes the resolution into a PNG. Cairo leaves it out, and a layout program would then place the
/// picture at 72 dpi.
void record_resolution(std::string& png, double dots_per_inch);

}  // namespace ninefold::print
