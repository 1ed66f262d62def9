// The clues outside the grid. Their cells run from the clue on.
#include "proof/law.hpp"

namespace ninefold::proof {
namespace {

/// A case for each two places of the lowest and the highest digit.
Condition crust_cases(const Rule& rule, int size) {
  Condition cases;
  for (int low = 0; low < size; ++low)
    for (int high = 0; high < size; ++high)
      if (low != high)
        cases.push_back(
            {{{rule.cells[low], just(1)}, {rule.cells[high], just(size)}},
             {plain_sum(
                 std::span(rule.cells).subspan(std::min(low, high) + 1, std::abs(high - low) - 1),
                 rule.value)}});
  return cases;
}

/// A case for each first digit.
Condition first_digit_cases(const Rule& rule, int size) {
  Condition cases;
  for (int first = 1; first <= size; ++first)
    cases.push_back({{{rule.cells[0], just(first)}},
                     {plain_sum(std::span(rule.cells).first(first), rule.value)}});
  return cases;
}

/// The cells are a whole row or column, so their digits differ and the highest is among them.
bool may_show(std::span<const Digits> towers, int clue) {
  // For each height of the tallest so far, a bit for each number of towers that may have been seen.
  std::array<unsigned, Rule::kMaxSize + 1> seen = {1};
  const int size = static_cast<int>(towers.size());
  for (int passed = 0; passed < size; ++passed) {
    unsigned under = 0;
    for (int height = 0; height <= size; ++height) {
      const unsigned before = seen[height];
      const bool may_hide = height > passed && (towers[passed] & digits_from(1, height - 1)) != 0;
      const bool may_be_new = height > 0 && (towers[passed] & just(height)) != 0;
      seen[height] = (may_hide ? before : 0) | (may_be_new ? under << 1 : 0);
      under |= before;
    }
  }
  return (seen[size] >> clue & 1) != 0;
}

/// The digits must rise until the clue comes, and it must be lower than the one before it.
bool may_hide_first(std::span<const Digits> towers, int clue) {
  constexpr int kFound = Rule::kMaxSize + 1;
  const auto step = [&](int before, int digit) {
    if (before == kFound) return digit == clue ? -1 : kFound;
    if (digit < before) return digit == clue ? kFound : -1;
    return digit == clue || digit == before ? -1 : digit;
  };
  return can_walk(towers, 0, step, [](int state) { return state == kFound; });
}

}  // namespace

bool read_outside_clue(const Rule& rule, Law& law) {
  const int clue = rule.value;
  const int size = law.size;
  using enum Rule::Kind;
  switch (rule.kind) {
    case little_killer:
      law.sums = {plain_sum(rule.cells, clue)};
      break;
    case sandwich:
      law.clauses = {{rule.cells, [&rule, size] { return crust_cases(rule, size); }}};
      break;
    case x_sum:
      law.clauses = {{rule.cells, [&rule, size] { return first_digit_cases(rule, size); }}};
      break;
    case skyscraper:
      law.test(rule.cells,
               [clue](std::span<const Digits> towers) { return may_show(towers, clue); });
      break;
    case hidden_skyscraper:
      law.test(rule.cells,
               [clue](std::span<const Digits> towers) { return may_hide_first(towers, clue); });
      break;
    case numbered_room:
      read_pointer(rule.cells[0], rule.cells, clue, law);
      break;
    default:
      return false;
  }
  return true;
}

}  // namespace ninefold::proof
