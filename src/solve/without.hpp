// Questions that other parts have for the engines.
#pragma once

#include "grid/deadline.hpp"
#include "ninefold/solve.hpp"

namespace ninefold {

/// A function that counts up to two solutions with a bounded effort. It is for the readers of
/// formats, which must not stall: a hard puzzle ends `stuck`.
std::function<Solutions(const Puzzle&)> bounded_counter(const Stop& stop = {});

/// Sets each result's count to 1 if the puzzle has a solution without its `struck` candidate, and
/// to 0 if not. The puzzles are well formed.
void solve_without(std::span<const Grid9> puzzles, std::span<const Candidate> struck,
                   std::span<Result9> results);

using SeeSolution = std::function<void(std::span<const std::uint8_t> solution)>;

/// Counts the solutions of all the puzzles, and passes each to `see`, in any order. A puzzle that
/// stalls the lane engine is left `stuck`.
void solve_showing(std::span<const Grid9> puzzles, std::span<Result9> results, std::uint64_t limit,
                   const SeeSolution& see, const Deadline& deadline);

}  // namespace ninefold
