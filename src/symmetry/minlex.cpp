// The form is built a row at a time. The leaders are all the arrangements that give the least rows
// so far; each tries every row that may come next, and those that read least lead on.
//
// Columns that are blank so far are "open": their order is left undecided, as is that of stacks
// that are blank so far. Blanks sort first, so the open columns start their stack and the open
// stacks start the row, alike for all leaders. A new row sorts them. Only digits that have no label
// yet can tie, since they read the same in any order; there a leader splits into one for each
// order.
#include "symmetry/minlex.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

#include "symmetry/full_grid.hpp"

namespace ninefold {
namespace {

/// Sorts the first `count` items, with no branch that depends on them.
template <class Item, std::size_t kLength>
[[gnu::always_inline]] inline void sort_start(std::array<Item, kLength>& items, int count) {
#pragma GCC unroll 4
  for (std::size_t end = 1; end < kLength; ++end) {
    if (static_cast<int>(end) >= count) return;
#pragma GCC unroll 4
    for (std::size_t i = end; i > 0; --i) {
      const Item low = std::min(items[i - 1], items[i]);
      items[i] ^= items[i - 1] ^ low;
      items[i - 1] = low;
    }
  }
}

template <int kBoxRows, int kBoxColumns>
class Search {
 public:
  Search(std::vector<Arrangement>& leaders, std::vector<Arrangement>& successors)
      : leaders_(leaders), successors_(successors) {}

  std::optional<Minlex> run(std::span<const std::uint8_t> cells) {
    if (!load(cells)) return std::nullopt;
    for (int row = start(); row < kSize; ++row) place_row(row);

    Minlex form = {.arrangement = leaders_[0], .automorphisms = leaders_.size() * blank_orders()};
    const Arrangement& best = form.arrangement;
    for (int row = 0; row < kSize; ++row) {
      const Line& source = views_[best.transposed][best.rows[row]];
#pragma GCC unroll 9
      for (int place = 0; place < kSize; ++place)
        form.cells[row * kSize + place] = best.labels[source[best.columns[place]]];
    }
    return form;
  }

 private:
  static constexpr int kSize = kBoxRows * kBoxColumns;
  static constexpr int kStacks = kBoxRows;
  static constexpr int kViews = kBoxRows == kBoxColumns ? 2 : 1;
  static constexpr unsigned kAll = (1U << kSize) - 1;
  static constexpr int kStackBits = 4 * kBoxColumns;

  using Line = std::array<std::uint8_t, kSize>;
  /// How a row reads: a hexadecimal digit for each place, the first one highest.
  using Reading = std::uint64_t;

  static constexpr unsigned band_of(int row) {
    return ((1U << kBoxRows) - 1) << (row / kBoxRows * kBoxRows);
  }
  static constexpr int value_at(Reading reading, int place) {
    return reading >> (4 * (kSize - 1 - place)) & 15;
  }
  static constexpr Reading stack_at(Reading reading, int stack) {
    return reading >> (kStackBits * (kStacks - 1 - stack)) & ((1U << kStackBits) - 1);
  }

  /// Returns false if values clash.
  bool load(std::span<const std::uint8_t> cells) {
    // Each value has four bits in a house's tally, so a repeat shows as a count above 1.
    constexpr Reading kRepeats = 0xeeeeeeeee0;
    std::array<Reading, kSize> in_column = {};
    std::array<Reading, kSize> in_box = {};
    Reading tallies = 0;
    Reading all_blanks = 0;
    for (int row = 0; row < kSize; ++row) {
      Reading in_row = 0;
#pragma GCC unroll 9
      for (int column = 0; column < kSize; ++column) {
        const std::uint8_t value = cells[row * kSize + column];
        views_[0][row][column] = views_[1][column][row] = value;
        const Reading one = Reading{1} << (4 * value);
        in_row += one;
        in_column[column] += one;
        in_box[row / kBoxRows * kStacks + column / kBoxColumns] += one;
      }
      tallies |= in_row;
      all_blanks |= in_row & 15;
      blank_lines_[0] |= unsigned{in_row == kSize} << row;
    }
    for (int i = 0; i < kSize; ++i) {
      tallies |= in_column[i] | in_box[i];
      blank_lines_[1] |= unsigned{in_column[i] == kSize} << i;
    }
    is_full_ = all_blanks == 0;
    for (int view = 0; view < kViews; ++view)
#pragma GCC unroll 9
      for (int row = 0; row < kSize; ++row)
#pragma GCC unroll 4
        for (int stack = 0; stack < kStacks; ++stack) {
          unsigned values = 0;
#pragma GCC unroll 4
          for (int i = 0; i < kBoxColumns; ++i)
            values |= views_[view][row][stack * kBoxColumns + i];
          blank_in_stack_[view][stack] |= unsigned{values == 0} << row;
        }
    return (tallies & kRepeats) == 0;
  }

