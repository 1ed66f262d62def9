// What follows from the rules by counting.
#pragma once

#include "rules/parts.hpp"

namespace ninefold::rules {

/// Houses have a known total. What is left of it after some sums are taken away is a sum too: the
/// innies and outies of a killer.
struct ImpliedSum {
  Sum sum;
  /// Indices of Parts::groups.
  std::vector<int> houses;
  /// Indices of Parts::sums: those that were taken away, and those that were added.
  std::vector<int> less;
  std::vector<int> plus;
  /// The houses that were taken away.
  std::vector<int> other_houses = {};
};

/// The implied sums with at most `most_cells` cells outside `known`, those of the fewest houses
/// first.
std::vector<ImpliedSum> implied_sums(const Parts& parts, const Cells& known, int most_cells);

/// Set equivalence: some rows, less some columns, give or take some boxes and sums, leave a few
/// cells. These are the sums of that kind that come nearest to their least or greatest totals.
std::vector<ImpliedSum> balances_in(const Parts& parts, const Cells& known);

/// The law of leftovers: some lines and as many regions hold the same digits, and so do the cells
/// that only one side has.
struct Leftovers {
  Cells in_lines;
  Cells in_regions;
  /// Indices of Parts::groups.
  std::vector<int> lines;
  std::vector<int> regions;
};

/// The leftovers of two or more lines, with at most `most_cells` cells on each side.
std::vector<Leftovers> leftovers_in(const Parts& parts, int most_cells);

}  // namespace ninefold::rules
