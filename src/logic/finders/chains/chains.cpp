// Alternating inference chains and loops. X-chains, XY-chains and the rest are the same search,
// in a graph with fewer or more kinds of link.
#include "logic/finders/chains/chains.hpp"

#include <deque>
#include <map>
#include <set>
#include <tuple>

#include "logic/finders/chains/chain_step.hpp"
#include "logic/finders/chains/chain_text.hpp"
#include "logic/finders/finders.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {
namespace {

/// The checker weighs no more at once.
constexpr int kMostRulesOfAChain = 3;
// Longer than any chain that is worth reading, and within the limit on truths.
constexpr std::size_t kMostLinks = 20;
// Most positions have a chain this short, and a first look for one is cheap.
constexpr std::size_t kUsualLinks = 4;

struct Ranked {
  ChainFinding finding;
  const LinkGraph* graph;
  int weight;
  int target_count = 0;

  Ranked(ChainFinding found, const LinkGraph& in)
      : finding(std::move(found)), graph(&in), weight(weight_of(finding.chain, in)) {
    for (const std::uint64_t word : finding.targets) target_count += count_bits(word);
  }
  auto key() const {
    return std::tuple(finding.revisits, weight, finding.chain.size(), -target_count);
  }
  bool operator<(const Ranked& other) const { return key() < other.key(); }
};

/// Supposes each candidate true, and walks until two true nodes are rivals. The chain between them
/// is found from both its ends at once, so the walk goes only half its length.
void find_shortest(const LinkGraph& graph, const Sink& sink, std::size_t longest,
                   std::vector<Ranked>& best) {
  Walk walk(graph);
  const auto consider = [&](Chain chain, const Chain& rest) {
    chain.insert(chain.end(), rest.begin(), rest.end());
    std::optional<ChainFinding> finding;
    if (closes(chain, graph)) finding = judge(chain, true, graph, sink);
    if (!finding) finding = judge(chain, false, graph, sink);
    if (!finding) return;
    longest = finding->chain.size();
    Ranked ranked(std::move(*finding), graph);
    if (best.empty() || ranked < best[0]) best = {std::move(ranked)};
  };
  for (int target = 0; target < graph.table().size() && !sink.out_of_time(); ++target) {
    walk.start_from_true(target);
    for (std::size_t links = 1; 2 * links - 1 <= longest; ++links) {
      const std::span<const int> ends = walk.advance();
      if (ends.empty()) break;
      for (const int end : ends) {
        if (links == 1 && has_bit(graph.weak(target), end)) consider(walk.chain_to(end), {});
        const BitRow weak = graph.weak(end);
        for (std::size_t i = 0; i < weak.size(); ++i) {
          for_each_bit(weak[i] & walk.true_row()[i], i, [&](int other) {
            const std::size_t other_links = walk.links_to(other);
            if (links + other_links <= longest && (other_links < links || other < end))
              consider(walk.chain_to(end), reversed(walk.chain_to(other)));
          });
        }
      }
    }
  }
}

/// Of one technique's findings: the shortest for each candidate, and those that no other outdoes.
void keep_worthwhile(std::vector<Ranked> findings, std::vector<Ranked>& kept) {
  std::stable_sort(findings.begin(), findings.end(), [](const Ranked& a, const Ranked& b) {
    return a.target_count > b.target_count;
  });
  std::set<Bits> widest;
  for (const Ranked& ranked : findings)
    if (!ranked.finding.revisits &&
        std::none_of(widest.begin(), widest.end(),
                     [&](const Bits& other) { return is_subset(ranked.finding.targets, other); }))
      widest.insert(ranked.finding.targets);
  std::stable_sort(findings.begin(), findings.end());
  Bits covered(findings[0].finding.targets.size());
  for (Ranked& ranked : findings) {
    if (is_subset(ranked.finding.targets, covered) && !widest.contains(ranked.finding.targets))
      continue;
    unite(covered, ranked.finding.targets);
    kept.push_back(std::move(ranked));
  }
}

class Survey {
 public:
  explicit Survey(const Sink& sink) : sink_(sink) {}