  /// Sets up the first leaders, and returns how many rows they have.
  int start() {
    leaders_.clear();
    if constexpr (kSize == 9) {
      if (is_full_) {
        find_best_row_pairs(views_, leaders_);
        labelled_ = kSize;
        return 2;
      }
    }
    for (int view = 0; view < kViews; ++view) leaders_.push_back({.transposed = view == 1});
    open_columns_.fill(kBoxColumns);
    open_stacks_ = kStacks;
    has_open_columns_ = true;
    return 0;
  }

  /// The source rows that may come next. Blank rows of a band are alike, and so are blank bands, so
  /// only the first of them is tried.
  unsigned choices(const Arrangement& leader, int row) const {
    unsigned free =
        (row % kBoxRows == 0 ? kAll : band_of(leader.rows[row - 1])) & ~leader.used_rows;
    const unsigned blank = free & blank_lines_[leader.transposed];
    if (blank == 0) return free;
    bool has_blank_band = false;
    for (int first = 0; first < kSize; first += kBoxRows) {
      const unsigned alike = blank & band_of(first);
      free &= ~(alike & (alike - 1));
      if (alike == band_of(first) && std::exchange(has_blank_band, true)) free &= ~alike;
    }
    return free;
  }

  /// Those of the rows that can start with the most blank stacks. The others need not be read.
  unsigned emptiest(const Arrangement& leader, unsigned rows) const {
    std::array<unsigned, kStacks> blank;
#pragma GCC unroll 4
    for (int stack = 0; stack < kStacks; ++stack) {
      blank[stack] =
          blank_in_stack_[leader.transposed][leader.columns[stack * kBoxColumns] / kBoxColumns];
      // Sorts the open stacks of all rows at once.
      if (stack < open_stacks_)
#pragma GCC unroll 4
        for (int i = stack; i > 0; --i)
          blank[i] &= std::exchange(blank[i - 1], blank[i - 1] | blank[i]);
    }
    unsigned so_far = rows;
#pragma GCC unroll 4
    for (const unsigned set : blank) {
      so_far &= set;
      rows = so_far != 0 ? so_far : rows;
    }
    return rows;
  }

  /// The least that a source row can read.
  [[gnu::always_inline]] Reading read(const Arrangement& leader, int source) const {
    const Line& line = views_[leader.transposed][source];
    std::array<unsigned, kStacks> stacks;
#pragma GCC unroll 4
    for (int stack = 0; stack < kStacks; ++stack) {
      std::array<unsigned, kBoxColumns> values;
#pragma GCC unroll 4
      for (int i = 0; i < kBoxColumns; ++i)
        values[i] = leader.labels[line[leader.columns[stack * kBoxColumns + i]]];
      sort_start(values, open_columns_[stack]);
      stacks[stack] = 0;
#pragma GCC unroll 4
      for (const unsigned value : values) stacks[stack] = stacks[stack] << 4 | value;
    }
    sort_start(stacks, open_stacks_);
    Reading reading = 0;
#pragma GCC unroll 4
    for (const unsigned stack : stacks) reading = reading << kStackBits | stack;
    return reading;
  }

  /// Puts the open columns in an order in which the row reads as read() says.
  void sort_columns(Arrangement& leader, int row) const {
    const Line& line = views_[leader.transposed][leader.rows[row]];
    std::array<Reading, kStacks> stacks;  // the values, and below them their columns
#pragma GCC unroll 4
    for (int stack = 0; stack < kStacks; ++stack) {
      std::array<Reading, kBoxColumns> items;
#pragma GCC unroll 4
      for (int i = 0; i < kBoxColumns; ++i) {
        const int column = leader.columns[stack * kBoxColumns + i];
        items[i] = Reading{leader.labels[line[column]]} << kStackBits | column;
      }
      sort_start(items, open_columns_[stack]);
      stacks[stack] = 0;
#pragma GCC unroll 4
      for (const Reading item : items) stacks[stack] = stacks[stack] << 4 | item;
    }
    sort_start(stacks, open_stacks_);
#pragma GCC unroll 9
    for (int place = 0; place < kSize; ++place)
      leader.columns[place] =
          stacks[place / kBoxColumns] >> (4 * (kBoxColumns - 1 - place % kBoxColumns)) & 15;
  }

  void place_row(int row) {
    Reading least = std::numeric_limits<Reading>::max();
    std::size_t count = 0;
    for (const Arrangement& leader : leaders_) {
      if (successors_.size() <= count + kSize) successors_.resize(2 * (count + kSize));
      for (unsigned rest = emptiest(leader, choices(leader, row)); rest != 0; rest &= rest - 1) {
        const int source = std::countr_zero(rest);
        const Reading reading = read(leader, source);
        // Written whether it wins or not, as a branch here could not be predicted.
        count &= -std::size_t{reading >= least};
        least = std::min(least, reading);
        successors_[count] = leader;
        successors_[count].rows[row] = source;
        successors_[count].used_rows |= 1U << source;
        count += reading == least;
      }
    }
    leaders_.assign(successors_.begin(), successors_.begin() + count);
    if (has_open_columns_) {
      for (Arrangement& leader : leaders_) sort_columns(leader, row);
      split_ties(least);
      close_columns(least);
    }
    label_new_digits(least, row);
  }

