// Where a player's work has left the puzzle's solutions.
#pragma once

#include <optional>
#include <vector>

#include "grid/deadline.hpp"
#include "ninefold/explain.hpp"

namespace ninefold {

struct Mistakes {
  std::vector<Mistake> list = {};
  bool are_joint = false;
};

/// The player's mistakes, or nothing if time ran out. `found` is what solve() says of the puzzle,
/// with a solution kept. The list is empty if the work leaves a solution, or the puzzle has none.
std::optional<Mistakes> find_mistakes(const Position& position, const Solutions& found,
                                      Engine fallback, const Deadline& deadline);

}  // namespace ninefold
