// The one table of the rules, as exact cover.
//
// A candidate is a digit in a cell. A truth is a cell, or a digit in a house, and exactly one of
// its candidates is true. Two candidates of one truth are rivals. A cell may lie in any number of
// houses.
//
//     truth  r4c5      options 0..8: its digits
//     truth  7 in b5   options 0..8: the places of the box, in reading order
#pragma once

#include <cassert>
#include <cstdint>
#include <span>
#include <vector>

#include "grid/geometry.hpp"

namespace ninefold::rules {

/// Candidates are numbered cell by cell, and within a cell digit by digit.
using CandidateId = Index<struct CandidateKind>;
/// Truths are numbered with the cells first, and then the digits of each house.
using TruthId = Index<struct TruthKind>;

/// A truth, and which of its options a candidate is.
struct Seat {
  TruthId truth;
  std::uint16_t option;
};

class Table {
 public:
  /// The seats of a candidate under classic rules: its cell, row, column and box.
  static constexpr std::size_t kClassicDegree = 4;

  /// Further houses follow the rows, columns and boxes. Each has a cell for every digit.
  explicit Table(Shape shape, const std::vector<std::vector<Cell>>& further_houses = {});
  /// The classic table of a shape. It is built once, and never changes.
  static const Table& of(Shape shape);

  const Geometry& geometry() const { return geometry_; }
  int cell_count() const { return size_ * size_; }
  int house_count() const { return house_count_; }
  int candidate_count() const { return size_ * cell_count(); }
  int truth_count() const { return cell_count() + house_count_ * size_; }
  IndexRange<House> houses() const { return IndexRange<House>(house_count_); }
  IndexRange<TruthId> truths() const { return IndexRange<TruthId>(truth_count()); }

  std::span<const Cell> cells(House house) const {
    return std::span(house_cells_).subspan(house.index * size_, size_);
  }
  std::span<const House> houses(Cell cell) const { return houses_of_[cell.index]; }
  /// The other cells of a cell's houses, in reading order.
  std::span<const Cell> peers(Cell cell) const { return peers_[cell.index]; }

  static TruthId truth(Cell cell) { return TruthId(cell.index); }
  TruthId truth(House house, Digit digit) const {
    return TruthId(cell_count() + house.index * size_ + digit.index);
  }
  bool is_cell(TruthId truth) const { return truth.index < cell_count(); }
  House house(TruthId truth) const {
    assert(!is_cell(truth));
    return House((truth.index - cell_count()) / size_);
  }

  CandidateId candidate(Cell cell, Digit digit) const {
    return CandidateId(cell.index * size_ + digit.index);
  }
  CandidateId candidate(TruthId truth, int option) const {
    assert(truth.index < truth_count() && option >= 0 && option < size_);
    return members_[truth.index * size_ + option];
  }
  /// The truths that a candidate is in: its cell first, then its houses in their order.
  std::span<const Seat> seats(CandidateId candidate) const {
    const Seat* const first = &seats_[candidate.index * widest_];
    return {first, is_even_ ? widest_ : houses(Cell(first->truth.index)).size() + 1};
  }
  Cell cell(CandidateId candidate) const {
    return Cell(seats_[candidate.index * widest_].truth.index);
  }
  Digit digit(CandidateId candidate) const {
    return Digit(seats_[candidate.index * widest_].option);
  }
  bool is_in(CandidateId candidate, const Grid& grid) const {
    return grid[cell(candidate).index] == value_of(digit(candidate));
  }

  /// Whether every candidate has just the classic seats, so that a loop over them can be unrolled.
  bool is_classic() const { return widest_ == kClassicDegree && is_even_; }
  std::span<const Seat, kClassicDegree> classic_seats(CandidateId candidate) const {
    assert(is_classic());
    return std::span<const Seat, kClassicDegree>(&seats_[candidate.index * kClassicDegree],
                                                 kClassicDegree);
  }

 private:
  /// Asserts that the table reads the same by candidate and by truth.
  void assert_invariants() const;

  Geometry geometry_;
  int size_;
  int house_count_;
  /// The most seats that a candidate has, and whether all candidates have that many.
  std::size_t widest_ = 0;
  bool is_even_ = true;
  std::vector<Cell> house_cells_;
  std::vector<std::vector<House>> houses_of_;
  std::vector<std::vector<Cell>> peers_;
  std::vector<Seat> seats_;  // `widest_` for each candidate
  std::vector<CandidateId> members_;
};

}  // namespace ninefold::rules
