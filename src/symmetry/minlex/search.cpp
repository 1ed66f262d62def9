// The form is built a row at a time. The leaders are all the arrangements that give the least rows
// so far; each tries every row that may come next, and those that read least lead on.
//
// Columns that are blank so far are "open": their order is left undecided, as is that of stacks
// that are blank so far. Blanks sort first, so the open columns start their stack and the open
// stacks start the row, alike for all leaders. A new row sorts them. Only digits that have no label
// yet can tie, since they read the same in any order; there a leader splits into one for each
// order.
//
// This file is compiled with and without x86's shuffle of bytes.
#include "symmetry/minlex/search.hpp"

#include <cstring>
#include <limits>
#include <utility>

#include "symmetry/minlex/full_grid.hpp"

namespace ninefold::minlex::NINEFOLD_WIDTH {
namespace {

constexpr std::uint8_t kUnlabelled = Arrangement::kUnlabelled;
constexpr Reading kEveryDigit = 0x1111111111111111;

/// The lowest bit of each hexadecimal digit that is kUnlabelled, the only one with 8 and 4 set.
constexpr Reading fresh_in(Reading reading) { return reading >> 3 & reading >> 2 & kEveryDigit; }
constexpr int digits_set_in(Reading lowest_bits) {
  return static_cast<int>(lowest_bits * kEveryDigit >> 60);
}

template <int kBoxRows, int kBoxColumns>
class Search {
 public:
  explicit Search(std::array<Leaders, 2>& memory) : leaders_(memory[0]), tries_(memory[1]) {}

  std::optional<Minlex> run(std::span<const std::uint8_t> cells) {
    load(cells);
    if (has_repeats(0) || has_repeats(1)) return std::nullopt;
    for (int row = go_on_alone(start()); row < kSize; row = go_on_alone(row + 1)) place_row(row);
    return form_of(*leaders_.begin());
  }

 private:
  static constexpr int kSize = kBoxRows * kBoxColumns;
  static constexpr int kStacks = kBoxRows;
  static constexpr unsigned kViews = kBoxRows == kBoxColumns ? 2 : 1;
  static constexpr unsigned kAll = (1U << kSize) - 1;

  using ByteArray = std::array<std::uint8_t, 16>;
  /// A vector with a value for each of the first so many bytes, and `rest` in the others.
  template <class Value>
  static constexpr ByteArray table_of(int count, std::uint8_t rest, Value value) {
    ByteArray bytes = {};
    for (int i = 0; i < 16; ++i) bytes[i] = i < count ? value(i) : rest;
    return bytes;
  }
  static constexpr ByteArray kByteOfPlace = table_of(
      kSize, 15, [](int place) { return byte_of(place / kBoxColumns, place % kBoxColumns); });
  static constexpr ByteArray kPlaceOfByte = table_of(16, 0, [](int byte) {
    const int stack = (15 - byte) / 4;
    const int place = (15 - byte) % 4;
    return stack < kStacks && place < kBoxColumns ? stack * kBoxColumns + place : kNoColumn;
  });
  static Bytes bytes_of(const ByteArray& bytes) { return __builtin_bit_cast(Bytes, bytes); }
  static Bytes in_a_line() { return Bytes(kByteNumbers < all_bytes(kSize)); }
  static Bytes places() { return Bytes(bytes_of(kPlaceOfByte) != kNoColumn); }

  static constexpr unsigned band_of(unsigned row) {
    return ((1U << kBoxRows) - 1) << (row / kBoxRows * kBoxRows);
  }

  void load(std::span<const std::uint8_t> cells) {
    std::array<std::uint8_t, kSize * kSize + 16> padded = {};
    std::memcpy(padded.data(), cells.data(), std::size_t{kSize} * kSize);
    std::array<ByteArray, kSize> columns = {};
#pragma GCC unroll 9
    for (int row = 0; row < kSize; ++row)
#pragma GCC unroll 9
      for (int column = 0; column < kSize; ++column)
        columns[column][row] = cells[row * kSize + column];
    Bytes blanks = {};
    std::array<Bytes, 2> across = {};
#pragma GCC unroll 9
    for (int line = 0; line < kSize; ++line) {
      std::memcpy(&views_[0][line], &padded[line * kSize], sizeof(Bytes));
      views_[0][line] &= in_a_line();
      views_[1][line] = bytes_of(columns[line]);
      blanks |= Bytes(views_[0][line] == 0);
      for (const int view : {0, 1}) across[1 - view] |= views_[view][line];
    }
    for (const int view : {0, 1}) blank_lines_[view] = set_of(Bytes(across[view] == 0)) & kAll;
    is_full_ = !any(blanks & in_a_line());
  }

