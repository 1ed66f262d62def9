// The candidates, numbered without gaps, and how they relate: the ground for chains and nets.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "logic/board/bit_matrix.hpp"
#include "logic/board/draft.hpp"
#include "rules/cover.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

class CandidateTable {
 public:
  /// The board's table; null if it has too many candidates, as a large and nearly empty grid has.
  static const CandidateTable* of(const Board& board);
  explicit CandidateTable(const Board& board);

  const rules::Cover& cover() const { return cover_; }
  int size() const { return cover_.candidate_count(); }
  Candidate operator[](int id) const { return cover_.candidate(id); }
  int id(Cell cell, Digit digit) const { return cover_.number(cell, digit); }
  int id(Candidate candidate) const { return id(cell_of(candidate), digit_of(candidate)); }
  /// The candidates that cannot be true together with this one.
  BitRow rivals(int id) const { return rivals_[id]; }
  /// The most cells that two houses share.
  int longest_crossing() const { return longest_crossing_; }

 private:
  int longest_crossing_;
  rules::Cover cover_;
  BitMatrix rivals_;
};

/// Candidates of which at least one is true because of some pattern, such as its guardians.
/// Chains and nets use one like the candidates of a cell or house.
struct StrongSet {
  std::string_view technique;
  /// The pattern's mark in Eureka notation, as in `=RT=`.
  std::string_view mark;
  std::vector<Candidate> members;
  std::vector<Truth> truths;
  /// Why, in whole sentences.
  std::string reason;
  std::vector<std::vector<int>> loops;

  /// Adds its truths and highlights.
  void add_to(Draft& draft) const;
};

/// Every cell, digit of a house and strong set, with the numbers of its candidates.
class TruthTable {
 public:
  TruthTable(const Board& board, const CandidateTable& table, std::span<const StrongSet> sets);

  int size() const { return members_.size(); }
  std::span<const int> members(int truth) const { return members_[truth]; }
  std::span<const int> truths_of(int candidate) const { return truths_of_[candidate]; }
  /// The strong set that a truth stands for; null for the truth of a cell or house.
  const StrongSet* set(int truth) const {
    return truth < static_cast<int>(plain_.size()) ? nullptr : &sets_[truth - plain_.size()];
  }
  /// The cell or house, or what the strong set rests on.
  std::span<const Truth> premises(int truth) const {
    return set(truth) == nullptr ? std::span<const Truth>(&plain_[truth], 1) : set(truth)->truths;
  }
  bool is_cell(int truth) const { return truth < cell_count_; }

 private:
  std::vector<Truth> plain_;
  std::span<const StrongSet> sets_;
  int cell_count_;
  Lists members_;
  Lists truths_of_;
};

/// A step may list no more; a larger net is given as a proof.
constexpr std::size_t kMostTruths = 40;

}  // namespace ninefold::logic::NINEFOLD_WIDTH
