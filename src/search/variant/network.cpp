// Builds the network. propagation.cpp runs it.
#include "search/variant/network.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "rules/implied.hpp"

namespace ninefold::variant {
namespace {

using rules::Cells;

constexpr int kLargestImpliedSum = 11;
constexpr std::size_t kMostImpliedSums = 200;
constexpr int kLargestLeftovers = 6;
// An optional check is judged after this many runs, and kept if one in so many gains something.
constexpr std::uint32_t kRunsToJudge = 200;
constexpr std::uint32_t kRunsPerGain = 30;
constexpr std::uint32_t kReviewsToRetry = 16;

std::vector<int> list_of(const Cells& cells) {
  std::vector<int> list;
  list.reserve(cells.size());
  for (const Cell cell : cells) list.push_back(cell.index);
  return list;
}

/// Each cell's peers, including the cells that a tie or an implied house makes differ from it.
/// Equal cells share their peers.
std::vector<Cells> all_peers(const rules::Parts& parts) {
  std::vector<Cells> peers = rules::peers_in(parts);
  const auto join = [&](int cell, const Cells& others) {
    peers[cell] |= others - Cell(cell);
    for (const Cell other : others - Cell(cell)) peers[other.index].add(Cell(cell));
  };
  for (const rules::Group& group : parts.groups)
    for (std::size_t i = 0; group.is_implied && i < group.cells.size(); ++i)
      join(group.cells[i], rules::set_of(group.cells));
  for (const rules::Tie& tie : parts.ties) {
    bool may_agree = false;
    bool may_differ = false;
    for (int value = 1; value <= parts.size; ++value) {
      may_agree |= (tie.allowed[value - 1] & rules::bit_of(value)) != 0;
      may_differ |= (tie.allowed[value - 1] & ~rules::bit_of(value)) != 0;
    }
    if (!may_agree) join(tie.first, {Cell(tie.second)});
    if (may_differ) continue;
    const Cells shared =
        (peers[tie.first] | peers[tie.second]) - Cells{Cell(tie.first), Cell(tie.second)};
    join(tie.first, shared);
    join(tie.second, shared);
  }
  return peers;
}

}  // namespace

std::vector<Mask> starting_digits(const Grid& givens, const CandidateGrid& candidates, int size) {
  std::vector<Mask> cells(givens.size());
  for (std::size_t cell = 0; cell < givens.size(); ++cell) {
    cells[cell] = givens[cell] == 0 ? rules::up_to(size) : rules::bit_of(givens[cell]);
    if (!candidates.empty()) cells[cell] &= candidates[cell];
  }
  return cells;
}

Grid grid_of(std::span<const Mask> cells) {
  Grid digits(cells.size());
  std::transform(cells.begin(), cells.end(), digits.begin(), rules::lowest);
  return digits;
}

Network::Network(rules::Parts parts)
    : parts_(std::move(parts)),
      size_(parts_.size),
      all_(rules::up_to(size_)),
      peer_sets_(all_peers(parts_)),
      arcs_(cell_count()),
      late_arcs_(cell_count()),
      weights_(cell_count()),
      changed_(static_cast<std::size_t>(cell_count()) * (size_ + 1)) {
  for (const Cells& peers : peer_sets_) {
    for (const Cell peer : peers) peers_.push(peer.index);
    peers_.end_list();
  }
  add_ties();
  for (const rules::Group& group : parts_.groups) {
    if (!parts_.is_house(group)) continue;
    house_sets_.push_back(rules::set_of(group.cells));
    for (const int cell : group.cells) houses_.push(cell);
    houses_.end_list();
  }
  for (const rules::Sum& sum : parts_.sums) add_sum(sum, false);
  for (int i = 0; i < houses_.size(); ++i)
    add_audiences(add_check(Kind::house, false, i, houses_[i]), houses_[i]);
  for (int i = 0; i < std::ssize(parts_.filters); ++i) {
    const std::vector<int>& cells = parts_.filters[i].cells;
    Check& check = add_check(Kind::filter, false, i, cells);
    if (std::ssize(cells) <= Rule::kMaxSize) add_audiences(check, cells);
    for (const int cell : cells) weights_[cell] += size_ / 2;
  }
  for (const rules::Filter& filter : parts_.implied_filters) {
    add_check(Kind::filter, false, static_cast<int>(parts_.filters.size()), filter.cells);
    parts_.filters.push_back(filter);
  }
  watch_all();
}

void Network::deepen(const Mask* cells) {
  Cells known;
  for (int cell = 0; cell < cell_count(); ++cell)
    if (rules::is_single(cells[cell])) known.add(Cell(cell));
  std::vector<rules::ImpliedSum> implied = rules::implied_sums(parts_, known, kLargestImpliedSum);
  std::stable_sort(implied.begin(), implied.end(), [](const auto& a, const auto& b) {
    return a.sum.terms.size() < b.sum.terms.size();
  });
  implied.resize(std::min(implied.size(), kMostImpliedSums));
  for (const rules::ImpliedSum& one : implied) add_sum(one.sum, true);
  for (const rules::Leftovers& law : rules::leftovers_in(parts_, kLargestLeftovers)) {
    std::vector<int> both = list_of(law.in_lines);
    for (const Cell cell : law.in_regions) both.push_back(cell.index);
    add_check(Kind::leftovers, true, 0, both);
  }
  watch_all();
}

void Network::watch_all() {
  words_ = static_cast<int>(checks_.size() + 63) / 64;
  due_.assign(words_, 0);
  watchers_.assign(static_cast<std::size_t>(cell_count()) * words_, 0);
  for (std::size_t check = 0; check < checks_.size(); ++check) watch(check, true);
}

void Network::add_ties() {
  std::map<rules::Relation, int> known;
  const auto lookup_of = [&](const rules::Relation& allowed) {
    const auto [entry, is_new] = known.try_emplace(allowed, static_cast<int>(known.size()));
    if (!is_new) return entry->second;
    Lookup& lookup = lookups_.emplace_back(Lookup{.low = {}, .high = {}, .is_late = true});
    for (unsigned set = 1; set < 256; ++set) {
      lookup.low[set] = lookup.low[set & (set - 1)] | allowed[std::countr_zero(set)];
      lookup.high[set] = lookup.high[set & (set - 1)] | allowed[8 + std::countr_zero(set)];
    }
    for (int a = 0; a < size_; ++a)
      for (int b = 0; b < a; ++b) lookup.is_late &= (allowed[a] | allowed[b]) == all_;
    return entry->second;
  };
  const auto add_arc = [&](int from, int to, int lookup) {
    (lookups_[lookup].is_late ? late_arcs_ : arcs_)[from].push_back({to, lookup});
    weights_[from] += 3;
  };
  std::optional<rules::Relation> last;
  std::array<int, 2> both_ways = {};
  for (rules::Tie tie : parts_.ties) {
    tie.allowed = tie.among(peer_sets_);
    if (std::exchange(last, tie.allowed) != tie.allowed)
      both_ways = {lookup_of(tie.allowed), lookup_of(tie.reversed().allowed)};
    add_arc(tie.first, tie.second, both_ways[0]);
    add_arc(tie.second, tie.first, both_ways[1]);
  }
}

void Network::add_sum(const rules::Sum& sum, bool is_optional) {
  const rules::Equation& equation = equations_.emplace_back(sum, peer_sets_, size_);
  const int index = static_cast<int>(equations_.size()) - 1;
  Check& check =
      add_check(equation.is_cage() ? Kind::cage : Kind::sum, is_optional, index, equation.cells());
  const int count = static_cast<int>(equation.cells().size());
  for (const int cell : equation.cells())
    weights_[cell] += is_optional ? std::max(4 - count, 0) : std::max(10 - count, 2);
  if (!equation.is_cage()) return;
  add_audiences(check, equation.cells());
  const Cells own = rules::set_of(equation.cells());
  check.first_outside = outsides_.size();
  for (const Cells& house : house_sets_) {
    if (!own.within(house)) continue;
    for (const Cell cell : house - own) outsides_.push(cell.index);
    outsides_.end_list();
    ++check.outside_count;
  }
}

Network::Check& Network::add_check(Kind kind, bool is_optional, int index,
                                   std::span<const int> cells) {
  for (const int cell : cells) cells_of_.push(cell);
  cells_of_.end_list();
  return checks_.emplace_back(Check{kind, is_optional, index});
}

std::vector<Network::Viewers> Network::viewers_of(std::span<const int> cells) const {
  std::array<Mask, rules::kMostCells> seen = {};
  const Cells own = rules::set_of(cells);
  for (std::size_t i = 0; i < cells.size(); ++i)
    for (const Cell peer : peer_sets_[cells[i]] - own) seen[peer.index] |= 1U << i;
  std::vector<std::pair<Mask, int>> viewers;
  for (int cell = 0; cell < cell_count(); ++cell)
    if (!rules::is_single(seen[cell])) viewers.emplace_back(seen[cell], cell);
  std::sort(viewers.begin(), viewers.end());
  std::vector<Viewers> alike;
  for (const auto& [members, cell] : viewers) {
    if (alike.empty() || alike.back().members != members) alike.push_back({members, {}});
    alike.back().cells.push_back(cell);
  }
  return alike;
}

void Network::add_audiences(Check& check, std::span<const int> cells) {
  check.first_audience = static_cast<int>(audiences_.size());
  for (int lane = 0; const Viewers& viewers : viewers_of(cells)) {
    if (lane == 0) {
      audiences_.push_back({.blind = {}, .first_list = outsides_.size()});
      audiences_.back().blind.fill(~rules::Masks{});
      ++check.audience_count;
    }
    for (const Digit member : DigitSet::from_bits(viewers.members))
      audiences_.back().blind[member.index][lane] = 0;
    for (const int cell : viewers.cells) outsides_.push(cell);
    outsides_.end_list();
    lane = (lane + 1) % rules::kMaskLanes;
  }
}

void Network::watch(std::size_t check, bool watches) {
  const std::uint64_t bit = std::uint64_t{1} << check % 64;
  for (const int cell : cells_of_[static_cast<int>(check)]) {
    std::uint64_t& word = watchers_[cell * words_ + check / 64];
    word = watches ? word | bit : word & ~bit;
  }
}

void Network::review() {
  for (std::size_t i = 0; i < checks_.size(); ++i) {
    Check& check = checks_[i];
    if (!check.is_optional) continue;
    if (check.runs == 0) {  // dropped: the search moves on, so it gets another chance
      watch(i, ++check.gains % kReviewsToRetry == 0);
    } else if (check.runs >= kRunsToJudge) {
      watch(i, check.gains * kRunsPerGain >= check.runs);
      check.runs = check.gains = 0;
    }
  }
}

}  // namespace ninefold::variant
