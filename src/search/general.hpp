// The engine for every shape.
#pragma once

#include <cstdint>
#include <limits>

#include "ninefold/solve.hpp"

namespace ninefold {

/// Ends as stuck after `patience` dead ends without a new solution.
Solutions search_generally(const Puzzle& puzzle, const SolveOptions& options,
                           std::uint64_t patience = std::numeric_limits<std::uint64_t>::max());

}  // namespace ninefold
