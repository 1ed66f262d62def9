// Questions about many sets of clues under one puzzle's rules. A classic 9×9's go through the lanes
// together. Which solutions come back differs between CPUs, so no result may depend on that.
#pragma once

#include "grid/deadline.hpp"
#include "solve/without.hpp"

namespace ninefold::hunting {

class Oracle {
 public:
  Oracle(const Puzzle& puzzle, Engine fallback, const Stop& stop);

  /// Whether the deadline has passed, in which case the last answers may be wrong.
  bool is_stopped() const { return deadline_.passed(); }

  /// Shows different solutions, up to the limit. Returns whether they were all.
  bool list(const Grid& givens, std::uint64_t limit, const SeeSolution& see) const;
  /// The number of solutions of each grid: 0, 1, or 2 for more. `see` is shown the solutions that
  /// the search meets.
  std::vector<int> count(std::span<const Grid> givens, const SeeSolution& see) const;
  /// For each grid, a solution that lacks its `struck` candidate, or an empty grid if there is
  /// none.
  std::vector<Grid> solve_without(std::span<const Grid> givens,
                                  std::span<const Candidate> struck) const;
  /// The one question about a puzzle with other rules.
  bool has_one_solution(const Puzzle& puzzle) const {
    const Solutions found =
        solve(puzzle, {.keep = 0, .fallback = fallback_, .stop = deadline_.remaining()});
    return found.count == 1 && found.ending == Ending::complete;
  }

 private:
  Solutions search(const Grid& givens, std::uint64_t limit,
                   std::optional<Candidate> struck = {}) const;

  Puzzle frame_;
  Engine fallback_;
  Deadline deadline_;
  bool has_lanes_;
};

}  // namespace ninefold::hunting