  /// Whether a column of the view has a value twice; and in the first view, a box.
  [[gnu::always_inline]] bool has_repeats(int view) const {
    constexpr std::array<Bytes, 2> kBits = {Bytes{0, 1, 2, 4, 8, 16, 32, 64, 128},
                                            Bytes{0, 0, 0, 0, 0, 0, 0, 0, 0, 1}};
    static constexpr ByteArray kNextInStack = table_of(kSize, 15, [](int column) {
      return column - column % kBoxColumns + (column + 1) % kBoxColumns;
    });
    Bytes twice = {};
    for (const Bytes bits : kBits) {
      Bytes in_column = {};
#pragma GCC unroll 4
      for (int first = 0; first < kSize; first += kBoxRows) {
        Bytes in_band = {};
#pragma GCC unroll 4
        for (int row = first; row < first + kBoxRows; ++row) {
          const Bytes own = picked(bits, views_[view][row]);
          twice |= in_column & own;
          in_column |= own;
          in_band |= own;
        }
        Bytes beside = in_band;
        for (int shift = 0; view == 0 && shift < kBoxColumns / 2; ++shift)
          twice |= in_band & (beside = picked(beside, bytes_of(kNextInStack)));
      }
    }
    return any(twice);
  }

  /// Sets up the first leaders, and returns how many rows they have.
  int start() {
    if constexpr (kSize == 9) {
      if (is_full_) {
        PairSearch(views_, leaders_).run();
        labelled_ = kSize;
        return 2;
      }
    }
    leaders_.make_room(leaders_.count = kViews);
    for (unsigned view = 0; view < kViews; ++view)
      leaders_.storage[view] = {bytes_of(kPlaceOfByte), Bytes(kByteNumbers != 0) & kUnlabelled, 0,
                                0, view};
    open_ = places();
    find_emptiest_rows();
    return 0;
  }

  /// A first row has only new digits, so it reads by how many of them each stack has. The bytes of
  /// the other view count those for all rows at once.
  void find_emptiest_rows() {
    std::array<Bytes, kViews> ranks = {};
    for (unsigned view = 0; view < kViews; ++view) {
      std::array<Bytes, kStacks> counts = {};
#pragma GCC unroll 9
      for (int column = 0; column < kSize; ++column)
        counts[column / kBoxColumns] += lesser(views_[1 - view][column], all_bytes(1));
#pragma GCC unroll 4
      for (int i = 0; i < kStacks; ++i) {
#pragma GCC unroll 4
        for (int j = i + 1; j < kStacks; ++j)
          counts[j] = greater(std::exchange(counts[i], lesser(counts[i], counts[j])), counts[j]);
        ranks[view] = ranks[view] * all_bytes(kBoxColumns + 1) + counts[i];
      }
      ranks[view] |= ~in_a_line();
    }
    Bytes least = lesser(ranks.front(), ranks.back());
#pragma GCC unroll 4
    for (const int distance : {1, 2, 4, 8})
      least = lesser(least, picked(least, kByteNumbers ^ all_bytes(distance)));
    for (unsigned view = 0; view < kViews; ++view)
      emptiest_[view] = set_of(Bytes(ranks[view] == least));
  }

  /// The source rows that may come next. Blank rows of a band are alike, and so are blank bands, so
  /// only the first of them is tried.
  unsigned choices(const Leader& leader, int row) const {
    unsigned free = row == 0              ? emptiest_[leader.view]
                    : row % kBoxRows == 0 ? kAll
                                          : band_of(leader.rows & 15);
    free &= ~leader.used_rows;
    const unsigned blank = free & blank_lines_[leader.view];
    if ((blank & (blank - 1)) == 0) return free;
    bool has_blank_band = false;
    for (int first = 0; first < kSize; first += kBoxRows) {
      const unsigned alike = blank & band_of(first);
      free &= ~(alike & (alike - 1));
      if (alike == band_of(first) && std::exchange(has_blank_band, true)) free &= ~alike;
    }
    return free;
  }

