#include "logic/board.hpp"

#include <algorithm>

#include "grid/puzzle.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

Layout::Layout(const Puzzle& puzzle) : Geometry(puzzle.shape), puzzle_(puzzle), wording_(puzzle) {
  for (const House house : houses()) of_type_[static_cast<int>(type(house))].add(house);
  for (const Cell cell : cells()) {
    all_cells_.add(cell);
    for (const House house : houses_of(cell)) {
      members_[house.index].add(cell);
      houses_[cell.index].add(house);
    }
  }
  for (const Cell cell : cells()) peers_[cell.index] = cells(houses(cell)) - cell;
}

CellSet Layout::cells(const HouseSet& houses) const {
  CellSet all;
  for (const House house : houses) all |= cells(house);
  return all;
}

HouseSet Layout::houses_around(const CellSet& cells) const {
  HouseSet common = lines() | houses(HouseType::box);
  for (const Cell cell : cells) common &= houses(cell);
  return common;
}

HouseSet Layout::houses_meeting(const CellSet& cells) const {
  HouseSet all;
  for (const Cell cell : cells) all |= houses(cell);
  return all;
}

CellSet Layout::seen_by_all(const CellSet& cells) const {
  CellSet seen = all_cells_;
  for (const Cell cell : cells) seen &= peers(cell);
  return seen;
}

CellSet Layout::seen_by_any(const CellSet& cells) const {
  CellSet seen;
  for (const Cell cell : cells) seen |= peers(cell);
  return seen;
}

Board::Board(const Position& position) : layout_(std::make_shared<Layout>(position.puzzle)) {
  const Grid filled = filled_cells(position);
  const CandidateGrid current = current_candidates(position);
  missing_.fill(DigitSet::from_bits(layout_->all_digits()));
  for (const Cell cell : layout_->cells()) {
    values_[cell.index] = filled[cell.index];
    if (filled[cell.index] != 0) {
      for (const House house : layout_->houses(cell)) missing_[house.index].remove(digit_in(cell));
      continue;
    }
    open_.add(cell);
    candidates_[cell.index] = DigitSet::from_bits(current[cell.index]);
    for (const Digit digit : candidates(cell)) places_[digit.index].add(cell);
  }
}

DigitSet Board::candidates(const CellSet& cells) const {
  DigitSet all;
  for (const Cell cell : cells) all |= candidates(cell);
  return all;
}

CellSet Board::cells_with(int candidate_count) const {
  CellSet cells;
  for (const Cell cell : open_)
    if (candidates(cell).size() == candidate_count) cells.add(cell);
  return cells;
}

int Board::candidate_count() const {
  int count = 0;
  for (const Digit digit : layout_->digits()) count += places(digit).size();
  return count;
}

bool Board::is_broken() const {
  std::array<DigitSet, 3 * kMaxSize> homeless = missing_;
  for (const Cell cell : open_) {
    if (candidates(cell).empty()) return true;
    for (const House house : layout_->houses(cell)) homeless[house.index] -= candidates(cell);
  }
  return std::any_of(homeless.begin(), homeless.begin() + 3 * size(),
                     [](DigitSet digits) { return !digits.empty(); });
}

void Board::place(Cell cell, Digit digit) {
  for (const Digit other : candidates(cell)) eliminate(cell, other);
  for (const Cell peer : places(digit) & layout_->peers(cell)) eliminate(peer, digit);
  for (const House house : layout_->houses(cell)) missing_[house.index].remove(digit);
  open_.remove(cell);
  values_[cell.index] = value_of(digit);
}

void Board::eliminate(Cell cell, Digit digit) {
  candidates_[cell.index].remove(digit);
  places_[digit.index].remove(cell);
  derived_.clear();
}

void Board::apply(const Deduction& deduction) {
  for (const Candidate gone : deduction.eliminate) eliminate(cell_of(gone), digit_of(gone));
  for (const Candidate placed : deduction.place) place(cell_of(placed), digit_of(placed));
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH
