// The strong links of a position, and where a chain over them can lead anywhere.
//
// Inside a nested chain that question is asked of thousands of positions, and most have no result.
// Sets of bits show that far sooner than the walks, which must count their nodes.
#pragma once

#include "logic/se/se_web.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH::se {

class StrongLinks {
 public:
  explicit StrongLinks(const SeTruths& web);

  /// Returns whether any chain or cycle has a result.
  bool survey(const LiveCandidates& live);

  /// A bit for each Kind of truth in which a candidate has just one other left.
  unsigned kinds(int candidate) const { return kinds_[candidate]; }
  /// Whether a walk from `start` may find something. A "no" is certain, and a "yes" is not.
  bool is_promising(Literal start, const LiveCandidates& live) const;

  /// The candidates that rule themselves out by a chain that adds at most so many tenths.
  std::vector<int> find_short_chains(const LiveCandidates& live, int tenths);

  /// The candidates of each truth whose candidates, if true, all rule out some one candidate.
  const Bits& find_converging(const LiveCandidates& live);

 private:
  template <class Visit>
  void for_each_partner(int candidate, const LiveCandidates& live, Visit visit) const;
  void close(int candidate);

  const SeTruths& web_;
  std::vector<std::uint8_t> kinds_;
  Bits linked_;
  /// What is false if a linked candidate is, by way of at least one strong link.
  BitMatrix falls_;
  /// The candidates that rule themselves out.
  Bits targets_;
  Bits unjoined_;
  /// What is false if a candidate is true.
  BitMatrix rules_out_;
  Bits common_;
  Bits converging_;
};

/// Finds X-chains, cycles and forcing chains over strong links only, which rate 6.5 to 7.0 plus
/// their length. `links` is scratch space.
void find_static_chains(const SeGraph& web, const LiveCandidates& live, StrongLinks& links,
                        Hints& hints);

}  // namespace ninefold::logic::NINEFOLD_WIDTH::se