  Bytes labels_in(const Leader& leader, unsigned source) const {
    return picked(leader.labels, picked(views_[leader.view][source], leader.columns));
  }
  Bytes values_in_last_row(const Leader& leader) const {
    return picked(views_[leader.view][leader.rows & 15], leader.columns);
  }

  void place_row(int row) {
    const Stacks open_stacks = (Stacks(open_) == Stacks(places())) & (Stacks(places()) != 0);
    const Sorter<kStacks, kBoxColumns> sorted(open_, open_stacks);
    Reading least = std::numeric_limits<Reading>::max();
    tries_.make_room(leaders_.count * kSize);
    Leader* last = tries_.begin();
    for (const Leader leader : leaders_) {
      for (unsigned rest = choices(leader, row); rest != 0; rest &= rest - 1) {
        const unsigned source = std::countr_zero(rest);
        const Bytes labels = labels_in(leader, source);
        const Bytes items = sorted(Bytes(Stacks(labels) << 4) | leader.columns);
        const Reading reading = reading_of(items >> 4);
        least = std::min(least, reading);
        *last++ = {
            items & 15,  leader.labels, leader.rows << 4 | source, leader.used_rows | 1U << source,
            leader.view, reading};
      }
    }
    // Each is written whether it wins or not, as a branch here could not be predicted.
    leaders_.make_room(last - tries_.begin());
    Leader* winner = leaders_.begin();
    for (const Leader& one : std::span(tries_.begin(), last)) {
      *winner = {one.columns, one.labels, one.rows, one.used_rows, one.view};
      winner += one.reading == least ? 1 : 0;
    }
    leaders_.count = winner - leaders_.begin();

    if (const Reading fresh = fresh_in(least); fresh != 0) {
      split_places(fresh & reading_of(open_ & 1));
      if (open_stacks[2] != 0) split_stacks(least, open_stacks);
      labelled_ += digits_set_in(fresh);
      for (Leader& leader : leaders_) leader.labels = with_new_labels(leader, fresh);
    }
    open_ &= Bytes(values_in_last_row(*leaders_.begin()) == 0);
  }

  /// Most rows are placed when one leader is left and its columns are fixed, and it is then kept in
  /// registers. Returns the row at which that ends, which is the first with a tie.
  int go_on_alone(int row) {
    if (leaders_.count > 1 || row == 0 || any(open_ & Bytes(kByteNumbers % 4 != 3))) return row;
    Leader leader = *leaders_.begin();
    for (; row < kSize; ++row) {
      Reading least = std::numeric_limits<Reading>::max();
      Reading second = least;
      unsigned best = 0;
      for (unsigned rest = choices(leader, row); rest != 0; rest &= rest - 1) {
        const unsigned source = std::countr_zero(rest);
        const Reading reading = reading_of(labels_in(leader, source));
        best = reading < least ? source : best;
        second = std::min(second, std::max(least, reading));
        least = std::min(least, reading);
      }
      if (least == second) break;
      leader.rows = leader.rows << 4 | best;
      leader.used_rows |= 1U << best;
      if (labelled_ == kSize) continue;
      labelled_ += digits_set_in(fresh_in(least));
      leader.labels = with_new_labels(leader, fresh_in(least));
    }
    *leaders_.begin() = leader;
    open_ = Bytes{};
    return row;
  }

  /// Adds a copy of the first `count` leaders in which two bytes change places, each with the
  /// `others` of its lane.
  void add_swaps(std::size_t count, int one, int another, int others) {
    const Bytes firsts = kByteNumbers | all_bytes(others);
    const auto moves = Bytes((firsts == all_bytes(one)) | (firsts == all_bytes(another)));
    const Bytes order = kByteNumbers ^ (moves & all_bytes(one ^ another));
    leaders_.make_room(leaders_.count + count);
    for (const Leader& leader : std::span(leaders_.begin(), count)) {
      Leader& copy = leaders_.storage[leaders_.count++] = leader;
      copy.columns = picked(leader.columns, order);
    }
  }

