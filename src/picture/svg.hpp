// A position or a step as SVG, for the packages, which have no Cairo.
#pragma once

#include <string>

#include "ninefold/step.hpp"
#include "ninefold/text.hpp"

namespace ninefold::picture {

/// Draws a position, with its candidates if any were struck out.
std::string to_svg(const Position& position, const Play& play = {});
/// Draws a step, with the candidates, the numbers of the rows and columns, and a key.
std::string to_svg(const Position& before, const Step& step);

}  // namespace ninefold::picture
