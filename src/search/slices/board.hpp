// Propagation for a search in every bit of a vector, with nothing but AND, OR and XOR.
//
// Candidates are not stored. In each box a digit keeps the mini-rows and mini-columns that it may
// use, and it fits where they cross in a vacant cell:
//
//           columns  1 0 1
//                  +-------+      fits[i][j] = rows[i] & columns[j] & vacant[i][j]
//          rows 1  | x . x |
//               0  | . . . |      9 boxes × (9 digits × 7 + 9 cells) = 648 slices,
//               1  | x . # |      which stay in the first-level cache
//                  +-------+      (# is taken by another digit)
//
// A pass visits the boxes in turn: locked candidates, then naked and hidden singles. Counting the
// digits of a mini-row saves a tenth of the passes, and costs a fifth more work.
#pragma once

#include "search/slices/number.hpp"

namespace ninefold::slices::NINEFOLD_WIDTH {

constexpr int next_in_band(int box, int step) { return box / 3 * 3 + (box + step) % 3; }
constexpr int next_in_stack(int box, int step) { return (box + 3 * step) % 9; }
/// The index in the grid of a box's cell.
constexpr int cell_at(int box, int cell) {
  return box / 3 * 27 + box % 3 * 3 + cell / 3 * 9 + cell % 3;
}
constexpr int box_of(int cell) { return cell / 27 * 3 + cell % 9 / 3; }
constexpr int place_in_box(int cell) { return cell / 9 % 3 * 3 + cell % 3; }

struct Digit {
  Triple rows;
  Triple columns;
  /// It is not placed in this box. If it is, it has one row and one column.
  Slice open;
};

struct Box {
  std::array<Digit, 9> digits;
  Nine vacant;
  /// A pass leaves these for picking: the vacant cells with under four candidates, and whether each
  /// cell has an odd number.
  Nine few;
  Nine odd;
};

/// What a Sukaku allows in one box, by digit and cell.
using Allowed = std::array<Nine, 9>;

struct Verdict {
  Slice alive;
  /// A digit found its place.
  Slice moved;
  Slice unfinished;
};

class Board {
 public:
  std::array<Box, 9> boxes = {};
  /// Null unless some lane forbids more than its givens do. Then there is one for each box.
  Allowed* allowed = nullptr;

  Board() {
    constexpr std::array kTour = {0, 1, 2, 5, 3, 4, 7, 8, 6};
    for (int i = 0; i < 9; ++i) {
      const int box = kTour[i];
      visits_[i] = {&boxes[box],
                    {&boxes[next_in_band(box, 1)], &boxes[next_in_band(box, 2)]},
                    {&boxes[next_in_stack(box, 1)], &boxes[next_in_stack(box, 2)]},
                    box};
    }
  }
  Board(const Board&) = delete;
  Board& operator=(const Board&) = delete;
  ~Board() = default;

  [[gnu::noinline]] const Verdict& propagate() {
    verdict_ = {.alive = kAll, .moved = kNone, .unfinished = kNone};
    NINEFOLD_ROLL for (const Visit& visit : visits_) {
      Box& box = *visit.box;
      allowed == nullptr ? find_places<false>(visit) : find_places<true>(visit);
      fence();
      count_candidates(box);
      fence();
      place_singles(box);
    }
    return verdict_;
  }

 private:
  struct Visit {
    Box* box;
    std::array<const Box*, 2> band;
    std::array<const Box*, 2> stack;
    int index;
  };

  /// A digit keeps a line only if the other two boxes can take it in the other two. That one rule
  /// is pointing, claiming, and the effect of a placed digit on its line.
  NINEFOLD_INLINE static Triple left_free_by(const Triple& own, const Triple& a, const Triple& b) {
    return {own[0] & with_both(a[1] & b[2], a[2], b[1]),
            own[1] & with_both(a[2] & b[0], a[0], b[2]),
            own[2] & with_both(a[0] & b[1], a[1], b[0])};
  }

