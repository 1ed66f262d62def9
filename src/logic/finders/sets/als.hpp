// An almost locked set: n cells of a house with n + 1 digits. If it loses one digit, it holds all
// the others. A cell with two candidates is the smallest.
#pragma once

#include <vector>

#include "logic/board/draft.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

struct Als {
  CellSet cells;
  DigitSet digits;
  int size;
  /// For each of the set's digits, the candidates outside that see all of that digit's places
  /// inside.
  std::array<CellSet, kMaxSize> seen;

  const CellSet& seeing(Digit digit) const { return seen[digit.index]; }
};

/// The board's almost locked sets, the smallest first.
const std::vector<Als>& almost_locked_sets(const Board& board);

/// "r1c2 and r1c3 (1, 2 or 5)"
std::string name_of(const Als& als, const Board& board);

}  // namespace ninefold::logic::NINEFOLD_WIDTH
