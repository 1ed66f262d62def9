// The part of the table that is still in play, with its candidates and truths numbered without
// gaps. The exact models are built from it, and so are the chains and nets.
#pragma once

#include "grid/lists.hpp"
#include "rules/table.hpp"

namespace ninefold::rules {

class Cover {
 public:
  /// The truths that a digit of `filled` meets are left out, with the candidates of its cell. The
  /// candidates of the other cells must not be ruled out by it. It may be empty.
  Cover(const Table& table, std::span<const std::uint64_t> candidates,
        std::span<const std::uint8_t> filled = {});

  const Table& table() const { return *table_; }
  int candidate_count() const { return static_cast<int>(candidates_.size()); }
  Candidate candidate(int number) const { return candidates_[number]; }
  int number(Cell cell, Digit digit) const {
    return numbers_[table_->candidate(cell, digit).index];
  }

  /// The truths in play are numbered in the table's order.
  int truth_count() const { return static_cast<int>(truths_.size()); }
  TruthId truth(int number) const { return truths_[number]; }
  /// Each truth's candidates, ascending. If a truth has none, there is no solution.
  const Lists& members() const { return members_; }
  /// Each candidate's truths, ascending.
  const Lists& truths_of() const { return truths_of_; }

 private:
  const Table* table_;
  std::vector<Candidate> candidates_;
  std::vector<int> numbers_;
  std::vector<TruthId> truths_;
  Lists members_;
  Lists truths_of_;
};

}  // namespace ninefold::rules
