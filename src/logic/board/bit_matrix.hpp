// Rows of bits whose length is known only at run time.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace ninefold::logic {

using Bits = std::vector<std::uint64_t>;
using BitRow = std::span<const std::uint64_t>;

constexpr int words_for(int bits) { return (bits + 63) / 64; }
inline bool has_bit(BitRow row, int i) { return (row[i >> 6] >> (i & 63) & 1) != 0; }
inline void set_bit(std::span<std::uint64_t> row, int i) {
  row[i >> 6] |= std::uint64_t{1} << (i & 63);
}
inline void clear_bit(std::span<std::uint64_t> row, int i) {
  row[i >> 6] &= ~(std::uint64_t{1} << (i & 63));
}

inline bool any_bit(BitRow row) {
  return std::any_of(row.begin(), row.end(), [](std::uint64_t word) { return word != 0; });
}
/// `other` is at least as long as `row`.
inline void intersect(std::span<std::uint64_t> row, BitRow other) {
  for (std::size_t i = 0; i < row.size(); ++i) row[i] &= other[i];
}
inline void unite(std::span<std::uint64_t> row, BitRow other) {
  for (std::size_t i = 0; i < row.size(); ++i) row[i] |= other[i];
}
inline bool meet(BitRow row, BitRow other) {
  for (std::size_t i = 0; i < row.size(); ++i)
    if ((row[i] & other[i]) != 0) return true;
  return false;
}
inline bool is_subset(BitRow row, BitRow other) {
  for (std::size_t i = 0; i < row.size(); ++i)
    if ((row[i] & ~other[i]) != 0) return false;
  return true;
}

template <class Visit>
void for_each_bit(std::uint64_t word, std::size_t word_index, Visit visit) {
  for (; word != 0; word &= word - 1)
    visit(static_cast<int>(word_index) * 64 + std::countr_zero(word));
}
template <class Visit>
void for_each_bit(BitRow row, Visit visit) {
  for (std::size_t i = 0; i < row.size(); ++i) for_each_bit(row[i], i, visit);
}

class BitMatrix {
 public:
  BitMatrix() = default;
  explicit BitMatrix(int size) : words_(words_for(size)), bits_(words_ * size) {}

  std::size_t words() const { return words_; }
  BitRow operator[](int row) const { return {bits_.data() + row * words_, words_}; }
  std::span<std::uint64_t> operator[](int row) { return {bits_.data() + row * words_, words_}; }

 private:
  std::size_t words_ = 0;
  Bits bits_;
};

}  // namespace ninefold::logic
