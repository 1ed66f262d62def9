// The way between grids, a byte for each cell, and slices: a transposition of four bits a cell.
//
//     lane 8g + k      low nibbles  \                      transposing bytes gives byte g of
//     lane 8g + k + 4  high nibbles /  lines_[g][k][cell]  planes_[k][cell], and transposing the
//                                                          nibbles of those four gives the bits
//
// Writing or reading one lane's line is cheap. A transposition costs the same for one lane as for
// all.
#pragma once

#include "ninefold/solve.hpp"
#include "search/slices/slice.hpp"

namespace ninefold::slices::NINEFOLD_WIDTH {

class Nibbles {
 public:
  /// The bits of a cell's value, the lowest first.
  using Bits = std::array<Slice, 4>;

  /// A value above 15 becomes 15.
  NINEFOLD_INLINE void write_line(unsigned lane, const Grid9& values) {
    std::uint8_t* const line = lines_[lane / 8][lane % 4].data();
    const unsigned shift = lane & 4;
    const Stretch kept = Stretch(~(kLowNibbles << shift));
    NINEFOLD_UNROLL for (int at = 0; at < kLineLength; at += sizeof(Stretch)) {
      const auto given = read<Stretch>(&values[cell_of(at)]);
      const Stretch nibbles = given < Stretch(kLowNibbles) ? given : Stretch(kLowNibbles);
      write(line + at, (read<Stretch>(line + at) & kept) | Stretch(Words(nibbles) << shift));
    }
  }

  NINEFOLD_INLINE void read_line(unsigned lane, Grid9& values) const {
    const std::uint8_t* const line = lines_[lane / 8][lane % 4].data();
    // Backwards, so that what the overlap lacks is written over.
    NINEFOLD_UNROLL for (int at = kLineLength - sizeof(Stretch); at >= 0; at -= sizeof(Stretch)) {
      write(&values[cell_of(at)], (read<Words>(line + at) >> (lane & 4)) & kLowNibbles);
    }
  }

  /// After this, bits_of() gives what was written to the lines.
  [[gnu::noinline]] void lines_to_bits() {
    NINEFOLD_ROLL for (int k = 0; k < 4; ++k) {
      NINEFOLD_UNROLL for (int g = 0; g < kGroups; ++g) odd_cell(k)[g] = lines_[g][k][kOddPlace];
      NINEFOLD_ROLL for (const int at : kBlocks) {
        transpose_bytes([&](int g) { return gather_parts(&lines_[g][k][at], kPartStride); },
                        [&](int i, Slice bytes) { planes_[k][cell_of(at) + i] = bytes; });
      }
    }
  }
  NINEFOLD_INLINE Bits bits_of(int cell) const {
    return transposed({planes_[0][cell], planes_[1][cell], planes_[2][cell], planes_[3][cell]});
  }

  NINEFOLD_INLINE void set_bits(int cell, const Bits& bits) {
    const Bits bytes = transposed(bits);
    NINEFOLD_UNROLL for (int k = 0; k < 4; ++k) planes_[k][cell] = bytes[k];
  }
  /// After this, read_line() gives what set_bits() was given.
  [[gnu::noinline]] void bits_to_lines() {
    NINEFOLD_ROLL for (int k = 0; k < 4; ++k) {
      NINEFOLD_ROLL for (const int at : kBlocks) {
        transpose_bytes(
            [&](int i) { return planes_[k][cell_of(at) + i]; },
            [&](int g, Slice bytes) { scatter_parts(bytes, &lines_[g][k][at], kPartStride); });
      }
      NINEFOLD_UNROLL for (int g = 0; g < kGroups; ++g) lines_[g][k][kOddPlace] = odd_cell(k)[g];
    }
  }

 private:
  using Stretch = std::uint8_t __attribute__((vector_size(kLanes == 128 ? 16 : 32)));
  using Words = std::uint32_t __attribute__((vector_size(sizeof(Stretch))));

  static constexpr Words kLowNibbles = Words{} + 0x0f0f0f0f;
  static constexpr int kGroups = kLanes / 8;

  /// A line holds cells 0 to 63 and then 49 to 80, so that no vector reaches past a Grid9. Five
  /// blocks of sixteen cover all but cell 64.
  static constexpr int kLineLength = 96;
  static constexpr int cell_of(int place) { return place < 64 ? place : place - 15; }
  static constexpr std::array kBlocks = {0, 16, 32, 48, 80};
  static constexpr int kOddPlace = 79;
  static constexpr int kPartStride = 16 * 4 * kLineLength;

  std::uint8_t* odd_cell(int k) {
    return reinterpret_cast<std::uint8_t*>(&planes_[k][cell_of(kOddPlace)]);
  }

  /// Transposes the 4×4 bits that the four slices have in each nibble.
  NINEFOLD_INLINE static Bits transposed(Bits bits) {
    const auto swap = [&](int low, int by, std::uint64_t mask) __attribute__((always_inline)) {
      const Slice differing = ((bits[low] >> by) ^ bits[low + by]) & mask;
      bits[low] ^= differing << by;
      bits[low + by] ^= differing;
    };
    swap(0, 1, 0x5555555555555555);
    swap(2, 1, 0x5555555555555555);
    swap(0, 2, 0x3333333333333333);
    swap(1, 2, 0x3333333333333333);
    return bits;
  }

  /// Transposes 16×16 bytes in each part: eight rows at a time by three perfect shuffles, and then
  /// the halves.
  template <class Load, class Store>
  NINEFOLD_INLINE static void transpose_bytes(Load load, Store store) {
    std::array<std::array<Slice, 8>, 2> halves;
    NINEFOLD_UNROLL for (int half = 0; half < 2; ++half) {
      std::array<Slice, 8>& rows = halves[half];
      NINEFOLD_UNROLL for (int i = 0; i < 8; ++i) rows[i] = load(8 * half + i);
      NINEFOLD_UNROLL for (int round = 0; round < 3; ++round) {
        rows = {zip_bytes<0>(rows[0], rows[4]), zip_bytes<1>(rows[0], rows[4]),
                zip_bytes<0>(rows[1], rows[5]), zip_bytes<1>(rows[1], rows[5]),
                zip_bytes<0>(rows[2], rows[6]), zip_bytes<1>(rows[2], rows[6]),
                zip_bytes<0>(rows[3], rows[7]), zip_bytes<1>(rows[3], rows[7])};
      }
    }
    NINEFOLD_UNROLL for (int i = 0; i < 8; ++i) {
      store(2 * i, zip_words<0>(halves[0][i], halves[1][i]));
      store(2 * i + 1, zip_words<1>(halves[0][i], halves[1][i]));
    }
  }

  std::array<std::array<Slice, 81>, 4> planes_;
  std::array<std::array<std::array<std::uint8_t, kLineLength>, 4>, kGroups> lines_ = {};
};

}  // namespace ninefold::slices::NINEFOLD_WIDTH
