#include "logic/variants/supposition.hpp"

#include <algorithm>
#include <utility>

namespace ninefold::logic::variants {

using Kind = Move::Kind;

std::span<const Supposition::Strike> Supposition::last_strikes() const {
  return std::span(strikes_).subspan(starts_.back());
}

void Supposition::strike(Cell cell, Mask digits) {
  Mask& left = scene_.sheet[cell.index];
  if ((left & digits) == 0) return;
  strikes_.push_back({cell, static_cast<Mask>(left & digits)});
  left &= ~digits;
  if (left == 0 && !emptied_) emptied_ = truth_of(cell);
}

void Supposition::strike(const Cells& cells, Mask digits, const Move& move) {
  for (const Cell cell : move.only.empty() ? cells : cells& move.only) strike(cell, digits);
}

void Supposition::place(Candidate candidate) {
  const Mask digit = rules::bit_of(candidate.value);
  if (!scene_.open.has(cell_of(candidate)) || (scene_.sheet[candidate.cell] & digit) == 0) return;
  scene_.open.remove(cell_of(candidate));
  for (const House house : scene_.book.table().houses(cell_of(candidate)))
    placed_[house.index] |= digit;
  strike(cell_of(candidate), ~digit);
  for (const Cell peer : scene_.book.peers(candidate.cell) & scene_.open)
    if ((scene_.at(peer) & digit) != 0) strike(peer, digit);
}

void Supposition::use_house(const Move& move) {
  const Digit digit = digit_of(move.candidate);
  Cells places;
  for (const Cell cell : scene_.book.table().cells(move.house))
    if ((scene_.at(cell) & mask_of(digit)) != 0) places.add(cell);
  if (places.empty()) {
    emptied_ = truth_of(move.house, digit, scene_.geometry());
  } else if (move.kind == Kind::lock) {
    strike(scene_.seen_by_all(places), mask_of(digit), move);
  } else if (const std::optional<Cell> cell = places.only()) {
    place(candidate_at(*cell, digit));
  }
}

void Supposition::use_unit(const Move& move) {
  const Unit& unit = *move.unit;
  Sheet space;
  const Unit::Masks cells = unit.read(scene_.sheet, space);
  required_ = 0;
  if (!scene_.is_in_reach(unit)) return;
  if (!unit.narrow(cells, required_)) {
    const Cells open = unit.members() & scene_.open;
    strike((open.empty() ? unit.members() : open).first(), 0xffff);
    broke_a_unit_ = true;
  } else if (move.kind == Kind::narrow) {
    for (std::size_t i = 0; i < cells.size(); ++i)
      if (const Cell cell(unit.cells()[i]); move.only.empty() || move.only.has(cell))
        strike(cell, ~cells[i]);
  } else if (const Digit digit = digit_of(move.candidate); (required_ & mask_of(digit)) != 0) {
    strike(scene_.seen_by_all(scene_.places(unit.members(), digit)), mask_of(digit), move);
  }
}

bool Supposition::make(const Move& move) {
  if (emptied_) return false;
  const std::size_t start = strikes_.size();
  const Cells open = scene_.open;
  switch (move.kind) {
    case Kind::last_digit:
      if (!rules::is_single(scene_.sheet[move.candidate.cell])) break;
      [[fallthrough]];
    case Kind::assume:
      place(move.candidate);
      break;
    case Kind::last_place:
    case Kind::lock:
      use_house(move);
      break;
    case Kind::narrow:
    case Kind::need:
      use_unit(move);
      break;
    case Kind::refute:
      if (Supposition(scene_).replay(*move.trial))
        strike(cell_of(move.candidate), rules::bit_of(move.candidate.value));
      break;
  }
  if (strikes_.size() == start && open == scene_.open && !emptied_) return false;
  moves_.push_back(move);
  starts_.push_back(start);
  return true;
}

bool Supposition::replay(const Trial& trial) {
  if (!make(trial[0])) return false;
  for (const Move& move : std::span(trial).subspan(1)) make(move);
  return emptied_.has_value();
}

void Supposition::follow_house(House house, Mask lost) {
  // The digits with at least one place, two, three and four.
  unsigned once = 0;
  unsigned twice = 0;
  unsigned thrice = 0;
  unsigned often = 0;
  for (const Cell cell : scene_.book.table().cells(house)) {
    const unsigned digits = scene_.at(cell);
    often |= thrice & digits;
    thrice |= twice & digits;
    twice |= once & digits;
    once |= digits;
  }
  for (const Digit digit : digits_in(lost & ~often))
    make({(twice & mask_of(digit)) == 0 ? Kind::last_place : Kind::lock,
          {0, value_of(digit)},
          house});
}

void Supposition::follow_unit(const Unit& unit) {
  make({.kind = Kind::narrow, .unit = &unit});
  for (const Digit digit : digits_in(required_)) {
    const Cells places = scene_.places(unit.members(), digit);
    if (places.size() > 1 && (scene_.digits_of(scene_.seen_by_all(places)) & mask_of(digit)) != 0)
      make({.kind = Kind::need, .candidate = {0, value_of(digit)}, .unit = &unit});
  }
}

int Supposition::follow(std::span<const Unit* const> units, int most_rounds) {
  std::vector<Mask> lost(scene_.book.table().house_count());
  int rounds = 0;
  for (; rounds < most_rounds && followed_ < strikes_.size() && !emptied_; ++rounds) {
    Cells changed;
    std::fill(lost.begin(), lost.end(), 0);
    for (; followed_ < strikes_.size(); ++followed_) {
      const auto [cell, digits] = strikes_[followed_];
      changed.add(cell);
      for (const House house : scene_.book.table().houses(cell)) lost[house.index] |= digits;
    }
    for (const Cell cell : changed& scene_.open)
      if (!emptied_ && rules::is_single(scene_.at(cell)))
        make({Kind::last_digit, {cell.index, rules::lowest(scene_.at(cell))}});
    for (const Unit* const unit : units)
      if (!emptied_ && unit->members().meets(changed)) follow_unit(*unit);
    for (const House house : scene_.book.table().houses())
      if (const Mask missing = lost[house.index] & ~placed_[house.index]; missing != 0 && !emptied_)
        follow_house(house, missing);
  }
  return rounds;
}

/// Adds the candidates that may have to be gone before the move.
void Supposition::add_premises(const Move& move, Sheet& gone) const {
  if (move.kind == Kind::last_digit) {
    gone[move.candidate.cell] = 0xffff;
  } else if (move.kind == Kind::last_place || move.kind == Kind::lock) {
    for (const Cell cell : scene_.book.table().cells(move.house))
      gone[cell.index] |= rules::bit_of(move.candidate.value);
  } else if (move.unit != nullptr) {
    for (const int cell : move.unit->cells()) gone[cell] = 0xffff;
  } else if (move.kind == Kind::refute) {
    for (const Move& inner : *move.trial) add_premises(inner, gone);
  }
}

Trial Supposition::retrace() const {
  Sheet gone = {};
  Trial trial;
  // As a move of its own, the empty cell is among the premises of a trial within a trial.
  if (emptied_ && emptied_->kind == Truth::Kind::cell && !broke_a_unit_) {
    trial.push_back({Kind::last_digit, {emptied_->index, 1}});
    add_premises(trial[0], gone);
  }
  std::size_t end = strikes_.size();
  for (std::size_t i = moves_.size(); i-- > 0; end = starts_[i]) {
    Cells needed;
    for (const Strike strike : std::span(strikes_).subspan(starts_[i], end - starts_[i]))
      if ((gone[strike.cell.index] & strike.digits) != 0) needed.add(strike.cell);
    if (needed.empty() && i != 0 && !trial.empty()) continue;
    trial.push_back(moves_[i]);
    trial.back().only = needed;
    add_premises(moves_[i], gone);
  }
  std::reverse(trial.begin(), trial.end());
  return trial;
}

Trial tightened(const Scene& scene, Trial trial) {
  for (std::size_t i = trial.size(); i-- > 1;) {
    Trial shorter = trial;
    shorter.erase(shorter.begin() + static_cast<std::ptrdiff_t>(i));
    if (Supposition(scene).replay(shorter)) trial = std::move(shorter);
  }
  Supposition again(scene);
  for (Move& move : trial) {
    if (move.kind == Kind::refute)
      move.trial = std::make_shared<const Trial>(tightened(again.scene(), *move.trial));
    again.make(move);
  }
  Trial retraced = again.retrace();
  return Supposition(scene).replay(retraced) ? retraced : trial;
}

std::size_t length_of(const Trial& trial) {
  std::size_t length = 0;
  for (const Move& move : trial) length += move.trial ? length_of(*move.trial) : 1;
  return length;
}

}  // namespace ninefold::logic::variants