  template <bool kIsSukaku>
  NINEFOLD_INLINE void find_places(const Visit visit) {
    const Allowed* const limits = allowed;
    NINEFOLD_ROLL for (int d = 0; d < 9; ++d) {
      const Digit& own = visit.box->digits[d];
      const Triple rows =
          left_free_by(own.rows, visit.band[0]->digits[d].rows, visit.band[1]->digits[d].rows);
      const Triple columns = left_free_by(own.columns, visit.stack[0]->digits[d].columns,
                                          visit.stack[1]->digits[d].columns);
      NINEFOLD_UNROLL for (int c = 0; c < 9; ++c) {
        fits_[d][c] = rows[c / 3] & columns[c % 3] & (kIsSukaku ? limits[visit.index][d][c] : kAll);
      }
    }
  }

  NINEFOLD_INLINE void count_candidates(Box& box) {
    Slice alive = verdict_.alive;
    NINEFOLD_ROLL for (int c = 0; c < 9; ++c) {
      const Number<3> p = add(fits_[0][c], fits_[1][c], fits_[2][c]);
      const Number<3> q = add(fits_[3][c], fits_[4][c], fits_[5][c]);
      const Number<3> r = add(fits_[6][c], fits_[7][c], fits_[8][c]);
      const Number<3> ones = add(p.bits[0], q.bits[0], r.bits[0]);
      const Slice some_pair = either(p.bits[1], q.bits[1], r.bits[1]);
      const Slice four =
          with_both(several(p.bits[1], q.bits[1], r.bits[1]), some_pair, ones.bits[1]);
      const Slice two = some_pair | ones.bits[1];
      const Slice vacant = box.vacant[c];
      const Slice naked = but(vacant, two);
      box.odd[c] = ones.bits[0];
      box.few[c] = but(vacant, four);
      naked_[c] = naked;
      unsettled_[c] = vacant & two;
      alive = but(alive, but(naked, ones.bits[0]));
    }
    verdict_.alive = alive;
  }

  /// Digit after digit, each seeing the cells that the earlier ones took. A digit that is placed
  /// never changes, even in a dead lane: backtracking relies on that.
  NINEFOLD_INLINE void place_singles(Box& box) {
    Nine vacant;
    NINEFOLD_UNROLL for (int c = 0; c < 9; ++c) vacant[c] = unsettled_[c];
    NINEFOLD_ROLL for (int d = 0; d < 9; ++d) {
      Digit& digit = box.digits[d];
      Triple rows;
      Triple columns;
      const auto add_place = [&](int c, Slice a, Slice b) __attribute__((always_inline)) {
        rows[c / 3] = pin(with_both(rows[c / 3], a, b));
        columns[c % 3] = pin(with_both(columns[c % 3], a, b));
      };
      NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
        rows[i] = but(digit.rows[i], digit.open);
        columns[i] = but(digit.columns[i], digit.open);
      }
      NINEFOLD_UNROLL for (int c = 0; c < 9; ++c) add_place(c, fits_[d][c], naked_[c]);
      const Slice forced = either(rows);
      fence();
      NINEFOLD_UNROLL for (int c = 0; c < 9; ++c) {
        add_place(c, pin(but(fits_[d][c], forced)), vacant[c]);
      }
      NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
        digit.rows[i] = rows[i];
        digit.columns[i] = columns[i];
      }
      verdict_.alive &= either(rows);
      const Slice open = several(rows) | several(columns);
      digit.open = open;
      NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) rows[i] = pin(but(rows[i], open));
      NINEFOLD_UNROLL for (int c = 0; c < 9; ++c) {
        vacant[c] = pin(without_both(vacant[c], rows[c / 3], columns[c % 3]));
      }
      fence();
    }
    Slice moved = verdict_.moved;
    Slice unfinished = verdict_.unfinished;
    NINEFOLD_UNROLL for (int i = 0; i < 9; ++i) {
      moved |= box.vacant[i] ^ vacant[i];
      unfinished |= box.digits[i].open;
      box.vacant[i] = vacant[i];
    }
    verdict_.moved = moved;
    verdict_.unfinished = unfinished;
  }

  /// Of the box that is being visited: where each digit fits, and its vacant cells that have at
  /// most one candidate, and more.
  std::array<Nine, 9> fits_;
  Nine naked_;
  Nine unsettled_;
  Verdict verdict_;
  std::array<Visit, 9> visits_;
};

}  // namespace ninefold::slices::NINEFOLD_WIDTH
