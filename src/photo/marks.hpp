// Reads the pencil marks that an app has typed.
#pragma once

#include "photo/patches.hpp"

namespace ninefold::photo {

struct Marks {
  /// Bit 0 stands for 1.
  std::uint64_t digits = 0;
  bool is_clear = true;
};

/// The marks in these cells, in their order.
std::vector<Marks> read_marks(const Pyramid& photo, const Lattice& lattice,
                              std::span<const int> cells, const Classifier& classifier);

}  // namespace ninefold::photo
