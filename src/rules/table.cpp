#include "rules/table.hpp"

#include <algorithm>
#include <array>
#include <mutex>
#include <optional>

namespace ninefold::rules {

Table::Table(Shape shape, const std::vector<std::vector<Cell>>& further_houses)
    : geometry_(shape),
      size_(shape.size()),
      house_count_(geometry_.house_count() + static_cast<int>(further_houses.size())),
      houses_of_(cell_count()),
      peers_(cell_count()),
      members_(static_cast<std::size_t>(truth_count()) * size_) {
  for (const House house : geometry_.houses())
    for (int place = 0; place < size_; ++place)
      house_cells_.push_back(geometry_.cell_in(house, place));
  for (const std::vector<Cell>& house : further_houses) {
    assert(std::ssize(house) == size_);
    house_cells_.insert(house_cells_.end(), house.begin(), house.end());
  }
  for (const House house : houses())
    for (const Cell cell : cells(house)) houses_of_[cell.index].push_back(house);

  for (const Cell cell : geometry_.cells()) {
    std::vector<Cell>& peers = peers_[cell.index];
    for (const House house : houses(cell))
      peers.insert(peers.end(), cells(house).begin(), cells(house).end());
    std::sort(peers.begin(), peers.end());
    peers.erase(std::unique(peers.begin(), peers.end()), peers.end());
    std::erase(peers, cell);
    widest_ = std::max(widest_, houses(cell).size() + 1);
    is_even_ &= houses(cell).size() == houses(Cell(0)).size();
  }

  seats_.resize(candidate_count() * widest_);
  std::vector<std::size_t> taken(candidate_count());
  const auto seat = [&](CandidateId id, TruthId where, int option) {
    seats_[id.index * widest_ + taken[id.index]++] = {where, static_cast<std::uint16_t>(option)};
    members_[where.index * size_ + option] = id;
  };
  for (const Cell cell : geometry_.cells())
    for (const Digit digit : geometry_.digits())
      seat(candidate(cell, digit), truth(cell), digit.index);
  for (const House house : houses())
    for (int place = 0; place < size_; ++place)
      for (const Digit digit : geometry_.digits())
        seat(candidate(cells(house)[place], digit), truth(house, digit), place);
  assert_invariants();
}

void Table::assert_invariants() const {
#ifndef NDEBUG
  // No house has a cell twice, and a cell is a peer of its peers.
  for (const Cell one : geometry_.cells()) {
    assert(std::adjacent_find(houses(one).begin(), houses(one).end()) == houses(one).end());
    for (const Cell peer : peers(one))
      assert(std::binary_search(peers(peer).begin(), peers(peer).end(), one));
  }
  // A candidate's first seat is its cell's, and each of its seats leads back to it.
  for (const CandidateId id : IndexRange<CandidateId>(candidate_count())) {
    assert(is_cell(seats(id)[0].truth) && candidate(cell(id), digit(id)) == id);
    for (const Seat seat : seats(id)) assert(candidate(seat.truth, seat.option) == id);
  }
#endif
}

const Table& Table::of(Shape shape) {
  struct Slot {
    std::once_flag built;
    std::optional<Table> table;
  };
  constexpr int kLongestSide = Shape::kMaxSize / 2;
  static std::array<std::array<Slot, kLongestSide + 1>, kLongestSide + 1> slots;
  Slot& slot = slots[shape.box_rows()][shape.box_columns()];
  std::call_once(slot.built, [&] { slot.table.emplace(shape); });
  return *slot.table;
}

}  // namespace ninefold::rules
