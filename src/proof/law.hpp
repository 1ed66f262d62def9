// What one rule says, in the checker's own terms. They share nothing with src/rules, so that a
// fault in one cannot hide in the other. readings/ has the reading of each kind.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <vector>

#include "ninefold/puzzle.hpp"

namespace ninefold::proof {

/// A set of digits, with bit 0 for 1.
using Digits = std::uint16_t;

/// The digits from `low` to `high`, which are from 0 to 17.
constexpr Digits digits_from(int low, int high) {
  return low > high ? 0 : static_cast<Digits>(((2U << high) - (1U << low)) >> 1);
}
constexpr Digits just(int digit) { return digits_from(digit, digit); }

/// Each cell's digit times its weight, added up, is the total.
struct Linear {
  std::map<int, int> weights;
  int total = 0;

  void add(const Linear& other, int factor);
};

Linear plain_sum(std::span<const int> cells, int total = 0);
/// The sum that says that two sums are equal.
Linear balance(Linear left, const Linear& right);

/// A predicate on some cells. Given one digit for each it is exact; given more, it may be true in
/// error, but never false.
struct Test {
  std::vector<int> cells;
  std::function<bool(std::span<const Digits>)> may_hold;
};

struct Case;
/// A condition is met if at least one of its cases holds.
using Condition = std::vector<Case>;

/// One way for a rule to hold: some cells are limited to some digits, some sums come out, some
/// tests pass, and further conditions are met.
struct Case {
  std::vector<std::pair<int, Digits>> limits = {};
  std::vector<Linear> sums = {};
  std::vector<Test> tests = {};
  std::vector<Condition> conditions = {};
};

/// For each digit of the first cell, those that the second cannot have.
struct PairBan {
  int first;
  int second;
  std::array<Digits, Rule::kMaxSize> digits;
};

/// A condition on some cells. Its cases may be many, and are listed only when a step uses it.
struct Clause {
  std::vector<int> cells;
  std::function<Condition()> cases;
};

/// All of these hold.
struct Law {
  int size = 0;
  /// The digits of each group differ.
  std::vector<std::vector<int>> groups = {};
  std::vector<std::pair<int, Digits>> limits = {};
  std::vector<PairBan> bans = {};
  std::vector<Linear> sums = {};
  /// These have one total, whatever it is.
  std::vector<Linear> equals = {};
  std::vector<Clause> clauses = {};

  template <class Allows>
  void relate(int first, int second, const Allows& allows) {
    PairBan& ban = bans.emplace_back(PairBan{first, second, {}});
    for (int a = 1; a <= size; ++a)
      for (int b = 1; b <= size; ++b)
        if (!allows(a, b)) ban.digits[a - 1] |= just(b);
  }
  /// Relates each cell to the next; or to all that follow.
  template <class Allows>
  void along(std::span<const int> cells, const Allows& allows) {
    for (std::size_t i = 1; i < cells.size(); ++i) relate(cells[i - 1], cells[i], allows);
  }
  template <class Allows>
  void among(std::span<const int> cells, const Allows& allows) {
    for (std::size_t i = 0; i < cells.size(); ++i)
      for (const int later : cells.subspan(i + 1)) relate(cells[i], later, allows);
  }
  /// A clause that is one test.
  void test(const std::vector<int>& cells, std::function<bool(std::span<const Digits>)> may_hold);
  /// The cells differ, and the sorted list of their digits passes.
  void choose(std::span<const int> cells, std::function<bool(std::span<const int>)> passes);
};

/// The rule is sound, and it and the puzzle outlive the law.
Law law_of(const Rule& rule, const Puzzle& puzzle);

// The readings. Each returns whether the rule is of one of its kinds.
bool read_grid_rule(const Rule& rule, const Puzzle& puzzle, Law& law);
bool read_mark(const Rule& rule, const Puzzle& puzzle, Law& law);
bool read_line(const Rule& rule, const Puzzle& puzzle, Law& law);
bool read_cage(const Rule& rule, Law& law);
bool read_outside_clue(const Rule& rule, Law& law);
bool read_general_form(const Rule& rule, const Puzzle& puzzle, Law& law);

// What the readings share.

/// The cells of the box or jigsaw region that a cell is in, in reading order.
std::vector<int> region_around(int cell, const Puzzle& puzzle);
/// 0, 1 or 2 for a low, a middle or a high digit.
int third_of(int digit, int size);
/// The rule's cells, cut to the lengths in its `numbers`.
std::vector<std::span<const int>> pieces_of(const Rule& rule);
/// The digit of `pointer` is the place in the house at which it has `digit`.
void read_pointer(int pointer, std::span<const int> house, int digit, Law& law);

/// Whether digits can be chosen for the cells in order, so that `step(state, digit)` leads from
/// `start` to a state that `ends` accepts. A step gives a negative state where the rule is broken.
template <class Step, class Ends>
bool can_walk(std::span<const Digits> cells, int start, const Step& step, const Ends& ends) {
  std::vector<int> states = {start};
  std::vector<int> next;
  for (const Digits cell : cells) {
    next.clear();
    for (const int state : states)
      for (unsigned rest = cell; rest != 0; rest &= rest - 1)
        if (const int after = step(state, std::countr_zero(rest) + 1); after >= 0)
          next.push_back(after);
    std::sort(next.begin(), next.end());
    states.assign(next.begin(), std::unique(next.begin(), next.end()));
  }
  return std::any_of(states.begin(), states.end(), ends);
}

}  // namespace ninefold::proof
