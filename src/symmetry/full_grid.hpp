// A short cut to the first two rows of a full 9×9 grid's minlex form.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "symmetry/minlex.hpp"

namespace ninefold {

template <int kSize>
using Rows = std::array<std::array<std::uint8_t, kSize>, kSize>;

/// Every arrangement of two rows that gives the least second row. `views` are the grid and its
/// transpose.
void find_best_row_pairs(const std::array<Rows<9>, 2>& views, std::vector<Arrangement>& best);

}  // namespace ninefold
