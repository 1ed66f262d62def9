// From pixels to a position.
#pragma once

#include <optional>

#include "photo/lattice.hpp"

namespace ninefold::photo {

struct Reading {
  Record record;
  Lattice lattice;
};

/// Reads the grid at `corners`, or without them looks for one, and throws if there is none with a
/// puzzle in it. `blank` is an empty 9×9 with the rules that apply.
Reading read_grid(const Pyramid& photo, const Puzzle& blank = {},
                  const std::optional<Corners>& corners = {});

}  // namespace ninefold::photo
