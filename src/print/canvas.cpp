// Cairo and Pango bring 35 shared libraries, which would double the time that every command takes
// to start. So they stand behind a module that is loaded when something is drawn.
#include "print/canvas.hpp"

#include "formats/characters.hpp"
#include "ninefold/puzzle.hpp"
#include "print/module.hpp"
#include "print/raster.hpp"

namespace ninefold::print {

Medium medium_of(std::string_view path) {
  const std::string name = formats::lower_case(path);
  if (name.ends_with(".pdf")) return Medium::pdf;
  if (name.ends_with(".svg")) return Medium::svg;
  if (name.ends_with(".png")) return Medium::png;
  throw Error(formats::quote(path) + " must end in .pdf, .svg or .png");
}

std::unique_ptr<Canvas> open_canvas(Medium medium, Size paper, double dots_per_inch) {
  return std::unique_ptr<Canvas>(entry_of<decltype(ninefold_new_canvas)>(
      "canvas", "ninefold_new_canvas")(medium, paper, dots_per_inch));
}

Raster decode(std::string_view bytes) {
  Raster raster;
  entry_of<decltype(ninefold_decode)>("canvas", "ninefold_decode")(bytes, &raster);
  return raster;
}

}  // namespace ninefold::print
