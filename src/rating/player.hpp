// A simulated player, after an expert's account of his own method.
//
// He scans at random until a single catches his eye, and writes it. Each digit that he writes goes
// on a stack, and he looks for what follows from the top one before he scans again. With no single
// on offer he makes notes; when those give nothing he stalls, and then guesses at a two-way spot.
//
// All is counted in integers, so that a seed gives the same run on any CPU.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "grid/deadline.hpp"
#include "rating/sheet.hpp"

namespace ninefold::rating {

/// How readily a single catches the eye in a scan. Only the ratios matter.
struct Eye {
  int box = 16;  ///< A digit's last place in a box: positive inference.
  int line = 4;  ///< The same in a row or column.
  int cell = 2;  ///< A cell's last digit: negative inference.
};

/// What the player did in one run.
struct Tally {
  /// Scans are measured in these parts of a look.
  static constexpr int kPartsOfLook = 64;

  std::int64_t positive = 0;  ///< Digits written as the last place in a house.
  std::int64_t negative = 0;  ///< Digits written as the last digit of a cell.
  std::int64_t scanned = 0;   ///< The sum of the scans' expected lengths.
  std::int64_t scanned_squares = 0;
  std::int64_t notes = 0;  ///< Rounds of making notes.
  std::int64_t guesses = 0;

  // On the path to the solution, the ways forward are the cells that a single would fill.
  int steps = 0;
  int ways = 0;
  int fewest_ways = 0;
};

/// Solves a puzzle with exactly one solution `runs` times. Nothing if the deadline passes.
std::optional<std::vector<Tally>> play(const Puzzle& puzzle, Eye eye, int runs,
                                       const Deadline& deadline);

}  // namespace ninefold::rating
