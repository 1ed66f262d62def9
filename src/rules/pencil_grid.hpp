// A grid with pencil marks, and the one propagator of singles.
//
// A single, naked or hidden, is a truth with one candidate left. Singles are listed as they arise,
// and written only on request. A trial is made on a copy, or undone to a checkpoint.
#pragma once

#include <bit>
#include <optional>

#include "rules/table.hpp"

namespace ninefold::rules {

class PencilGrid {
 public:
  /// Starts with the givens written. The table must outlive the grid and its copies.
  PencilGrid(const Table& table, const Puzzle& puzzle);

  const Table& table() const { return *table_; }
  int blanks() const { return blanks_; }
  /// The first truth that was left without a candidate.
  std::optional<TruthId> emptied() const { return emptied_; }
  bool broken() const { return emptied_.has_value(); }
  bool finished() const { return broken() || blanks_ == 0; }

  bool filled(TruthId truth) const { return (options_[truth.index] & kFilled) != 0; }
  /// A bit for each option that a truth has left; none once the truth is filled.
  std::uint64_t options(TruthId truth) const { return filled(truth) ? 0 : options_[truth.index]; }
  /// The truth's first candidate; if it is filled, the one that was written.
  CandidateId first(TruthId truth) const {
    return table_->candidate(truth, std::countr_zero(options_[truth.index]));
  }
  /// Neither struck out nor written.
  bool is_open(CandidateId candidate) const {
    return (options(Table::truth(table_->cell(candidate))) >> table_->digit(candidate).index & 1) !=
           0;
  }
  /// The unfilled truths with the fewest candidates.
  std::vector<TruthId> tightest_truths() const;
  /// Every truth that has come down to one candidate, oldest first. Some have been filled since.
  std::span<const TruthId> singles() const { return std::span(singles_).first(single_count_); }
  /// The digits that are written.
  Grid grid() const;

  /// `write` and `strike` need an open candidate, and a grid that is not broken.
  void write(CandidateId candidate);
  void strike(CandidateId candidate);
  /// Writes singles, oldest first, until there is none or the grid breaks. Returns how many.
  int write_singles();

  struct Checkpoint {
    std::size_t changes;
    int singles;
    int blanks;
  };
  /// Needs a grid that is not broken, and has no single left to write. From the first call on,
  /// changes are recorded.
  Checkpoint checkpoint();
  void undo_to(Checkpoint checkpoint);

 private:
  /// Beside the written option, so that a filled truth never looks like a single.
  static constexpr std::uint64_t kFilled = std::uint64_t{1} << 63;

  struct Change {
    CandidateId candidate;
    bool was_written;
  };

  template <class SeatsOf>
  void write(CandidateId candidate, SeatsOf seats_of);
  template <class Seats>
  void strike(CandidateId candidate, Seats seats);

  const Table* table_;
  std::vector<std::uint64_t> options_;
  std::vector<TruthId> singles_;
  std::vector<Change> changes_;
  int single_count_ = 0;
  int next_single_ = 0;
  int blanks_;
  std::optional<TruthId> emptied_;
  bool records_ = false;
};

}  // namespace ninefold::rules
