// The test of lanes/mirror.hpp, for solutions that come in pairs.
#pragma once

#include "search/slices/board.hpp"

namespace ninefold::slices::NINEFOLD_WIDTH {

/// Those of the stalled lanes whose solutions come in pairs. Where all vacant cells have two
/// candidates, each open digit has just two places in its box. So it has one in each of its rows
/// there if it has several, and otherwise an even number.
[[gnu::noinline]] inline Slice mirrored_lanes(const Board& board, Slice stalled) {
  Slice flaws = kNone;
  NINEFOLD_ROLL for (const Box& box : board.boxes) {
    NINEFOLD_UNROLL for (int c = 0; c < 9; ++c) {
      flaws |= but(box.vacant[c], but(box.few[c], box.odd[c]));
    }
  }
  const auto add_odd_lines = [&](const Triple& a, const Triple& b, const Triple& c) {
    const Triple spread = {several(a), several(b), several(c)};
    NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
      flaws |= parity(a[i] & spread[0], b[i] & spread[1], c[i] & spread[2]);
    }
  };
  const std::array<Box, 9>& boxes = board.boxes;
  for (int k = 0; k < 3 && any(but(stalled, flaws)); ++k) {
    NINEFOLD_ROLL for (int d = 0; d < 9; ++d) {
      add_odd_lines(boxes[3 * k].digits[d].rows, boxes[3 * k + 1].digits[d].rows,
                    boxes[3 * k + 2].digits[d].rows);
      add_odd_lines(boxes[k].digits[d].columns, boxes[k + 3].digits[d].columns,
                    boxes[k + 6].digits[d].columns);
    }
  }
  return but(stalled, flaws);
}

}  // namespace ninefold::slices::NINEFOLD_WIDTH
