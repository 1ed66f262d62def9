// Where to guess, for all lanes at once: a cell with the fewest candidates, and among those the
// one with the most open peers, since its digit then removes the most.
//
// Each cell gets a 16-bit key, and the largest wins:
//
//     | 15 ..... 12 | 11 ............ 4 | 3 .... 0 |
//     | own weight  | weight of peers   | column   |
#pragma once

#include "search/lanes/board.hpp"

namespace ninefold::lanes::NINEFOLD_WIDTH {

/// A cell's weight, by its number of candidates. A peer with two is the likeliest to become a
/// single.
NINEFOLD_INLINE Vector weight_of(Vector digits) {
  constexpr Table kWeight = {0, 0, 5 << 4, 4 << 4, 3 << 4, 3 << 4, 3 << 4, 3 << 4, 3 << 4, 3 << 4};
  return look_up(kWeight, count_digits(digits));
}

struct BoxWeights {
  Triple rows;
  Triple columns;
  Vector total;
};

NINEFOLD_INLINE BoxWeights sums_of(const Box& w) {
  const Triple rows = {w[0] + w[1] + w[2], w[3] + w[4] + w[5], w[6] + w[7] + w[8]};
  return {rows,
          {w[0] + w[3] + w[6], w[1] + w[4] + w[7], w[2] + w[5] + w[8]},
          rows[0] + rows[1] + rows[2]};
}

/// For each lane, the index of the cell to branch on.
[[gnu::noinline]] inline Vector pick_branch_cells(const Cells& cells) {
  std::array<BoxWeights, 9> boxes;
  std::array<Vector, 81> ranks;
  for (int band = 0; band < 3; ++band) {
    for (int stack = 0; stack < 3; ++stack) {
      Box w;
      NINEFOLD_UNROLL for (int i = 0; i < 9; ++i) {
        const int cell = band * 27 + stack * 3 + box_offset(i);
        w[i] = weight_of(cells[cell]);
        ranks[cell] = w[i] << 8;
      }
      boxes[band * 3 + stack] = sums_of(w);
    }
  }

  Vector best = {};
  Vector best_row_start = {};
  for (int band = 0; band < 9; band += 3) {
    std::array<Vector, 9> column_keys;
    NINEFOLD_UNROLL for (int column = 0; column < 9; ++column) {
      column_keys[column] = boxes[(band + 3) % 9 + column / 3].columns[column % 3] +
                            boxes[(band + 6) % 9 + column / 3].columns[column % 3] + splat(column);
    }
    for (int line = 0; line < 3; ++line) {
      const int row_start = (band + line) * 9;
      Vector best_in_row = {};
      NINEFOLD_UNROLL for (int stack = 0; stack < 3; ++stack) {
        Vector key = {};
        NINEFOLD_UNROLL for (int column = stack * 3; column < stack * 3 + 3; ++column) {
          key = max(key, ranks[row_start + column] + column_keys[column]);
        }
        best_in_row = max(best_in_row, key + boxes[band + stack].total +
                                           boxes[band + (stack + 1) % 3].rows[line] +
                                           boxes[band + (stack + 2) % 3].rows[line]);
      }
      best = max(best, best_in_row);
      best_row_start = max(best_row_start, equal(best, best_in_row) & splat(row_start));
    }
  }
  return best_row_start + (best & 15);
}

}  // namespace ninefold::lanes::NINEFOLD_WIDTH
