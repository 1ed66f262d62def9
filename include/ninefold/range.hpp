// A range of values, by which puzzles are ordered and filtered.
#pragma once

namespace ninefold {

/// Both ends are included.
struct Range {
  double lowest = 0;
  double highest = 0;

  friend bool operator==(Range, Range) = default;
};

}  // namespace ninefold
