// The rules as constraints, which the engines and the writers share. There is a 0/1 variable for
// each candidate, and every constraint says that exactly one of its variables is 1.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "grid/geometry.hpp"
#include "ninefold/puzzle.hpp"

namespace ninefold::models {

class Model {
 public:
  /// A cell holds one digit; a row, a column and a box hold each digit once.
  static constexpr int kGroups = 4;

  struct Variable {
    Cell cell;
    Digit digit;
    /// One from each group.
    std::array<int, kGroups> constraints;
  };

  /// Candidates that the givens rule out get no variable.
  explicit Model(const Puzzle& puzzle);

  const Geometry& geometry() const { return geometry_; }
  int variable_count() const { return static_cast<int>(variables_.size()); }
  const Variable& variable(int index) const { return variables_[index]; }

  /// The cells in order, then the digits of each house in order.
  int constraint_count() const { return kGroups * geometry_.shape().cell_count(); }
  /// A constraint's variables, ascending. Without any, the puzzle has no solution.
  std::span<const int> members(int constraint) const {
    return {members_.data() + starts_[constraint], members_.data() + starts_[constraint + 1]};
  }

  /// The heuristic objective, to be minimised: a candidate with few rivals is likely to be true.
  int cost(int variable) const;

  /// Whether setting exactly these variables meets every constraint.
  bool is_solution(std::span<const int> chosen) const;
  Grid grid_of(std::span<const int> chosen) const;

 private:
  Geometry geometry_;
  std::vector<Variable> variables_;
  std::vector<int> starts_;  // where each constraint begins in members_
  std::vector<int> members_;
};

}  // namespace ninefold::models
