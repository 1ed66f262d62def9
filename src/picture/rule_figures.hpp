// A variant's rules, each drawn as its layout and its look say; and a setter's own drawings.
#pragma once

#include "grid/language.hpp"
#include "picture/grid_layout.hpp"

namespace ninefold::picture {

Figures rule_figures(const GridLayout& grid);
Figures drawing_figures(const GridLayout& grid);

/// The room that the clues and drawings outside the grid need, in cells: above it and to its left,
/// and on the other two sides.
struct Margins {
  double before = 0;
  double after = 0;
};

Margins margins_of(const Puzzle& puzzle, std::span<const Drawing> drawings);

/// A rule in words, beside a sample of its look without any text.
struct RuleLine {
  /// A sample is centred on the origin, and at most so many cells wide and one cell high.
  static constexpr double kSampleWidth = 2.9;

  std::string text;
  Figures sample = {};
};

/// All the rules of a puzzle for its player, with samples for cells of this side.
std::vector<RuleLine> rule_lines(const Puzzle& puzzle, double cell_side,
                                 const Language& language = english());

}  // namespace ninefold::picture
