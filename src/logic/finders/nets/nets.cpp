// Nets: chains in which an inference may rest on several before it.
#include "logic/finders/nets/nets.hpp"

#include "logic/finders/finders.hpp"
#include "logic/finders/nets/net_step.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {
namespace {

constexpr std::size_t kMostBranches = 4;

std::vector<Trace> refute_each(const NetContext& context, const Sink& sink, bool locks) {
  Propagator propagator(context, locks);
  const Propagator::Mark start = propagator.mark();
  std::vector<Trace> traces;
  for (int candidate = 0; candidate < context.table.size() && !sink.out_of_time(); ++candidate) {
    if (propagator.assume(candidate)) traces.push_back(propagator.trace_contradiction(start));
    propagator.undo_to(start);
  }
  std::stable_sort(traces.begin(), traces.end(),
                   [](const Trace& a, const Trace& b) { return a.weight < b.weight; });
  return traces;
}

struct ForcingNet {
  int truth;
  int target;
  std::vector<Trace> branches;
  int weight;
};

/// For each candidate, those that it removes; none if it leads to a contradiction.
BitMatrix removals_of_each(const CandidateTable& table, Propagator& propagator) {
  const Propagator::Mark start = propagator.mark();
  const Bits all(propagator.alive().begin(), propagator.alive().end());
  BitMatrix removals(table.size());
  for (int candidate = 0; candidate < table.size(); ++candidate) {
    if (!propagator.assume(candidate))
      for (std::size_t i = 0; i < all.size(); ++i)
        removals[candidate][i] = all[i] & ~propagator.alive()[i];
    propagator.undo_to(start);
  }
  return removals;
}

ForcingNet trace_branches(int truth, int target, const TruthTable& truths, Propagator& propagator) {
  const Propagator::Mark start = propagator.mark();
  ForcingNet net = {truth, target, {}, 1};
  for (const int member : truths.members(truth)) {
    propagator.assume(member);
    net.weight += net.branches.emplace_back(propagator.trace_removal(target, start)).weight;
    propagator.undo_to(start);
  }
  return net;
}

}  // namespace

Flow find_contradictions(const Board& board, Sink& sink) {
  const CandidateTable* const table = CandidateTable::of(board);
  if (table == nullptr) return Flow::go_on;
  const TruthTable truths(board, *table, {});
  const NetContext context = {board, *table, truths};
  for (const Trace& trace : refute_each(context, sink, false)) {
    const std::string_view technique =
        sink.pick({is_chain(trace, truths) ? "contradiction-chain" : "", "contradiction-net"});
    if (sink.wants(technique))
      NINEFOLD_YIELD(sink(contradiction_step(
          context, technique,
          technique == "contradiction-chain" ? trace : lighten(context, trace))));
  }
  return Flow::go_on;
}

Flow find_forcing_nets(const Board& board, Sink& sink) {
  const CandidateTable* const table = CandidateTable::of(board);
  if (table == nullptr) return Flow::go_on;
  const TruthTable truths(board, *table, {});
  Propagator propagator({board, *table, truths}, false);
  const BitMatrix removals = removals_of_each(*table, propagator);
  const auto technique_for = [&](int truth) {
    return truths.is_cell(truth) ? "cell-forcing-net" : "house-forcing-net";
  };

  std::vector<ForcingNet> nets;
  for (int truth = 0; truth < truths.size() && !sink.out_of_time(); ++truth) {
    const std::span<const int> members = truths.members(truth);
    if (members.size() < 2 || members.size() > kMostBranches || !sink.wants(technique_for(truth)))
      continue;
    Bits targets(removals.words(), ~std::uint64_t{0});
    for (const int member : members) intersect(targets, removals[member]);
    for_each_bit(targets, [&](int target) {
      nets.push_back(trace_branches(truth, target, truths, propagator));
    });
  }
  std::stable_sort(nets.begin(), nets.end(),
                   [](const ForcingNet& a, const ForcingNet& b) { return a.weight < b.weight; });

  Bits covered(removals.words());
  for (const ForcingNet& net : nets) {
    if (has_bit(covered, net.target) || net.weight == 1 ||
        net.weight > static_cast<int>(kMostTruths))
      continue;
    set_bit(covered, net.target);
    NINEFOLD_YIELD(sink(forcing_step({board, *table, truths}, technique_for(net.truth), net.truth,
                                     net.branches, net.target)));
  }
  return Flow::go_on;
}

Flow search_dynamic_chains(const Board& board, Sink& sink, std::span<const StrongSet> sets) {
  const CandidateTable* const table = CandidateTable::of(board);
  if (table == nullptr) return Flow::go_on;
  const TruthTable truths(board, *table, sets);
  const NetContext context = {board, *table, truths};
  for (const Trace& trace : refute_each(context, sink, true)) {
    const auto fits = [&](const Trace& net) {
      return sets.empty() || !sets_in(net, truths).empty();
    };
    if (!fits(trace)) continue;
    const Trace lighter = lighten(context, trace);
    NINEFOLD_YIELD(
        sink(contradiction_step(context, sink.technique(), fits(lighter) ? lighter : trace)));
  }
  return Flow::go_on;
}

Flow find_dynamic_chains(const Board& board, Sink& sink) {
  return search_dynamic_chains(board, sink, {});
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH
