// Solving and counting. Every function is safe to call from many threads at once.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "ninefold/puzzle.hpp"
#include "ninefold/stop.hpp"

namespace ninefold {

/// Why a search ended, and so whether its count is exact.
enum class Ending : std::uint8_t {
  complete,  ///< Every solution was counted, or the limit was reached.
  stopped,   ///< Timed out or cancelled: the count is a lower bound.
  stuck,     ///< The engine gave up: the count is a lower bound.
};

struct Solutions {
  std::uint64_t count = 0;  ///< At most the limit.
  Ending ending = Ending::complete;
  std::vector<Grid> grids = {};  ///< At most `keep` of them.
};

struct SolveOptions;

/// A way to solve. Name one in SolveOptions rather than calling it, so that the input is checked.
using Engine = Solutions (*)(const Puzzle&, const SolveOptions&);

namespace engines {
/// Vector search for 9×9 only; throws for other shapes.
Solutions lanes(const Puzzle& puzzle, const SolveOptions& options);
/// Search with conflict weights and restarts, for every shape.
Solutions general(const Puzzle& puzzle, const SolveOptions& options);
}  // namespace engines

struct SolveOptions {
  /// Counting ends at this many solutions: 1 finds any, 2 proves uniqueness.
  std::uint64_t limit = 2;
  /// How many solutions to return. With a limit of 1, or more than one kept, they are the same on
  /// every run and CPU; otherwise which of several is returned is not specified.
  std::size_t keep = 1;
  /// The engine to use. Null picks the fastest, and moves a puzzle on to the next if it stalls.
  Engine engine = nullptr;
  /// The last engine that a stalled puzzle moves to, such as engines::sat from
  /// <ninefold/models.hpp>. Hard grids of 25×25 and more need one to finish quickly.
  Engine fallback = nullptr;
  Stop stop = {};
  /// The general engine gives up after this many dead ends without a new solution, and no fallback
  /// follows. Unlike a timeout, it gives the same result on every run.
  std::optional<std::uint64_t> patience = {};
};

/// Counts a puzzle's solutions up to the limit. Givens that clash have none. Throws if the puzzle
/// does not fit its shape.
Solutions solve(const Puzzle& puzzle, const SolveOptions& options = {});

/// A callback that is shown each solution found, and returns whether to go on.
using VisitSolution = std::function<bool(const Grid& solution)>;

/// Shows each solution as it is found, in the same order on every run, and keeps none. Throws as
/// solve() does.
Solutions for_each_solution(const Puzzle& puzzle, const VisitSolution& visit,
                            const Stop& stop = {});

/// The types that end in 9 hold a 9×9 without allocating, for solve_batch().
using Grid9 = std::array<std::uint8_t, 81>;
using CandidateGrid9 = std::array<std::uint16_t, 81>;

struct Result9 {
  std::uint64_t count;
  Ending ending;
  Grid9 solution;  ///< Meaningful if count is not 0.
};

/// Solves many 9×9 puzzles side by side, several times faster than one by one. `keep` is ignored.
/// Throws if the spans differ in size or a value is out of range.
void solve_batch(std::span<const Grid9> puzzles, std::span<Result9> results,
                 const SolveOptions& options = {});
void solve_batch(std::span<const CandidateGrid9> puzzles, std::span<Result9> results,
                 const SolveOptions& options = {});

}  // namespace ninefold
