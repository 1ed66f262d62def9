// A depth-first search that follows several branches at once. They share one stack of open states.
#pragma once

#include "search/variant/scores.hpp"
#include "search/variant/sweep.hpp"

namespace ninefold::variant {

class Branches {
 public:
  struct State {
    std::array<Mask, kSweptCells> cells;
    /// The cell of the last guess.
    int guessed;
  };

  Branches(const SweepPlan& plan, std::vector<State> open);

  bool is_over() const;
  /// Sweeps once. A branch that has failed is blamed and ends, and one that has settled is split.
  /// Returns the solutions that were reached.
  std::vector<Grid> advance(Scores& scores);

 private:
  static constexpr int kIdle = -1;

  void fill_idle_lanes();
  State state_of(int lane) const;
  void split(int lane, State state, int cell);

  const SweepPlan* plan_;
  std::vector<State> open_;
  Front front_;
  /// The cell of each lane's last guess, or kIdle.
  std::array<int, kBranches> guessed_ = {};
};

}  // namespace ninefold::variant
