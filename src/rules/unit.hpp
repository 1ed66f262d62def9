// A few cells that one rule, or one total, binds together: what a person reasons about at once.
#pragma once

#include <optional>

#include "ninefold/step.hpp"
#include "rules/equation.hpp"

namespace ninefold::rules {

/// The digits of every cell. A filled cell has just its own.
using Sheet = std::array<Mask, kMostCells>;

class Unit {
 public:
  /// The digits of its cells, in their order.
  using Masks = std::span<Mask>;

  Unit(const Limit& limit, std::span<const Cells> peers);
  Unit(std::span<const Tie> ties, std::span<const Cells> peers);
  Unit(const Group& group, std::span<const Cells> peers);
  /// The filter outlives the unit.
  Unit(const Filter& filter, std::span<const Cells> peers);
  /// `cites` has the sum's rule, or the houses and rules from which it follows.
  Unit(Sum sum, Citation cites, std::span<const Cells> peers, int size);

  const std::vector<int>& cells() const { return cells_; }
  const Cells& members() const { return members_; }
  const Citation& cites() const { return cites_; }
  bool is_total() const { return !cites_.houses.empty(); }
  /// The unit's sum; null if it is no sum.
  const Sum* sum() const { return equation_ ? &sum_ : nullptr; }
  bool has_filter() const { return filter_ != nullptr; }
  /// A sum of digits that all differ.
  bool is_cage() const { return equation_ && equation_->is_cage(); }

  /// Copies the digits of its cells to the start of `space`.
  Masks read(const Sheet& sheet, Sheet& space) const;
  /// Strikes digits that are in no filling, and returns whether one may be left. For a cage,
  /// `required` has digits that it must hold. It gains those that every filling is seen to have.
  bool narrow(Masks cells, Mask& required) const;
  bool narrow(Masks cells) const {
    Mask required = 0;
    return narrow(cells, required);
  }
  /// Narrows as narrow() does, and then also tries each digit in each cell.
  bool narrow_by_trying(Masks cells, Mask required = 0) const;
  /// Whether it has a filling in which none of these cells holds the digit.
  bool can_spare(Masks cells, Mask digit, const Cells& where) const;

 private:
  void set_cells(std::vector<int> cells, std::span<const Cells> peers);
  bool separate(Masks cells) const;
  bool follow_ties(Masks cells) const;

  std::vector<int> cells_;
  Cells members_;
  Citation cites_;
  /// For each of the unit's cells, the places in `cells_` of the cells that differ from it.
  std::vector<std::vector<std::uint8_t>> apart_;
  Mask limit_ = 0xffff;
  /// The ties between places in `cells_`, each in both directions.
  std::vector<Tie> ties_;
  const Filter* filter_ = nullptr;
  Sum sum_;
  std::optional<Equation> equation_;
};

}  // namespace ninefold::rules