  /// Adds the leaders in which the `width` columns at `place` change with an earlier tied run.
  /// Done for each run in turn, this makes every order of the runs once.
  void add_swaps(int first_tied, int place, int width) {
    const std::size_t count = leaders_.size();
    for (int other = first_tied; other < place; other += width)
      for (std::size_t i = 0; i < count; ++i) {
        leaders_.push_back(leaders_[i]);
        auto* const columns = leaders_.back().columns.data();
        std::swap_ranges(columns + other, columns + other + width, columns + place);
      }
  }

  void split_ties(Reading reading) {
    for (int stack = 0; stack < kStacks; ++stack) {
      const int end = stack * kBoxColumns + open_columns_[stack];
      int first_tied = stack * kBoxColumns;
      while (first_tied + 1 < end && value_at(reading, first_tied) != Arrangement::kUnlabelled)
        ++first_tied;
      for (int place = first_tied + 1; place < end; ++place) add_swaps(first_tied, place, 1);
    }
    for (int first_tied = 0, stack = 1; stack < open_stacks_; ++stack) {
      if (stack_at(reading, stack) != stack_at(reading, first_tied)) {
        first_tied = stack;
      } else if (stack_at(reading, stack) != 0) {
        add_swaps(first_tied * kBoxColumns, stack * kBoxColumns, kBoxColumns);
      }
    }
  }

  void close_columns(Reading reading) {
    open_stacks_ = 0;
    has_open_columns_ = false;
#pragma GCC unroll 4
    for (int stack = 0; stack < kStacks; ++stack) {
      const int width = std::bit_width(stack_at(reading, stack) << 1 | 1) - 1;
      open_columns_[stack] = std::min(open_columns_[stack], (kStackBits - width) / 4);
      open_stacks_ += open_columns_[stack] == kBoxColumns;
      has_open_columns_ |= open_columns_[stack] > 1;
    }
  }

  void label_new_digits(Reading reading, int row) {
    // The lowest bit of each hexadecimal digit that is kUnlabelled, the only one with 8 and 4 set.
    for (Reading fresh = reading >> 3 & reading >> 2 & 0x111111111; fresh != 0;) {
      const int bit = std::bit_width(fresh) - 1;
      fresh ^= Reading{1} << bit;
      const int place = kSize - 1 - bit / 4;
      ++labelled_;
      for (Arrangement& leader : leaders_)
        leader.labels[views_[leader.transposed][leader.rows[row]][leader.columns[place]]] =
            labelled_;
    }
  }

  /// The number of orders of blank rows, columns, bands and stacks that each leader stands for.
  std::uint64_t blank_orders() const {
    constexpr std::array kFactorials = {1, 1, 2, 6, 24};
    std::uint64_t orders = 1;
    for (int view = 0; view < 2; ++view) {
      if (blank_lines_[view] == 0) continue;
      const int width = view == 0 ? kBoxRows : kBoxColumns;
      int blank_groups = 0;
      for (int first = 0; first < kSize; first += width) {
        const int blanks = std::popcount(blank_lines_[view] >> first & ((1U << width) - 1));
        orders *= kFactorials[blanks];
        blank_groups += blanks == width;
      }
      orders *= kFactorials[blank_groups];
    }
    return orders;
  }

  std::vector<Arrangement>& leaders_;
  std::vector<Arrangement>& successors_;
  /// The grid and its transpose, and the set of blank rows in each.
  std::array<Rows<kSize>, 2> views_;
  std::array<unsigned, 2> blank_lines_ = {};
  std::array<std::array<unsigned, kStacks>, kViews> blank_in_stack_ = {};
  bool is_full_ = false;
  std::array<int, kStacks> open_columns_ = {};
  int open_stacks_ = 0;
  /// Whether any two are left to sort.
  bool has_open_columns_ = false;
  int labelled_ = 0;
};

}  // namespace

std::optional<Minlex> Minlexer::find(Shape shape, std::span<const std::uint8_t> cells) {
  switch (shape.box_rows() * 10 + shape.box_columns()) {
    case 22:
      return Search<2, 2>(leaders_, successors_).run(cells);
    case 23:
      return Search<2, 3>(leaders_, successors_).run(cells);
    case 32:
      return Search<3, 2>(leaders_, successors_).run(cells);
    case 24:
      return Search<2, 4>(leaders_, successors_).run(cells);
    case 42:
      return Search<4, 2>(leaders_, successors_).run(cells);
    default:
      return Search<3, 3>(leaders_, successors_).run(cells);
  }
}

}  // namespace ninefold
