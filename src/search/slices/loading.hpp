// Puzzles into some lanes of a board, and solutions out of it.
#pragma once

#include "search/slices/board.hpp"
#include "search/slices/nibbles.hpp"

namespace ninefold::slices::NINEFOLD_WIDTH {

/// Two equal givens in a line leave the third box no place, which a pass would see unless that box
/// has the digit as a given too.
NINEFOLD_INLINE Slice lanes_with_all_lines_covered(const Board& board) {
  const std::array<Box, 9>& boxes = board.boxes;
  Slice covered = kAll;
  NINEFOLD_ROLL for (int k = 0; k < 3; ++k) {
    NINEFOLD_ROLL for (int d = 0; d < 9; ++d) {
      NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
        covered &= either(boxes[3 * k].digits[d].rows[i], boxes[3 * k + 1].digits[d].rows[i],
                          boxes[3 * k + 2].digits[d].rows[i]) &
                   either(boxes[k].digits[d].columns[i], boxes[k + 3].digits[d].columns[i],
                          boxes[k + 6].digits[d].columns[i]);
      }
    }
  }
  return covered;
}

/// Starts the `fresh` lanes with the givens in their lines. Returns those where givens clash, or a
/// value is above 9.
[[gnu::noinline]] inline Slice load_givens(Nibbles& givens, Slice fresh, Board& board) {
  givens.lines_to_bits();
  Slice faulty = kNone;
  NINEFOLD_ROLL for (int b = 0; b < 9; ++b) {
    Box& box = board.boxes[b];
    std::array<Nine, 9> clues;
    NINEFOLD_ROLL for (int i = 0; i < 3; ++i) {
      NINEFOLD_ROLL for (int j = 0; j < 3; ++j) {
        const int c = 3 * i + j;
        const auto [one, two, four, eight] = givens.bits_of(cell_at(b, 0) + 9 * i + j);
        const Triple high = {but(fresh, four | eight), fresh & four, fresh & eight};
        const std::array low = {~(one | two), but(one, two), but(two, one), one & two};
        NINEFOLD_UNROLL for (int value = 1; value <= 9; ++value) {
          clues[value - 1][c] = high[value / 4] & low[value % 4];
        }
        box.vacant[c] = with_both(but(box.vacant[c], fresh), high[0], low[0]);
        faulty = with_both(faulty, eight, four | two);
      }
    }
    NINEFOLD_ROLL for (int d = 0; d < 9; ++d) {
      const Nine& clue = clues[d];
      Triple rows;
      Triple columns;
      NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
        rows[i] = either(clue[3 * i], clue[3 * i + 1], clue[3 * i + 2]);
        columns[i] = either(clue[i], clue[i + 3], clue[i + 6]);
      }
      faulty = either(faulty, several(rows), several(columns));
      const Slice given = either(rows);
      const Slice open = but(fresh, given);
      Digit& digit = box.digits[d];
      digit.open = but(digit.open, given) | open;
      NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
        digit.rows[i] = either(but(digit.rows[i], given), rows[i], open);
        digit.columns[i] = either(but(digit.columns[i], given), columns[i], open);
      }
    }
  }
  return fresh & (faulty | ~lanes_with_all_lines_covered(board));
}

/// Makes the `fresh` lanes empty grids.
inline void load_blanks(Slice fresh, Board& board) {
  for (Box& box : board.boxes) {
    for (Slice& vacant : box.vacant) vacant |= fresh;
    for (Digit& digit : box.digits) {
      digit.open |= fresh;
      for (Slice& row : digit.rows) row |= fresh;
      for (Slice& column : digit.columns) column |= fresh;
    }
  }
}

/// The candidates of four digits from `first` on. The last such nibble also says if there are more.
NINEFOLD_INLINE Grid9 nibbles_of(const CandidateGrid9& candidates, int first) {
  const std::uint16_t mask = first < 8 ? 15 : 255;
  Grid9 nibbles;
  NINEFOLD_UNROLL for (const int at : {0, 16, 32, 48, 64, 65}) {
    using Wide = std::uint16_t __attribute__((vector_size(32)));
    using Narrow = std::uint8_t __attribute__((vector_size(16)));
    Wide digits;
    std::memcpy(&digits, &candidates[at], sizeof digits);
    write(&nibbles[at], __builtin_convertvector(digits >> first & mask, Narrow));
  }
  return nibbles;
}

/// Takes the lines as the candidates of four digits from `first` on. Returns the `fresh` lanes that
/// allow a digit above 9.
inline Slice load_candidates(Nibbles& candidates, int first, Slice fresh, Board& board) {
  candidates.lines_to_bits();
  Slice faulty = kNone;
  for (int b = 0; b < 9; ++b) {
    for (int c = 0; c < 9; ++c) {
      const Nibbles::Bits bits = candidates.bits_of(cell_at(b, c));
      NINEFOLD_UNROLL for (int i = 0; i < 4; ++i) {
        Slice& allowed = first + i < 9 ? board.allowed[b][first + i][c] : faulty;
        allowed = first + i < 9 ? choose(fresh, bits[i], allowed) : allowed | bits[i];
      }
    }
  }
  return faulty & fresh;
}

/// After this, the line of each solved lane has its solution.
[[gnu::noinline]] inline void unload_solutions(const Board& board, Nibbles& solutions) {
  NINEFOLD_ROLL for (int b = 0; b < 9; ++b) {
    NINEFOLD_ROLL for (int i = 0; i < 3; ++i) {
      NINEFOLD_ROLL for (int j = 0; j < 3; ++j) {
        const auto has = [&](int value) __attribute__((always_inline)) {
          const Digit& digit = board.boxes[b].digits[value - 1];
          return digit.rows[i] & digit.columns[j];
        };
        const Slice three_or_seven = has(3) | has(7);
        solutions.set_bits(cell_at(b, 0) + 9 * i + j,
                           {either(has(1), has(5), has(9)) | three_or_seven,
                            either(has(2), has(6), three_or_seven),
                            either(has(4), has(5), has(6)) | has(7), has(8) | has(9)});
      }
    }
  }
  solutions.bits_to_lines();
}

}  // namespace ninefold::slices::NINEFOLD_WIDTH
