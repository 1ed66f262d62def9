#pragma once

#include <cstdint>
#include <string>

#include "ninefold/puzzle.hpp"

namespace ninefold::json {

/// `number` counts the puzzles of the whole run from 1.
std::string generated(const Puzzle& puzzle, std::uint64_t seed, std::uint64_t number);

}  // namespace ninefold::json
