// A step drawn on its position. Each role has a shape of its own, so grey print loses nothing.
#pragma once

#include "ninefold/step.hpp"
#include "print/canvas.hpp"

namespace ninefold::print {

void draw_step(Canvas& canvas, const Position& before, const Step& step, Box square,
               Colour entries);

/// The key to the shapes, from the top of the box. Returns its height; `draws` false only measures.
double draw_key(Canvas& canvas, Box box, const Font& font, bool draws);

}  // namespace ninefold::print
