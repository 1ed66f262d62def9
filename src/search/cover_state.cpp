#include "search/cover_state.hpp"

#include <bit>

#include "grid/puzzle.hpp"

namespace ninefold {
namespace {

constexpr std::uint64_t bit(int option) { return std::uint64_t{1} << option; }

}  // namespace

CoverState::CoverState(const Puzzle& puzzle)
    : size_(puzzle.shape.size()),
      house_slots_(puzzle.givens.size()),
      options_(4 * puzzle.givens.size()) {
  const Geometry geometry(puzzle.shape);
  for (const House house : geometry.houses()) {
    const int first_constraint = size_ * size_ + house.index * size_;
    for (const Digit digit : geometry.digits())
      first_choices_.push_back({Cell(house.index * size_), digit});
    for (int place = 0; place < size_; ++place) {
      const Cell cell = geometry.cell_in(house, place);
      members_.push_back(cell);
      house_slots_[cell.index][static_cast<int>(geometry.type(house))] = {first_constraint, place};
    }
  }

  const CandidateGrid candidates = starting_candidates(puzzle);
  for (const Cell cell : geometry.cells())
    for (std::uint64_t rest = candidates[cell.index]; rest != 0; rest &= rest - 1)
      for (const Slot slot : slots_of({cell, Digit(std::countr_zero(rest))}))
        options_[slot.constraint] |= bit(slot.option);
  for (int constraint = 0; constraint < constraint_count(); ++constraint) {
    if (options_[constraint] == 0) emptied_ = constraint;
    if (std::has_single_bit(options_[constraint])) forced_.push_back(constraint);
  }
}

CoverState::Choice CoverState::choice(int constraint, int option) const {
  const int cell_count = size_ * size_;
  if (constraint < cell_count) return {Cell(constraint), Digit(option)};
  const Choice first = first_choices_[constraint - cell_count];
  return {members_[first.cell.index + option], first.digit};
}

std::array<CoverState::Slot, 4> CoverState::slots_of(Choice choice) const {
  const auto& [row, column, box] = house_slots_[choice.cell.index];
  const int digit = choice.digit.index;
  return {{{choice.cell.index, digit},
           {row.constraint + digit, row.option},
           {column.constraint + digit, column.option},
           {box.constraint + digit, box.option}}};
}

void CoverState::take(Choice choice) {
  for (const Slot slot : slots_of(choice))
    for (std::uint64_t rivals = options_[slot.constraint] & ~bit(slot.option); rivals != 0;
         rivals &= rivals - 1)
      remove(this->choice(slot.constraint, std::countr_zero(rivals)));
}

void CoverState::remove(Choice choice) {
  removed_.push_back(choice);
  for (const Slot slot : slots_of(choice)) {
    const std::uint64_t left = options_[slot.constraint] &= ~bit(slot.option);
    if ((left & (left - 1)) != 0) continue;
    if (left != 0) {
      forced_.push_back(slot.constraint);
    } else if (!emptied_) {
      emptied_ = slot.constraint;
    }
  }
}

std::optional<int> CoverState::propagate() {
  for (std::size_t i = 0; i < forced_.size() && !emptied_; ++i)
    take(choice(forced_[i], std::countr_zero(options_[forced_[i]])));
  forced_.clear();
  return emptied_;
}

void CoverState::undo_to(std::size_t mark) {
  for (; removed_.size() > mark; removed_.pop_back())
    for (const Slot slot : slots_of(removed_.back())) options_[slot.constraint] |= bit(slot.option);
  forced_.clear();
  emptied_.reset();
}

Grid CoverState::grid() const {
  Grid grid(house_slots_.size());
  for (std::size_t cell = 0; cell < grid.size(); ++cell)
    if (std::has_single_bit(options_[cell])) grid[cell] = std::countr_zero(options_[cell]) + 1;
  return grid;
}

}  // namespace ninefold
