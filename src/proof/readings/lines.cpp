// The rules that lie along lines.
#include <numeric>

#include "proof/law.hpp"

namespace ninefold::proof {
namespace {

/// The orders of more classes are too many to list.
constexpr int kMostClassesListed = 4;

/// A case for each two digits at the ends. `inside` gives what the other cells may then hold, from
/// the lower end and the higher.
template <class Inside>
void read_ends(const Rule& rule, int least_gap, Law& law, Inside inside) {
  law.clauses.push_back({rule.cells, [&rule, least_gap, inside, size = law.size] {
                           Condition cases;
                           for (int first = 1; first <= size; ++first)
                             for (int last = 1; last <= size; ++last) {
                               if (std::abs(first - last) < least_gap) continue;
                               Case& ends = cases.emplace_back();
                               for (const int cell : rule.cells)
                                 ends.limits.emplace_back(
                                     cell, inside(std::min(first, last), std::max(first, last)));
                               ends.limits.front().second = just(first);
                               ends.limits.back().second = just(last);
                             }
                           return cases;
                         }});
}

Linear arrow_sum(const Rule& rule) {
  Linear circle;
  for (const int cell : std::span(rule.cells).first(rule.value)) {
    for (auto& digit : circle.weights) digit.second *= 10;
    ++circle.weights[cell];
  }
  return balance(plain_sum(std::span(rule.cells).subspan(rule.value)), circle);
}

std::vector<Linear> runs_by_region(const Rule& rule, const Puzzle& puzzle) {
  std::vector<Linear> runs;
  std::vector<int> region;
  for (const int cell : rule.cells) {
    if (std::count(region.begin(), region.end(), cell) == 0) {
      region = region_around(cell, puzzle);
      runs.emplace_back();
    }
    ++runs.back().weights[cell];
  }
  return runs;
}

/// A case for each order in which the classes can follow one another.
Condition cycle_cases(std::span<const int> cells, std::span<const Digits> classes) {
  Condition cases;
  std::vector<int> order(classes.size());
  std::iota(order.begin(), order.end(), 0);
  for (bool more = true; more; more = std::next_permutation(order.begin(), order.end())) {
    Case& one = cases.emplace_back();
    for (std::size_t i = 0; i < cells.size(); ++i)
      one.limits.emplace_back(cells[i], classes[order[i % order.size()]]);
  }
  return cases;
}

/// Any `period` cells in a row differ in class, so each class comes back after that many.
template <class ClassOf>
void read_cycle(const Rule& rule, int period, Law& law, const ClassOf& class_of) {
  const std::vector<int>& cells = rule.cells;
  for (int i = 0; i < std::ssize(cells); ++i)
    for (int j = i + 1; j <= i + period && j < std::ssize(cells); ++j)
      law.relate(cells[i], cells[j],
                 [&](int a, int b) { return (class_of(a) == class_of(b)) == (j == i + period); });
  std::vector<Digits> classes(period);
  for (int digit = 1; digit <= law.size; ++digit) classes[class_of(digit)] |= just(digit);
  if (period <= kMostClassesListed)
    law.clauses.push_back({cells, [&cells, classes] { return cycle_cases(cells, classes); }});
}

/// On a loop, the run through the first cell may have any part of its total before it.
bool may_split_into_runs(std::span<const Digits> cells, int total, bool is_loop) {
  const auto step = [&](int run, int digit) {
    return run + digit == total ? 0 : run + digit < total ? run + digit : -1;
  };
  for (int before = 0; before < (is_loop ? total : 1); ++before)
    if (can_walk(cells, before, step, [&](int run) { return run == before; })) return true;
  return false;
}

/// A case for each distance, and each digit that is found there.
Condition distance_cases(std::span<const int> cells, int size) {
  Condition cases;
  for (int distance = 1; distance <= size && distance + 1 < std::ssize(cells); ++distance)
    for (int digit = 1; digit <= size; ++digit)
      cases.push_back({{{cells[0], just(digit)},
                        {cells[1], just(distance)},
                        {cells[distance + 1], just(digit)}}});
  return cases;
}

/// A case for each two places, and each lowest and highest digit in them.
Condition lunch_cases(const Rule& rule, int size) {
  const std::span<const int> cells = rule.cells;
  const int count = static_cast<int>(cells.size());
  Condition cases;
  for (int left = 0; left < count; ++left)
    for (int right = left + 1; right < count; ++right) {
      Condition crusts;
      for (int low = 1; low <= size; ++low)
        for (int high = low + count - 1; high <= size; ++high) {
          Case& one = crusts.emplace_back();
          for (int i = 0; i < count; ++i)
            one.limits.emplace_back(cells[i], i == left || i == right
                                                  ? just(low) | just(high)
                                                  : digits_from(low + 1, high - 1));
        }
      cases.push_back({.sums = {plain_sum(cells.subspan(left + 1, right - left - 1), rule.value)},
                       .conditions = {std::move(crusts)}});
    }
  return cases;
}

bool read_line_of_totals(const Rule& rule, const Puzzle& puzzle, Law& law) {
  const std::span<const int> cells = rule.cells;
  using enum Rule::Kind;
  switch (rule.kind) {
    case arrow:
      law.sums = {arrow_sum(rule)};
      break;
    case double_arrow:
      law.equals = {plain_sum(cells.subspan(1, cells.size() - 2)),
                    plain_sum(std::array{cells.front(), cells.back()})};
      break;
    case region_sum:
      law.equals = runs_by_region(rule, puzzle);
      break;
    case zipper:
      for (std::size_t i = 0; 2 * i < cells.size(); ++i) {
        const std::array mirrored = {cells[i], cells[cells.size() - 1 - i]};
        law.equals.push_back(
            plain_sum(std::span(mirrored).first(2 * i + 1 == cells.size() ? 1 : 2)));
      }
      break;
    case sequence:
      for (std::size_t i = 0; i + 2 < cells.size(); ++i)
        law.sums.push_back(balance(plain_sum(std::array{cells[i], cells[i + 2]}),
                                   plain_sum(std::array{cells[i + 1], cells[i + 1]})));
      break;
    case sum_line:
    case sum_loop:
      law.test(rule.cells, [&rule](std::span<const Digits> digits) {
        return may_split_into_runs(digits, rule.value, rule.kind == Rule::Kind::sum_loop);
      });
      break;
    case lunchbox:
      law.groups = {rule.cells};
      law.clauses = {{rule.cells, [&rule, size = law.size] { return lunch_cases(rule, size); }}};
      break;
    default:
      return false;
  }
  return true;
}

}  // namespace

bool read_line(const Rule& rule, const Puzzle& puzzle, Law& law) {
  const std::span<const int> cells = rule.cells;
  const int value = rule.value;
  const int size = law.size;
  const auto are_apart = [](int gap) {
    return [gap](int a, int b) { return a - b >= gap || b - a >= gap; };
  };
  using enum Rule::Kind;
  switch (rule.kind) {
    case thermo:
      law.groups = {rule.cells};
      law.along(cells, std::less());
      break;
    case slow_thermo:
      law.along(cells, std::less_equal());
      break;
    case whispers:
      law.along(cells, are_apart(value));
      break;
    case palindrome:
      for (std::size_t i = 0; 2 * i + 1 < cells.size(); ++i)
        law.relate(cells[i], cells[cells.size() - 1 - i], std::equal_to());
      break;
    case renban:
      law.choose(cells, [](std::span<const int> digits) {
        return digits.back() - digits.front() + 1 == std::ssize(digits);
      });
      break;
    case nabner:
      law.choose(cells, [](std::span<const int> digits) {
        return std::adjacent_find(digits.begin(), digits.end(),
                                  [](int a, int b) { return a + 1 == b; }) == digits.end();
      });
      law.among(law.groups[0], are_apart(2));
      break;
    case between:
      read_ends(rule, 2, law, [](int low, int high) { return digits_from(low + 1, high - 1); });
      break;
    case lockout:
      law.relate(cells.front(), cells.back(), are_apart(value));
      read_ends(rule, value, law,
                [](int low, int high) { return static_cast<Digits>(~digits_from(low, high)); });
      break;
    case entropic:
      read_cycle(rule, 3, law, [&](int digit) { return third_of(digit, size); });
      break;
    case modular:
      read_cycle(rule, value, law, [&](int digit) { return digit % value; });
      break;
    case value_index:
      law.clauses = {{rule.cells, [cells, size] { return distance_cases(cells, size); }}};
      break;
    default:
      return read_line_of_totals(rule, puzzle, law);
  }
  return true;
}

}  // namespace ninefold::proof
