// The one search behind all fish.
//
// A digit needs a place in each of n base houses. If those places lie in n cover houses, the bases
// use up the covers. Places outside the covers are fins, and so are those in two bases; a fin may
// be true instead, so a target must see every fin.
#pragma once

#include <vector>

#include "logic/board/board.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

struct Fish {
  HouseSet bases;
  HouseSet covers;
  CellSet fins;
  CellSet targets;
};

struct FishQuery {
  Digit digit;
  int size = 2;
  bool finned = false;
  HouseSet bases;
  HouseSet covers;
  /// The only candidates that a fish may remove.
  CellSet targets;
};

/// All fish that fit the query, unless there are too many ways to try.
std::vector<Fish> search_fish(const Board& board, const FishQuery& query);

}  // namespace ninefold::logic::NINEFOLD_WIDTH
