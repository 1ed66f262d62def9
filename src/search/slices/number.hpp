// A small number in every lane, as a slice for each of its bits.
#pragma once

#include "search/slices/slice.hpp"

namespace ninefold::slices::NINEFOLD_WIDTH {

template <int kMost>
struct Number {
  static constexpr int kBits = 32 - __builtin_clz(kMost);

  std::array<Slice, kBits> bits;
};

NINEFOLD_INLINE Number<3> add(Slice a, Slice b, Slice c) {
  return {{parity(a, b, c), several(a, b, c)}};
}

template <int kA, int kB>
NINEFOLD_INLINE Number<kA + kB> operator+(const Number<kA>& a, const Number<kB>& b) {
  Number<kA + kB> sum;
  Slice carry = kNone;
  NINEFOLD_UNROLL for (int i = 0; i < sum.kBits; ++i) {
    const Slice x = i < a.kBits ? a.bits[i] : kNone;
    const Slice y = i < b.kBits ? b.bits[i] : kNone;
    sum.bits[i] = x ^ y ^ carry;
    carry = (x & y) | ((x ^ y) & carry);
  }
  return sum;
}

/// Of the contestants that are `in`, keeps those with the highest score, and returns that score.
template <std::size_t kCount, int kMost>
NINEFOLD_INLINE Number<kMost> keep_highest(std::array<Slice, kCount>& in,
                                           const std::array<Number<kMost>, kCount>& scores) {
  Number<kMost> top = {};
  NINEFOLD_UNROLL for (int bit = top.kBits - 1; bit >= 0; --bit) {
    NINEFOLD_UNROLL for (std::size_t i = 0; i < kCount; ++i) {
      top.bits[bit] |= in[i] & scores[i].bits[bit];
    }
    NINEFOLD_UNROLL for (std::size_t i = 0; i < kCount; ++i) {
      in[i] = but(in[i], but(top.bits[bit], scores[i].bits[bit]));
    }
  }
  return top;
}

template <std::size_t kCount>
NINEFOLD_INLINE void keep_first(std::array<Slice, kCount>& in) {
  Slice seen = kNone;
  NINEFOLD_UNROLL for (Slice& contestant : in) {
    contestant = but(contestant, seen);
    seen |= contestant;
  }
}

}  // namespace ninefold::slices::NINEFOLD_WIDTH
