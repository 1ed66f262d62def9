// A vector of 16-bit lanes: the compiler's vector extension, plus the few operations that it
// cannot express. This is the only file that knows an instruction set.
//
// Everything built on it lives in a namespace named after the width, so that the linker never
// picks an AVX2 copy of an inline function for a CPU without it.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#if defined(__AVX2__)
#include <immintrin.h>
#elif defined(__SSE4_1__)
#include <smmintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

#include "search/unaligned.hpp"

namespace ninefold::lanes::NINEFOLD_WIDTH {

constexpr int kLanes = NINEFOLD_LANES;

using Vector = std::uint16_t __attribute__((vector_size(2 * kLanes)));
/// A byte for each lane.
using Bytes = std::uint8_t __attribute__((vector_size(kLanes)));
using Table = std::uint8_t __attribute__((vector_size(16)));
/// Bit i stands for lane i.
using LaneSet = std::uint32_t;

using unaligned::read;
using unaligned::write;

NINEFOLD_INLINE Vector splat(int value) { return Vector{} + static_cast<std::uint16_t>(value); }
NINEFOLD_INLINE Vector min(Vector a, Vector b) { return a < b ? a : b; }
NINEFOLD_INLINE Vector max(Vector a, Vector b) { return a > b ? a : b; }
/// All ones in the lanes where they are equal.
NINEFOLD_INLINE Vector equal(Vector a, Vector b) { return Vector(a == b); }
NINEFOLD_INLINE Vector is_zero(Vector a) { return equal(a, Vector{}); }

/// `value` where `test` is not zero, else zero. `test` is below 2^15.
NINEFOLD_INLINE Vector if_nonzero(Vector test, Vector value) {
#if NINEFOLD_LANES == 32
  return Vector(
      _mm512_maskz_mov_epi16(_mm512_test_epi16_mask(__m512i(test), __m512i(test)), __m512i(value)));
#elif NINEFOLD_LANES == 16
  return Vector(_mm256_sign_epi16(__m256i(value), __m256i(test)));
#elif defined(__SSE4_1__)
  return Vector(_mm_sign_epi16(__m128i(value), __m128i(test)));
#else
  return value & ~is_zero(test);
#endif
}

/// a - b, but not below zero.
NINEFOLD_INLINE Vector excess(Vector a, Vector b) {
#if NINEFOLD_LANES == 32
  return Vector(_mm512_subs_epu16(__m512i(a), __m512i(b)));
#elif NINEFOLD_LANES == 16
  return Vector(_mm256_subs_epu16(__m256i(a), __m256i(b)));
#elif defined(__SSE4_1__)
  return Vector(_mm_subs_epu16(__m128i(a), __m128i(b)));
#else
  return max(a, b) - b;
#endif
}

/// table[index] in each byte, and so in each lane. Indices are below 16, and table[0] is 0.
NINEFOLD_INLINE Vector look_up(Table table, Vector index) {
#if NINEFOLD_LANES == 32
  return Vector(_mm512_shuffle_epi8(_mm512_broadcast_i32x4(__m128i(table)), __m512i(index)));
#elif NINEFOLD_LANES == 16
  return Vector(_mm256_shuffle_epi8(_mm256_broadcastsi128_si256(__m128i(table)), __m256i(index)));
#elif defined(__SSE4_1__)
  return Vector(_mm_shuffle_epi8(__m128i(table), __m128i(index)));
#elif defined(__aarch64__)
  return Vector(vqtbl1q_u8(uint8x16_t(table), uint8x16_t(index)));
#elif defined(__wasm_simd128__)
  return Vector(wasm_i8x16_swizzle(v128_t(table), v128_t(index)));
#else
  for (int lane = 0; lane < kLanes; ++lane)
    index[lane] = table[index[lane] & 255] | table[index[lane] >> 8] << 8;
  return index;
#endif
}

/// The lanes that are all ones; the others are zero.
NINEFOLD_INLINE LaneSet lanes_of(Vector mask) {
#if NINEFOLD_LANES == 32
  return _mm512_movepi16_mask(__m512i(mask));
#elif NINEFOLD_LANES == 16
  return _mm_movemask_epi8(_mm_packs_epi16(_mm256_castsi256_si128(__m256i(mask)),
                                           _mm256_extracti128_si256(__m256i(mask), 1)));
#elif defined(__SSE4_1__)
  return _mm_movemask_epi8(_mm_packs_epi16(__m128i(mask), __m128i{}));
#elif defined(__aarch64__)
  return vaddvq_u16(uint16x8_t(mask & Vector{1, 2, 4, 8, 16, 32, 64, 128}));
#elif defined(__wasm_simd128__)
  return wasm_i16x8_bitmask(v128_t(mask));
#else
  LaneSet lanes = 0;
  for (int lane = 0; lane < kLanes; ++lane) lanes |= (mask[lane] & 1U) << lane;
  return lanes;
#endif
}

NINEFOLD_INLINE Vector widen(Bytes bytes) {
#if NINEFOLD_LANES == 32
  return Vector(_mm512_cvtepu8_epi16(__m256i(bytes)));
#elif NINEFOLD_LANES == 16
  return Vector(_mm256_cvtepu8_epi16(__m128i(bytes)));
#else
  return __builtin_convertvector(bytes, Vector);
#endif
}
/// The lanes of a and then b as bytes, with 255 for what is larger. They are below 2^15.
NINEFOLD_INLINE Vector narrow(Vector a, Vector b) {
#if NINEFOLD_LANES == 32
  return Vector(_mm512_permutexvar_epi64(_mm512_set_epi64(7, 5, 3, 1, 6, 4, 2, 0),
                                         _mm512_packus_epi16(__m512i(a), __m512i(b))));
#elif NINEFOLD_LANES == 16
  return Vector(_mm256_permute4x64_epi64(_mm256_packus_epi16(__m256i(a), __m256i(b)), 0b11011000));
#else
  const std::array halves = {__builtin_convertvector(min(a, splat(255)), Bytes),
                             __builtin_convertvector(min(b, splat(255)), Bytes)};
  return read<Vector>(halves.data());
#endif
}

/// An octet is eight lanes. Octet k of a vector is read from, or written to, rows[8 * k] + offset.
NINEFOLD_INLINE Vector gather_octets(std::uint16_t* const* rows, int offset) {
#if NINEFOLD_LANES == 32
  __m512i octets = _mm512_castsi128_si512(read<__m128i>(rows[0] + offset));
  octets = _mm512_inserti32x4(octets, read<__m128i>(rows[8] + offset), 1);
  octets = _mm512_inserti32x4(octets, read<__m128i>(rows[16] + offset), 2);
  return Vector(_mm512_inserti32x4(octets, read<__m128i>(rows[24] + offset), 3));
#elif NINEFOLD_LANES == 16
  return Vector(_mm256_set_m128i(read<__m128i>(rows[8] + offset), read<__m128i>(rows[0] + offset)));
#else
  return read<Vector>(rows[0] + offset);
#endif
}
NINEFOLD_INLINE void scatter_octets(Vector vector, std::uint16_t* const* rows, int offset) {
#if NINEFOLD_LANES == 32
  write(rows[0] + offset, _mm512_castsi512_si128(__m512i(vector)));
  write(rows[8] + offset, _mm512_extracti32x4_epi32(__m512i(vector), 1));
  write(rows[16] + offset, _mm512_extracti32x4_epi32(__m512i(vector), 2));
  write(rows[24] + offset, _mm512_extracti32x4_epi32(__m512i(vector), 3));
#elif NINEFOLD_LANES == 16
  write(rows[0] + offset, _mm256_castsi256_si128(__m256i(vector)));
  write(rows[8] + offset, _mm256_extracti128_si256(__m256i(vector), 1));
#else
  write(rows[0] + offset, vector);
#endif
}

/// Alternates the lanes of a and b, from the low or the high half of each octet.
NINEFOLD_INLINE Vector zip_low(Vector a, Vector b) {
#if NINEFOLD_LANES == 32
  return Vector(_mm512_unpacklo_epi16(__m512i(a), __m512i(b)));
#elif NINEFOLD_LANES == 16
  return Vector(_mm256_unpacklo_epi16(__m256i(a), __m256i(b)));
#else
  return __builtin_shufflevector(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
#endif
}
NINEFOLD_INLINE Vector zip_high(Vector a, Vector b) {
#if NINEFOLD_LANES == 32
  return Vector(_mm512_unpackhi_epi16(__m512i(a), __m512i(b)));
#elif NINEFOLD_LANES == 16
  return Vector(_mm256_unpackhi_epi16(__m256i(a), __m256i(b)));
#else
  return __builtin_shufflevector(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
#endif
}

/// Transposes the 8×8 matrix in each octet of eight vectors: three perfect shuffles.
NINEFOLD_INLINE void transpose(std::array<Vector, 8>& rows) {
  NINEFOLD_UNROLL for (int round = 0; round < 3; ++round) {
    rows = {zip_low(rows[0], rows[4]),  zip_high(rows[0], rows[4]), zip_low(rows[1], rows[5]),
            zip_high(rows[1], rows[5]), zip_low(rows[2], rows[6]),  zip_high(rows[2], rows[6]),
            zip_low(rows[3], rows[7]),  zip_high(rows[3], rows[7])};
  }
}

/// Makes the compiler finish with a value here. Without it, it interleaves the work on several
/// boxes and runs out of registers.
NINEFOLD_INLINE void settle([[maybe_unused]] Vector& value) {
#ifdef __SSE4_1__
  asm volatile("" : "+v"(value)::"memory");
#endif
}

/// The number of candidates in each lane.
NINEFOLD_INLINE Vector count_digits(Vector digits) {
  constexpr Table kBits = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
#ifdef __SSE4_1__
  const Vector middle = digits >> 4;  // the x86 shuffle ignores an index's fifth bit
#else
  const Vector middle = (digits >> 4) & 15;
#endif
  return look_up(kBits, digits & 15) + look_up(kBits, middle) + (digits >> 8);
}

}  // namespace ninefold::lanes::NINEFOLD_WIDTH
