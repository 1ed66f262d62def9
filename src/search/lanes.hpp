// The engine for 9×9 puzzles, which searches many side by side. It has two designs:
//
//     lanes/    a search in each 16 bits of a vector   lone puzzles, short batches, a fixed order
//     slices/   a search in each bit                   long batches and large counts: twice as fast
//
// The board.hpp and engine.cpp of each describe its method.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "grid/deadline.hpp"
#include "ninefold/solve.hpp"

namespace ninefold::variant {
struct SweepPlan;
struct Front;
}  // namespace ninefold::variant

namespace ninefold::lanes {

struct Job {
  /// The puzzles, as one or the other. A value out of range leaves its puzzle without a solution.
  const Grid9* givens = nullptr;
  const CandidateGrid9* candidates = nullptr;
  /// If set beside givens, a candidate for each puzzle that its solutions must not have.
  const Candidate* struck = nullptr;
  Result9* results = nullptr;
  std::size_t count = 0;

  std::uint64_t limit = 2;
  /// A puzzle is stuck after about this many branches without a new solution.
  std::uint32_t patience = std::numeric_limits<std::uint32_t>::max();
  const Deadline* deadline = nullptr;

  /// Finds each puzzle's solutions in an order that depends on nothing but the puzzle. Slower.
  bool repeatable = false;
  /// If set, this function is called with every solution.
  void (*on_solution)(void* context, const Grid9& solution) = nullptr;
  void* context = nullptr;
};

/// Jobs without a search, on the vectors of one instruction set. See sweep() and try_each().
struct Passes {
  void (*sweep)(const variant::SweepPlan& plan, variant::Front& front);
  void (*try_each)(const CandidateGrid9& grid, std::span<const Candidate> trials,
                   std::span<std::uint8_t> survives);
};

/// One design, built for one instruction set.
struct Build {
  const char* instructions;
  void (*run)(const Job& job);
  Passes passes;
  /// The smallest batch for this build. With fewer puzzles too many lanes would be idle, and the
  /// next build is better.
  std::size_t fewest_puzzles = 1;
  /// Slices take no job that is `repeatable`.
  bool is_sliced = false;
};

/// The builds that this CPU can run, fastest first. The last takes any job.
std::vector<Build> available_builds();

/// Runs the job on the builds that suit it.
void run(const Job& job);

/// Sweeps the branches of a variant's search. Every build gives the same result.
void sweep(const variant::SweepPlan& plan, variant::Front& front);

/// Tries some of the grid's candidates. Singles lead to no contradiction from one that survives. Of
/// the others, a few are refuted only by locked candidates.
void try_each(const CandidateGrid9& grid, std::span<const Candidate> trials,
              std::span<std::uint8_t> survives);

}  // namespace ninefold::lanes
