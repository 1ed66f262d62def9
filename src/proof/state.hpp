// The checker's own picture of the grid. It shares nothing with the finders' board, so that a
// fault in one cannot hide in the other.
#pragma once

#include <cstdint>
#include <vector>

#include "proof/laws.hpp"

namespace ninefold::proof {

class State {
 public:
  State(const Position& position, const Laws& laws);

  const Geometry& geometry() const { return laws_->geometry(); }
  /// A filled cell has its value as its one candidate.
  bool has(Candidate candidate) const {
    return (candidates_[candidate.cell] & bit(candidate)) != 0;
  }
  bool is_filled(int cell) const { return filled_[cell] != 0; }
  /// The digit of each filled cell, and 0 for the others.
  const Grid& grid() const { return filled_; }
  /// Whether the candidate keeps the cited rules by itself, and beside the filled cells.
  bool is_allowed(Candidate candidate, std::span<const int> cited) const;
  /// Whether the filled cells break a ban of these rules.
  bool breaks_any(std::span<const int> cited) const;
  /// Whether a row, column or box, or a cited rule, makes two cells differ.
  bool must_differ(int cell, int other, std::span<const int> cited) const;
  /// The candidates that could satisfy a truth.
  std::vector<Candidate> options(Truth truth, std::span<const int> cited = {}) const;
  /// The candidates that cannot be true along with this one, by its cell, row, column or box or by
  /// a cited rule. Some are listed twice.
  std::vector<Candidate> rivals(Candidate candidate, std::span<const int> cited) const;

  void place(Candidate candidate);
  void eliminate(Candidate candidate) { candidates_[candidate.cell] &= ~bit(candidate); }

 private:
  static std::uint64_t bit(Candidate candidate) {
    return std::uint64_t{1} << (candidate.value - 1);
  }

  const Laws* laws_;
  CandidateGrid candidates_;
  Grid filled_;
};

}  // namespace ninefold::proof
