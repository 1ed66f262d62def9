// One puzzle's candidates, as they lie on a lane's stack: the way in and out of the engine.
#pragma once

#include <algorithm>
#include <bit>
#include <cassert>

#include "ninefold/solve.hpp"
#include "search/lanes/vector.hpp"

namespace ninefold::lanes::NINEFOLD_WIDTH {

constexpr int kAllDigits = 511;

struct alignas(64) Frame {
  /// Nine bits for each cell, padded to whole vectors.
  std::array<std::uint16_t, 96> cells;

  /// Each solution stands for two to this power: see mirror.hpp. It travels in the padding.
  std::uint16_t& doublings() { return cells[81]; }
  int doublings() const { return cells[81]; }

  /// A value above 9 leaves its cell empty.
  void assign(const Grid9& givens) {
    constexpr Table kBitOf = {0, 1, 2, 4, 8, 16, 32, 64, 128};
    for_each_stretch([&](int at) {
      const Vector values = min(widen(read<Bytes>(&givens[at])), splat(15));
      write(&cells[at], look_up(kBitOf, values) | (equal(values, splat(9)) & 256) |
                            (is_zero(values) & kAllDigits));
    });
  }

  /// A bit above the ninth leaves its cell empty.
  void assign(const CandidateGrid9& candidates) {
    for_each_stretch([&](int at) {
      const auto digits = read<Vector>(&candidates[at]);
      write(&cells[at], digits & is_zero(digits >> 9));
    });
  }

  NINEFOLD_INLINE void copy(const Frame& other) {
    NINEFOLD_UNROLL for (int at = 0; at < 88; at += kLanes) {
      write(&cells[at], read<Vector>(&other.cells[at]));
    }
  }

  void write_solution(Grid9& solution) const {
    assert(std::all_of(cells.begin(), cells.begin() + 81, [](unsigned digits) {
      return std::has_single_bit(digits) && digits <= kAllDigits;
    }));
    // The ninth digit's bit has become 255.
    constexpr Table kLowValue = {0, 1, 2, 0, 3, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 9};
    constexpr Table kHighValue = {0, 5, 6, 0, 7, 0, 0, 0, 8};
    for_each_stretch<2 * kLanes>([&](int at) {
      const Vector bits = narrow(read<Vector>(&cells[at]), read<Vector>(&cells[at + kLanes]));
      write(&solution[at],
            look_up(kLowValue, bits & 0x0f0f) | look_up(kHighValue, (bits >> 4) & 0x0f0f));
    });
  }

 private:
  /// Covers the 81 cells with vectors; the last overlaps, so that none reads past a Grid9.
  template <int kLength = kLanes, class Visit>
  NINEFOLD_INLINE static void for_each_stretch(Visit visit) {
    visit(81 - kLength);
    NINEFOLD_UNROLL for (int at = 0; at + kLength <= 81; at += kLength) visit(at);
  }
};

}  // namespace ninefold::lanes::NINEFOLD_WIDTH
