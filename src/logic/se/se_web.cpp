#include "logic/se/se_web.hpp"

#include <limits>

namespace ninefold::logic::NINEFOLD_WIDTH::se {
namespace {

constexpr int kNone = -1;

void add_common_rivals(const SeGraph& web, const LiveCandidates& live, int a, int b,
                       const std::vector<int>& truths, std::vector<Hint>& found) {
  for (std::size_t i = 0; i < live.alive().size(); ++i)
    for_each_bit(live.alive()[i] & web.table.rivals(a)[i] & web.table.rivals(b)[i], i,
                 [&](int rival) { found.push_back({.result = off(rival), .truths = truths}); });
}

/// Two truths of one kind with two candidates each, which are rivals in pairs.
void add_pairs(const SeGraph& web, const LiveCandidates& live, int truth,
               std::array<std::vector<Hint>, 3>& found) {
  const int a = live.first(truth);
  const int b = live.partner(truth, a);
  const auto kind =
      static_cast<Kind>(std::find(web.truths_of[a].begin(), web.truths_of[a].end(), truth) -
                        web.truths_of[a].begin());
  for (const int c : web.rivals[a]) {
    const int other = web.truths_of[c][kind];
    if (other == truth || live.left(other) != 2 || !live.has(c)) continue;
    const int d = live.partner(other, c);
    if (!has_bit(web.table.rivals(b), d)) continue;
    const bool hidden = web.table[a].cell == web.table[c].cell;
    const bool wing = kind != kCell && !hidden;
    if (wing &&
        (kind == kBox || web.truths_of[a][crossing(kind)] != web.truths_of[c][crossing(kind)] ||
         web.truths_of[b][crossing(kind)] != web.truths_of[d][crossing(kind)]))
      continue;
    std::vector<Hint>& list = found[wing ? 2 : hidden ? 0 : 1];
    add_common_rivals(web, live, a, c, {truth, other}, list);
    add_common_rivals(web, live, b, d, {truth, other}, list);
  }
}

}  // namespace

SeTruths::SeTruths(const Board& board, const CandidateTable& candidates)
    : table(candidates),
      truths(board, candidates, {}),
      longest_overlap(
          std::max(board.layout().shape().box_rows(), board.layout().shape().box_columns())) {
  truths_of.reserve(size());
  for (int candidate = 0; candidate < size(); ++candidate) {
    const std::span<const int> own = truths.truths_of(candidate);  // cell, row, column, box
    truths_of.push_back({own[0], own[3], own[1], own[2]});
  }
}

SeGraph::SeGraph(SeTruths known) : SeTruths(std::move(known)) {
  Bits listed(words_for(size()));
  rivals.reserve(size(), 12 * size());
  for (int candidate = 0; candidate < size(); ++candidate) {
    std::fill(listed.begin(), listed.end(), 0);
    set_bit(listed, candidate);
    for (const int truth : truths_of[candidate]) {
      for (const int rival : truths.members(truth)) {
        if (!has_bit(listed, rival)) rivals.push(rival);
        set_bit(listed, rival);
      }
    }
    rivals.end_list();
  }
}

void Hints::reset(int candidates, int ceiling) {
  hints_.clear();
  index_of_.assign(2 * candidates, kNone);
  ceiling_ = ceiling;
  easiest_ = std::numeric_limits<int>::max();
}

bool Hints::would_keep(Literal result, int tenths, int nodes) const {
  if (tenths > limit()) return false;
  if (index_of_[result] == kNone) return true;
  const Hint& known = hints_[index_of_[result]];
  return std::pair(tenths, nodes) < std::pair(known.tenths, known.nodes);
}

void Hints::add(Hint hint) {
  if (!would_keep(hint.result, hint.tenths, hint.nodes)) return;
  easiest_ = std::min(easiest_, hint.tenths);
  int& index = index_of_[hint.result];
  if (index == kNone) {
    index = static_cast<int>(hints_.size());
    hints_.emplace_back();
  }
  hints_[index] = std::move(hint);
}

std::vector<Hint> Hints::take() {
  std::erase_if(hints_, [&](const Hint& hint) { return hint.tenths > limit(); });
  std::stable_sort(hints_.begin(), hints_.end(),
                   [](const Hint& a, const Hint& b) { return a.key() < b.key(); });
  return std::move(hints_);
}

int length_tenths(int nodes) {
  // The bounds run 4, 6, 8, 12, 16, 24, ...: a power of two, then one and a half times it.
  if (nodes - 2 <= 4) return 0;
  const auto length = static_cast<unsigned>(nodes - 3);
  const int power = static_cast<int>(std::bit_width(length)) - 1;
  return 2 * (power - 2) + 1 + static_cast<int>(length >> (power - 1) & 1);
}

std::vector<Hint> find_patterns(const SeGraph& web, const LiveCandidates& live,
                                const LiveCandidates& start) {
  std::vector<Hint> locked;
  std::vector<int> narrowed_to_two;
  Bits rivals;
  for (int truth = 0; truth < web.truths.size(); ++truth) {
    if (live.left(truth) < 2 || live.left(truth) == start.left(truth)) continue;
    if (live.left(truth) == 2) narrowed_to_two.push_back(truth);
    if (web.truths.is_cell(truth) || live.left(truth) > web.longest_overlap) continue;
    live.find_common_rivals(truth, rivals);
    for_each_bit(rivals,
                 [&](int rival) { locked.push_back({.result = off(rival), .truths = {truth}}); });
  }
  if (!locked.empty()) return locked;
  std::array<std::vector<Hint>, 3> pairs;
  for (const int truth : narrowed_to_two) add_pairs(web, live, truth, pairs);
  return std::move(pairs[!pairs[0].empty() ? 0 : !pairs[1].empty() ? 1 : 2]);
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH::se
