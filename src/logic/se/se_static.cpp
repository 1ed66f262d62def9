// The scale's chains over strong links only: from a candidate to its opposite, or round to itself.
#include <utility>

#include "logic/se/se_links.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH::se {
namespace {

struct Mode {
  bool houses;
  bool cells;
  int cycle_tenths;
  int chain_tenths;  // 0 if it has none
  int precedence;
};

constexpr std::array<Mode, 3> kModes = {
    {{true, false, 65, 66, 2}, {false, true, 65, 0, 3}, {true, true, 70, 70, 4}}};

class StaticSearch {
 public:
  StaticSearch(const SeGraph& web, const LiveCandidates& live, const StrongLinks& links,
               Hints& hints)
      : web_(web),
        hints_(hints),
        live_(live),
        links_(links),
        visits_(2 * web.size()),
        reached_by_(2 * web.size()),
        queue_(2 * web.size() + 1),
        ways_(web.rivals.item_count() + 1) {
    for_each_bit(live.alive(), [&](int candidate) {
      for (const Literal start : {on(candidate), off(candidate)})
        if (links.is_promising(start, live)) starts_.push_back(start);
    });
  }

  void run(const Mode& mode) {
    mode_ = mode;
    kinds_ = (mode.cells ? 1U << kCell : 0) | (mode.houses ? (1U << kKindCount) - (1U << kBox) : 0);
    ways_of_.assign(web_.size(), {});
    ways_end_ = ways_.data();
    for (const Literal start : starts_) {
      const bool linked = is_linked(candidate_of(start));
      const bool has_chains = mode.chain_tenths != 0;
      if (is_on(start) ? (linked || has_chains) && ways_from(candidate_of(start)).size() >= 2
                       : linked && has_chains)
        walk(start);
    }
  }

 private:
  struct Visit {
    Literal literal = 0;
    Literal parent = 0;
    int truth = 0;
    int nodes = 0;
  };

  /// A false candidate leads on only if it has a strong link.
  bool is_linked(int candidate) const { return (links_.kinds(candidate) & kinds_) != 0; }

  /// The rivals that lead on. They are listed when first asked for.
  std::span<const int> ways_from(int candidate) {
    std::span<const int>& ways = ways_of_[candidate];
    if (ways.data() != nullptr) return ways;
    const int* const first = ways_end_;
    for (const int rival : web_.rivals_of(candidate, mode_.cells)) {
      *ways_end_ = rival;
      ways_end_ += static_cast<int>(is_linked(rival));
    }
    return ways = {first, ways_end_};
  }

  bool is_rival(int a, int b) const {
    return has_bit(web_.table.rivals(a), b) &&
           (mode_.cells || web_.table[a].value == web_.table[b].value);
  }

  void walk(Literal start) {
    const int source = candidate_of(start);
    const bool seeks_cycles = is_on(start) && is_linked(source);
    bool seeks_chain = mode_.chain_tenths != 0;
    // Without a branch, which could not be predicted: a known literal is written over by the next.
    Visit* end = queue_.data();
    const auto reach = [&end, walk = ++walks_,
                        reached_by = reached_by_.data()](const Visit& visit) {
      const bool is_new = std::exchange(reached_by[visit.literal], walk) != walk;
      *end = visit;
      end += static_cast<int>(is_new);
      return is_new;
    };
    reach({start, start, -1, 1});
    for (const Visit* next = queue_.data(); next != end && (seeks_chain || seeks_cycles); ++next) {
      const Literal literal = next->literal;
      visits_[literal] = *next;
      const int candidate = candidate_of(literal);
      const int nodes = next->nodes + 1;
      if ((seeks_cycles ? mode_.cycle_tenths : mode_.chain_tenths) + length_tenths(nodes) >
          hints_.limit())
        return;
      if (!is_on(literal)) {
        for (unsigned kinds = links_.kinds(candidate) & kinds_; kinds != 0; kinds &= kinds - 1) {
          const int truth = web_.truths_of[candidate][std::countr_zero(kinds)];
          const int partner = live_.partner(truth, candidate);
          const bool is_new = reach({on(partner), literal, truth, nodes});
          if (partner != source || !is_new || !seeks_chain) continue;
          visits_[on(source)] = end[-1];
          report(on(source), on(source), mode_.chain_tenths, nodes);
          return;
        }
        continue;
      }
      if (seeks_chain && is_on(start) && is_rival(candidate, source)) {
        seeks_chain = false;
        report(off(source), literal, mode_.chain_tenths, nodes);
      }
      if (seeks_cycles && literal != start) close_cycles(start, literal);
      for (const int rival : ways_from(candidate)) reach({off(rival), literal, -1, nodes});
    }
  }

