// A grid as exact cover, with singles propagated and changes that can be undone.
//
// A choice puts a digit in a cell. A constraint is a cell, or a digit in a house, and exactly one
// of its choices must be taken. Every choice belongs to four constraints, so naked and hidden
// singles are one rule: a constraint with one choice left takes it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "grid/geometry.hpp"

namespace ninefold {

class CoverState {
 public:
  struct Choice {
    Cell cell;
    Digit digit;
  };

  /// The first propagate() applies the givens.
  explicit CoverState(const Puzzle& puzzle);

  /// The cells come first, with their digits as options; a house's options are its places.
  int constraint_count() const { return static_cast<int>(options_.size()); }
  std::uint64_t options(int constraint) const { return options_[constraint]; }
  Choice choice(int constraint, int option) const;

  void take(Choice choice);
  void remove(Choice choice);
  /// Takes all forced choices. Returns a constraint that was left with none, if there is one.
  std::optional<int> propagate();

  std::size_t mark() const { return removed_.size(); }
  void undo_to(std::size_t mark);

  /// The cells that have one digit left.
  Grid grid() const;

 private:
  /// A constraint, and which of its options a choice is.
  struct Slot {
    int constraint;
    int option;
  };

  std::array<Slot, 4> slots_of(Choice choice) const;

  int size_;
  std::vector<std::array<Slot, 3>> house_slots_;  // by cell, for the first digit
  std::vector<Choice> first_choices_;             // by constraint; `cell` indexes `members_`
  std::vector<Cell> members_;                     // the cells of each house in turn
  std::vector<std::uint64_t> options_;
  std::vector<Choice> removed_;
  std::vector<int> forced_;
  std::optional<int> emptied_;
};

}  // namespace ninefold
