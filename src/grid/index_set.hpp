// A set of cells, digits or houses, as bits.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <initializer_list>
#include <optional>

#include "grid/index.hpp"

namespace ninefold {

/// The number of set bits. It is inlined, unlike std::popcount on an x86 whose instruction set is
/// not known.
constexpr int count_bits(std::uint64_t word) {
  word -= word >> 1 & 0x5555555555555555;
  word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
  return static_cast<int>(((word + (word >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

template <class I, int kCapacity>
class IndexSet {
  static constexpr int kWords = (kCapacity + 63) / 64;
  using Words = std::array<std::uint64_t, kWords>;

 public:
  /// An iterator works on a copy, so the set may change, or be a temporary, while a loop runs.
  class Iterator {
   public:
    constexpr explicit Iterator(const Words& words) : words_(words), rest_(words[0]) { settle(); }
    constexpr I operator*() const { return I(word_ * 64 + std::countr_zero(rest_)); }
    constexpr void operator++() {
      rest_ &= rest_ - 1;
      settle();
    }
    constexpr bool operator==(std::nullptr_t) const { return rest_ == 0; }

   private:
    constexpr void settle() {
      while (rest_ == 0 && word_ + 1 < kWords) rest_ = words_[++word_];
    }

    Words words_;
    std::uint64_t rest_;
    int word_ = 0;
  };

  constexpr IndexSet() = default;
  constexpr IndexSet(std::initializer_list<I> items) {
    for (const I item : items) add(item);
  }
  static constexpr IndexSet from_bits(std::uint64_t bits) {
    IndexSet set;
    set.words_[0] = bits;
    return set;
  }

  constexpr Iterator begin() const { return Iterator(words_); }
  constexpr std::nullptr_t end() const { return nullptr; }

  /// The first 64 members.
  constexpr std::uint64_t bits() const { return words_[0]; }
  constexpr bool has(I item) const { return (words_[word_of(item)] & bit_of(item)) != 0; }
  constexpr void add(I item) { words_[word_of(item)] |= bit_of(item); }
  /// It has no branch, for a condition that could not be predicted.
  constexpr void add_if(bool condition, I item) {
    words_[word_of(item)] |= bit_of(item) & -std::uint64_t{condition};
  }
  constexpr void remove(I item) { words_[word_of(item)] &= ~bit_of(item); }

  constexpr bool empty() const {
    std::uint64_t any = 0;
    for (const std::uint64_t word : words_) any |= word;
    return any == 0;
  }
  constexpr int size() const {
    int count = 0;
    for (const std::uint64_t word : words_) count += count_bits(word);
    return count;
  }
  /// The lowest member. The set must not be empty.
  constexpr I first() const { return *begin(); }
  constexpr IndexSet without_first() const { return *this - first(); }
  /// The set's member, if it has exactly one.
  constexpr std::optional<I> only() const {
    if (empty() || !without_first().empty()) return std::nullopt;
    return first();
  }
  constexpr bool meets(const IndexSet& other) const { return !(*this & other).empty(); }
  constexpr bool within(const IndexSet& other) const { return (*this - other).empty(); }

  constexpr IndexSet& operator&=(const IndexSet& other) {
    for (int i = 0; i < kWords; ++i) words_[i] &= other.words_[i];
    return *this;
  }
  constexpr IndexSet& operator|=(const IndexSet& other) {
    for (int i = 0; i < kWords; ++i) words_[i] |= other.words_[i];
    return *this;
  }
  constexpr IndexSet& operator-=(const IndexSet& other) {
    for (int i = 0; i < kWords; ++i) words_[i] &= ~other.words_[i];
    return *this;
  }
  friend constexpr IndexSet operator&(IndexSet a, const IndexSet& b) { return a &= b; }
  friend constexpr IndexSet operator|(IndexSet a, const IndexSet& b) { return a |= b; }
  friend constexpr IndexSet operator-(IndexSet a, const IndexSet& b) { return a -= b; }
  friend constexpr IndexSet operator|(IndexSet set, I item) { return set |= IndexSet{item}; }
  friend constexpr IndexSet operator-(IndexSet set, I item) { return set -= IndexSet{item}; }
  friend constexpr bool operator==(const IndexSet& a, const IndexSet& b) {
    return ((a - b) | (b - a)).empty();
  }
  friend constexpr bool operator<(const IndexSet& a, const IndexSet& b) {
    return a.words_ < b.words_;
  }

 private:
  static constexpr int word_of(I item) { return kWords == 1 ? 0 : item.index / 64; }
  static constexpr std::uint64_t bit_of(I item) { return std::uint64_t{1} << (item.index % 64); }

  Words words_ = {};
};

using DigitSet = IndexSet<Digit, 36>;

}  // namespace ninefold
