#include <algorithm>

#include "search/variant/network.hpp"

namespace ninefold::variant {

using rules::is_single;

constexpr std::uint32_t kGainOfAFailure = 8;

[[gnu::always_inline]] inline bool Network::keep(int cell, unsigned digits) {
  const Mask before = cells_[cell];
  const auto after = static_cast<Mask>(before & digits);
  if (after == before) return true;
  if (after == 0) return false;
  cells_[cell] = after;
  ++strikes_;
  changed_[changed_count_] = cell;
  changed_count_ += static_cast<int>(is_single(after) || !arcs_[cell].empty());
  const std::uint64_t* const watchers = &watchers_[cell * words_];
  for (int word = 0; word < words_; ++word) due_[word] |= watchers[word];
  return true;
}

bool Network::start(Mask* cells) {
  cells_ = cells;
  changed_count_ = 0;
  failed_check_ = -1;
  for (int cell = 0; cell < cell_count(); ++cell) {
    if (cells[cell] == 0) return false;
    changed_[changed_count_++] = cell;
  }
  for (std::size_t check = 0; check < checks_.size(); ++check)
    due_[check / 64] |= std::uint64_t{1} << check % 64;
  return std::all_of(parts_.limits.begin(), parts_.limits.end(),
                     [&](const rules::Limit& limit) { return keep(limit.cell, limit.digits); }) &&
         settle();
}

bool Network::restrict(Mask* cells, int cell, Mask digits) {
  cells_ = cells;
  changed_count_ = 0;
  failed_check_ = -1;
  std::fill(due_.begin(), due_.end(), 0);
  return keep(cell, digits) && settle();
}

std::span<const int> Network::culprits() const {
  return failed_check_ < 0 ? std::span<const int>(failed_pair_) : cells_of_[failed_check_];
}

bool Network::settle() {
  for (;;) {
    while (changed_count_ > 0)
      if (!spread(changed_[--changed_count_])) return false;
    int word = 0;
    while (word < words_ && due_[word] == 0) ++word;
    if (word == words_) return true;
    const int check = word * 64 + std::countr_zero(due_[word]);
    due_[word] &= due_[word] - 1;
    const std::uint32_t strikes = strikes_;
    const bool holds = run(check);
    ++checks_[check].runs;
    checks_[check].gains += !holds ? kGainOfAFailure : strikes_ != strikes ? 1 : 0;
    if (holds) continue;
    failed_check_ = check;
    return false;
  }
}

bool Network::spread(int cell) {
  const Mask digits = cells_[cell];
  const auto narrow = [&](int other, unsigned allowed) {
    if (keep(other, allowed)) return true;
    failed_pair_ = {cell, other};
    return false;
  };
  const auto follow = [&](std::span<const Arc> arcs) {
    for (const Arc arc : arcs) {
      const Lookup& lookup = lookups_[arc.lookup];
      if (!narrow(arc.to, lookup.low[digits & 255] | lookup.high[digits >> 8])) return false;
    }
    return true;
  };
  if (is_single(digits)) {
    // Without branches, which could not be predicted: each peer is stored, and kept if it is hit.
    std::array<int, rules::kMostCells> hit;
    int count = 0;
    for (const int peer : peers_[cell]) {
      hit[count] = peer;
      count += static_cast<int>((cells_[peer] & digits) != 0);
    }
    for (int i = 0; i < count; ++i)
      if (!narrow(hit[i], ~digits)) return false;
    if (!follow(late_arcs_[cell])) return false;
  }
  return follow(arcs_[cell]);
}

bool Network::run(int check) {
  const std::span<const int> cells = cells_of_[check];
  const int index = checks_[check].index;
  switch (checks_[check].kind) {
    case Kind::cage:
      return run_cage(checks_[check], cells);
    case Kind::sum:
      return equations_[index].narrow(gather(cells)) && scatter(cells);
    case Kind::house:
      return pin(cells, all_) && fence(checks_[check], cells, all_);
    case Kind::filter:
      return run_filter(checks_[check], cells);
    case Kind::leftovers:
      break;
  }
  return run_leftovers(cells);
}

std::span<Mask> Network::gather(std::span<const int> cells) {
  for (std::size_t i = 0; i < cells.size(); ++i) gathered_[i] = cells_[cells[i]];
  return std::span(gathered_).first(cells.size());
}

bool Network::scatter(std::span<const int> cells) {
  for (std::size_t i = 0; i < cells.size(); ++i)
    if (!keep(cells[i], gathered_[i])) return false;
  return true;
}

/// Each of these digits is in one of the cells, so one with a single place goes there.
bool Network::pin(std::span<const int> cells, unsigned required) {
  unsigned once = 0;
  unsigned twice = 0;
  unsigned placed = 0;
  for (const int cell : cells) {
    const Mask digits = cells_[cell];
    twice |= once & digits;
    once |= digits;
    placed |= is_single(digits) ? digits : 0;
  }
  if ((required & ~once) != 0) return false;
  const unsigned hidden = required & ~(placed | twice);
  return hidden == 0 || std::all_of(cells.begin(), cells.end(), [&](int cell) {
           const auto own = static_cast<Mask>(cells_[cell] & hidden);
           return own == 0 || (is_single(own) && keep(cell, own));
         });
}

/// Each required digit is in one of the cells, so it leaves the cells that see all its places
/// there.
bool Network::fence(const Check& check, std::span<const int> cells, Mask required) {
  for (int block = 0; block < check.audience_count; ++block) {
    const Audiences& audiences = audiences_[check.first_audience + block];
    rules::Masks unseen = {};
    Mask anywhere = 0;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const Mask digits = cells_[cells[i]];
      unseen |= audiences.blind[i] & digits;
      anywhere |= digits;
      required &= is_single(digits) ? ~digits : all_;
    }
    if ((required & ~anywhere) != 0) return false;
    const rules::Masks confined = ~unseen & required;
    if (rules::union_of(confined) == 0) continue;
    unsigned lanes =
        rules::union_of(~rules::where_empty(confined) & rules::Masks{1, 2, 4, 8, 16, 32, 64, 128});
    for (; lanes != 0; lanes &= lanes - 1) {
      const int lane = std::countr_zero(lanes);
      for (const int cell : outsides_[audiences.first_list + lane])
        if (!keep(cell, ~confined[lane])) return false;
    }
  }
  return true;
}

