// Solutions that come in pairs, and so need not both be found.
//
//     | 12  .  12 |    If every open cell has two candidates, and every open digit two places in
//     | 12  .  12 |    each house, then a solution with all those cells switched is another one.
//
// Near the leaves of a search with many solutions, this is the usual state.
#pragma once

#include "search/lanes/board.hpp"

namespace ninefold::lanes::NINEFOLD_WIDTH {

/// The lanes whose solutions come in pairs. It is enough that each digit has an even number of
/// places: a house's open cells then have no room for more than two of each digit that it needs, or
/// it has no solution to switch.
[[gnu::noinline]] inline LaneSet mirrored_lanes(const Cells& cells) {
  Vector flaws = {};
  std::array<Vector, 9> columns = {};
  for (int band = 0; band < 3; ++band) {
    Triple boxes = {};
    for (int line = 0; line < 3; ++line) {
      Vector row = {};
      NINEFOLD_UNROLL for (int column = 0; column < 9; ++column) {
        const Vector digits = cells[band * 27 + line * 9 + column];
        const Vector higher = digits & (digits - 1);
        const Vector open = if_nonzero(higher, digits);
        flaws |= higher & (higher - 1);
        row ^= open;
        columns[column] ^= open;
        boxes[column / 3] ^= open;
      }
      flaws |= row;
    }
    flaws |= boxes[0] | boxes[1] | boxes[2];
  }
  for (const Vector column : columns) flaws |= column;
  return lanes_of(is_zero(flaws));
}

}  // namespace ninefold::lanes::NINEFOLD_WIDTH
