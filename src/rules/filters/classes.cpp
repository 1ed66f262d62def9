#include "rules/filters/classes.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "grid/words.hpp"
#include "rules/filters/automaton.hpp"
#include "rules/filters/digit_sets.hpp"

namespace ninefold::rules {
namespace {

/// The orders of more classes are too many to go through, so ties alone keep such a line.
constexpr int kMostClassesInOrder = 4;

/// The class of each digit, at its own index.
using Classes = std::array<int, Rule::kMaxSize + 1>;

Classes classes_of(const Rule& rule, int size) {
  Classes classes = {};
  for (int digit = 1; digit <= size; ++digit)
    classes[digit] = kind_of(rule).class_of(digit, rule, size);
  return classes;
}

std::vector<std::vector<int>> orders_of(int period) {
  std::vector<int> order(period);
  std::iota(order.begin(), order.end(), 0);
  std::vector<std::vector<int>> orders = {order};
  while (std::next_permutation(order.begin(), order.end())) orders.push_back(order);
  return orders;
}

/// A state is an order of the classes, which is guessed at the start and then kept.
Automaton cycle_automaton(const Classes& classes, int period) {
  const std::vector<std::vector<int>> orders = orders_of(period);
  std::vector<int> starts(orders.size());
  std::iota(starts.begin(), starts.end(), 0);
  return {.state_count = static_cast<int>(orders.size()),
          .starts = starts,
          .moves = by_function([=](int order, int place, int digit) {
            return orders[order][place % period] == classes[digit] ? order : kBroken;
          }),
          .accepts = [](int) { return true; }};
}

std::vector<Mask> members_of(const Classes& classes, int count, int size) {
  std::vector<Mask> members(count);
  for (int digit = 1; digit <= size; ++digit) members[classes[digit]] |= bit_of(digit);
  return members;
}

/// Each class needs one of the cells, so some classes that have just as many cells fill those.
bool narrow_mixture(std::span<const Mask> classes, std::span<Mask> cells) {
  for (const Mask digits : {classes[0], classes[1], classes[2]}) {
    int takers = 0;
    int other_takers = 0;
    for (const Mask cell : cells) {
      takers += static_cast<int>((cell & digits) != 0);
      other_takers += static_cast<int>((cell & ~digits) != 0);
    }
    if (takers < 1 || other_takers < 2) return false;
    if (takers > 1 && other_takers > 2) continue;
    for (Mask& cell : cells) {
      if (takers == 1 && (cell & digits) != 0) {
        cell &= digits;
      } else if (other_takers == 2 && (cell & ~digits) != 0) {
        cell &= ~digits;
      }
    }
  }
  return true;
}

/// A house has as many cells of a class as that has digits.
bool narrow_by_class_sizes(std::span<const Mask> classes, std::span<Mask> house) {
  for (const Mask digits : classes) {
    int sure = 0;
    int possible = 0;
    for (const Mask cell : house) {
      sure += static_cast<int>((cell & ~digits) == 0);
      possible += static_cast<int>((cell & digits) != 0);
    }
    const int wanted = std::popcount(digits);
    if (sure > wanted || possible < wanted) return false;
    if (sure == possible || (sure < wanted && possible > wanted)) continue;
    for (Mask& cell : house)
      if ((cell & digits) != 0 && (cell & ~digits) != 0) cell &= sure == wanted ? ~digits : digits;
  }
  return true;
}

}  // namespace

void cycle_classes(const Rule& line, Compiler& compiler, int period) {
  const Classes classes = classes_of(line, compiler.size());
  const Relation alike = compiler.relation([&](int a, int b) { return classes[a] == classes[b]; });
  const Relation unlike = compiler.relation([&](int a, int b) { return classes[a] != classes[b]; });
  for (int i = 1; i < std::ssize(line.cells); ++i)
    for (int back = 1; back <= std::min(i, period); ++back)
      compiler.tie(line.cells[i - back], line.cells[i], back == period ? alike : unlike);
  if (period > 2 && period <= kMostClassesInOrder)
    compiler.filter(line.cells, read_by([=] { return cycle_automaton(classes, period); },
                                        line.cells.size(), compiler.size()));
}

std::vector<Way> ways_of_cycle(const Rule& line, const Puzzle& puzzle, int period) {
  std::vector<Way> ways;
  if (period > kMostClassesInOrder) return ways;
  const int size = puzzle.shape.size();
  const std::vector<Mask> members = members_of(classes_of(line, size), period, size);
  for (const std::vector<int>& order : orders_of(period)) {
    Way way;
    for (int i = 0; i < std::ssize(line.cells); ++i) {
      const Mask digits = members[order[i % period]];
      way.limits.emplace_back(line.cells[i], digits);
      if (i < period) way.name += (i == 0 ? "" : " then ") + digits_in_words(digits, "/", puzzle);
    }
    if (ways.empty() || ways.back().name != way.name) ways.push_back(std::move(way));
  }
  return ways;
}

void mix_classes(const Rule& rule, Compiler& compiler) {
  const int size = compiler.size();
  const std::vector<Mask> classes = members_of(classes_of(rule, size), 3, size);
  for (const Pair& corners : pairs_apart({{1, 1}}, size))
    compiler.filter(square_at(corners.first, size), [classes](std::span<Mask> cells, Mask&) {
      return narrow_mixture(classes, cells);
    });
  for (const House house : compiler.geometry().houses())
    compiler.implied_filter(
        cells_of(house, compiler.geometry()),
        [classes](std::span<Mask> cells, Mask&) { return narrow_by_class_sizes(classes, cells); });
  compiler.sort_digits_into(classes);
}

}  // namespace ninefold::rules
