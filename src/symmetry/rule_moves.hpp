// What the turns and flips of the grid, and the renamings of its digits, make of a variant's rules.
#pragma once

#include <optional>
#include <span>

#include "ninefold/puzzle.hpp"
#include "rules/parts.hpp"

namespace ninefold {

/// One of the eight turns and flips. Like a Transform, it transposes first.
struct Turn {
  bool transposes = false;
  bool reverses_rows = false;
  bool reverses_columns = false;

  /// The cell to which it takes a cell.
  int image(int cell, int size) const;
};

/// The rule on the turned grid, written in the one way that all equal rules share. There is none if
/// it would mean something else there.
std::optional<Rule> turned(const Rule& rule, Turn turn, const Puzzle& puzzle);

/// A rule as numbers, which are equal only for equal rules, and by which rules are sorted.
void spell(const Rule& rule, std::vector<int>& numbers);
/// Sorts the rules, and drops repeats.
void put_in_order(std::vector<Rule>& rules);

/// Tests renamings of the digits against one rule, which must outlive the test.
class RenamingTest {
 public:
  RenamingTest(const Rule& rule, const Puzzle& puzzle);

  /// Whether the rule means the same when each value v becomes `digits[v - 1] + 1`.
  bool is_passed_by(std::span<const int> digits) const;

 private:
  const Rule* rule_;
  rules::Parts parts_;
  std::vector<RenamingTest> nested_;
};

}  // namespace ninefold