  void report(Literal result, Literal last, int tenths, int nodes, int closing_truth = -1) {
    tenths += length_tenths(nodes);
    if (!hints_.would_keep(result, tenths, nodes)) return;
    Hint hint = {tenths, nodes, mode_.precedence, result, {}, static_cast<std::uint64_t>(nodes)};
    if (closing_truth >= 0) hint.truths.push_back(closing_truth);
    for (Literal literal = last;; literal = visits_[literal].parent) {
      if (visits_[literal].truth >= 0) hint.truths.push_back(visits_[literal].truth);
      hint.identity = hint.identity * 1'000'003 + literal;
      if (visits_[literal].parent == literal) break;
    }
    hints_.add(std::move(hint));
  }

  /// A cycle removes what lies outside its cells and sees a true and a false node of its own digit.
  void close_cycles(Literal start, Literal last) {
    for (unsigned kinds = links_.kinds(candidate_of(start)) & kinds_; kinds != 0;
         kinds &= kinds - 1) {
      const int truth = web_.truths_of[candidate_of(start)][std::countr_zero(kinds)];
      const int partner = live_.partner(truth, candidate_of(start));
      if (!is_rival(candidate_of(last), partner)) continue;
      cycle_ = {off(partner)};
      for (Literal literal = last; literal != start; literal = visits_[literal].parent)
        cycle_.push_back(literal);
      if (std::count(cycle_.begin(), cycle_.end(), cycle_[0]) > 1) continue;
      cycle_.push_back(start);

      for (Bits& row : seen_) row.assign(live_.alive().size(), 0);
      CellSet cells;
      for (const Literal literal : cycle_) {
        unite(seen_[is_on(literal) ? 1 : 0], web_.table.rivals(candidate_of(literal)));
        cells.add(cell_of(web_.table[candidate_of(literal)]));
      }
      intersect(seen_[0], seen_[1]);
      intersect(seen_[0], live_.alive());
      for_each_bit(seen_[0], [&](int target) {
        if (!cells.has(cell_of(web_.table[target])))
          report(off(target), last, mode_.cycle_tenths, static_cast<int>(cycle_.size()), truth);
      });
    }
  }

  const SeGraph& web_;
  Hints& hints_;
  const LiveCandidates& live_;
  const StrongLinks& links_;
  std::vector<Literal> starts_;
  Mode mode_ = {};
  unsigned kinds_ = 0;
  int walks_ = 0;
  std::vector<Visit> visits_;
  std::vector<int> reached_by_;  // the last walk that came here
  std::vector<Visit> queue_;
  std::vector<int> ways_;
  int* ways_end_ = nullptr;
  std::vector<std::span<const int>> ways_of_;
  std::vector<Literal> cycle_;
  std::array<Bits, 2> seen_;
};

}  // namespace

void find_static_chains(const SeGraph& web, const LiveCandidates& live, StrongLinks& links,
                        Hints& hints) {
  if (!links.survey(live)) return;
  StaticSearch search(web, live, links, hints);
  for (const Mode& mode : kModes)
    if (mode.cycle_tenths <= hints.limit()) search.run(mode);
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH::se
