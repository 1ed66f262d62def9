// The last resort. Under an assumption, further candidates are assumed in turn, and each that leads
// to a contradiction is removed, until the first assumption fails too. The propagator's trace then
// keeps only the refutations that were used.
#include <functional>
#include <numeric>

#include "logic/finders/finders.hpp"
#include "logic/finders/impossible/impossible.hpp"
#include "logic/finders/nets/net_step.hpp"
#include "logic/finders/nets/nets.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {
namespace {

// A refutation costs milliseconds, so the lightest is picked from only a few.
constexpr std::size_t kRefutationsToCompare = 3;
// Bounds a step on a larger grid to some seconds.
constexpr std::int64_t kMostTrialsOnLargeGrids = 3'000'000;

class NestedSearch {
 public:
  NestedSearch(const NetContext& context, const Sink& sink)
      : propagator_(context, true),
        sink_(sink),
        trials_left_(context.board.size() <= 9 ? INT64_MAX : kMostTrialsOnLargeGrids),
        candidates_(context.table.size()) {
    // An assumption that removes much is the likeliest to fail.
    std::vector<std::size_t> reach(candidates_.size());
    std::iota(candidates_.begin(), candidates_.end(), 0);
    const Propagator::Mark start = propagator_.mark();
    for (const int candidate : candidates_) {
      propagator_.assume(candidate);
      reach[candidate] = propagator_.removed_since(start);
      propagator_.undo_to(start);
    }
    std::stable_sort(candidates_.begin(), candidates_.end(),
                     [&](int a, int b) { return reach[a] > reach[b]; });
  }

  /// Those that remove the most come first.
  const std::vector<int>& candidates() const { return candidates_; }

  /// Tries the suspects in their order, and tells `acquit` of those that hold out. The lightest
  /// refutations come first.
  std::vector<Trace> run(
      std::span<const int> suspects, std::size_t wanted,
      const std::function<void(int)>& acquit = [](int) {}) {
    std::vector<Trace> traces;
    for (int depth = 2; depth <= kDeepest && traces.empty(); ++depth) {
      for (auto suspect = suspects.begin(); suspect != suspects.end() && traces.size() < wanted;
           ++suspect) {
        if (std::optional<Trace> trace = refute(*suspect, depth, candidates_)) {
          traces.push_back(depth == 2 ? prune(std::move(*trace)) : std::move(*trace));
        } else {
          acquit(*suspect);
        }
      }
    }
    std::stable_sort(traces.begin(), traces.end(),
                     [](const Trace& a, const Trace& b) { return a.weight < b.weight; });
    return traces;
  }

 private:
  std::optional<Trace> refute(int candidate, int depth, std::span<const int> trials,
                              Bits* harmless = nullptr) {
    if (--trials_left_ < 0 || (depth > 1 && sink_.out_of_time())) return std::nullopt;
    const Propagator::Mark start = propagator_.mark();
    bool contradiction = propagator_.assume(candidate);
    for (int inner = 1; inner < depth && !contradiction; ++inner)
      contradiction = refute_all(inner, trials);
    std::optional<Trace> trace;
    if (contradiction) {
      trace = propagator_.trace_contradiction(start);
    } else if (harmless != nullptr) {
      unite(*harmless, propagator_.placed());
    }
    propagator_.undo_to(start);
    return trace;
  }

  /// Goes round until a whole turn removes nothing. Returns whether a contradiction arose.
  bool refute_all(int depth, std::span<const int> trials) {
    // What a harmless assumption places is harmless too, until something changes.
    Bits harmless(propagator_.alive().size());
    for (std::size_t i = 0, idle = 0; idle < trials.size(); i = (i + 1) % trials.size(), ++idle) {
      if (!propagator_.is_open(trials[i]) || has_bit(harmless, trials[i])) continue;
      std::optional<Trace> trace = refute(trials[i], depth, trials, &harmless);
      if (!trace) continue;
      if (propagator_.rule_out(trials[i], std::make_shared<const Trace>(std::move(*trace))))
        return true;
      std::fill(harmless.begin(), harmless.end(), 0);
      idle = 0;
    }
    return false;
  }

  static std::vector<int> inner_assumptions(const Trace& trace) {
    std::vector<int> used;
    for (const Inference& inference : trace.inferences)
      if (inference.kind == Inference::Kind::refuted) used.push_back(inference.candidate);
    return used;
  }

  /// A refutation that was used may still be one that the others can do without.
  Trace prune(Trace trace) {
    for (const int doubtful : inner_assumptions(trace)) {
      std::vector<int> others = inner_assumptions(trace);
      if (std::erase(others, doubtful) == 0) continue;
      std::optional<Trace> without = refute(trace.inferences[0].candidate, 2, others);
      if (without && without->weight < trace.weight) trace = std::move(*without);
    }
    return trace;
  }

  Propagator propagator_;
  const Sink& sink_;
  std::int64_t trials_left_;
  std::vector<int> candidates_;
};

Flow offer_all(const NetContext& context, Sink& sink, std::span<const Trace> traces) {
  for (const Trace& trace : traces)
    NINEFOLD_YIELD(sink(contradiction_step(context, sink.technique(), lighten(context, trace))));
  return Flow::go_on;
}

}  // namespace

Flow find_nested_chains(const Board& board, Sink& sink) {
  const CandidateTable* const table = CandidateTable::of(board);
  if (table == nullptr) return Flow::go_on;
  const TruthTable truths(board, *table, board.derived<tridagon_sets>());
  const NetContext context = {board, *table, truths};
  NestedSearch search(context, sink);
  return offer_all(
      context, sink,
      search.run(search.candidates(), sink.exhaustive() ? table->size() : kRefutationsToCompare));
}

/// A variant that needs these has hundreds of candidates left, so the removal that settles the most
/// is sought first. A candidate that has held out before is likely to be true, and waits.
Flow find_nested_rule_nets(const Board& board, Sink& sink) {
  const CandidateTable* const table = CandidateTable::without_ties(board);
  if (table == nullptr) return Flow::go_on;
  const TruthTable truths = truths_with_units(board, *table);
  const NetContext context = {board, *table, truths};
  NestedSearch search(context, sink);
  std::map<Candidate, int>& acquittals = board.layout().acquittals;
  const std::vector<int> choices = choices_beside(context);
  std::vector<int> suspects = search.candidates();
  const auto rank = [&](int one) { return std::pair(acquittals[(*table)[one]], choices[one]); };
  std::stable_sort(suspects.begin(), suspects.end(),
                   [&](int a, int b) { return rank(a) < rank(b); });
  return offer_all(context, sink,
                   search.run(suspects, sink.exhaustive() ? kRefutationsToCompare : 1,
                              [&](int one) { ++acquittals[(*table)[one]]; }));
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH
