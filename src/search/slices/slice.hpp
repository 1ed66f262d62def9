// A slice: one fact about every lane, a bit for each. It is the compiler's vector extension, plus
// the few operations that this cannot express well. No other file here knows an instruction set.
//
// Everything built on it lives in a namespace named after the build, so that the linker never picks
// an AVX2 copy of an inline function for a CPU without it.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <utility>

#ifdef __AVX2__
#include <immintrin.h>
#endif

#include "search/unaligned.hpp"

// A loop is unrolled or not by measurement: the code of a pass must stay in the decoder's cache.
#define NINEFOLD_ROLL _Pragma("GCC unroll 1")

namespace ninefold::slices::NINEFOLD_WIDTH {

constexpr int kLanes = NINEFOLD_BITS;
constexpr int kWords = kLanes / 64;

using Slice = std::uint64_t __attribute__((vector_size(kLanes / 8)));
using Triple = std::array<Slice, 3>;
using Nine = std::array<Slice, 9>;

constexpr Slice kNone = {};
constexpr Slice kAll = ~kNone;

// ---- Logic ----

/// A rule of three operands, which is one instruction with AVX-512. On 256 bits that gains nothing.
template <class Rule>
NINEFOLD_INLINE Slice ternary([[maybe_unused]] Rule rule, Slice a, Slice b, Slice c) {
#if NINEFOLD_BITS == 512
  constexpr int kTruthTable = Rule()(0xf0, 0xcc, 0xaa) & 0xff;
  return Slice(_mm512_ternarylogic_epi64(__m512i(a), __m512i(b), __m512i(c), kTruthTable));
#else
  return rule(a, b, c);
#endif
}

/// The lanes of a that are not in b. The compiler would rather keep a negated copy of b.
NINEFOLD_INLINE Slice but(Slice a, Slice b) {
#if NINEFOLD_BITS == 256
  return Slice(_mm256_andnot_si256(__m256i(b), __m256i(a)));
#else
  return a & ~b;
#endif
}
constexpr int but(int a, int b) { return a & ~b; }

NINEFOLD_INLINE Slice either(Slice a, Slice b, Slice c) {
  return ternary([](auto x, auto y, auto z) { return x | y | z; }, a, b, c);
}
NINEFOLD_INLINE Slice several(Slice a, Slice b, Slice c) {
  return ternary([](auto x, auto y, auto z) { return (x & y) | ((x ^ y) & z); }, a, b, c);
}
NINEFOLD_INLINE Slice parity(Slice a, Slice b, Slice c) {
  return ternary([](auto x, auto y, auto z) { return x ^ y ^ z; }, a, b, c);
}
NINEFOLD_INLINE Slice choose(Slice where, Slice yes, Slice no) {
  return ternary([](auto x, auto y, auto z) { return (x & y) | but(z, x); }, where, yes, no);
}
/// The lanes of a, with those that are in both b and c; and without them.
NINEFOLD_INLINE Slice with_both(Slice a, Slice b, Slice c) {
  return ternary([](auto x, auto y, auto z) { return x | (y & z); }, a, b, c);
}
NINEFOLD_INLINE Slice without_both(Slice a, Slice b, Slice c) {
  return ternary([](auto x, auto y, auto z) { return but(x, y & z); }, a, b, c);
}
NINEFOLD_INLINE Slice either(const Triple& t) { return either(t[0], t[1], t[2]); }
NINEFOLD_INLINE Slice several(const Triple& t) { return several(t[0], t[1], t[2]); }

/// These two keep the compiler to the written order, which fits in x86's sixteen registers.
NINEFOLD_INLINE Slice pin(Slice a) {
#if defined(__x86_64__) && NINEFOLD_BITS < 512
  asm volatile("" : "+x"(a));
#endif
  return a;
}
NINEFOLD_INLINE void fence() {
#if defined(__x86_64__) && NINEFOLD_BITS < 512
  asm volatile("" ::: "memory");
#endif
}

// ---- Lanes ----

NINEFOLD_INLINE bool any(Slice a) {
#if NINEFOLD_BITS == 512
  return _mm512_test_epi64_mask(__m512i(a), __m512i(a)) != 0;
#elif NINEFOLD_BITS == 256
  return _mm256_testz_si256(__m256i(a), __m256i(a)) == 0;
#else
  return (a[0] | a[1]) != 0;
#endif
}

NINEFOLD_INLINE int count(Slice a) {
  int lanes = 0;
  NINEFOLD_UNROLL for (int word = 0; word < kWords; ++word) lanes += __builtin_popcountll(a[word]);
  return lanes;
}

/// Returns those of the lanes for which the test holds.
template <class Test>
NINEFOLD_INLINE Slice lanes_where(Slice lanes, Test test) {
  Slice passed = kNone;
  NINEFOLD_ROLL for (int word = 0; word < kWords; ++word) {
    std::uint64_t bits = 0;
    for (std::uint64_t rest = lanes[word]; rest != 0; rest &= rest - 1)
      if (test(64U * word + __builtin_ctzll(rest))) bits |= rest & -rest;
    passed[word] = bits;
  }
  return passed;
}

template <class Visit>
NINEFOLD_INLINE void for_each_lane(Slice lanes, Visit visit) {
  lanes_where(lanes, [&](unsigned lane) __attribute__((always_inline)) {
    visit(lane);
    return false;
  });
}

NINEFOLD_INLINE void flip(Slice& slice, unsigned lane) {
  reinterpret_cast<unsigned char*>(&slice)[lane / 8] ^= 1U << lane % 8;
}

/// Pairs each lane with one of the next word, `bits` further on. That number is from 1 to 63.
struct Pairing {
  unsigned bits;

  unsigned partner_of(unsigned lane) const {
    return (lane / 64 + 1) % kWords * 64 + (lane + bits) % 64;
  }
  NINEFOLD_INLINE Slice to_partners(Slice a) const {
    return from_word<kWords - 1>(a << bits | a >> (64 - bits), std::make_index_sequence<kWords>());
  }
  NINEFOLD_INLINE Slice from_partners(Slice a) const {
    return from_word<1>(a >> bits | a << (64 - bits), std::make_index_sequence<kWords>());
  }

 private:
  template <int kFirst, std::size_t... kWord>
  NINEFOLD_INLINE static Slice from_word(Slice a, std::index_sequence<kWord...> /*words*/) {
    return __builtin_shufflevector(a, a, (kFirst + kWord) % kWords...);
  }
};

// ---- Bytes ----

using unaligned::read;
using unaligned::write;

/// A part is sixteen bytes of a slice. In memory, one part lies `stride` bytes after another.
NINEFOLD_INLINE Slice gather_parts(const std::uint8_t* from, [[maybe_unused]] int stride) {
#if NINEFOLD_BITS == 512
  __m512i parts = _mm512_castsi128_si512(read<__m128i>(from));
  parts = _mm512_inserti32x4(parts, read<__m128i>(from + stride), 1);
  parts = _mm512_inserti32x4(parts, read<__m128i>(from + 2 * stride), 2);
  return Slice(_mm512_inserti32x4(parts, read<__m128i>(from + 3 * stride), 3));
#elif NINEFOLD_BITS == 256
  return Slice(_mm256_set_m128i(read<__m128i>(from + stride), read<__m128i>(from)));
#else
  return read<Slice>(from);
#endif
}
NINEFOLD_INLINE void scatter_parts(Slice parts, std::uint8_t* to, [[maybe_unused]] int stride) {
#if NINEFOLD_BITS == 512
  write(to, _mm512_castsi512_si128(__m512i(parts)));
  write(to + stride, _mm512_extracti32x4_epi32(__m512i(parts), 1));
  write(to + 2 * stride, _mm512_extracti32x4_epi32(__m512i(parts), 2));
  write(to + 3 * stride, _mm512_extracti32x4_epi32(__m512i(parts), 3));
#elif NINEFOLD_BITS == 256
  write(to, _mm256_castsi256_si128(__m256i(parts)));
  write(to + stride, _mm256_extracti128_si256(__m256i(parts), 1));
#else
  write(to, parts);
#endif
}

/// Alternates the items of a and b, from the low (0) or the high (1) half of each part.
template <int kHalf, class Items, std::size_t... kAt>
NINEFOLD_INLINE Slice zip(Items a, Items b, std::index_sequence<kAt...> /*places*/) {
  constexpr std::size_t kInPart = 16 / sizeof(a[0]);
  return Slice(__builtin_shufflevector(a, b,
                                       (kAt - kAt % kInPart + kHalf * kInPart / 2 +
                                        kAt % kInPart / 2 + kAt % 2 * sizeof...(kAt))...));
}
template <int kHalf>
NINEFOLD_INLINE Slice zip_bytes(Slice a, Slice b) {
  using Bytes = std::uint8_t __attribute__((vector_size(sizeof(Slice))));
  return zip<kHalf>(Bytes(a), Bytes(b), std::make_index_sequence<sizeof(Slice)>());
}
template <int kHalf>
NINEFOLD_INLINE Slice zip_words(Slice a, Slice b) {
  return zip<kHalf>(a, b, std::make_index_sequence<kWords>());
}

}  // namespace ninefold::slices::NINEFOLD_WIDTH
