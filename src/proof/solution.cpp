#include "proof/solution.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ninefold::proof {
namespace {

bool is_among(int digit, std::uint64_t digits) { return (digits >> (digit - 1) & 1) != 0; }

bool holds_in(const Grid& grid, const Case& way) {
  const auto is_kept = [&](const auto& limit) { return is_among(grid[limit.first], limit.second); };
  const auto comes_out = [&](const Linear& sum) {
    int total = 0;
    for (const auto& [cell, weight] : sum.weights) total += weight * grid[cell];
    return total == sum.total;
  };
  const auto passes = [&](const Test& test) {
    std::vector<Digits> digits;
    digits.reserve(test.cells.size());
    for (const int cell : test.cells) digits.push_back(just(grid[cell]));
    return test.may_hold(digits);
  };
  const auto is_met = [&](const Condition& cases) {
    return std::any_of(cases.begin(), cases.end(),
                       [&](const Case& inner) { return holds_in(grid, inner); });
  };
  return std::all_of(way.limits.begin(), way.limits.end(), is_kept) &&
         std::all_of(way.sums.begin(), way.sums.end(), comes_out) &&
         std::all_of(way.tests.begin(), way.tests.end(), passes) &&
         std::all_of(way.conditions.begin(), way.conditions.end(), is_met);
}

/// Whether the grid keeps what the rule says beyond its bans.
bool meets_condition(const Grid& grid, int rule, const Laws& laws) {
  for (int cell = 0; cell < std::ssize(grid); ++cell)
    if (!laws.allows(rule, {cell, grid[cell]})) return false;
  const std::vector<bool> all(grid.size(), true);
  const std::optional<Case> demands = laws.demands_of(rule, all, all);
  return !demands || holds_in(grid, *demands);
}

}  // namespace

std::string broken_by(const Grid& grid, const Puzzle& puzzle, const Laws& laws) {
  const auto name = [&](int cell) { return laws.geometry().name(Cell(cell)); };
  for (int cell = 0; cell < std::ssize(grid); ++cell) {
    if (!puzzle.candidates.empty() && !is_among(grid[cell], puzzle.candidates[cell]))
      return "the puzzle's candidates in " + name(cell);
    for (const int house : laws.classic_houses(cell))
      for (const int other : laws.cells_of_house(house))
        if (other > cell && grid[other] == grid[cell])
          return fmt::format("the rule that {} and {} differ", name(cell), name(other));
    for (const Laws::Ban& ban : laws.bans(cell))
      if (is_among(grid[ban.other], ban.digits[grid[cell] - 1]))
        return fmt::format("rule {}, in {} and {}", ban.rule, name(cell), name(ban.other));
  }
  for (int rule = 0; rule < laws.rule_count(); ++rule)
    if (!meets_condition(grid, rule, laws)) return fmt::format("rule {}", rule);
  return "";
}

}  // namespace ninefold::proof
