// The lane engine: 9×9 puzzles searched side by side, one in each lane of a vector.
// Its method is described in lanes/board.hpp and lanes/engine.cpp.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "grid/deadline.hpp"
#include "ninefold/solve.hpp"

namespace ninefold::lanes {

struct Job {
  /// The puzzles, as one or the other. A value out of range leaves its puzzle without a solution.
  const Grid9* givens = nullptr;
  const CandidateGrid9* candidates = nullptr;
  /// If set, a candidate for each puzzle that its solutions must not have.
  const Candidate* struck = nullptr;
  Result9* results = nullptr;
  std::size_t count = 0;

  std::uint64_t limit = 2;
  /// A puzzle is stuck after this many branches without a new solution.
  std::uint32_t patience = std::numeric_limits<std::uint32_t>::max();
  const Deadline* deadline = nullptr;

  /// Finds each puzzle's solutions in an order that depends on nothing but the puzzle. Slower.
  bool repeatable = false;
  /// If set, this function is called with every solution.
  void (*on_solution)(void* context, const Grid9& solution) = nullptr;
  void* context = nullptr;
};

/// One build of the engine.
struct Build {
  const char* name;
  void (*run)(const Job& job);
  /// The smallest batch for this build. With fewer puzzles too many lanes would be idle, and the
  /// next build is better.
  std::size_t fewest_puzzles = 1;
};

/// The builds that this CPU can run, fastest first. There is always one.
std::vector<Build> available_builds();

}  // namespace ninefold::lanes
