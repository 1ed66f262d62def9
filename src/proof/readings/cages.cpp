// The rules of cages, and of other outlined cells.
#include "proof/law.hpp"

namespace ninefold::proof {
namespace {

int surely_holding(std::span<const Digits> cells, int digit) {
  return static_cast<int>(std::count(cells.begin(), cells.end(), just(digit)));
}

int perhaps_holding(std::span<const Digits> cells, Digits digits) {
  return static_cast<int>(
      std::count_if(cells.begin(), cells.end(), [&](Digits cell) { return (cell & digits) != 0; }));
}

bool some_make(std::span<const int> digits, int total) {
  return total == 0 ||
         (total > 0 && !digits.empty() &&
          (some_make(digits.subspan(1), total - digits[0]) || some_make(digits.subspan(1), total)));
}

bool is_balanced(std::span<const int> digits, int size) {
  const auto are_half = [&](auto test) {
    return 2 * std::count_if(digits.begin(), digits.end(), test) == std::ssize(digits);
  };
  return are_half([](int digit) { return digit % 2 == 0; }) &&
         are_half([&](int digit) { return 2 * digit <= size; }) &&
         are_half([&](int digit) { return 2 * digit > size + 1; });
}

/// Each digit occurs as often as `counts` says; unless `is_exact`, it may occur more often.
void read_counts(const Rule& rule, const std::map<int, int>& counts, bool is_exact, Law& law) {
  law.test(rule.cells, [counts, is_exact](std::span<const Digits> cells) {
    Digits lacking = 0;
    int needed = 0;
    for (const auto& [digit, count] : counts) {
      const int sure = surely_holding(cells, digit);
      if ((is_exact && sure > count) || perhaps_holding(cells, just(digit)) < count) return false;
      if (sure >= count) continue;
      lacking |= just(digit);
      needed += count;
    }
    return perhaps_holding(cells, lacking) >= needed;
  });
}

/// Whether there is a set of digits, as large as the first cell says, that the others can cover.
bool may_count_the_rest(std::span<const Digits> all) {
  const std::span<const Digits> cells = all.subspan(1);
  unsigned sure = 0;
  unsigned offered = 0;
  for (const Digits cell : cells) (std::has_single_bit(cell) ? sure : offered) |= cell;
  offered &= ~sure;
  const int bringers = perhaps_holding(cells, offered);
  for (unsigned more = offered;; more = (more - 1) & offered) {
    if (std::popcount(more) <= bringers && (all[0] & just(std::popcount(sure | more))) != 0 &&
        perhaps_holding(cells, sure | more) == std::ssize(cells))
      return true;
    if (more == 0) return false;
  }
}

bool may_match(std::span<const Digits> cells, std::size_t length, int size) {
  std::size_t taken = 0;
  for (int digit = 1; digit <= size; ++digit) {
    int surely = 0;
    int perhaps = static_cast<int>(length);
    for (std::span<const Digits> rest = cells; !rest.empty(); rest = rest.subspan(length)) {
      surely = std::max(surely, surely_holding(rest.first(length), digit));
      perhaps = std::min(perhaps, perhaps_holding(rest.first(length), just(digit)));
    }
    if (surely > perhaps) return false;
    taken += surely;
  }
  return taken <= length;
}

}  // namespace

bool read_cage(const Rule& rule, Law& law) {
  const int value = rule.value;
  const int size = law.size;
  std::map<int, int> counts;
  using enum Rule::Kind;
  switch (rule.kind) {
    case killer:
      law.groups = {rule.cells};
      if (value != 0) law.sums = {plain_sum(rule.cells, value)};
      break;
    case sum:
      law.sums = {plain_sum(rule.cells, value)};
      break;
    case weighted_sum:
      law.sums = {{{}, value}};
      for (std::size_t i = 0; i < rule.cells.size(); ++i)
        law.sums[0].add({{{rule.cells[i], 1}}, 0}, rule.numbers[i]);
      break;
    case equal_sums:
      for (const std::span<const int> piece : pieces_of(rule))
        law.equals.push_back(plain_sum(piece));
      break;
    case rellik:
      law.choose(rule.cells,
                 [value](std::span<const int> digits) { return !some_make(digits, value); });
      break;
    case equality:
      law.choose(rule.cells,
                 [size](std::span<const int> digits) { return is_balanced(digits, size); });
      break;
    case contain_exact:
    case contain_at_least:
      for (const int digit : rule.digits) ++counts[digit];
      read_counts(rule, counts, rule.kind == contain_exact, law);
      break;
    case look_and_say:
      for (std::size_t i = 0; i < rule.digits.size(); ++i) counts[rule.digits[i]] = rule.numbers[i];
      read_counts(rule, counts, true, law);
      break;
    case count_distinct:
      law.test(rule.cells, may_count_the_rest);
      break;
    case same_values:
      law.test(rule.cells, [size, length = rule.numbers[0]](std::span<const Digits> cells) {
        return may_match(cells, length, size);
      });
      break;
    default:
      return false;
  }
  return true;
}

}  // namespace ninefold::proof
