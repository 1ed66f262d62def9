// Each rule, straight from its words.
#include <regex.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "support/variants.hpp"

namespace ninefold::test {
namespace {

using Values = std::vector<int>;

class PlainReading {
 public:
  PlainReading(const Grid& grid, const Rule& rule, const Puzzle& puzzle)
      : grid_(grid),
        rule_(rule),
        puzzle_(puzzle),
        height_(puzzle.shape.box_rows()),
        width_(puzzle.shape.box_columns()),
        size_(puzzle.shape.size()) {
    for (const int cell : rule.cells) digits_.push_back(grid[cell]);
  }

  bool holds() const {
    using enum Rule::Kind;
    const Values& d = digits_;
    const int value = rule_.value;
    const auto count = static_cast<int>(d.size());
    switch (rule_.kind) {
      case jigsaw:
      case extra_region:
        return differ(d);
      case diagonal:
        return no_repeat([&](int r, int c, int s, int t) {
          return value < 0 ? r == c && s == t : r + c == size_ - 1 && s + t == size_ - 1;
        });
      case windoku:
        return no_repeat([&](int r, int c, int s, int t) {
          return window(r, c) >= 0 && window(r, c) == window(s, t);
        });
      case disjoint:
        return no_repeat([&](int r, int c, int s, int t) {
          return r % height_ == s % height_ && c % width_ == t % width_;
        });
      case antiknight:
        return no_repeat(
            [](int r, int c, int s, int t) { return std::abs((r - s) * (c - t)) == 2; });
      case antiking:
        return no_repeat([](int r, int c, int s, int t) {
          return std::abs(r - s) <= 1 && std::abs(c - t) <= 1;
        });
      case nonconsecutive:
        return no_neighbours([&](int a, int b) { return a - b == value; });
      case no_ratio:
        return no_neighbours([&](int a, int b) { return a == b * value; });
      case no_xv:
        return no_neighbours(
            [&](int a, int b) { return value == 0 ? a + b == 5 || a + b == 10 : a + b == value; });
      case killer:
        return differ(d) && (value == 0 || total(0, count) == value);
      case sum:
      case xv:
      case little_killer:
        return total(0, count) == value;
      case thermo:
        return differ(d) && std::is_sorted(d.begin(), d.end());
      case arrow:
        return total(value, count) == (value == 1 ? d[0] : 10 * d[0] + d[1]);
      case difference:
        return std::abs(d[0] - d[1]) == value;
      case ratio:
        return d[0] == d[1] * value || d[1] == d[0] * value;
      case odd:
      case even:
        return d[0] % 2 == (rule_.kind == odd ? 1 : 0);
      case greater_than:
      case maximum:
        return std::all_of(d.begin() + 1, d.end(), [&](int other) { return d[0] > other; });
      case minimum:
        return std::all_of(d.begin() + 1, d.end(), [&](int other) { return d[0] < other; });
      case whispers:
        return std::adjacent_find(d.begin(), d.end(),
                                  [&](int a, int b) { return std::abs(a - b) < value; }) == d.end();
      case renban:
        return differ(d) &&
               *std::max_element(d.begin(), d.end()) - *std::min_element(d.begin(), d.end()) ==
                   count - 1;
      case palindrome:
        return std::equal(d.begin(), d.end(), d.rbegin());
      case clone:
        return std::equal(d.begin(), d.begin() + count / 2, d.begin() + count / 2);
      case between:
        return std::all_of(d.begin() + 1, d.end() - 1,
                           [&](int inner) { return (inner - d[0]) * (inner - d.back()) < 0; });
      case region_sum:
        return has_equal_runs();
      case sandwich:
        return total(std::min(place_of(1), place_of(size_)) + 1,
                     std::max(place_of(1), place_of(size_))) == value;
      case quadruple:
        return std::all_of(rule_.digits.begin(), rule_.digits.end(), [&](int digit) {
          return std::count(d.begin(), d.end(), digit) >=
                 std::count(rule_.digits.begin(), rule_.digits.end(), digit);
        });
      default:
        return line_holds();
    }
  }

