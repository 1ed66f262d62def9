#include "logic/board/board.hpp"

#include <algorithm>

#include "rules/candidates.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

Layout::Layout(const Puzzle& puzzle)
    : Geometry(puzzle.shape),
      rulebook_(puzzle.is_classic() ? nullptr
                                    : std::make_unique<rules::Rulebook>(puzzle, kMaxHouses)),
      table_(rulebook_ ? rulebook_->table() : rules::Table::of(puzzle.shape)),
      puzzle_(puzzle),
      wording_(puzzle) {
  assert(size() <= kMaxSize && table_.house_count() <= kMaxHouses);
  for (const House house : table_.houses()) {
    of_type_[static_cast<int>(type(house))].add(house);
    for (const Cell cell : table_.cells(house)) {
      members_[house.index].add(cell);
      houses_[cell.index].add(house);
    }
  }
  for (const Cell cell : cells()) {
    all_cells_.add(cell);
    peers_[cell.index] = cells(houses(cell)) - cell;
    if (!rulebook_) continue;
    for (const Cell peer : rulebook_->peers(cell.index)) peers_[cell.index].add(peer);
  }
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
  assert_invariants();
}

void Board::assert_invariants() const {
#ifndef NDEBUG
  for (const Cell cell : layout_->cells()) {
    // A cell is either open or filled, and only an open one has candidates.
    assert(open_.has(cell) == (values_[cell.index] == 0));
    assert(open_.has(cell) || candidates(cell).empty());
    // The candidates by cell are those by digit.
    for (const Digit digit : layout_->digits())
      assert(candidates(cell).has(digit) == places(digit).has(cell));
    // A digit that a house has been given is neither missing nor a candidate there.
    for (const House house : layout_->houses(cell)) {
      assert(open_.has(cell) || !missing(house).has(digit_in(cell)));
      assert((candidates(cell) - missing(house)).empty());
    }
  }
#endif
}

int Board::candidate_count() const {
  int count = 0;
  for (const Digit digit : layout_->digits()) count += places(digit).size();
  return count;
}

bool Board::is_broken() const {
  std::array<DigitSet, kMaxHouses> homeless = missing_;
  for (const Cell cell : open_) {
    if (candidates(cell).empty()) return true;
    for (const House house : layout_->houses(cell)) homeless[house.index] -= candidates(cell);
  }
  return std::any_of(homeless.begin(), homeless.begin() + layout_->table().house_count(),
                     [](DigitSet digits) { return !digits.empty(); });
}

bool Board::place_hidden_singles(const HouseSet& houses) {
  const CellSet before = open_;
  for (const House house : houses) {
    if (missing(house).empty()) continue;
    for (const Digit digit : digits_with(house, 1, 1))
      if (const CellSet last = places(house, digit); !last.empty()) place(last.first(), digit);
  }
  return open_ != before;
}

bool Board::place_singles() {
  const CellSet before = open_;
  const HouseSet houses = layout_->lines() | layout_->houses(HouseType::box);
  for (bool goes_on = true; goes_on;) {
    const CellSet naked = cells_with(1);
    for (const Cell cell : naked)
      if (!candidates(cell).empty()) place(cell, candidates(cell).first());
    goes_on = !naked.empty() || place_hidden_singles(houses);
  }
  return open_ != before;
}

void Board::apply(const Deduction& deduction) {
  for (const Candidate gone : deduction.eliminate) eliminate(cell_of(gone), digit_of(gone));
  for (const Candidate placed : deduction.place) place(cell_of(placed), digit_of(placed));
  assert_invariants();
}

variants::Scene scene_of(const Board& board) {
  const Layout& layout = board.layout();
  assert(layout.rulebook() != nullptr);
  variants::Scene scene = {*layout.rulebook(), layout.wording(), layout.puzzle()};
  scene.needs_words = board.needs_words();
  for (const Cell cell : layout.cells()) {
    const bool is_open = board.open().has(cell);
    if (is_open) scene.open.add(cell);
    scene.sheet[cell.index] =
        is_open ? board.candidates(cell).bits() : variants::mask_of(board.digit_in(cell));
  }
  return scene;
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH
