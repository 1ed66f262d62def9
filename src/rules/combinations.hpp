// The sets of different digits that have a total.
#pragma once

#include "rules/parts.hpp"

namespace ninefold::rules {

/// The sets of `count` digits from 1 to `size` that add up to `total`, ascending as numbers. There
/// are none for a total that is out of reach. A whole vector of sets can be loaded from any of
/// them.
std::span<const Mask> combinations(int size, int count, int total);

/// Whether each cell has one of the digits, and each of the digits has a cell.
inline bool can_hold(std::span<const Mask> cells, Mask digits) {
  Mask found = 0;
  for (const Mask cell : cells) {
    if ((cell & digits) == 0) return false;
    found |= cell;
  }
  return (digits & ~found) == 0;
}

}  // namespace ninefold::rules
