// A draft's path as its setter wants to see it.
#pragma once

#include "ninefold/explain.hpp"

namespace ninefold {

struct Review {
  /// With one solution, the needed steps; with none, those to a contradiction; and with several,
  /// as far as logic gets without a supposition.
  Explanation path;
  /// The indices of the first step that is not routine, and of the hardest. Both are unset if all
  /// are routine: singles, intersections, and what one rule says by itself.
  std::optional<std::size_t> break_in = {};
  std::optional<std::size_t> hardest = {};
  /// The rules without which a whole path is still proved.
  std::vector<int> unused_rules = {};
};

Review review_of(const Puzzle& draft);

}  // namespace ninefold