bool Network::run_cage(const Check& check, std::span<const int> cells) {
  Mask required = 0;
  for (int i = 0; i < check.outside_count; ++i) {
    Mask elsewhere = 0;
    for (const int cell : outsides_[check.first_outside + i]) elsewhere |= cells_[cell];
    required |= all_ & ~elsewhere;
  }
  return equations_[check.index].narrow_cage(gather(cells), required) && scatter(cells) &&
         fence(check, cells, required);
}

bool Network::run_filter(const Check& check, std::span<const int> cells) {
  Mask required = 0;
  return parts_.filters[check.index].narrow(gather(cells), required) && scatter(cells) &&
         (required == 0 || fence(check, cells, required));
}

bool Network::run_leftovers(std::span<const int> cells) {
  const std::array sides = {cells.first(cells.size() / 2), cells.last(cells.size() / 2)};
  std::array<unsigned, 2> possible = {};
  unsigned placed = 0;
  for (const int side : {0, 1})
    for (const int cell : sides[side]) {
      possible[side] |= cells_[cell];
      placed |= is_single(cells_[cell]) ? cells_[cell] : 0;
    }
  for (const int cell : cells)
    if (!keep(cell, possible[0] & possible[1])) return false;
  return pin(sides[0], placed) && pin(sides[1], placed);
}

}  // namespace ninefold::variant
