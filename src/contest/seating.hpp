// Deals each seat its own copies of a round.
#pragma once

#include "contest/manifest.hpp"

namespace ninefold::contest {

struct Room {
  int seats = 1;
  /// How many sit in a row; 0 if only the order of the seats is known.
  int row_length = 0;
};

/// Fills `seats` from `round` and `seed`. Returns the most cells in which the solutions of two
/// neighbours agree. Throws if a puzzle has too few different copies.
int deal_copies(Manifest& manifest, Room room);

}  // namespace ninefold::contest
