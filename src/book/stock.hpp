// The puzzles of a book: kept, read or made; and solved and graded.
#pragma once

#include "book/edition.hpp"
#include "book/stall.hpp"

namespace ninefold::book {

struct Stocked {
  Puzzle puzzle;
  Grid solution;
  int stars = 0;
  /// Only in a book with hints.
  Stall stall = {};
};

/// A list for each section.
using Stock = std::vector<std::vector<Stocked>>;

/// No two are isomorphs of each other, or of an excluded one. It takes what it can from the earlier
/// edition, and adds to that one's notes what it cannot. Throws PlanError.
Stock gather_stock(const Plan& plan, Edition& earlier, const Load& load, const Stop& stop);

/// The text of puzzles.txt: a line for each puzzle, with its rules.
std::string list_of(const Stock& stock);
/// The text of edition.toml: each section's order, and the stars of its puzzles.
std::string record_of(const Plan& plan, const Stock& stock);

}  // namespace ninefold::book
