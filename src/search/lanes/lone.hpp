// The start of a search for one puzzle, which would leave most lanes idle. Here a lane holds a box,
// so that the puzzle is nine vectors, and a pass visits all boxes at once:
//
//     lane           0    1    2    3    4    5    6    7    8    9    10   11 .. 15
//     vector 0     r1c1 r1c4 r1c7   -  r4c1 r4c4 r4c7   -  r7c1 r7c4 r7c7   -
//     vector 1     r1c2 r1c5 r1c8   -  r4c2 ...
//
// A band is 64 bits, so one shuffle brings each box the unions of a neighbour.
#pragma once

#include "search/lanes/branching.hpp"

namespace ninefold::lanes::NINEFOLD_WIDTH {

class LoneSearch {
 public:
  /// After so many branches, there are enough open ones for the lanes to be faster.
  static constexpr int kMostBranches = 24;

  explicit LoneSearch(const Frame& frame) {
    std::array<std::array<std::uint16_t, kLanes>, 9> cells = {};
    for_each_cell([&](int cell, int place, int lane) { cells[place][lane] = frame.cells[cell]; });
    NINEFOLD_UNROLL for (int i = 0; i < 9; ++i) stack_[0][i] = read<Vector>(cells[i].data());
  }

  /// Writes the next solution. Returns false if there is none, or the branches are used up.
  bool find_solution(Frame& solution) {
    while (open_ > 0) {
      Box boxes = stack_[open_ - 1];
      State state = propagate(boxes);
      for (; state == State::stalled && branches_ < kMostBranches; state = propagate(boxes))
        branch(boxes);
      if (state == State::dead) {
        --open_;
        continue;
      }
      stack_[open_ - 1] = boxes;
      if (state == State::stalled) return false;
      write_open(--open_, solution);
      return true;
    }
    return false;
  }

  /// The branches that are still to be searched, the oldest first.
  int open_count() const { return open_; }
  void write_open(int index, Frame& frame) const {
    for_each_cell(
        [&](int cell, int place, int lane) { frame.cells[cell] = stack_[index][place][lane]; });
  }

 private:
  enum class State : std::uint8_t { dead, solved, stalled };

  static constexpr LaneSet kBoxLanes = 0x777;

  template <class Visit>
  NINEFOLD_INLINE static void for_each_cell(Visit visit) {
    NINEFOLD_UNROLL for (int box = 0; box < 9; ++box) {
      NINEFOLD_UNROLL for (int i = 0; i < 9; ++i)
          visit(box_corner(box) + box_offset(i), i, box + box / 3);
    }
  }

  /// What the next box of each one's band has, and of its stack.
  NINEFOLD_INLINE static Vector beside(Vector v) {
    return __builtin_shufflevector(v, v, 1, 2, 0, 3, 5, 6, 4, 7, 9, 10, 8, 11, 13, 14, 12, 15);
  }
  NINEFOLD_INLINE static Vector below(Vector v) {
    return __builtin_shufflevector(v, v, 4, 5, 6, 7, 8, 9, 10, 11, 0, 1, 2, 3, 12, 13, 14, 15);
  }
  NINEFOLD_INLINE static Vector above(Vector v) {
    return __builtin_shufflevector(v, v, 8, 9, 10, 11, 0, 1, 2, 3, 4, 5, 6, 7, 12, 13, 14, 15);
  }
  template <class Move>
  NINEFOLD_INLINE static Triple moved(const Triple& t, Move move) {
    return {move(t[0]), move(t[1]), move(t[2])};
  }

  /// Two boxes can place one digit in a line in the same pass. So a grid is solved only when it has
  /// come through a further pass, as it has when it stalls.
  NINEFOLD_INLINE static State propagate(Box& digits) {
    Unions unions = unions_of(digits);
    for (Vector before = ~Vector{};;) {
      const Triple next = moved(unions.rows, beside);
      const Triple rows = left_free_by(next, moved(next, beside));
      const Triple columns =
          left_free_by(moved(unions.columns, below), moved(unions.columns, above));
      NINEFOLD_UNROLL for (int i = 0; i < 9; ++i) digits[i] &= rows[i / 3] & columns[i % 3];
      write_naked_singles(digits);
      const Vector open = unions_of(digits).open_digits();
      Vector smallest = splat(kAllDigits);
      NINEFOLD_UNROLL for (int i = 0; i < 9; ++i) {
        digits[i] = with_hidden_single(digits[i], open);
        smallest = min(smallest, digits[i]);
      }
      unions = unions_of(digits);
      const Vector covered = unions.rows[0] | unions.rows[1] | unions.rows[2];
      if ((lanes_of(is_zero(smallest) | ~equal(covered, splat(kAllDigits))) & kBoxLanes) != 0)
        return State::dead;
      if (lanes_of(~equal(open, before)) == 0)
        return lanes_of(~is_zero(open)) == 0 ? State::solved : State::stalled;
      before = open;
    }
  }

  /// Picks a cell as branching.hpp does, with a cell's place in its box for the column, and
  /// branches on it.
  NINEFOLD_INLINE void branch(Box& digits) {
    Box weights;
    NINEFOLD_UNROLL for (int i = 0; i < 9; ++i) weights[i] = weight_of(digits[i]);
    const BoxWeights sums = sums_of(weights);
    Box keys;
    Vector best = {};
    NINEFOLD_UNROLL for (int i = 0; i < 9; ++i) {
      const Vector row = beside(sums.rows[i / 3]);
      const Vector column = sums.columns[i % 3];
      keys[i] = (weights[i] << 8) + sums.total + row + beside(row) + below(column) + above(column) +
                splat(i);
      best = max(best, keys[i]);
    }
    const Vector in_band = max(best, max(beside(best), beside(beside(best))));
    const Vector top = max(in_band, max(below(in_band), above(in_band)));
    const int lane = __builtin_ctz(lanes_of(equal(best, top)) & kBoxLanes);
    constexpr Vector kNumbers = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    const Vector key = top | ~equal(kNumbers, splat(lane));

    Box& rest = stack_[open_ - 1];
    NINEFOLD_UNROLL for (int i = 0; i < 9; ++i) {
      const Vector chosen = digits[i] & equal(keys[i], key);
      const Vector higher = chosen & (chosen - 1);
      rest[i] = digits[i] ^ chosen ^ higher;
      digits[i] ^= higher;
    }
    ++open_;
    ++branches_;
  }

  std::array<Box, kMostBranches + 1> stack_;
  int open_ = 1;
  int branches_ = 0;
};

}  // namespace ninefold::lanes::NINEFOLD_WIDTH
