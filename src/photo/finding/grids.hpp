// Finds the 9×9 grids in a photo.
#pragma once

#include "photo/lattice.hpp"

namespace ninefold::photo {

/// A quick search ends at the first grid that is large and beyond doubt. A thorough one goes on,
/// and also finds what is only like a grid.
enum class Search : std::uint8_t { quick, thorough };

/// The grids of a photo. The most prominent, which is large and near the middle, comes first.
std::vector<Lattice> find_grids(const Pyramid& photo, Search effort = Search::quick);

/// The grid at corners that a person has placed roughly. Throws if they make no square.
Lattice grid_at(const Corners& corners, const Pyramid& photo);

}  // namespace ninefold::photo
