// One random puzzle in hundreds has a swordfish, so a dig for one is steered towards it.
#pragma once

#include <string_view>

#include "generate/digger.hpp"

namespace ninefold::generator {

/// Sets the wishes of a dig that has its full grid: for one digit, the clues that confine it to as
/// many columns as the fish has rows, or the other way round. Any other technique gets none.
void frame_fish(std::string_view technique, const Geometry& geometry, Dig& dig);

}  // namespace ninefold::generator
