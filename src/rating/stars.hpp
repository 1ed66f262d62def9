// Stars: how hard a puzzle feels, from its effort and its hardest step. docs/rating.md has the
// table.
#pragma once

#include <array>

#include "ninefold/puzzle.hpp"

namespace ninefold::rating {

/// A puzzle gets the first grade that it fits, or six stars.
struct StarGrade {
  /// The bound on effort, in seconds for 81 cells.
  double effort_below;
  /// The bound on `se`, in tenths.
  int highest_tenths;
};

constexpr int kMostStars = 6;
constexpr auto kStarGrades =
    std::to_array<StarGrade>({{280, 15}, {345, 25}, {440, 40}, {1200, 40}, {1200, 72}});
/// Below the chains, no effort earns the sixth star.
constexpr int kLowestTenthsOfSixStars = 70;

/// Effort grows with the grid, and stars compare a puzzle with others of its size.
constexpr double effort_for_81_cells(double seconds, Shape shape) {
  return seconds * 81 / shape.cell_count();
}

constexpr int stars_of(double effort, int tenths) {
  int stars = 1;
  for (const StarGrade& grade : kStarGrades) {
    if (effort < grade.effort_below && tenths <= grade.highest_tenths) return stars;
    ++stars;
  }
  return tenths < kLowestTenthsOfSixStars ? kMostStars - 1 : kMostStars;
}

}  // namespace ninefold::rating