 private:
  bool line_holds() const {
    using enum Rule::Kind;
    const Values& d = digits_;
    const int value = rule_.value;
    const auto count = static_cast<int>(d.size());
    switch (rule_.kind) {
      case pair:
        return within(1, [&](int a, int b) { return is_listed(rule_.digits, a, b); });
      case all_pairs:
        return within(count, [&](int a, int b) { return is_listed(rule_.digits, a, b); });
      case slow_thermo:
        return std::is_sorted(d.begin(), d.end());
      case entropic:
        return within(2, [&](int a, int b) { return height_of(a) != height_of(b); });
      case modular:
        return within(value - 1, [&](int a, int b) { return (a - b) % value != 0; });
      case nabner:
        return within(count, [](int a, int b) { return std::abs(a - b) > 1; });
      case zipper:
        return for_each(count / 2, [&](int i) {
          return d[i] + d[count - 1 - i] == (count % 2 == 1 ? d[count / 2] : d[0] + d.back());
        });
      case sum_line:
        return splits_from(0);
      case sum_loop:
        return !for_each(count, [&](int start) { return !splits_from(start); });
      case double_arrow:
        return total(1, count - 1) == d[0] + d.back();
      case lockout:
        return std::abs(d[0] - d.back()) >= value && for_each(count - 2, [&](int i) {
                 return (d[i + 1] - d[0]) * (d[i + 1] - d.back()) > 0;
               });
      case sequence:
        return for_each(count, [&](int i) { return d[i] == d[0] + i * (d[1] - d[0]); });
      case lunchbox: {
        const int low = place_of(*std::min_element(d.begin(), d.end()));
        const int high = place_of(*std::max_element(d.begin(), d.end()));
        return differ(d) && total(std::min(low, high) + 1, std::max(low, high)) == value;
      }
      case value_index:
        return d[1] + 1 < count && d[d[1] + 1] == d[0];
      case automaton:
        return total(0, count) % 3 == 0;
      case regex:
        return matches();
      default:
        return clue_holds();
    }
  }

  bool clue_holds() const {
    using enum Rule::Kind;
    const Values& d = digits_;
    const int value = rule_.value;
    const int row = d.empty() ? 0 : rule_.cells[0] / size_;
    const int column = d.empty() ? 0 : rule_.cells[0] % size_;
    const auto is_seen = [&](int i) { return *std::max_element(&d[0], &d[i] + 1) == d[i]; };
    const auto part_holds = [&](const Rule& part) { return keeps(grid_, part, puzzle_); };
    switch (rule_.kind) {
      case column_index:
        return at(row, d[0] - 1) == column + 1;
      case row_index:
        return at(d[0] - 1, column) == row + 1;
      case box_index:
        return at(row / height_ * height_ + (d[0] - 1) / width_,
                  column / width_ * width_ + (d[0] - 1) % width_) ==
               row % height_ * width_ + column % width_ + 1;
      case x_sum:
        return total(0, d[0]) == value;
      case skyscraper: {
        int seen = 0;
        for (int i = 0; i < size_; ++i) seen += is_seen(i) ? 1 : 0;
        return seen == value;
      }
      case hidden_skyscraper:
        return !is_seen(place_of(value)) && for_each(place_of(value), is_seen);
      case numbered_room:
        return d[d[0] - 1] == value;
      case one_of:
        return std::count(rule_.digits.begin(), rule_.digits.end(), d[0]) != 0;
      case global_entropy:
        return squares_have_all([&](int digit) { return height_of(digit); });
      case global_mod:
        return squares_have_all([](int digit) { return digit % 3; });
      case antitaxicab:
        return no_repeat([&](int r, int c, int s, int t) {
          return std::abs(r - s) + std::abs(c - t) == at(r, c);
        });
      case flatmates:
        return for_each(size_ * size_, [&](int cell) {
          const int r = cell / size_;
          const int c = cell % size_;
          return at(r, c) != (size_ + 1) / 2 || at(r - 1, c) == 1 || at(r + 1, c) == size_;
        });
      case any_of:
        return std::any_of(rule_.parts.begin(), rule_.parts.end(), part_holds);
      case all_of:
        return std::all_of(rule_.parts.begin(), rule_.parts.end(), part_holds);
      default:
        return cage_holds();
    }
  }

  bool cage_holds() const {
    using enum Rule::Kind;
    const Values& d = digits_;
    const Values& listed = rule_.digits;
    const auto count = static_cast<int>(d.size());
    const auto times = [](const Values& values, int digit) {
      return std::count(values.begin(), values.end(), digit);
    };
    const auto are_half = [&](auto test) {
      return 2 * std::count_if(d.begin(), d.end(), test) == count;
    };
    const auto for_each_listed = [&](auto test) {
      return for_each(static_cast<int>(listed.size()), test);
    };
    switch (rule_.kind) {
      case rellik:
        return differ(d) &&
               for_each(1 << count, [&](int subset) { return total_of(subset) != rule_.value; });
      case equality:
        return differ(d) && are_half([](int digit) { return digit % 2 == 0; }) &&
               are_half([&](int digit) { return 2 * digit <= size_; }) &&
               are_half([&](int digit) { return 2 * digit > size_ + 1; });
      case contain_exact:
        return for_each_listed(
            [&](int i) { return times(d, listed[i]) == times(listed, listed[i]); });
      case contain_at_least:
        return for_each_listed(
            [&](int i) { return times(d, listed[i]) >= times(listed, listed[i]); });
      case look_and_say:
        return for_each_listed([&](int i) { return times(d, listed[i]) == rule_.numbers[i]; });
      case count_distinct:
        return std::ssize(std::set(d.begin() + 1, d.end())) == d[0];
      case counting_circles:
        return for_each(count, [&](int i) { return times(d, d[i]) == d[i]; });
      case weighted_sum:
        return std::inner_product(d.begin(), d.end(), rule_.numbers.begin(), 0) == rule_.value;
      case equal_sums:
        return 2 * total(0, rule_.numbers[0]) == total(0, count);
      case same_values:
        return std::is_permutation(d.begin(), d.begin() + count / 2, d.begin() + count / 2);
      default:
        throw Error("this kind has no plain reading");
    }
  }

