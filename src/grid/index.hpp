// The vocabulary of small types: each is an index that cannot be mistaken for another kind.
#pragma once

#include <compare>
#include <cstdint>

namespace ninefold {

template <class Kind>
struct Index {
  std::uint16_t index = 0;

  constexpr Index() = default;
  constexpr explicit Index(int i) : index(static_cast<std::uint16_t>(i)) {}
  friend constexpr bool operator==(Index, Index) = default;
  friend constexpr std::strong_ordering operator<=>(Index, Index) = default;
};

/// Cells are counted row by row from 0.
using Cell = Index<struct CellKind>;
/// Digits are counted from 0: index 0 is the value 1.
using Digit = Index<struct DigitKind>;
/// A house is a row, a column or a box, and they are numbered in that order.
using House = Index<struct HouseKind>;

constexpr int value_of(Digit digit) { return digit.index + 1; }
constexpr Digit digit_of(int value) { return Digit(value - 1); }

/// The indices from 0 up to a count, for range-for.
template <class I>
class IndexRange {
 public:
  struct Iterator {
    int at;
    constexpr I operator*() const { return I(at); }
    constexpr void operator++() { ++at; }
    friend constexpr bool operator==(Iterator, Iterator) = default;
  };

  constexpr explicit IndexRange(int count) : count_(count) {}
  constexpr Iterator begin() const { return {0}; }
  constexpr Iterator end() const { return {count_}; }

 private:
  int count_;
};

}  // namespace ninefold
