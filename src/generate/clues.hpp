// The clues that are left of a solution while it is dug. Most that go are singles of the others,
// and that is seen without a search.
#pragma once

#include <cstring>

#include "grid/geometry.hpp"
#include "ninefold/solve.hpp"

namespace ninefold::generator {

/// For any shape. It sees naked singles.
class Clues {
 public:
  Clues(const Geometry& geometry, const Grid& givens)
      : geometry_(geometry), start_(givens), givens_(givens) {}

  const Grid& givens() const { return givens_; }
  void take(int cell) { givens_[cell] = 0; }
  void put_back(int cell) { givens_[cell] = start_[cell]; }

  /// Whether the others force a clue that was taken. A "no" is not certain.
  bool force(int cell) const {
    std::uint64_t seen = 1 | std::uint64_t{1} << start_[cell];
    for (const House house : geometry_.houses_of(Cell(cell)))
      for (int place = 0; place < geometry_.size(); ++place)
        seen |= std::uint64_t{1} << givens_[geometry_.cell_in(house, place).index];
    return seen >> 1 == geometry_.all_digits();
  }

 private:
  Geometry geometry_;
  Grid start_;
  Grid givens_;
};

/// For a 9×9, of which a batch must stay in the cache. It sees hidden singles too.
class Clues9 {
 public:
  Clues9(const Geometry& /*geometry*/, const Grid& givens) {
    std::memcpy(start_.data(), givens.data(), start_.size());
    givens_ = start_;
    for (int cell = 0; cell < 81; ++cell)
      if (start_[cell] != 0) toggle(cell);
  }

  const Grid9& givens() const { return givens_; }
  int value_at(int cell) const { return start_[cell]; }
  void take(int cell) {
    givens_[cell] = 0;
    toggle(cell);
  }
  void put_back(int cell) {
    givens_[cell] = start_[cell];
    toggle(cell);
  }

  /// It has no branch, since none could be predicted.
  bool force(int cell) const {
    const auto [row, column, box, place] = kSeats[cell];
    const Houses& own = holders_[start_[cell] - 1];
    const unsigned rows = own.rows;
    const unsigned columns = own.columns;
    const unsigned boxes = own.boxes;
    const int band = box / 3;
    const int stack = box % 3;
    // The places of each house that are filled, or that see the value elsewhere.
    const unsigned in_row = filled_[row] | columns | tripled(boxes >> 3 * band & 7);
    const unsigned in_column = filled_[9 + column] | rows | (boxes >> stack & 0111) * 7;
    const unsigned in_box =
        filled_[18 + box] | tripled(rows >> 3 * band & 7) | (columns >> 3 * stack & 7) * 0111;
    const unsigned seen = digits_[row] | digits_[9 + column] | digits_[18 + box];
    const auto is_last = [](unsigned gone, int item) { return ((gone | 1U << item) + 1) >> 9; };
    return (is_last(in_row, column) | is_last(in_column, row) | is_last(in_box, place) |
            is_last(seen, start_[cell] - 1)) != 0;
  }

 private:
  struct Seat {
    std::uint8_t row, column, box, place;
  };
  struct Houses {
    std::uint16_t rows, columns, boxes;
  };

  static constexpr auto kSeats = [] {
    std::array<Seat, 81> seats = {};
    for (std::uint8_t row = 0; row < 9; ++row)
      for (std::uint8_t column = 0; column < 9; ++column)
        seats[row * 9 + column] = {row, column, static_cast<std::uint8_t>(row / 3 * 3 + column / 3),
                                   static_cast<std::uint8_t>(row % 3 * 3 + column % 3)};
    return seats;
  }();

  /// Each of three bits becomes three.
  static unsigned tripled(unsigned bits) {
    return ((bits & 1) | (bits & 2) << 2 | (bits & 4) << 4) * 7;
  }

  void toggle(int cell) {
    const auto [row, column, box, place] = kSeats[cell];
    const int digit = start_[cell] - 1;
    filled_[row] ^= 1U << column;
    filled_[9 + column] ^= 1U << row;
    filled_[18 + box] ^= 1U << place;
    for (const int house : {+row, 9 + column, 18 + box}) digits_[house] ^= 1U << digit;
    holders_[digit].rows ^= 1U << row;
    holders_[digit].columns ^= 1U << column;
    holders_[digit].boxes ^= 1U << box;
  }

  Grid9 start_;
  Grid9 givens_;
  /// By row, column and box: the places that have clues, and their digits.
  std::array<std::uint16_t, 27> filled_ = {};
  std::array<std::uint16_t, 27> digits_ = {};
  std::array<Houses, 9> holders_ = {};
};

}  // namespace ninefold::generator
