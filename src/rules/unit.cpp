#include "rules/unit.hpp"

#include <algorithm>

namespace ninefold::rules {

Unit::Unit(const Limit& limit, std::span<const Cells> peers)
    : cites_{{limit.rule}}, limit_(limit.digits) {
  set_cells({limit.cell}, peers);
}

Unit::Unit(std::span<const Tie> ties, std::span<const Cells> peers) : cites_{{ties[0].rule}} {
  std::vector<int> cells;
  const auto place_of = [&](int cell) {
    const auto place = std::find(cells.begin(), cells.end(), cell) - cells.begin();
    if (place == std::ssize(cells)) cells.push_back(cell);
    return static_cast<int>(place);
  };
  ties_.reserve(2 * ties.size());
  for (const Tie& tie : ties)
    ties_.push_back({place_of(tie.first), place_of(tie.second), tie.among(peers), tie.rule});
  for (std::size_t i = ties.size(); i-- > 0;) ties_.push_back(ties_[i].reversed());
  set_cells(std::move(cells), peers);
}

Unit::Unit(const Group& group, std::span<const Cells> peers) : cites_{{group.rule}} {
  set_cells(group.cells, peers);
}

Unit::Unit(const Filter& filter, std::span<const Cells> peers)
    : cites_{{filter.rule}}, filter_(&filter) {
  set_cells(filter.cells, peers);
}

Unit::Unit(Sum sum, Citation cites, std::span<const Cells> peers, int size)
    : cites_(std::move(cites)), sum_(std::move(sum)), equation_(Equation(sum_, peers, size)) {
  set_cells(equation_->cells(), peers);  // NOLINT(*-unchecked-optional-access)
}

void Unit::set_cells(std::vector<int> cells, std::span<const Cells> peers) {
  cells_ = std::move(cells);
  members_ = set_of(cells_);
  apart_.resize(cells_.size());
  for (std::size_t i = 0; i < cells_.size(); ++i)
    for (std::size_t j = 0; j < cells_.size(); ++j)
      if (peers[cells_[i]].has(Cell(cells_[j]))) apart_[i].push_back(j);
}

Unit::Masks Unit::read(const Sheet& sheet, Sheet& space) const {
  for (std::size_t i = 0; i < cells_.size(); ++i) space[i] = sheet[cells_[i]];
  return {space.data(), cells_.size()};
}

/// A cell with one digit takes it from those that differ from it.
bool Unit::separate(Masks cells) const {
  for (bool again = true; again;) {
    again = false;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (cells[i] == 0) return false;
      if (!is_single(cells[i])) continue;
      for (const std::size_t other : apart_[i]) {
        if ((cells[other] & cells[i]) == 0) continue;
        cells[other] &= ~cells[i];
        again |= other < i && is_single(cells[other]);
      }
    }
  }
  return true;
}

bool Unit::follow_ties(Masks cells) const {
  for (const Tie& tie : ties_) {
    cells[tie.second] &= tie.partners(cells[tie.first]);
    if (cells[tie.second] == 0) return false;
  }
  return true;
}

bool Unit::narrow(Masks cells, Mask& required) const {
  cells[0] &= limit_;
  if (!separate(cells)) return false;
  const bool fits = equation_ ? equation_->is_cage() ? equation_->narrow_cage(cells, required)
                                                     : equation_->narrow(cells)
                    : filter_ != nullptr ? filter_->narrow(cells, required)
                                         : follow_ties(cells);
  return fits && std::find(cells.begin(), cells.end(), 0) == cells.end();
}

bool Unit::narrow_by_trying(Masks cells, Mask required) const {
  if (!narrow(cells, required)) return false;
  Sheet space;
  const Masks tried(space.data(), cells.size());
  for (std::size_t i = 0; i < cells.size(); ++i) {
    for (Mask rest = is_single(cells[i]) ? 0 : cells[i]; rest != 0; rest &= rest - 1) {
      std::copy(cells.begin(), cells.end(), tried.begin());
      tried[i] = rest & -rest;
      Mask still_required = required;
      if (!narrow(tried, still_required) || !narrow(tried)) cells[i] &= ~(rest & -rest);
    }
    if (cells[i] == 0) return false;
  }
  return true;
}

bool Unit::can_spare(Masks cells, Mask digit, const Cells& where) const {
  Sheet space;
  for (std::size_t i = 0; i < cells.size(); ++i)
    space[i] = where.has(Cell(cells_[i])) ? cells[i] & ~digit : cells[i];
  const Masks rest(space.data(), cells.size());
  // A second round sees where the first has left a cell with one digit.
  return narrow(rest) && narrow(rest);  // NOLINT(misc-redundant-expression)
}

}  // namespace ninefold::rules
