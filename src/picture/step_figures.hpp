// A step drawn on its grid. Each role has a shape of its own, so grey print loses nothing.
#pragma once

#include <map>

#include "ninefold/step.hpp"
#include "picture/grid_layout.hpp"

namespace ninefold::picture {

/// For a painter with room for one role to a candidate: the one that is painted last.
std::map<Candidate, Role> roles_in(const Step& step);

/// With the grid's lines, which lie between its layers; the digits go on top.
Figures step_figures(const Step& step, const GridLayout& grid);

/// With the digits, the candidates, and the numbers of the rows and columns.
Figures step_on_position(const Step& step, const Position& before, const GridLayout& grid,
                         double ruler_size);

struct KeyEntry {
  Role role;
  std::string label;
  /// Of its sign, in radii of a badge.
  double width = 2;
};

/// Only the roles that the step has, in its own words.
std::vector<KeyEntry> key_of(const Step& step);

Figures sign_of(const KeyEntry& entry, Point centre, double radius);

}  // namespace ninefold::picture
