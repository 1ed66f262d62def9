#include "picture/outline.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <set>

#include "rules/kind.hpp"

namespace ninefold::picture {
namespace {

/// The side of a cell along which one walks clockwise, heading right, down, left or up.
struct Side {
  int row;
  int column;
  int heading;

  friend auto operator<=>(Side, Side) = default;
};

constexpr std::array kDown = {0, 1, 0, -1};
constexpr std::array kRight = {1, 0, -1, 0};

Side moved(Side side, int heading) {
  return {side.row + kDown[heading], side.column + kRight[heading], side.heading};
}

int left_of(int heading) { return (heading + 3) % 4; }

}  // namespace

std::vector<std::vector<int>> connected_parts(std::span<const int> cells, int size) {
  std::vector<std::vector<int>> parts;
  for (std::set<int> left(cells.begin(), cells.end()); !left.empty();) {
    std::vector<int>& part = parts.emplace_back(1, left.extract(left.begin()).value());
    for (std::size_t i = 0; i < part.size(); ++i)
      for (const int next : {part[i] - size, part[i] - 1, part[i] + 1, part[i] + size})
        if (rules::share_an_edge(part[i], next, size) && left.erase(next) != 0)
          part.push_back(next);
    std::sort(part.begin(), part.end());
  }
  return parts;
}

std::vector<std::vector<Point>> outlines_of(std::span<const int> cells, const GridLayout& grid,
                                            double inset) {
  const int size = grid.puzzle().shape.size();
  const rules::Cells members = rules::set_of(cells);
  const auto is_inside = [&](Side side) {
    return std::min(side.row, side.column) >= 0 && std::max(side.row, side.column) < size &&
           members.has(Cell(side.row * size + side.column));
  };
  const auto is_border = [&](Side side) { return !is_inside(moved(side, left_of(side.heading))); };
  std::set<Side> sides;
  for (const int cell : cells)
    for (int heading = 0; heading < 4; ++heading)
      if (const Side side = {cell / size, cell % size, heading}; is_border(side))
        sides.insert(side);

  const double reach = grid.cell_side() / 2 - inset;
  std::vector<std::vector<Point>> outlines;
  while (!sides.empty()) {
    std::vector<Point>& corners = outlines.emplace_back();
    for (Side side = *sides.begin(); sides.erase(side) != 0;) {
      const int along = side.heading;
      const int out = left_of(along);
      const Side ahead = moved(side, along);
      const Point centre = grid.centre_of(side.row * size + side.column);
      const auto turn_at = [&](double distance) {
        corners.push_back({centre.x + kRight[out] * reach + kRight[along] * distance,
                           centre.y + kDown[out] * reach + kDown[along] * distance});
      };
      if (!is_inside(ahead)) {
        turn_at(reach);
        side.heading = (along + 1) % 4;
      } else if (is_border(ahead)) {
        side = ahead;
      } else {
        turn_at(grid.cell_side() - reach);
        side = moved(ahead, out);
        side.heading = out;
      }
    }
    corners.insert(corners.begin(), corners.back());
  }
  return outlines;
}

std::vector<Point> pill_between(Point first, Point last, double radius) {
  constexpr int kSteps = 12;
  double angle = std::atan2(last.y - first.y, last.x - first.x) + std::numbers::pi / 2;
  std::vector<Point> points;
  for (const Point end : {first, last}) {
    for (int step = 0; step <= kSteps; ++step) {
      const double now = angle + std::numbers::pi * step / kSteps;
      points.push_back({end.x + radius * std::cos(now), end.y + radius * std::sin(now)});
    }
    angle += std::numbers::pi;
  }
  return points;
}

}  // namespace ninefold::picture
