// The arrangements that give the least rows so far.
#pragma once

#include <vector>

#include "symmetry/minlex/places.hpp"

namespace ninefold::minlex::NINEFOLD_WIDTH {

/// An Arrangement, as far as it is known.
struct Leader {
  Bytes columns;
  Bytes labels;
  /// A hexadecimal digit for each, the last one lowest.
  std::uint64_t rows;
  unsigned used_rows;
  /// 1 if the grid is transposed.
  unsigned view;
  /// How its last row reads.
  Reading reading = 0;
};

/// Its storage only grows, so that an item can be written before it is known to count.
struct Leaders {
  std::vector<Leader> storage;
  std::size_t count = 0;

  Leader* begin() { return storage.data(); }
  Leader* end() { return storage.data() + count; }
  void make_room(std::size_t items) {
    if (storage.size() < items) storage.resize(2 * items);
  }
};

}  // namespace ninefold::minlex::NINEFOLD_WIDTH
