// A short cut to the first two rows of a full 9×9 grid's form.
//
// All 23,328 choices of a first row and a column order read 123456789. The second row then reads,
// in each column, the place of the column that has its digit in the first row. It starts 456 or 457
// at best, so the order of the first stack all but fixes the others. A vector has a byte for each
// column that could come first, and shows at once how the second row would start.
#pragma once

#include <algorithm>
#include <limits>

#include "symmetry/minlex/leaders.hpp"

namespace ninefold::minlex::NINEFOLD_WIDTH {

class PairSearch {
 public:
  using Views = std::array<std::array<Bytes, 9>, 2>;

  /// `best` gets every arrangement of two rows that gives the least second row.
  PairSearch(const Views& views, Leaders& best) : views_(views), best_(best) {}

  void run() {
    std::array<Pair, 36> pairs;
    Pair* pair = pairs.data();
    Bytes least = all_bytes(255);
    for (unsigned view = 0; view < 2; ++view)
      for (unsigned first = 0; first < 9; ++first) {
        const Bytes column_of = inverse_of(views_[view][first]);
        for (const unsigned second : {kNeighbours[0][first], kNeighbours[1][first]}) {
          const Bytes above = picked(column_of, views_[view][second]);
          *pair = {above, {starts_of(above, 0), starts_of(above, 1)}, view, first, second};
          least = lesser(least, lesser(pair->starts[0], pair->starts[1]));
          ++pair;
        }
      }
    const auto starts = __builtin_bit_cast(std::array<std::uint8_t, 16>, least);
    least = all_bytes(*std::min_element(starts.begin(), starts.begin() + 9));
    best_.count = 0;
    for (const Pair& one : pairs)
      for (const int turn : {0, 1})
        for (unsigned firsts = set_of(Bytes(one.starts[turn] == least)) & 511; firsts != 0;
             firsts &= firsts - 1)
          try_order(one, std::countr_zero(firsts), turn);
  }

 private:
  struct Pair {
    /// For each column, where the first row has the digit that the second row has there.
    Bytes above;
    /// For each of the two columns that could follow it.
    std::array<Bytes, 2> starts;
    unsigned view;
    unsigned first;
    unsigned second;
  };

  /// The other two lines of each line's band.
  static constexpr std::array<Bytes, 2> kNeighbours = {Bytes{1, 2, 0, 4, 5, 3, 7, 8, 6},
                                                       Bytes{2, 0, 1, 5, 3, 4, 8, 6, 7}};

  /// For each of the first nine items, its index.
  static Bytes inverse_of(Bytes items) {
    Bytes indices = {};
#pragma GCC unroll 8
    for (int index = 1; index < 9; ++index)
      indices |= Bytes(kByteNumbers == picked(items, all_bytes(index))) & all_bytes(index);
    return indices;
  }

  /// 0 for a row that starts 456; for 457, a number that ranks its next two digits; and else 255.
  static Bytes starts_of(Bytes above, int turn) {
    constexpr Bytes kStackOf = {0, 0, 0, 1, 1, 1, 2, 2, 2};
    const Bytes second = kNeighbours[turn];
    const Bytes third = kNeighbours[1 - turn];
    const Bytes stack = picked(kStackOf, above);
    const Bytes seventh = picked(above, third);
    const auto least_place = [&](Bytes column) {
      return 7 - (Bytes(column == kByteNumbers) & 7) - (Bytes(column == second) & 6) -
             (Bytes(column == third) & 5) - (Bytes(column == seventh) & 1);
    };
    const Bytes beyond = picked(above, above);
    const Bytes rank = 1 + 8 * least_place(beyond) + least_place(picked(beyond, second));
    return (rank & Bytes(stack != picked(stack, third))) | Bytes(stack != picked(stack, second));
  }

  void try_order(const Pair& pair, int a, int turn) {
    const auto above = [&](int column) -> int { return pair.above[column]; };
    const int b = kNeighbours[turn][a];
    const int c = kNeighbours[1 - turn][a];
    // After 456, the row can always go on with 789.
    if (pair.starts[turn][a] == 0)
      return offer(pair, {a, b, c, above(a), above(b), above(c), above(above(a)), above(above(b)),
                          above(above(c))});
    const int sixth = above(a) / 3 * 9 + 3 - above(a) - above(b);
    for (const int last_turn : {0, 1})
      offer(pair, {a, b, c, above(a), above(b), sixth, above(c), kNeighbours[last_turn][above(c)],
                   kNeighbours[1 - last_turn][above(c)]});
  }

  [[gnu::always_inline]] void offer(const Pair& pair, const std::array<int, 9>& columns) {
    Reading place_of = 0;
#pragma GCC unroll 9
    for (int place = 0; place < 9; ++place) place_of |= Reading(place) << 4 * columns[place];
    Reading row = 0;
#pragma GCC unroll 9
    for (const int column : columns) row = row << 4 | (place_of >> 4 * pair.above[column] & 15);
    if (row > least_row_) return;
    if (row < least_row_) best_.count = 0;
    least_row_ = row;

    Leader leader = {all_bytes(kNoColumn), Bytes{}, pair.first << 4 | pair.second,
                     1U << pair.first | 1U << pair.second, pair.view};
#pragma GCC unroll 9
    for (int place = 0; place < 9; ++place) {
      leader.columns[byte_of(place / 3, place % 3)] = columns[place];
      leader.labels |=
          Bytes(kByteNumbers == all_bytes(views_[pair.view][pair.first][columns[place]])) &
          all_bytes(place + 1);
    }
    best_.make_room(best_.count + 1);
    best_.storage[best_.count++] = leader;
  }

  const Views& views_;
  Leaders& best_;
  Reading least_row_ = std::numeric_limits<Reading>::max();
};

}  // namespace ninefold::minlex::NINEFOLD_WIDTH
