// A variant's stars, from the hardest steps of its explanation. They are not fitted to people's
// times.
#pragma once

#include <optional>

#include "grid/deadline.hpp"
#include "rating/stars.hpp"

namespace ninefold::rating {

/// The stars of a variant with one solution. Above `ceiling` the result is just one more, without
/// the work to find how many. Returns nothing if the deadline passes.
std::optional<int> variant_stars(const Puzzle& puzzle, const Deadline& deadline,
                                 int ceiling = kMostStars);

}  // namespace ninefold::rating
