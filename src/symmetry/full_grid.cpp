// In a full grid all 23,328 choices of a first row and a column order read 123456789. The second
// row then reads, in each column, the place of the column that has its digit in the first row.
// It starts 456 or 457 at best, so the order of the first stack all but fixes the others.
#include "symmetry/full_grid.hpp"

#include <limits>

namespace ninefold {
namespace {

using Line = std::array<std::uint8_t, 9>;

constexpr auto kOrders = std::to_array<std::array<std::uint8_t, 3>>(
    {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}});

class PairSearch {
 public:
  explicit PairSearch(std::vector<Arrangement>& best) : best_(best) {}

  void try_rows(const Rows<9>& grid, bool transposed, int first, int second) {
    start_.transposed = transposed;
    start_.rows[0] = first;
    start_.rows[1] = second;
    start_.used_rows = 1 << first | 1 << second;
    std::array<std::uint8_t, 10> column_of;
    for (int column = 0; column < 9; ++column) column_of[grid[first][column]] = column;
    for (int column = 0; column < 9; ++column) above_[column] = column_of[grid[second][column]];
    for (int stack = 0; stack < 9; stack += 3) {
      const auto same_stack = [&](int a, int b) {
        return above_[stack + a] / 3 == above_[stack + b] / 3;
      };
      if (same_stack(0, 1) && same_stack(0, 2)) {
        for (const auto& [a, b, c] : kOrders) try_456(stack + a, stack + b, stack + c);
      } else if (least_ >> 24 != 0x345) {
        const int odd = same_stack(0, 2) + 2 * same_stack(0, 1);
        const int a = stack + (odd + 1) % 3;
        const int b = stack + (odd + 2) % 3;
        try_457(a, b, stack + odd);
        try_457(b, a, stack + odd);
      }
    }
  }

 private:
  void try_456(int a, int b, int c) {
    const int last = 3 * (3 - a / 3 - above_[a] / 3);
    for (const auto& [x, y, z] : kOrders)
      offer({a, b, c, above_[a], above_[b], above_[c], last + x, last + y, last + z});
  }

  void try_457(int a, int b, int c) {
    const int sixth = above_[a] / 3 * 9 + 3 - above_[a] - above_[b];
    const int last = above_[c] / 3 * 3;
    const int x = last + (above_[c] + 1) % 3;
    const int y = last + (above_[c] + 2) % 3;
    offer({a, b, c, above_[a], above_[b], sixth, above_[c], x, y});
    offer({a, b, c, above_[a], above_[b], sixth, above_[c], y, x});
  }

  [[gnu::always_inline]] void offer(const std::array<int, 9>& columns) {
    Line place_of;
#pragma GCC unroll 9
    for (int place = 0; place < 9; ++place) place_of[columns[place]] = place;
    std::uint64_t row = 0;
#pragma GCC unroll 9
    for (const int column : columns) row = row << 4 | place_of[above_[column]];
    if (row > least_) return;
    if (row < least_) best_.clear();
    least_ = row;
    Arrangement& arrangement = best_.emplace_back(start_);
#pragma GCC unroll 9
    for (int place = 0; place < 9; ++place) arrangement.columns[place] = columns[place];
  }

  std::vector<Arrangement>& best_;
  Arrangement start_;
  /// For each column, where the first row has the digit that the second row has there.
  Line above_ = {};
  /// The best second row so far, a hexadecimal digit for each place, counted from 0.
  std::uint64_t least_ = std::numeric_limits<std::uint64_t>::max();
};

}  // namespace

void find_best_row_pairs(const std::array<Rows<9>, 2>& views, std::vector<Arrangement>& best) {
  PairSearch search(best);
  for (const bool transposed : {false, true})
    for (int band = 0; band < 9; band += 3)
      for (const auto& order : kOrders)
        search.try_rows(views[transposed], transposed, band + order[0], band + order[1]);
  for (Arrangement& arrangement : best) {
    const Line& first = views[arrangement.transposed][arrangement.rows[0]];
    for (int place = 0; place < 9; ++place)
      arrangement.labels[first[arrangement.columns[place]]] = place + 1;
  }
}

}  // namespace ninefold
