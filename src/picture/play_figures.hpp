// What a player has put on a grid besides digits.
#pragma once

#include "ninefold/text.hpp"
#include "picture/grid_layout.hpp"

namespace ninefold::picture {

/// The colours of the cells, which lie under the grid's lines.
Figures colour_figures(const Play& play, const GridLayout& grid);
/// The corner and centre marks of the cells that are not filled.
Figures mark_figures(const Play& play, const Grid& filled, const GridLayout& grid);

}  // namespace ninefold::picture
