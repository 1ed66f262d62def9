// What makes a pattern deadly: its digits can be rearranged without any house noticing.
#pragma once

#include <span>

#include "grid/deadline.hpp"
#include "ninefold/puzzle.hpp"

namespace ninefold::proof {

/// Whether the same cells have another filling with the same digits in every house, using only
/// digits that the puzzle allows there. Throws Stopped.
bool has_twin(std::span<const Candidate> filling, const Puzzle& puzzle, const Deadline& deadline);

}  // namespace ninefold::proof
