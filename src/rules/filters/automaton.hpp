// The one propagator for rules that can be checked by reading their cells in order.
//
// The automaton is unrolled into a layer of states for each cell. A pass forwards finds the states
// that the candidates reach, and a pass backwards those that also lead to the end. What is left
// are exactly the digits that the rule allows.
#pragma once

#include "grid/state_machine.hpp"
#include "rules/parts.hpp"

namespace ninefold::rules {

struct Automaton {
  /// States are numbered from 0.
  int state_count = 0;
  std::vector<int> starts = {0};
  /// Adds the states that a digit in the cell at `place` leads to.
  std::function<void(int state, int place, int digit, std::vector<int>& next)> moves;
  std::function<bool(int state)> accepts;
};

/// The state after a digit that breaks the rule.
constexpr int kBroken = -1;

/// The moves of an automaton in which `next(state, place, digit)` is the one state that follows.
template <class Next>
auto by_function(const Next& next) {
  return [next](int state, int place, int digit, std::vector<int>& states) {
    if (const int after = next(state, place, digit); after != kBroken) states.push_back(after);
  };
}

/// `lengths` are those of the segments, between which the machine reads a break.
Automaton automaton_of(StateMachine machine, std::span<const int> lengths, int size);

/// Narrows so many cells. The automaton is made and unrolled when that is first asked for, since
/// most who compile a puzzle never do. Copies share the result, and serve one thread.
Narrow read_by(std::function<Automaton()> make, std::size_t length, int size);

}  // namespace ninefold::rules
