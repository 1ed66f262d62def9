#include "logic/se/se_links.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH::se {

StrongLinks::StrongLinks(const SeTruths& web)
    : web_(web), kinds_(web.size()), falls_(web.size()), rules_out_(web.size()) {}

template <class Visit>
void StrongLinks::for_each_partner(int candidate, const LiveCandidates& live, Visit visit) const {
  for_each_bit(kinds_[candidate], 0,
               [&](int kind) { visit(live.partner(web_.truths_of[candidate][kind], candidate)); });
}

bool StrongLinks::survey(const LiveCandidates& live) {
  const BitRow alive = live.alive();
  linked_.assign(alive.size(), 0);
  std::fill(kinds_.begin(), kinds_.end(), 0);
  for_each_bit(alive, [&](int candidate) {
    unsigned kinds = 0;
    for (int kind = 0; kind < kKindCount; ++kind)
      kinds |= static_cast<unsigned>(live.left(web_.truths_of[candidate][kind]) == 2) << kind;
    kinds_[candidate] = kinds;
    linked_[candidate / 64] |= std::uint64_t{kinds != 0} << candidate % 64;
  });
  for_each_bit(linked_, [&](int candidate) {
    const std::span<std::uint64_t> falls = falls_[candidate];
    std::fill(falls.begin(), falls.end(), 0);
    for_each_partner(candidate, live,
                     [&](int partner) { unite(falls, web_.table.rivals(partner)); });
  });
  targets_.assign(alive.size(), 0);
  for_each_bit(linked_, [&](int candidate) {
    close(candidate);
    const BitRow falls = falls_[candidate];
    const BitRow rivals = web_.table.rivals(candidate);
    for (std::size_t i = 0; i < alive.size(); ++i) targets_[i] |= falls[i] & rivals[i] & alive[i];
  });
  return any_bit(targets_);
}

/// The rows of earlier candidates are closed already, and so bring all that follows from them.
void StrongLinks::close(int candidate) {
  const std::span<std::uint64_t> falls = falls_[candidate];
  unjoined_ = linked_;
  clear_bit(unjoined_, candidate);
  for (std::size_t word = 0; word < falls.size();) {
    const std::uint64_t waiting = falls[word] & unjoined_[word];
    if (waiting == 0) {
      ++word;
      continue;
    }
    const int other = static_cast<int>(word) * 64 + std::countr_zero(waiting);
    const BitRow more = falls_[other];
    const std::uint64_t closed = other < candidate ? ~std::uint64_t{0} : 0;
    clear_bit(unjoined_, other);
    for (std::size_t i = 0; i < falls.size(); ++i) {
      falls[i] |= more[i];
      unjoined_[i] &= ~(more[i] & closed);
    }
    word = 0;
  }
}

bool StrongLinks::is_promising(Literal start, const LiveCandidates& live) const {
  const int candidate = candidate_of(start);
  bool promising = is_on(start) && has_bit(targets_, candidate);
  for_each_partner(candidate, live, [&](int partner) {
    // A chain that makes it true rules out its partner. A cycle passes through its partner, and
    // from there to a rival of what it removes.
    promising |= is_on(start) ? meet(falls_[partner], targets_) : has_bit(targets_, partner);
  });
  return promising;
}

/// A breadth-first search from each target, with all the nodes of one depth in a set.
std::vector<int> StrongLinks::find_short_chains(const LiveCandidates& live, int tenths) {
  std::vector<int> found;
  if (!survey(live)) return found;
  if (length_tenths(2 * web_.size() + 2) <= tenths) {  // no chain is too long
    for_each_bit(targets_, [&](int target) { found.push_back(target); });
    return found;
  }
  Bits fallen;
  Bits front(linked_.size());
  for_each_bit(targets_, [&](int target) {
    fallen.assign(web_.table.rivals(target).begin(), web_.table.rivals(target).end());
    unjoined_ = linked_;
    for (int nodes = 4; length_tenths(nodes) <= tenths && meet(fallen, unjoined_); nodes += 2) {
      for (std::size_t i = 0; i < front.size(); ++i) {
        front[i] = fallen[i] & unjoined_[i];
        unjoined_[i] &= ~front[i];
      }
      for_each_bit(front, [&](int candidate) {
        for_each_partner(candidate, live,
                         [&](int partner) { unite(fallen, web_.table.rivals(partner)); });
      });
      if (has_bit(fallen, target)) return found.push_back(target);
    }
  });
  return found;
}

const Bits& StrongLinks::find_converging(const LiveCandidates& live) {
  survey(live);
  for_each_bit(live.alive(), [&](int candidate) {
    const BitRow rivals = web_.table.rivals(candidate);
    const std::span<std::uint64_t> row = rules_out_[candidate];
    std::copy_n(rivals.begin(), row.size(), row.begin());
    for (std::size_t i = 0; i < row.size(); ++i)
      for_each_bit(rivals[i] & linked_[i], i, [&](int rival) { unite(row, falls_[rival]); });
  });
  converging_.assign(linked_.size(), 0);
  for (int truth = 0; truth < web_.truths.size(); ++truth) {
    if (live.left(truth) < 2) continue;
    common_.assign(live.alive().begin(), live.alive().end());
    for (const int member : web_.truths.members(truth))
      if (live.has(member)) intersect(common_, rules_out_[member]);
    if (!any_bit(common_)) continue;
    for (const int member : web_.truths.members(truth)) set_bit(converging_, member);
  }
  return converging_;
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH::se
