// A sweep applies every rule of a small variant once, to sixteen branches of its search side by
// side. It has no branch that depends on a digit, and so takes a fifth of the time that the network
// takes for them one by one. lanes/sweep.cpp runs the plan that is made here.
#pragma once

#include <array>
#include <vector>

#include "rules/parts.hpp"

namespace ninefold::variant {

using rules::Mask;

class Network;

/// The number is the same for every CPU, so that all search in one order.
constexpr int kBranches = 16;
constexpr int kLargestSwept = 9;
constexpr int kSweptCells = kLargestSwept * kLargestSwept;

struct SweepPlan {
  /// Cells that see the same members of a group.
  struct Audience {
    std::vector<int> viewers;
    std::vector<int> unseen_members;
  };
  /// Cells whose digits differ: a house or a cage.
  struct Group {
    std::vector<int> cells;
    Mask allowed = 0;
    Mask required = 0;
    /// The sets of digits that make its total, if there are several.
    std::vector<Mask> combinations = {};
    std::vector<Audience> audiences = {};
  };
  /// Some views add up to at most so much. View c is cell c, and view kSweptCells + c is its
  /// mirror image, in which digit d is 10 - d. Any sum is two such bounds.
  struct Bound {
    /// The digits within a set differ.
    std::vector<std::vector<int>> sets;
    int most;
  };

  int size = 0;
  std::vector<rules::Tie> ties;
  std::vector<Group> groups;
  std::vector<Bound> bounds;
  /// The cells of each of those checks, in that order.
  std::vector<std::vector<int>> cells_of;

  int cell_count() const { return size * size; }
};

/// Whether a sweep can apply all of these.
bool can_sweep(const rules::Parts& parts);
/// The plan for a network of such parts, once it is deepened.
SweepPlan plan_sweep(const Network& network);

struct Front {
  using Lanes = std::array<Mask, kBranches>;

  std::array<Lanes, kSweptCells> cells = {};
  /// The number, counted from 1, of the first check that failed in the last sweep; or else 0.
  Lanes culprits = {};
  /// How many cells the last sweep narrowed.
  Lanes changes = {};

  bool operator==(const Front&) const = default;
};

}  // namespace ninefold::variant
