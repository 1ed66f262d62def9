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
  /// The same, but rivals are only those that a placement removes. A variant's other rivals need a
  /// rule's name, which a net gives when it uses the rule as a unit.
  static const CandidateTable* without_ties(const Board& board);
  explicit CandidateTable(const Board& board, bool with_ties = true);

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
  /// The variant's rule that needs one of the members, if that is the reason.
  std::optional<int> rule = {};

  /// Adds its truths and highlights.
  void add_to(Draft& draft) const;
};

/// Every cell, digit of a house, strong set and unit of a variant, with the numbers of its
/// candidates. A unit's are all those of its cells.
class TruthTable {
 public:
  TruthTable(const Board& board, const CandidateTable& table, std::span<const StrongSet> sets,
             std::vector<const rules::Unit*> units = {});

  int size() const { return members_.size(); }
  std::span<const int> members(int truth) const { return members_[truth]; }
  std::span<const int> truths_of(int candidate) const { return truths_of_[candidate]; }
  /// The strong set or the unit that a truth stands for, if any.
  const StrongSet* set(int truth) const {
    const std::size_t index = truth - plain_.size();
    return index < sets_.size() ? &sets_[index] : nullptr;
  }
  const rules::Unit* unit(int truth) const {
    return truth < first_unit_ ? nullptr : units_[truth - first_unit_];
  }
  bool has_units() const { return !units_.empty(); }
  /// The cell or house, what the strong set rests on, or the unit's empty cells.
  std::span<const Truth> premises(int truth) const {
    if (truth >= first_unit_) return unit_cells_[truth - first_unit_];
    return set(truth) == nullptr ? std::span<const Truth>(&plain_[truth], 1) : set(truth)->truths;
  }
  /// How much a use of the truth asks of a reader.
  int weight(int truth) const {
    return truth >= first_unit_ ? 1 : static_cast<int>(premises(truth).size());
  }
  bool is_cell(int truth) const { return truth < cell_count_; }

 private:
  std::vector<Truth> plain_;
  std::span<const StrongSet> sets_;
  std::vector<const rules::Unit*> units_;
  std::vector<std::vector<Truth>> unit_cells_;
  int cell_count_;
  int first_unit_;
  Lists members_;
  Lists truths_of_;
};

/// A step may list no more; a larger net is given as a proof.
constexpr std::size_t kMostTruths = 40;

}  // namespace ninefold::logic::NINEFOLD_WIDTH
