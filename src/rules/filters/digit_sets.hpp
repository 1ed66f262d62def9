// Rules that are about which digits their cells hold, or how often, but not about where.
#pragma once

#include "rules/kind.hpp"

namespace ninefold::rules {

/// Whether a rule allows its cells, whose digits differ, to hold just these.
using AllowsSet = bool(Mask digits, const Rule& rule, int size);

/// Makes the rule's cells differ, and hold a set that is allowed.
void hold_a_set(const Rule& rule, Compiler& compiler, AllowsSet* allows);
/// A way for each set: "1/3/5", or "2 to 5" for a run.
std::vector<Way> ways_of_sets(const Rule& rule, const Puzzle& puzzle, AllowsSet* allows);
/// The digits as the puzzle writes them, with this between them.
std::string digits_in_words(Mask digits, std::string_view joint, const Puzzle& puzzle);

/// How often a digit must occur, at least and at most.
struct Tally {
  int digit;
  int least;
  int most;
};

/// How many cells hold a digit, and how many hold it or could.
struct Census {
  int placed = 0;
  int possible = 0;
};

Census census_of(std::span<const Mask> cells, int digit);
/// Places or strikes the digit where its tally leaves no choice. Returns whether it can be kept.
bool keep_tally(Tally tally, std::span<Mask> cells);
/// Each digit has at most one tally.
Narrow keep_tallies(std::vector<Tally> tallies);

}  // namespace ninefold::rules
