// A step drawn on its grid. Each role has a shape of its own, so grey print loses nothing.
#pragma once

#include <map>

#include "ninefold/step.hpp"
#include "picture/grid_layout.hpp"

namespace ninefold::picture {

/// The role of each candidate in a step, for a painter with room for only one: the role that is
/// painted last.
std::map<Candidate, Role> roles_in(const Step& step);

/// The cells whose candidates a picture of the step shows. Under a variant's rules most cells have
/// many, so a step about a rule shows only those of the cells that play a part; any other shows
/// all.
std::vector<bool> cells_in_play(const Step& step, int cell_count);

/// A step's figures, with the grid's lines between their layers. The caller puts the digits on top.
Figures step_figures(const Step& step, const GridLayout& grid);

/// A step's figures with the digits, the candidates, and the numbers of the rows and columns.
Figures step_on_position(const Step& step, const Position& before, const GridLayout& grid,
                         double ruler_size);

/// One item of the key that explains a picture's signs.
struct KeyEntry {
  Role role;
  std::string label;
  /// The width of the sign, in radii of a badge: the mark around a candidate.
  double width = 2;
};

/// The key to a step's picture: only the roles that the step has, in the step's own words.
std::vector<KeyEntry> key_of(const Step& step);

Figures sign_of(const KeyEntry& entry, Point centre, double radius);

}  // namespace ninefold::picture
