// The strong links of a digit: its places in a house, split into two ends of which one is true.
#pragma once

#include <vector>

#include "logic/board/board.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

struct HouseLink {
  House house;
  /// Each end is one cell, or a group where a line crosses a box.
  std::array<CellSet, 2> ends;
  bool grouped;
};

/// The digit's strong links. Two cells that share a line and a box are linked once.
std::vector<HouseLink> house_links(const Board& board, Digit digit, bool with_groups);

}  // namespace ninefold::logic::NINEFOLD_WIDTH
