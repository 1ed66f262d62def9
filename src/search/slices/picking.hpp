// Where to guess, for all lanes at once: a cell with two candidates, else three, else any, and
// among those the one with the most vacant peers.
//
// The cells of a mini-row differ only in their column's peers, and the mini-rows of a box only in
// their row's. So a tournament adds each part of the score to the winners of the round before.
#pragma once

#include "search/slices/board.hpp"

namespace ninefold::slices::NINEFOLD_WIDTH {

/// A cell, as four choices of one in three, and the digits to try in it.
struct Guess {
  static constexpr int kSlices = 21;

  std::array<Slice, kSlices> slices;

  Slice& band(int i) { return slices[i]; }
  Slice& stack(int i) { return slices[3 + i]; }
  Slice& row(int i) { return slices[6 + i]; }
  Slice& column(int i) { return slices[9 + i]; }
  Slice& digit(int d) { return slices[12 + d]; }

  /// Keeps only the first digit, and returns the lanes that had more. Those go to `later`.
  NINEFOLD_INLINE Slice split(Guess& later) {
    Slice seen = kNone;
    Slice more = kNone;
    NINEFOLD_UNROLL for (int i = 0; i < kSlices; ++i) later.slices[i] = slices[i];
    NINEFOLD_UNROLL for (int d = 0; d < 9; ++d) {
      later.digit(d) &= seen;
      more |= later.digit(d);
      digit(d) = but(digit(d), seen);
      seen |= digit(d);
    }
    return more;
  }
};

/// Fills in the digits that fit the guess's cell, which is in the lanes' `box`.
NINEFOLD_INLINE void list_digits(const Board& board, const Nine& box, Guess& guess) {
  const Triple row = {guess.row(0), guess.row(1), guess.row(2)};
  const Triple column = {guess.column(0), guess.column(1), guess.column(2)};
  const auto meet = [](const Triple& a, const Triple& b) __attribute__((always_inline)) {
    return with_both(with_both(a[0] & b[0], a[1], b[1]), a[2], b[2]);
  };
  NINEFOLD_ROLL for (int d = 0; d < 9; ++d) {
    Slice fits = kNone;
    NINEFOLD_UNROLL for (int b = 0; b < 9; ++b) {
      const Digit& digit = board.boxes[b].digits[d];
      fits = pin(fits | (box[b] & meet(digit.rows, row) & meet(digit.columns, column)));
    }
    guess.digit(d) = fits;
  }
  if (board.allowed == nullptr) return;
  Nine allowed = {};
  NINEFOLD_ROLL for (int b = 0; b < 9; ++b) {
    NINEFOLD_ROLL for (int c = 0; c < 9; ++c) {
      const Slice here = box[b] & row[c / 3] & column[c % 3];
      NINEFOLD_UNROLL for (int d = 0; d < 9; ++d) {
        allowed[d] = with_both(allowed[d], here, board.allowed[b][d][c]);
      }
    }
  }
  NINEFOLD_UNROLL for (int d = 0; d < 9; ++d) guess.digit(d) &= allowed[d];
}

/// The guess is empty in the other lanes.
[[gnu::noinline]] inline void pick(Board& board, Slice stalled, Guess& guess) {
  using Counts = std::array<Number<3>, 3>;
  std::array<Counts, 9> in_rows;
  std::array<Counts, 9> in_columns;
  Slice has_few = kNone;
  Slice has_pair = kNone;
  NINEFOLD_ROLL for (int b = 0; b < 9; ++b) {
    const Box& box = board.boxes[b];
    NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
      in_rows[b][i] = add(box.vacant[3 * i], box.vacant[3 * i + 1], box.vacant[3 * i + 2]);
      in_columns[b][i] = add(box.vacant[i], box.vacant[i + 3], box.vacant[i + 6]);
    }
    NINEFOLD_UNROLL for (int c = 0; c < 9; ++c) {
      has_few |= box.few[c];
      has_pair |= but(box.few[c], box.odd[c]);
    }
  }
  if (any(but(stalled, has_few)))
    for (Box& box : board.boxes)
      for (int c = 0; c < 9; ++c) box.few[c] |= but(box.vacant[c], has_few);

  std::array<Number<21>, 9> box_scores;
  Nine boxes;
  std::array<Triple, 9> rows;
  std::array<std::array<Triple, 3>, 9> cells;
  NINEFOLD_ROLL for (int b = 0; b < 9; ++b) {
    const Box& box = board.boxes[b];
    std::array<Number<6>, 3> column_scores;
    std::array<Number<12>, 3> row_scores;
    NINEFOLD_UNROLL for (int j = 0; j < 3; ++j) {
      column_scores[j] = in_columns[next_in_stack(b, 1)][j] + in_columns[next_in_stack(b, 2)][j];
    }
    NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
      NINEFOLD_UNROLL for (int j = 0; j < 3; ++j) {
        cells[b][i][j] = without_both(box.few[3 * i + j], has_pair, box.odd[3 * i + j]);
      }
      rows[b][i] = either(cells[b][i]);
      row_scores[i] = keep_highest(cells[b][i], column_scores) +
                      (in_rows[next_in_band(b, 1)][i] + in_rows[next_in_band(b, 2)][i]);
    }
    boxes[b] = either(rows[b]) & stalled;
    box_scores[b] =
        keep_highest(rows[b], row_scores) + (in_rows[b][0] + in_rows[b][1] + in_rows[b][2]);
  }

  keep_highest(boxes, box_scores);
  keep_first(boxes);
  Triple row = {};
  NINEFOLD_UNROLL for (int b = 0; b < 9; ++b) {
    NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) row[i] = with_both(row[i], boxes[b], rows[b][i]);
  }
  keep_first(row);
  Triple column = {};
  NINEFOLD_ROLL for (int b = 0; b < 9; ++b) {
    NINEFOLD_UNROLL for (int c = 0; c < 9; ++c) {
      column[c % 3] = with_both(column[c % 3], boxes[b] & row[c / 3], cells[b][c / 3][c % 3]);
    }
  }
  keep_first(column);
  NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
    guess.band(i) = either(boxes[3 * i], boxes[3 * i + 1], boxes[3 * i + 2]);
    guess.stack(i) = either(boxes[i], boxes[i + 3], boxes[i + 6]);
    guess.row(i) = row[i];
    guess.column(i) = column[i];
  }
  list_digits(board, boxes, guess);
}

}  // namespace ninefold::slices::NINEFOLD_WIDTH
