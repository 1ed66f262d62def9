// All the laws of a puzzle, arranged for the checker's questions.
#pragma once

#include <optional>

#include "proof/law.hpp"
#include "step/notation.hpp"

namespace ninefold::proof {

class Laws {
 public:
  static constexpr int kClassic = -1;

  struct House {
    std::vector<int> cells;
    int rule;
  };
  /// What a rule forbids in another cell, for each digit of one.
  struct Ban {
    int other;
    int rule;
    std::array<Digits, Rule::kMaxSize> digits;
  };

  /// The puzzle is well formed, and outlives this. For colours, only those laws are kept that stay
  /// true however the digits are renamed.
  explicit Laws(const Puzzle& puzzle, bool is_for_colours = false);

  const Geometry& geometry() const { return geometry_; }
  int rule_count() const { return static_cast<int>(laws_.size()); }
  /// The house that a truth names; null if the puzzle has none of that number.
  const House* house(Truth truth) const;
  /// The row, column and box of a cell.
  std::span<const int> classic_houses(int cell) const { return classic_houses_[cell]; }
  const std::vector<int>& cells_of_house(int index) const { return houses_[index].cells; }
  /// The other cells that lose a digit which is placed in this one.
  std::span<const int> further_peers(int cell) const { return further_peers_[cell]; }
  std::span<const Ban> bans(int cell) const { return bans_[cell]; }
  /// What the rule says of one cell alone.
  bool allows(int rule, Candidate candidate) const;

  /// The sum that a rule demands; none unless the rule has just one.
  std::optional<Linear> sum_of(int rule) const;
  /// What the rule says beyond its bans, of cells that are all `known`; none if it says nothing. Of
  /// several clauses, only those count that have a cell which is `in_question`.
  std::optional<Case> demands_of(int rule, const std::vector<bool>& known,
                                 const std::vector<bool>& in_question) const;

 private:
  void add_group(const std::vector<int>& cells, int rule);
  void add_ban(const PairBan& ban, int rule);
  void add_law(Law law);

  Geometry geometry_;
  int size_;
  std::vector<Law> laws_;
  std::vector<House> houses_;
  std::vector<std::vector<int>> classic_houses_;
  std::vector<std::vector<int>> further_peers_;
  std::vector<std::vector<Ban>> bans_;
};

}  // namespace ninefold::proof
