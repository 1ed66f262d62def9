// A sum, made ready to strike candidates: its cells are sorted into sets whose digits differ.
#pragma once

#include "rules/parts.hpp"

namespace ninefold::rules {

class Equation {
 public:
  /// A run of cells() whose digits differ, and that have one weight.
  struct Set {
    int end;
    int weight;
  };

  /// `peers` are the cells that each cell is known to differ from.
  Equation(const Sum& sum, std::span<const Cells> peers, int size);

  /// The sum's cells, in the order in which narrow() takes them.
  const std::vector<int>& cells() const { return cells_; }
  const std::vector<Set>& sets() const { return sets_; }
  int total() const { return total_; }
  /// Whether its digits all differ and count once, as in a cage.
  bool is_cage() const { return is_cage_; }

  /// Strikes digits that cannot make the total, and returns whether it may still be made. Where
  /// each cell has one digit, that answer is exact, provided that peers do differ.
  bool narrow(std::span<Mask> cells) const;
  /// Narrows a cage as narrow() does. `required` has the digits that the cage must hold, and gains
  /// those that follow.
  bool narrow_cage(std::span<Mask> cells, Mask& required) const;
  /// Bounds on what the cells can add up to, whatever the total.
  std::pair<int, int> reach(std::span<const Mask> cells) const;

 private:
  struct Open {
    Mask* digits;
    int weight;
    int set;
  };

  /// The digits that a set takes for its least total, and in mirror image for its greatest.
  struct Extremes {
    unsigned low;
    unsigned high;
  };

  std::pair<int, int> reach(std::span<const Mask> cells, std::span<Extremes> extremes) const;
  bool narrow_by_bounds(std::span<Mask> cells) const;
  static bool narrow_two(Open first, Open second, int total);
  static bool narrow_three(std::span<const Open, 3> open, int total);

  std::vector<int> cells_;
  std::vector<Set> sets_;
  int total_;
  int size_;
  bool is_cage_;
  bool has_unit_weights_ = true;
};

}  // namespace ninefold::rules
