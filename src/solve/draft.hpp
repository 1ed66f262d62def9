// The estimate for a caller that has counted for itself.
#pragma once

#include "ninefold/draft.hpp"

namespace ninefold {

/// The same as estimate_solutions(), for a puzzle with at least `counted` solutions.
std::optional<Estimate> estimate_beyond(const Puzzle& puzzle, std::uint64_t counted,
                                        const Stop& stop);

}  // namespace ninefold