  template <class Test>
  static bool for_each(int count, const Test& test) {
    for (int i = 0; i < count; ++i)
      if (!test(i)) return false;
    return true;
  }
  /// Whether every two digits that are at most so far apart on the line pass the test.
  template <class Test>
  bool within(int reach, const Test& test) const {
    return for_each(static_cast<int>(digits_.size()), [&](int later) {
      return for_each(later,
                      [&](int i) { return later - i > reach || test(digits_[i], digits_[later]); });
    });
  }
  template <class ClassOf>
  bool squares_have_all(const ClassOf& class_of) const {
    return for_each((size_ - 1) * (size_ - 1), [&](int corner) {
      std::set<int> classes;
      for (int i = 0; i < 4; ++i)
        classes.insert(class_of(at(corner / (size_ - 1) + i / 2, corner % (size_ - 1) + i % 2)));
      return classes.size() == 3;
    });
  }
  int at(int row, int column) const {
    return row < 0 || row >= size_ ? 0 : grid_[row * size_ + column];
  }
  /// Low, middle or high.
  int height_of(int digit) const {
    const int outer = (size_ + 1) / 3;
    return digit <= outer ? 0 : digit <= size_ - outer ? 1 : 2;
  }
  bool splits_from(std::size_t start) const {
    int run = 0;
    for (std::size_t i = 0; i < digits_.size(); ++i) {
      run += digits_[(start + i) % digits_.size()];
      if (run == rule_.value) run = 0;
    }
    return run == 0;
  }
  bool matches() const {
    std::string text;
    for (const int digit : digits_) text += std::to_string(digit);
    regex_t expression;
    regcomp(&expression, ("^(" + rule_.pattern + ")$").c_str(), REG_EXTENDED | REG_NOSUB);
    const bool is_match = regexec(&expression, text.c_str(), 0, nullptr, 0) == 0;
    regfree(&expression);
    return is_match;
  }

  static bool differ(const Values& values) {
    return std::set(values.begin(), values.end()).size() == values.size();
  }
  static bool is_listed(const Values& pairs, int first, int second) {
    for (std::size_t i = 0; i < pairs.size(); i += 2)
      if (pairs[i] == first && pairs[i + 1] == second) return true;
    return false;
  }
  int total(int begin, int end) const {
    return std::accumulate(digits_.begin() + begin, digits_.begin() + end, 0);
  }
  int total_of(int subset) const {
    int made = 0;
    for (std::size_t i = 0; i < digits_.size(); ++i) made += (subset >> i & 1) * digits_[i];
    return made;
  }
  int place_of(int digit) const {
    return static_cast<int>(std::find(digits_.begin(), digits_.end(), digit) - digits_.begin());
  }

  int window(int row, int column) const {
    const auto strip = [&](int line, int side) {
      return line % (side + 1) == 0 || line / (side + 1) * (side + 1) + side + 1 >= size_
                 ? -1
                 : line / (side + 1);
    };
    return strip(row, height_) < 0 || strip(column, width_) < 0
               ? -1
               : strip(row, height_) * size_ + strip(column, width_);
  }

  template <class Related>
  bool no_repeat(Related related) const {
    for (int a = 0; a < size_ * size_; ++a)
      for (int b = 0; b < a; ++b)
        if (grid_[a] == grid_[b] && related(a / size_, a % size_, b / size_, b % size_))
          return false;
    return true;
  }

  template <class Banned>
  bool no_neighbours(Banned banned) const {
    for (int a = 0; a < size_ * size_; ++a)
      for (const int b :
           {(a + 1) % size_ == 0 ? a : a + 1, a + size_ >= size_ * size_ ? a : a + size_})
        if (a != b && (banned(grid_[a], grid_[b]) || banned(grid_[b], grid_[a])) &&
            !is_listed(rule_.cells, a, b))
          return false;
    return true;
  }

  bool has_equal_runs() const {
    Values totals;
    for (int last = -1; const int cell : rule_.cells) {
      const int box = cell / size_ / height_ * size_ + cell % size_ / width_;
      if (box != last) totals.push_back(0);
      totals.back() += grid_[cell];
      last = box;
    }
    return std::count(totals.begin(), totals.end(), totals[0]) == std::ssize(totals);
  }

  const Grid& grid_;
  const Rule& rule_;
  const Puzzle& puzzle_;
  Values digits_;
  int height_;
  int width_;
  int size_;
};

}  // namespace

bool keeps(const Grid& grid, const Rule& rule, const Puzzle& puzzle) {
  return PlainReading(grid, rule, puzzle).holds();
}

}  // namespace ninefold::test
