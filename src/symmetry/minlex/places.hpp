// A row of a form in a vector of sixteen bytes. Each stack has a lane of four bytes, and the first
// place is the highest, so that a lane compares as its stack reads:
//
//     byte    15 14 13 12   11 10  9  8    7  6  5  4    3  2  1  0
//     place    0  1  2  -    3  4  5  -    6  7  8  -    -  -  -  -      (of a 9×9)
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace ninefold::minlex::NINEFOLD_WIDTH {

using Bytes = std::uint8_t __attribute__((vector_size(16)));
using Stacks = std::int32_t __attribute__((vector_size(16)));
/// The bytes as hexadecimal digits.
using Reading = std::uint64_t;

constexpr Bytes kByteNumbers = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
/// The column of a byte that has no place. Every row is blank there.
constexpr std::uint8_t kNoColumn = 15;

constexpr int byte_of(int stack, int place_in_stack) { return 15 - 4 * stack - place_in_stack; }

/// table[index] for each index.
inline Bytes picked(Bytes table, Bytes indices) {
#ifdef __clang__
  return __builtin_shufflevector(table, indices);
#else
  return __builtin_shuffle(table, indices);
#endif
}

inline Bytes all_bytes(int value) { return Bytes{} + static_cast<std::uint8_t>(value); }

inline Bytes lesser(Bytes a, Bytes b) { return a < b ? a : b; }
inline Bytes greater(Bytes a, Bytes b) { return a > b ? a : b; }

inline bool any(Bytes bytes) {
  const auto [low, high] = __builtin_bit_cast(std::array<std::uint64_t, 2>, bytes);
  return (low | high) != 0;
}

/// A bit for each of the bytes that are all ones; the others are zero.
inline unsigned set_of(Bytes mask) {
  constexpr std::uint64_t kGathers = 0x0002040810204081;
  const auto [low, high] = __builtin_bit_cast(std::array<std::uint64_t, 2>, mask & 128);
  return low * kGathers >> 56 | high * kGathers >> 56 << 8;
}

/// The bytes are below 16.
inline Reading reading_of(Bytes bytes) {
  using Pairs = std::uint16_t __attribute__((vector_size(16)));
  using Packed = std::uint8_t __attribute__((vector_size(8)));
  return __builtin_bit_cast(Reading,
                            __builtin_convertvector(Pairs(bytes) | Pairs(bytes) >> 4, Packed));
}

/// Sorts the places that are open within each stack, and then the stacks that are wholly open. A
/// byte has a label in its high half and a column in its low half.
template <int kStacks, int kPlacesInStack>
class Sorter {
 public:
  /// The masks are all ones for the open places and stacks, which come first.
  Sorter(Bytes open_places, Stacks open_stacks) : has_open_stacks_(open_stacks[2] != 0) {
    constexpr std::array<Bytes, 2> kLater = {
        Bytes{255, 0, 255, 0, 255, 0, 255, 0, 255, 0, 255, 0, 255, 0, 255, 0},
        Bytes{0, 255, 0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255, 0, 0}};
    constexpr std::array<Stacks, 2> kLaterStacks = {Stacks{-1, 0, -1, 0}, Stacks{0, -1, 0, 0}};
#pragma GCC unroll 2
    for (const int odd : {0, 1}) {
      later_[odd] = open_places & kLater[odd];
      not_earlier_[odd] = ~partners(later_[odd], odd);
      later_stacks_[odd] = open_stacks & kLaterStacks[odd];
      earlier_stacks_[odd] = partners(later_stacks_[odd], odd);
    }
  }

  /// Neighbours are compared in as many rounds as there are items, in even and odd pairs by turns.
  [[gnu::always_inline]] Bytes operator()(Bytes items) const {
#pragma GCC unroll 4
    for (int round = 0; round < kPlacesInStack; ++round) {
      const Bytes other = partners(items, round % 2);
      items = greater(lesser(items, other | not_earlier_[round % 2]), other & later_[round % 2]);
    }
    if (!has_open_stacks_) return items;
    auto stacks = Stacks(items);
#pragma GCC unroll 4
    for (int round = 0; round < kStacks; ++round) {
      const Stacks own = stacks >> 4 & 0x0f0f0f0f;
      const Stacks other = partners(own, round % 2);
      const Stacks swaps =
          ((own > other) & earlier_stacks_[round % 2]) | ((own < other) & later_stacks_[round % 2]);
      stacks ^= (stacks ^ partners(stacks, round % 2)) & swaps;
    }
    return Bytes(stacks);
  }

 private:
  static Bytes partners(Bytes items, int odd) {
    return odd == 0 ? __builtin_shufflevector(items, items, 1, 0, 3, 2, 5, 4, 7, 6, 9, 8, 11, 10,
                                              13, 12, 15, 14)
                    : __builtin_shufflevector(items, items, 0, 2, 1, 3, 4, 6, 5, 7, 8, 10, 9, 11,
                                              12, 14, 13, 15);
  }
  static Stacks partners(Stacks items, int odd) {
    return odd == 0 ? __builtin_shufflevector(items, items, 1, 0, 3, 2)
                    : __builtin_shufflevector(items, items, 0, 2, 1, 3);
  }

  /// For even and for odd rounds, the two sides of the pairs that are compared.
  std::array<Bytes, 2> later_;
  std::array<Bytes, 2> not_earlier_;
  std::array<Stacks, 2> later_stacks_;
  std::array<Stacks, 2> earlier_stacks_;
  bool has_open_stacks_;
};

}  // namespace ninefold::minlex::NINEFOLD_WIDTH
