#include "rules/filters/automaton.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <utility>

namespace ninefold::rules {
namespace {

class Unrolled {
 public:
  Unrolled(const Automaton& automaton, int length, int size) : layers_(length) {
    const std::vector<std::vector<int>> reached = reach(automaton, length, size);
    // From the end backwards, states with the same future become one node. Node 0 is the end.
    std::vector<int> nodes(automaton.state_count, kBroken);
    for (const int state : reached.back())
      if (automaton.accepts(state)) nodes[state] = 0;
    for (int place = length; place-- > 1;) {
      std::map<Future, int> known;
      std::vector<int> earlier(automaton.state_count, kBroken);
      for (const int state : reached[place]) {
        Future future = future_of(automaton, {&state, 1}, place, size, nodes);
        if (future.empty()) continue;
        const auto [entry, is_new] = known.try_emplace(std::move(future), node_count_);
        if (is_new) add_node(place, entry->first);
        earlier[state] = entry->second;
      }
      nodes = std::move(earlier);
    }
    add_node(0, future_of(automaton, reached[0], 0, size, nodes));
    states_.resize(node_count_);
    std::size_t edge_count = 0;
    for (const std::vector<Edge>& layer : layers_) edge_count += layer.size();
    taken_.resize(edge_count + 1);
  }

  bool narrow(std::span<Mask> cells) {
    // Without branches, which could not be predicted: each edge is stored, and kept if it is open.
    std::fill(states_.begin(), states_.end(), 0);
    states_.back() = kReached;
    std::array<std::size_t, kMostCells + 1> ends;
    std::size_t count = ends[0] = 0;
    for (std::size_t place = 0; place < cells.size(); ++place) {
      const Mask digits = cells[place];
      for (const Edge& edge : layers_[place]) {
        const Mask is_open = states_[edge.from] & static_cast<Mask>((edge.digits & digits) != 0);
        states_[edge.to] |= is_open;
        taken_[count] = &edge;
        count += is_open;
      }
      ends[place + 1] = count;
    }
    if (states_[0] == 0) return false;
    states_[0] = kLeadsToEnd;
    for (std::size_t place = cells.size(); place-- > 0;) {
      Mask supported = 0;
      for (std::size_t i = ends[place]; i < ends[place + 1]; ++i) {
        const Edge& edge = *taken_[i];
        const Mask leads = states_[edge.to] == kLeadsToEnd ? kLeadsToEnd : 0;
        states_[edge.from] |= leads;
        supported |= edge.digits & leads;
      }
      cells[place] &= supported;
    }
    return true;
  }

 private:
  static constexpr Mask kReached = 1;
  static constexpr Mask kLeadsToEnd = 0xffff;

  struct Edge {
    int from;
    int to;
    Mask digits;
  };
  /// The nodes of the next layer that can follow, each with the digits that lead to it.
  using Future = std::vector<std::pair<int, Mask>>;

  /// The states that can be reached before each cell, and after the last.
  static std::vector<std::vector<int>> reach(const Automaton& automaton, int length, int size) {
    std::vector<std::vector<int>> reached = {automaton.starts};
    std::vector<int> seen_at(automaton.state_count, -1);
    std::vector<int> next;
    for (int place = 0; place < length; ++place) {
      next.clear();
      for (const int state : reached[place])
        for (int digit = 1; digit <= size; ++digit) automaton.moves(state, place, digit, next);
      std::vector<int>& layer = reached.emplace_back();
      for (const int state : next)
        if (std::exchange(seen_at[state], place) != place) layer.push_back(state);
    }
    return reached;
  }

  static Future future_of(const Automaton& automaton, std::span<const int> states, int place,
                          int size, std::span<const int> nodes) {
    Future moves;
    std::vector<int> next;
    for (int digit = 1; digit <= size; ++digit) {
      next.clear();
      for (const int state : states) automaton.moves(state, place, digit, next);
      for (const int state : next)
        if (nodes[state] != kBroken) moves.emplace_back(nodes[state], bit_of(digit));
    }
    std::sort(moves.begin(), moves.end());
    Future merged;
    for (const auto& [node, digit] : moves) {
      if (merged.empty() || merged.back().first != node) merged.emplace_back(node, 0);
      merged.back().second |= digit;
    }
    return merged;
  }

  void add_node(int place, const Future& future) {
    for (const auto& [to, digits] : future) layers_[place].push_back({node_count_, to, digits});
    ++node_count_;
  }

  std::vector<std::vector<Edge>> layers_;
  /// The last node is the start.
  int node_count_ = 1;
  // Room for one call of narrow().
  std::vector<Mask> states_;
  std::vector<const Edge*> taken_;
};

/// Takes a machine through the breaks between segments.
class MachineReader {
 public:
  MachineReader(StateMachine machine, std::span<const int> lengths, int size)
      : machine_(std::move(machine)), size_(size), breaks_(1) {
    for (const int length : lengths) {
      breaks_.resize(breaks_.size() + length);
      ++breaks_.back();
    }
    --breaks_.back();
  }

  int state_count() const { return static_cast<int>(machine_.moves.size()); }
  bool accepts(int state) const { return machine_.accepts[state]; }

  std::vector<int> starts() const {
    std::vector<int> states(machine_.start_count);
    for (int state = 0; state < machine_.start_count; ++state) states[state] = state;
    return after_breaks(std::move(states), 0);
  }

  void move(int state, int place, int digit, std::vector<int>& next) const {
    if (breaks_[place + 1] == 0) return follow(state, digit, next);
    std::vector<int> states;
    follow(state, digit, states);
    for (const int after : after_breaks(std::move(states), place + 1)) next.push_back(after);
  }

 private:
  void follow(int state, int symbol, std::vector<int>& next) const {
    for (const StateMachine::Move move : machine_.moves[state])
      if (move.symbol == symbol) next.push_back(move.to);
  }

  std::vector<int> after_breaks(std::vector<int> states, int place) const {
    for (int i = 0; i < breaks_[place]; ++i) {
      std::vector<int> next;
      for (const int state : states) follow(state, size_ + 1, next);
      std::sort(next.begin(), next.end());
      states.assign(next.begin(), std::unique(next.begin(), next.end()));
    }
    return states;
  }

  StateMachine machine_;
  int size_;
  /// How many breaks come before each cell, and after the last.
  std::vector<int> breaks_;
};

}  // namespace

Automaton automaton_of(StateMachine machine, std::span<const int> lengths, int size) {
  const auto reader = std::make_shared<const MachineReader>(std::move(machine), lengths, size);
  return {.state_count = reader->state_count(),
          .starts = reader->starts(),
          .moves = [reader](int state, int place, int digit,
                            std::vector<int>& next) { reader->move(state, place, digit, next); },
          .accepts = [reader](int state) { return reader->accepts(state); }};
}

Narrow read_by(std::function<Automaton()> make, std::size_t length, int size) {
  return [make = std::move(make), length, size,
          unrolled = std::make_shared<std::optional<Unrolled>>()](std::span<Mask> cells, Mask&) {
    if (!*unrolled) unrolled->emplace(make(), static_cast<int>(length), size);
    return (*unrolled)->narrow(cells);
  };
}

}  // namespace ninefold::rules
