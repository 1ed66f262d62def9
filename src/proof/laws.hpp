// The checker's own reading of a variant's rules. It shares nothing with src/rules, so that a fault
// in one cannot hide in the other.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "step/notation.hpp"

namespace ninefold::proof {

/// Each cell's digit times its weight, added up, is the total.
struct Linear {
  std::map<int, int> weights;
  int total = 0;

  void add(const Linear& other, int factor);
};

/// One way for a rule to hold: some cells are limited to some digits, and some sums come out.
struct Case {
  std::vector<std::pair<int, std::uint64_t>> limits;
  std::vector<Linear> sums;
};

/// A condition is met if at least one of its cases holds.
using Condition = std::vector<Case>;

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
    std::array<std::uint16_t, Rule::kMaxSize> digits;
  };

  /// The puzzle is well formed, and outlives this.
  explicit Laws(const Puzzle& puzzle);

  const Geometry& geometry() const { return geometry_; }
  int rule_count() const { return static_cast<int>(puzzle_.rules.size()); }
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

  /// The sum that a rule demands; none unless the rule is just one sum.
  std::optional<Linear> sum_of(int rule) const;
  /// What the rule says beyond its bans, of cells that are all `known`. Empty if it says nothing.
  Condition condition_of(int rule, const std::vector<bool>& known) const;

 private:
  using Allows = bool (*)(int a, int b, int value);

  void read(const Rule& rule);
  void differ(const std::vector<int>& cells);
  template <class Test>
  void relate(int first, int second, const Test& allows);
  void along(const Rule& rule, Allows fits);
  void between_neighbours(const Rule& rule, Allows fits);
  void differ_by_moves(int down, int across);
  void read_windows();
  void read_disjoint_groups();
  std::vector<Linear> runs_of(const Rule& rule) const;
  Shape boxes() const;

  const Puzzle& puzzle_;
  Geometry geometry_;
  int size_;
  int reading_ = kClassic;
  std::vector<House> houses_;
  std::vector<std::vector<int>> classic_houses_;
  std::vector<std::vector<int>> further_peers_;
  std::vector<std::vector<Ban>> bans_;
};

}  // namespace ninefold::proof
