// The borders of a set of cells.
#pragma once

#include <span>

#include "picture/grid_layout.hpp"

namespace ninefold::picture {

/// The parts whose cells share edges, each in reading order.
std::vector<std::vector<int>> connected_parts(std::span<const int> cells, int size);

/// The corners of a rectangle with round ends, from the centre of one end to that of the other.
std::vector<Point> pill_between(Point first, Point last, double radius);

/// A closed path for each border, `inset` inside it. The first starts at the top left corner of the
/// first cell in reading order, and goes right.
std::vector<std::vector<Point>> outlines_of(std::span<const int> cells, const GridLayout& grid,
                                            double inset);

}  // namespace ninefold::picture
