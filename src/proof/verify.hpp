#pragma once

#include "ninefold/step.hpp"

namespace ninefold::proof {

struct CheckedPath {
  /// The verdict on the steps alone. They have `solved` the puzzle only if nothing is broken.
  Verification steps;
  /// What the last grid breaks, if the steps follow and yet leave a full grid that is no solution.
  std::string broken = {};
  /// Whether the steps follow, and leave no option for the truth that was to be emptied.
  bool is_emptied = false;
};

/// The position is well formed, and its rules are sound.
CheckedPath check_path(const Position& start, std::span<const Step> steps, const Stop& stop = {},
                       std::optional<Truth> emptied = {});

/// Takes from each step the rules that it is proved without. Unless they are alternatives, the
/// steps follow one another.
void drop_spare_rules(const Position& start, std::span<Step> steps, bool are_alternatives,
                      const Stop& stop);

}  // namespace ninefold::proof
