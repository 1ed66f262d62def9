// Answers the many small questions that `check` asks about variations of a puzzle.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "grid/deadline.hpp"
#include "ninefold/check.hpp"

namespace ninefold {

class Prober {
 public:
  Prober(const Puzzle& puzzle, const CheckOptions& options);

  /// Solves with all the effort it takes.
  Solutions solve_fully(const Puzzle& puzzle, std::uint64_t limit, std::size_t keep);
  /// Solves with a bounded effort. Returns nothing if the time, or the allowance for a large grid
  /// or a variant, ran out.
  std::optional<Solutions> probe(const Puzzle& puzzle, std::uint64_t limit);

  /// Each cell's digits that occur in some solution of a variant, and those that a bounded effort
  /// could not refute.
  CandidateGrid survey(const Puzzle& puzzle);

  bool stopped() const { return deadline_.passed(); }
  Stop remaining() const { return deadline_.remaining(); }
  /// Whether every probe so far was answered.
  bool exhaustive() const { return exhaustive_; }

 private:
  Deadline deadline_;
  Engine fallback_;
  /// Effort is counted in probes rather than seconds, so that a diagnosis is repeatable.
  std::optional<std::int64_t> allowance_;
  std::uint64_t patience_;
  bool exhaustive_ = true;
};

std::vector<Candidate> clues_of(const Puzzle& puzzle);

}  // namespace ninefold