  /// Each tied byte in turn changes with each lower one, which makes every order of them once.
  void split_places(Reading tied) {
    for (Reading rest = tied & tied << 4 & 0x1110111011101110; rest != 0; rest &= rest - 1) {
      const int byte = std::countr_zero(rest) / 4;
      const std::size_t count = leaders_.count;
      for (int lower = byte - 1; lower >= byte / 4 * 4 && (tied >> 4 * lower & 1) != 0; --lower)
        add_swaps(count, lower, byte, 0);
    }
  }

  void split_stacks(Reading reading, Stacks open_stacks) {
    const auto stack_at = [&](int stack) { return reading >> 16 * (3 - stack) & 0xffff; };
    for (int stack = 1; stack < kStacks && open_stacks[3 - stack] != 0; ++stack) {
      const std::size_t count = leaders_.count;
      for (int earlier = stack - 1;
           earlier >= 0 && stack_at(stack) != 0 && stack_at(earlier) == stack_at(stack); --earlier)
        add_swaps(count, byte_of(earlier, 0), byte_of(stack, 0), 3);
    }
  }

  /// The new digits of the last row get the last labels that are counted.
  [[gnu::always_inline]] Bytes with_new_labels(const Leader& leader, Reading fresh) const {
    const Bytes values = values_in_last_row(leader);
    Bytes labels = leader.labels;
    for (int label = labelled_; fresh != 0; fresh &= fresh - 1, --label) {
      const Bytes value = picked(values, all_bytes(std::countr_zero(fresh) / 4));
      labels ^= Bytes(kByteNumbers == value) & all_bytes(kUnlabelled ^ label);
    }
    return labels;
  }

  Minlex form_of(const Leader& best) const {
    Minlex form = {.automorphisms = leaders_.count * blank_orders()};
    Arrangement& arrangement = form.arrangement;
    const Bytes columns = picked(best.columns, bytes_of(kByteOfPlace)) | (~in_a_line() & kNoColumn);
    std::array<std::uint8_t, sizeof form.cells + 16> cells = {};
#pragma GCC unroll 9
    for (int row = 0; row < kSize; ++row) {
      arrangement.rows[row] = best.rows >> 4 * (kSize - 1 - row) & 15;
      const Bytes line =
          picked(best.labels, picked(views_[best.view][arrangement.rows[row]], columns));
      std::memcpy(&cells[row * kSize], &line, sizeof line);
    }
    std::memcpy(form.cells.data(), cells.data(), sizeof form.cells);
    std::memcpy(arrangement.columns.data(), &columns, kSize);
    std::memcpy(arrangement.labels.data(), &best.labels, sizeof arrangement.labels);
    arrangement.transposed = best.view == 1;
    return form;
  }

  /// The number of orders of blank rows, columns, bands and stacks that each leader stands for.
  std::uint64_t blank_orders() const {
    constexpr std::array kFactorials = {1, 1, 2, 6, 24};
    std::uint64_t orders = 1;
    for (int view = 0; view < 2; ++view) {
      if ((blank_lines_[view] & (blank_lines_[view] - 1)) == 0) continue;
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

  Leaders& leaders_;
  Leaders& tries_;
  /// The grid and its transpose, and the set of blank rows in each.
  std::array<std::array<Bytes, kSize>, 2> views_;
  std::array<unsigned, 2> blank_lines_ = {};
  std::array<unsigned, kViews> emptiest_ = {};
  bool is_full_ = false;
  /// All ones in the open places.
  Bytes open_ = {};
  int labelled_ = 0;
};

}  // namespace

std::optional<Minlex> search(Shape shape, std::span<const std::uint8_t> cells) {
  thread_local std::array<Leaders, 2> memory;
  switch (shape.box_rows() * 10 + shape.box_columns()) {
    case 22:
      return Search<2, 2>(memory).run(cells);
    case 23:
      return Search<2, 3>(memory).run(cells);
    case 32:
      return Search<3, 2>(memory).run(cells);
    case 24:
      return Search<2, 4>(memory).run(cells);
    case 42:
      return Search<4, 2>(memory).run(cells);
    default:
      return Search<3, 3>(memory).run(cells);
  }
}

}  // namespace ninefold::minlex::NINEFOLD_WIDTH
