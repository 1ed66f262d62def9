// Propagation for a puzzle in every lane, with no branch that depends on a puzzle.
//
//                  lane 0      lane 1            lane 15
//               +-----------+-----------+-   -+-----------+
//     cell r1c1 | 987654321 | ..7...3.. | ... | ....5.... |    a vector for each cell;
//     cell r1c2 | .8....... | 9.7..4... | ... | 98.....21 |    nine bits in each lane
//        ...    :           :           :     :           :
//     cell r9c9 | ...6.4... | ........1 | ... | ..76..3.1 |
//               +-----------+-----------+-   -+-----------+
//                 puzzle A    puzzle B          puzzle P
//
// A pass visits the boxes in turn, with the rules of box.hpp.
#pragma once

#include "search/lanes/box.hpp"

namespace ninefold::lanes::NINEFOLD_WIDTH {

using Cells = std::array<Vector, 88>;

/// Lanes in none of these sets are still making progress. Each set overrules those after it.
struct Verdict {
  LaneSet dead;
  LaneSet solved;
  LaneSet stalled;
};

class Board {
 public:
  /// Where each lane's cells lie.
  using Rows = std::array<std::uint16_t*, kLanes>;

  Board() {
    for (int i = 0; i < 9; ++i) {
      const int box = kOrder[i];
      const int band = box / 3 * 3;
      visits_[i] = {&cells_[box_corner(box)],
                    &unions_[box],
                    {&unions_[band + (box + 1) % 3], &unions_[band + (box + 2) % 3]},
                    {&unions_[(box + 3) % 9], &unions_[(box + 6) % 9]}};
    }
  }
  Board(const Board&) = delete;
  Board& operator=(const Board&) = delete;
  ~Board() = default;

  const Cells& cells() const { return cells_; }

  [[gnu::noinline]] void load(const Rows& rows) {
    for (int at = 0; at < 88; at += 8) {
      std::array<Vector, 8> block;
      NINEFOLD_UNROLL for (int i = 0; i < 8; ++i) block[i] = gather_octets(&rows[i], at);
      transpose(block);
      NINEFOLD_UNROLL for (int i = 0; i < 8; ++i) cells_[at + i] = block[i];
    }
    // The boxes of the first diagonal write their unions before any are read.
    NINEFOLD_UNROLL for (int k = 3; k < 9; ++k) {
      Box digits;
      NINEFOLD_UNROLL for (int i = 0; i < 9; ++i) {
        digits[i] = cells_[box_corner(kOrder[k]) + box_offset(i)];
      }
      unions_of(digits).copy_to(unions_[kOrder[k]]);
    }
    progress_ = Vector{};  // so no lane stalls in the first pass, which is rarely the last
  }

  [[gnu::noinline]] void store(const Rows& rows) const {
    for (int at = 0; at < 88; at += 8) {
      std::array<Vector, 8> block;
      NINEFOLD_UNROLL for (int i = 0; i < 8; ++i) block[i] = cells_[at + i];
      transpose(block);
      NINEFOLD_UNROLL for (int i = 0; i < 8; ++i) scatter_octets(block[i], &rows[i], at);
    }
  }

  /// One pass over the boxes. A lane counts as stalled when no digit found its place, although
  /// a further pass might still remove candidates: branching a little early is faster.
  NINEFOLD_INLINE Verdict propagate() {
    Summary summary = {.open = {}, .covered = splat(kAllDigits), .smallest = splat(kAllDigits)};
    _Pragma("GCC unroll 1") for (const Visit& visit : visits_) propagate_box(visit, summary);
    const Vector unchanged = equal(summary.open, progress_);
    progress_ = summary.open;
    return {
        .dead = lanes_of(is_zero(summary.smallest) | ~equal(summary.covered, splat(kAllDigits))),
        .solved = lanes_of(is_zero(summary.open)),
        .stalled = lanes_of(unchanged)};
  }

  /// One pass, in which a lane stalls only when nothing changed. That state does not depend on how
  /// many passes the other lanes needed.
  Verdict propagate_exactly() {
    const Vector before = checksum();
    Verdict verdict = propagate();
    verdict.stalled = lanes_of(equal(checksum(), before));
    return verdict;
  }

 private:
  /// The boxes are visited along diagonals, so that none need wait for the results of the one
  /// before.
  static constexpr std::array kOrder = {0, 4, 8, 1, 5, 6, 2, 3, 7};

  struct Visit {
    Vector* corner;
    Unions* own;
    std::array<const Unions*, 2> band;
    std::array<const Unions*, 2> stack;
  };

  struct Summary {
    Vector open;      // the boxes' open digits, added up as numbers: it falls with every placement
    Vector covered;   // the digits that every box can still take
    Vector smallest;  // zero if a cell is empty
  };

  NINEFOLD_INLINE static void propagate_box(const Visit visit, Summary& summary) {
    // Locked candidates.
    const Triple rows = left_free_by(visit.band[0]->rows, visit.band[1]->rows);
    const Triple columns = left_free_by(visit.stack[0]->columns, visit.stack[1]->columns);
    Box digits;
    NINEFOLD_UNROLL for (int i = 0; i < 9; ++i) {
      digits[i] = visit.corner[box_offset(i)] & rows[i / 3] & columns[i % 3];
    }

    write_naked_singles(digits);
    const Vector open = unions_of(digits).open_digits();
    NINEFOLD_UNROLL for (int i = 0; i < 9; ++i) {
      digits[i] = with_hidden_single(digits[i], open);
      visit.corner[box_offset(i)] = digits[i];
      summary.smallest = min(summary.smallest, digits[i]);
    }

    // Coverage is taken last, since a hidden single may have cost another digit its only places.
    const Unions unions = unions_of(digits);
    unions.copy_to(*visit.own);
    summary.open += open;
    summary.covered &= unions.rows[0] | unions.rows[1] | unions.rows[2];
    settle(summary.open);
    settle(summary.covered);
    settle(summary.smallest);
  }

  /// A sum that falls with every removed candidate, and cannot overflow: 81 × 511 < 2^16.
  Vector checksum() const {
    Vector sum = {};
    for (int cell = 0; cell < 81; ++cell) sum += cells_[cell];
    return sum;
  }

  Cells cells_;
  std::array<Unions, 9> unions_;
  Vector progress_;
  std::array<Visit, 9> visits_;
};

}  // namespace ninefold::lanes::NINEFOLD_WIDTH
