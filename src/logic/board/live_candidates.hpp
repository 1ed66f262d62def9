// The candidates that are left under some assumptions, and how many each truth still has. The nets
// and the chains of Sudoku Explainer's scale both work on it.
#pragma once

#include "logic/board/candidate_table.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

class LiveCandidates {
 public:
  /// Starts with all of the table's candidates alive.
  LiveCandidates(const CandidateTable& table, const TruthTable& truths)
      : table_(&table), truths_(&truths), alive_(words_for(table.size())), left_(truths.size()) {
    for (int candidate = 0; candidate < table.size(); ++candidate) set_bit(alive_, candidate);
    for (int truth = 0; truth < truths.size(); ++truth)
      for (const int member : truths.members(truth)) left_[truth] += share_of(member);
  }

  bool has(int candidate) const { return has_bit(alive_, candidate); }
  BitRow alive() const { return alive_; }
  int left(int truth) const { return static_cast<int>(left_[truth] & 255); }
  /// The other of the two candidates that a truth has left.
  int partner(int truth, int candidate) const {
    assert(left(truth) == 2 && has(candidate));
    return static_cast<int>(left_[truth] >> 8) - candidate;
  }
  /// The first candidate that a truth has left.
  int first(int truth) const {
    assert(left(truth) > 0);
    const std::span<const int> members = truths_->members(truth);
    return *std::find_if(members.begin(), members.end(), [&](int member) { return has(member); });
  }

  /// Locked candidates: sets `rivals` to those that are rivals of all that are left of the truth.
  void find_common_rivals(int truth, Bits& rivals) const {
    rivals = alive_;
    for (const int member : truths_->members(truth))
      if (has(member)) intersect(rivals, table_->rivals(member));
  }

  /// Calls `on_narrowed` with each of the candidate's truths, and the number that it has left.
  template <class OnNarrowed>
  void remove(int candidate, OnNarrowed on_narrowed) {
    assert(has(candidate));
    clear_bit(alive_, candidate);
    for (const int truth : truths_->truths_of(candidate)) {
      left_[truth] -= share_of(candidate);
      on_narrowed(truth, left(truth));
    }
  }
  void remove(int candidate) {
    remove(candidate, [](int /*truth*/, int /*left*/) {});
  }
  void restore(int candidate) {
    assert(!has(candidate));
    set_bit(alive_, candidate);
    for (const int truth : truths_->truths_of(candidate)) left_[truth] += share_of(candidate);
  }

 private:
  static std::uint32_t share_of(int candidate) {
    return static_cast<std::uint32_t>(candidate) << 8 | 1;
  }

  const CandidateTable* table_;
  const TruthTable* truths_;
  Bits alive_;
  /// For each truth, the number of its live candidates in the low byte, and above it the sum of
  /// their indices.
  std::vector<std::uint32_t> left_;
};

}  // namespace ninefold::logic::NINEFOLD_WIDTH
