// Every lane's stack of guesses. No grid is ever saved.
//
// Each placed digit has an age: the number of guesses made after it that still have an alternative.
// To backtrack, a lane reopens its digits of age zero, and the next pass finds the lost
// eliminations again on its way.
//
//     placed in this order    clue  clue  guess  single  guess  single  single
//     age                      2     2      1      1       0      0       0
//                                                          '-- reopened --'
#pragma once

#include "search/slices/picking.hpp"

namespace ninefold::slices::NINEFOLD_WIDTH {

class Stacks {
 public:
  /// The lanes with no alternative left.
  Slice empty() const { return at_depth_[0]; }

  void clear(Slice lanes) {
    for (int bit = 0; height_ >> bit != 0; ++bit)
      for (Slice& age : ages_[bit]) age = but(age, lanes);
    for (int depth = 1; depth <= height_; ++depth) at_depth_[depth] = but(at_depth_[depth], lanes);
    at_depth_[0] |= lanes;
  }

  /// The lanes `forward` start the guess, and those that go `back` take the next digit from the top
  /// of their stack.
  [[gnu::noinline]] void branch(Board& board, Guess& guess, Slice forward, Slice back) {
    read_tops(guess, back);
    Guess later;
    const Slice more = guess.split(later);
    const Slice deeper = forward & more;
    const Slice shallower = but(back, more);
    Slice below = kNone;
    NINEFOLD_ROLL for (int depth = 0; depth < height_ + 2; ++depth) {
      const Slice here = at_depth_[depth];
      at_depth_[depth] =
          but(here, deeper | shallower) | (below & deeper) | (at_depth_[depth + 1] & shallower);
      below = here;
    }
    const int peak = height_ + static_cast<int>(any(at_depth_[height_ + 1]));
    for (height_ = peak; height_ > 0 && !any(at_depth_[height_]);) --height_;
    write_tops(later, more);
    const auto rewind_with = peak < 8    ? &Stacks::rewind<3>
                             : peak < 16 ? &Stacks::rewind<4>
                             : peak < 32 ? &Stacks::rewind<5>
                                         : &Stacks::rewind<kAgeBits>;
    (this->*rewind_with)(board, guess, back, deeper, shallower);
    find_vacant_cells(board, back);
  }

 private:
  /// Each guess fills a cell.
  static constexpr int kDeepest = 81;
  static constexpr int kAgeBits = 7;
  /// So many slices of a guess stay in registers while the stacks go by.
  static constexpr int kAtOnce = 7;

  NINEFOLD_INLINE void read_tops(Guess& guess, Slice lanes) const {
    NINEFOLD_ROLL for (int first = 0; first < Guess::kSlices; first += kAtOnce) {
      std::array<Slice, kAtOnce> top;
      NINEFOLD_UNROLL for (int i = 0; i < kAtOnce; ++i) top[i] = guess.slices[first + i];
      NINEFOLD_ROLL for (int depth = 0; depth < height_; ++depth) {
        const Slice here = at_depth_[depth + 1] & lanes;
        NINEFOLD_UNROLL for (int i = 0; i < kAtOnce; ++i) {
          top[i] = with_both(top[i], untried_[depth].slices[first + i], here);
        }
      }
      NINEFOLD_UNROLL for (int i = 0; i < kAtOnce; ++i) guess.slices[first + i] = top[i];
    }
  }

  NINEFOLD_INLINE void write_tops(const Guess& guess, Slice lanes) {
    NINEFOLD_ROLL for (int first = 0; first < Guess::kSlices; first += kAtOnce) {
      std::array<Slice, kAtOnce> top;
      NINEFOLD_UNROLL for (int i = 0; i < kAtOnce; ++i) top[i] = guess.slices[first + i];
      NINEFOLD_ROLL for (int depth = 0; depth < height_; ++depth) {
        const Slice here = at_depth_[depth + 1] & lanes;
        NINEFOLD_UNROLL for (int i = 0; i < kAtOnce; ++i) {
          Slice& saved = untried_[depth].slices[first + i];
          saved = choose(here, top[i], saved);
        }
      }
    }
  }

  /// Reopens the digits of age zero in the lanes that go back, counts the ages up or down, and
  /// places the guess.
  template <int kBits>
  [[gnu::noinline]] void rewind(Board& board, Guess& guess, Slice back, Slice deeper,
                                Slice shallower) {
    const Triple row = {guess.row(0), guess.row(1), guess.row(2)};
    const Triple column = {guess.column(0), guess.column(1), guess.column(2)};
    NINEFOLD_ROLL for (int b = 0; b < 9; ++b) {
      const Slice here = guess.band(b / 3) & guess.stack(b % 3);
      NINEFOLD_ROLL for (int d = 0; d < 9; ++d) {
        Digit& digit = board.boxes[b].digits[d];
        std::array<Slice, kBits> age;
        Slice old = kNone;
        NINEFOLD_UNROLL for (int i = 0; i < kBits; ++i) {
          age[i] = ages_[i][9 * b + d];
          old |= age[i];
        }
        Slice carry = with_both(but(deeper, digit.open), shallower, old);
        NINEFOLD_UNROLL for (int i = 0; i < kBits; ++i) {
          ages_[i][9 * b + d] = age[i] ^ carry;
          carry &= age[i] ^ shallower;
        }
        const Slice reopened = but(back, old);
        const Slice placed = here & guess.digit(d);
        digit.open = but(digit.open | reopened, placed);
        NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
          digit.rows[i] = but(digit.rows[i] | reopened, but(placed, row[i]));
          digit.columns[i] = but(digit.columns[i] | reopened, but(placed, column[i]));
        }
      }
    }
  }

  NINEFOLD_INLINE static void find_vacant_cells(Board& board, Slice back) {
    NINEFOLD_ROLL for (Box& box : board.boxes) {
      Nine taken = {};
      NINEFOLD_ROLL for (const Digit& digit : box.digits) {
        NINEFOLD_UNROLL for (int c = 0; c < 9; ++c) {
          taken[c] = with_both(taken[c], but(digit.rows[c / 3], digit.open), digit.columns[c % 3]);
        }
      }
      NINEFOLD_UNROLL for (int c = 0; c < 9; ++c) {
        box.vacant[c] = but(box.vacant[c] | back, taken[c]);
      }
    }
  }

  /// For each bit of the ages, a slice for each box and digit.
  std::array<std::array<Slice, 81>, kAgeBits> ages_ = {};
  /// The lanes whose stack has so many entries.
  std::array<Slice, kDeepest + 3> at_depth_ = {kAll};
  std::array<Guess, kDeepest> untried_ = {};
  /// The depth of the deepest stack.
  int height_ = 0;
};

}  // namespace ninefold::slices::NINEFOLD_WIDTH
