// A step for a reader who needs large type. A cell has no room for all its candidates at that size,
// so the picture shows only those that the step is about, and only the rules that it uses.
#pragma once

#include "ninefold/step.hpp"
#include "picture/grid_layout.hpp"

namespace ninefold::picture {

struct PackedStep {
  Figures figures;
  /// The step without what the picture leaves out, for its key.
  Step shown;
  /// The cells whose candidates matter, but are too many to draw them all.
  std::vector<int> crowded;
  double cell_side = 0;
  double candidate_radius = 0;
};

PackedStep packed_step(const Step& step, const Position& before, Box frame, Lettering lettering);

}  // namespace ninefold::picture
