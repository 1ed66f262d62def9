// The rules of one box in every lane, with no branch.
//
// Rows and columns are never visited. Each box keeps the unions of its three mini-rows and three
// mini-columns, and those are all that its neighbours need to know:
//
//       this box     box A     box B
//     +---------+---------+---------+
//     |  row 0  |         |         |    A digit can stay in row 0 only if A and B can take it
//     |         |   a1    |   b1    |    in the other two rows: a1 & b2 | a2 & b1. That one rule
//     |         |   a2    |   b2    |    is pointing, claiming, and the effect of a placed digit
//     +---------+---------+---------+    on its row. Columns are the same.
#pragma once

#include "search/lanes/frame.hpp"

namespace ninefold::lanes::NINEFOLD_WIDTH {

/// The index of a box's first cell, and of its i-th cell from there.
constexpr int box_corner(int box) { return box / 3 * 27 + box % 3 * 3; }
constexpr int box_offset(int i) { return i / 3 * 9 + i % 3; }

using Box = std::array<Vector, 9>;
using Triple = std::array<Vector, 3>;

NINEFOLD_INLINE Vector in_several(const Triple& t) {
  return (t[0] & t[1]) | ((t[0] | t[1]) & t[2]);
}

struct Unions {
  Triple rows;
  Triple columns;

  /// The digits that have more than one place in the box.
  NINEFOLD_INLINE Vector open_digits() const { return in_several(rows) | in_several(columns); }
  // Vector by vector: a plain assignment is copied in smaller pieces, which stall later loads.
  NINEFOLD_INLINE void copy_to(Unions& target) const {
    NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
      target.rows[i] = rows[i];
      target.columns[i] = columns[i];
    }
  }
};

NINEFOLD_INLINE Unions unions_of(const Box& x) {
  return {.rows = {x[0] | x[1] | x[2], x[3] | x[4] | x[5], x[6] | x[7] | x[8]},
          .columns = {x[0] | x[3] | x[6], x[1] | x[4] | x[7], x[2] | x[5] | x[8]}};
}

/// For each line, the digits that two boxes can take in the other two lines.
NINEFOLD_INLINE Triple left_free_by(const Triple& a, const Triple& b) {
  return {(a[1] & b[2]) | (a[2] & b[1]), (a[2] & b[0]) | (a[0] & b[2]),
          (a[0] & b[1]) | (a[1] & b[0])};
}

/// The cell's digit if it has only one, else zero. With a lowest bit L, the exclusive or is 2L - 1,
/// which exceeds `digits - 1` only if there is no higher bit, and then by L.
NINEFOLD_INLINE Vector if_single(Vector digits) {
  return excess(digits ^ (digits - 1), digits - 1);
}

/// With exclusive or, a cell takes itself out of the set of singles again, and two equal singles
/// empty each other.
NINEFOLD_INLINE void write_naked_singles(Box& digits) {
  Box single;
  Vector singles = {};
  NINEFOLD_UNROLL for (int i = 0; i < 9; ++i) {
    single[i] = if_single(digits[i]);
    singles ^= single[i];
  }
  NINEFOLD_UNROLL for (int i = 0; i < 9; ++i) digits[i] &= ~(singles ^ single[i]);
}

/// A cell with a digit that is not open in its box loses those that are.
NINEFOLD_INLINE Vector with_hidden_single(Vector digits, Vector open) {
  return digits & ~if_nonzero(digits & ~open, open);
}

}  // namespace ninefold::lanes::NINEFOLD_WIDTH
