// A simulated player, after an expert's account of their own method.
//
// The player scans at random until a single catches the eye, and writes it. What follows from a
// fresh digit goes on a stack, which is worked off before the next scan. With no single on offer
// the player makes notes; when those give nothing, stalls, and then guesses at a two-way truth.
//
// All is counted in integers, so that a seed gives the same run on any CPU.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "grid/deadline.hpp"
#include "rating/solution.hpp"

namespace ninefold::rating {

/// How readily singles catch the eye, beside a digit's last place in a box. The defaults are those
/// that bench/fit_effort.py chooses.
struct Habits {
  static constexpr int kBox = 16;

  int line = 8;  ///< A digit's last place in a row or column: positive inference, as in a box.
  int cell = 4;  ///< A cell's last digit: negative inference.
  /// The chance, out of kBox, of seeing a box's single on the stack. Others are in proportion.
  int follow_up = 8;
};

/// What the player did in one run.
struct Tally {
  /// A scan takes one look for each blank cell, shared among the singles on offer by their appeal.
  static constexpr int kPartsOfLook = 64;

  std::int64_t positive = 0;  ///< Digits written as the last place in a house.
  std::int64_t negative = 0;  ///< Digits written as the last digit of a cell.
  std::int64_t scanned = 0;   ///< The sum of the scans' expected lengths, in parts of a look.
  std::int64_t scanned_squares = 0;
  std::int64_t notes = 0;  ///< Rounds of making notes.
  std::int64_t guesses = 0;

  // On the path to the solution, the ways forward are the cells that a single would fill, or where
  // there is none, the patterns that notes reveal.
  int steps = 0;
  int ways = 0;
  int fewest_ways = 0;
};

/// Solves a puzzle with exactly one solution `runs` times. Returns nothing if the deadline passes.
std::optional<std::vector<Tally>> play(const Puzzle& puzzle, Habits habits, int runs,
                                       const Deadline& deadline);

}  // namespace ninefold::rating
