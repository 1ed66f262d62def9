#include "search/variant/branches.hpp"

#include <algorithm>
#include <utility>

#include "search/lanes.hpp"

namespace ninefold::variant {
namespace {

/// After a sweep that narrows no more cells than this, a guess says more than another sweep would.
constexpr int kChangesOfASettledBranch = 8;

/// The digit furthest from the middle. Both it and its absence narrow the sums most.
Mask outermost(Mask digits, int size) {
  const int low = rules::lowest(digits);
  const int high = rules::highest(digits);
  return rules::bit_of(size - high < low - 1 ? high : low);
}

}  // namespace

Branches::Branches(const SweepPlan& plan, std::vector<State> open)
    : plan_(&plan), open_(std::move(open)) {
  guessed_.fill(kIdle);
}

bool Branches::is_over() const {
  return open_.empty() && std::count(guessed_.begin(), guessed_.end(), kIdle) == kBranches;
}

std::vector<Grid> Branches::advance(Scores& scores) {
  fill_idle_lanes();
  lanes::sweep(*plan_, front_);
  std::vector<Grid> solutions;
  for (int lane = 0; lane < kBranches; ++lane) {
    if (guessed_[lane] == kIdle) continue;
    if (const int culprit = front_.culprits[lane]; culprit != 0) {
      scores.blame(std::exchange(guessed_[lane], kIdle), plan_->cells_of[culprit - 1]);
    } else if (front_.changes[lane] <= kChangesOfASettledBranch) {
      const State state = state_of(lane);
      if (const int cell = scores.best_cell(state.cells.data()); cell >= 0) {
        split(lane, state, cell);
      } else if (front_.changes[lane] == 0) {  // only then has every check seen the full grid
        solutions.push_back(grid_of(std::span(state.cells).first(plan_->cell_count())));
        guessed_[lane] = kIdle;
      }
    }
  }
  return solutions;
}

void Branches::fill_idle_lanes() {
  for (int lane = 0; lane < kBranches && !open_.empty(); ++lane) {
    if (guessed_[lane] != kIdle) continue;
    for (int cell = 0; cell < kSweptCells; ++cell)
      front_.cells[cell][lane] = open_.back().cells[cell];
    guessed_[lane] = open_.back().guessed;
    open_.pop_back();
  }
}

Branches::State Branches::state_of(int lane) const {
  State state = {.cells = {}, .guessed = guessed_[lane]};
  for (int cell = 0; cell < kSweptCells; ++cell) state.cells[cell] = front_.cells[cell][lane];
  return state;
}

void Branches::split(int lane, State state, int cell) {
  const Mask digit = outermost(state.cells[cell], plan_->size);
  front_.cells[cell][lane] = digit;
  state.cells[cell] &= ~digit;
  state.guessed = guessed_[lane] = cell;
  open_.push_back(state);
}

}  // namespace ninefold::variant