  /// The shortest chain between every two nodes that have a rival in common, or are rivals.
  void add(const LinkGraph& graph) {
    Walk walk(graph);
    for_each_bit(graph.linked(), [&](int start) {
      if (sink_.out_of_time()) return;
      Bits rivals(graph.singles().begin(), graph.singles().end());
      intersect(rivals, graph.weak(start));
      Bits useful(graph.weak(start).begin(), graph.weak(start).end());
      for_each_bit(rivals, [&](int rival) { unite(useful, graph.weak(rival)); });
      walk.start_from_false(start);
      for (std::size_t links = 1; links <= kMostLinks; ++links) {
        const std::span<const int> ends = walk.advance();
        if (ends.empty()) break;
        for (const int end : ends) {
          if (end < start || !has_bit(useful, end)) continue;
          const Chain chain = walk.chain_to(end);
          consider(judge(chain, false, graph, sink_), graph);
          if (closes(chain, graph)) consider(judge(chain, true, graph, sink_), graph);
        }
      }
    });
  }

  std::vector<Ranked> worthwhile() {
    std::vector<Ranked> kept;
    for (auto& [technique, by_targets] : best_) {
      std::vector<Ranked> findings;
      for (auto& entry : by_targets) findings.push_back(std::move(entry.second));
      keep_worthwhile(std::move(findings), kept);
    }
    std::stable_sort(kept.begin(), kept.end());
    return kept;
  }

 private:
  void consider(std::optional<ChainFinding> finding, const LinkGraph& graph) {
    if (!finding) return;
    Ranked ranked(std::move(*finding), graph);
    std::map<Bits, Ranked>& known = best_[ranked.finding.technique];
    const auto same = known.find(ranked.finding.targets);
    if (same == known.end()) {
      known.emplace(ranked.finding.targets, ranked);
    } else if (ranked < same->second) {
      same->second = std::move(ranked);
    }
  }

  const Sink& sink_;
  std::map<std::string_view, std::map<Bits, Ranked>> best_;
};

}  // namespace

Flow search_chains(const Board& board, Sink& sink, std::span<const LinkChoice> choices) {
  const CandidateTable* const table = CandidateTable::of(board);
  if (table == nullptr) return Flow::go_on;
  std::deque<LinkGraph> graphs;
  for (const LinkChoice& choice : choices) graphs.emplace_back(board, *table, choice);

  // The quick search meets a loop only by chance.
  std::vector<Ranked> found;
  if (sink.exhaustive() || sink.technique().ends_with("-loop")) {
    Survey survey(sink);
    for (const LinkGraph& graph : graphs) survey.add(graph);
    found = survey.worthwhile();
  } else {
    const std::size_t longest = sink.bounds().size != 0 ? sink.bounds().size : kMostLinks;
    for (const std::size_t limit : {std::min(kUsualLinks, longest), longest})
      if (found.empty())
        for (const LinkGraph& graph : graphs) find_shortest(graph, sink, limit, found);
  }
  for (const Ranked& ranked : found) {
    const auto uses_a_rule = [&](const StrongLink& link) {
      return link.kind == StrongLink::Kind::set && ranked.graph->sets()[link.source].rule;
    };
    const Chain& chain = ranked.finding.chain;
    if (std::count_if(chain.begin(), chain.end(), uses_a_rule) > kMostRulesOfAChain) continue;
    Step step = step_of(ranked.finding, *ranked.graph);
    if (step.truths.size() <= kMostTruths) NINEFOLD_YIELD(sink(std::move(step)));
  }
  return Flow::go_on;
}

Flow find_chains(const Board& board, Sink& sink) {
  // A richer graph holds the poorer ones' chains, but may hide them behind shorter chains of its
  // own.
  std::vector<LinkChoice> graphs;
  const auto needs = [&](std::initializer_list<std::string_view> names) {
    return (sink.exhaustive() || graphs.empty()) && !sink.pick(names).empty();
  };
  if (needs({"grouped-aic", "grouped-loop"})) graphs.push_back({.groups = true});
  if (needs({"aic", "continuous-loop"})) graphs.emplace_back();
  const bool x_chains = needs({"x-chain"});
  if (needs({"xy-chain"})) graphs.push_back({.houses = false, .within_cells = false});
  if (x_chains) graphs.push_back({.cells = false, .within_cells = false});
  return search_chains(board, sink, graphs);
}

Flow find_als_chains(const Board& board, Sink& sink) {
  std::vector<LinkChoice> graphs;
  if (!sink.pick({"als-aic", "als-loop"}).empty())
    graphs.push_back({.groups = true, .almost_locked = true});
  if (sink.wants("als-chain") && (sink.exhaustive() || graphs.empty()))
    graphs.push_back({.houses = false, .almost_locked = true, .within_cells = false});
  return search_chains(board, sink, graphs);
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH
