#include "symmetry/variant_group.hpp"

#include <algorithm>

#include "grid/puzzle.hpp"
#include "rules/candidates.hpp"
#include "rules/kind.hpp"
#include "symmetry/class_set.hpp"
#include "symmetry/order.hpp"

namespace ninefold {
namespace {

Order reversed_if(bool reverses, int size) {
  Order order = identity_order(size);
  if (reverses) std::reverse(order.begin(), order.end());
  return order;
}

/// The renaming that gives each digit, in the order in which the givens show them, the lowest name
/// that its class has left.
Order lowest_names(const Grid& givens, const std::vector<int>& classes, const Order& before) {
  const int size = static_cast<int>(classes.size());
  Order names(size, -1);
  std::vector<bool> is_taken(size);
  const auto name = [&](int digit) {
    for (int free = 0; names[digit] < 0; ++free)
      if (!is_taken[free] && classes[free] == classes[before[digit]])
        is_taken[names[digit] = free] = true;
  };
  for (const int value : givens)
    if (value != 0) name(value - 1);
  for (int digit = 0; digit < size; ++digit) name(digit);
  return names;
}

/// Seven bits to a byte, with the highest bit set in all but a number's last.
std::string bytes_of(const std::vector<int>& numbers) {
  std::string bytes;
  for (const int number : numbers) {
    auto rest = static_cast<unsigned>(number);
    for (; rest >= 128; rest >>= 7) bytes += static_cast<char>(rest | 128);
    bytes += static_cast<char>(rest);
  }
  return bytes;
}

}  // namespace

VariantGroup::VariantGroup(const Puzzle& puzzle) : classes(identity_order(puzzle.shape.size())) {
  rules::require_sound_rules(puzzle);
  const Shape shape = puzzle.shape;
  const bool may_transpose = !shape.has_boxes() || shape.box_rows() == shape.box_columns();
  for (int bits = 0; bits < (may_transpose ? 8 : 4); ++bits) {
    const Turn turn = {(bits & 4) != 0, (bits & 2) != 0, (bits & 1) != 0};
    if (std::all_of(puzzle.rules.begin(), puzzle.rules.end(),
                    [&](const Rule& rule) { return turned(rule, turn, puzzle).has_value(); }))
      turns.push_back(turn);
  }

  std::vector<RenamingTest> tests;
  tests.reserve(puzzle.rules.size());
  for (const Rule& rule : puzzle.rules) tests.emplace_back(rule, puzzle);
  const auto keeps_all = [&](const Order& digits) {
    return std::all_of(tests.begin(), tests.end(),
                       [&](const RenamingTest& test) { return test.is_passed_by(digits); });
  };
  for (int digit = 1; digit < shape.size(); ++digit)
    for (int lower = 0; lower < digit && classes[digit] == digit; ++lower) {
      Order exchange = identity_order(shape.size());
      std::swap(exchange[lower], exchange[digit]);
      if (classes[lower] == lower && keeps_all(exchange)) classes[digit] = lower;
    }
  reverses = !std::equal(classes.begin(), classes.end(), classes.rbegin()) &&
             keeps_all(reversed_if(true, shape.size()));
}

Transform transform_of(Turn turn, Order digits, Shape shape) {
  return {shape, turn.transposes, reversed_if(turn.reverses_rows, shape.size()),
          reversed_if(turn.reverses_columns, shape.size()), std::move(digits)};
}

Form variant_form(const Puzzle& puzzle) {
  require_well_formed(puzzle);
  if (const std::string clash = first_clash(puzzle); !clash.empty()) throw Error(clash);
  require_no_candidates(puzzle);
  const VariantGroup group(puzzle);
  const Shape shape = puzzle.shape;
  Form best = {puzzle, Transform(shape), 0, ""};
  std::vector<int> least;
  for (const Turn turn : group.turns) {
    Puzzle image = {shape, Grid(puzzle.givens.size()), {}, puzzle.alphabet};
    for (const Rule& rule : puzzle.rules)
      image.rules.push_back(turned(rule, turn, puzzle).value_or(rule));
    put_in_order(image.rules);
    const Grid moved = transform_of(turn, identity_order(shape.size()), shape).apply(puzzle.givens);
    bool is_counted = false;
    for (int reverses = 0; reverses <= (group.reverses ? 1 : 0); ++reverses) {
      const Transform transform = transform_of(
          turn, lowest_names(moved, group.classes, reversed_if(reverses != 0, shape.size())),
          shape);
      image.givens = transform.apply(puzzle.givens);
      std::vector<int> numbers = {shape.box_rows(), shape.box_columns()};
      numbers.insert(numbers.end(), image.givens.begin(), image.givens.end());
      for (const Rule& rule : image.rules) spell(rule, numbers);
      if (least.empty() || numbers < least) {
        least = numbers;
        best = {image, transform, 0, ""};
        is_counted = false;
      }
      if (numbers == least && !std::exchange(is_counted, true)) ++best.automorphisms;
    }
  }
  best.key = bytes_of(least);
  // The length tells it from the key of a classic puzzle.
  if (best.key.size() == sizeof(ClassSet::Key)) best.key += '\x80';
  return best;
}

}  // namespace ninefold
