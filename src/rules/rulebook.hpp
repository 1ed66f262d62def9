// A variant's rules as a person meets them: further houses, rivals, and units.
#pragma once

#include "rules/implied.hpp"
#include "rules/table.hpp"
#include "rules/unit.hpp"

namespace ninefold::rules {

/// What one rule says of a cell and another.
struct Bond {
  int other;
  int rule;
  /// For each digit of the cell, those that it rules out in the other.
  Relation rivals;
  /// Whether the bond says just that the cells differ, so that a placement applies it without a
  /// step.
  bool is_sight;
};

class Rulebook {
 public:
  /// Houses beyond `most_houses` count only as cells that differ.
  Rulebook(const Puzzle& puzzle, int most_houses);
  Rulebook(const Rulebook&) = delete;
  Rulebook& operator=(const Rulebook&) = delete;

  const Parts& parts() const { return parts_; }
  const Table& table() const { return table_; }
  int size() const { return parts_.size; }
  const Group& group(House house) const { return parts_.groups[houses_[house.index]]; }
  const Cells& members(House house) const { return members_[house.index]; }
  const Cells& peers(int cell) const { return peers_[cell]; }
  std::span<const Cells> peers() const { return peers_; }
  /// Rows, columns and boxes need none.
  std::span<const Bond> bonds(int cell) const { return bonds_[cell]; }
  /// The first by which the two exclude each other, or null.
  const Bond* bond_between(Candidate one, Candidate other) const;

  std::span<const Unit> units() const { return units_; }
  /// The innies and outies, from the fewest houses on.
  std::span<const Unit> totals() const;
  /// The totals of set equivalence, which take a tenth of a second to find.
  std::span<const Unit> balances() const;
  /// The cases of the law of leftovers, whose `lines` and `regions` are here the numbers of houses.
  std::span<const Leftovers> leftovers() const;

  /// Adds the rules of the truths' houses, and those by which candidates of `involved` exclude each
  /// other. Unless `with_ties`, only cells that differ count.
  void cite(std::span<const Truth> truths, const Sheet& involved, bool with_ties,
            Citation& cites) const;

 private:
  void add_bonds();
  void add_units(const Puzzle& puzzle);
  std::vector<Unit> units_of(
      const std::function<std::vector<ImpliedSum>(const Parts&)>& find) const;
  /// Returns whether all of these groups are houses.
  bool number_houses(std::vector<int>& groups) const;

  Parts parts_;
  std::vector<int> houses_;
  Table table_;
  std::vector<Cells> members_;
  Cells givens_;
  std::vector<Cells> peers_;
  std::vector<std::vector<Bond>> bonds_;
  std::vector<Unit> units_;
  // Most hints need none of these.
  mutable std::optional<std::vector<Unit>> balances_;
  mutable std::optional<std::vector<Unit>> totals_;
  mutable std::optional<std::vector<Leftovers>> leftovers_;
};

}  // namespace ninefold::rules
