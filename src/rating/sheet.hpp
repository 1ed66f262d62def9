// A person's sheet: a grid with pencil marks, on which singles are offered rather than taken.
//
// A choice is a digit in a cell. A spot is a cell, or a digit in a house, and needs exactly one of
// its choices; so a single, naked or hidden, is a spot with one choice left. A sheet is small, and
// a trial is made on a copy.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "grid/deadline.hpp"
#include "grid/geometry.hpp"

namespace ninefold::rating {

using Choice = Index<struct ChoiceKind>;
using Spot = Index<struct SpotKind>;

/// Which choices belong to which spots, for one shape.
class Ruling {
 public:
  /// A spot, and which of its options a choice is: a cell's digit, or a place in a house.
  struct Seat {
    Spot spot;
    std::uint16_t option;
  };
  /// Of a choice: its cell, then its digit in its row, column and box.
  using Seats = std::array<Seat, 4>;

  explicit Ruling(Shape shape);

  const Geometry& geometry() const { return geometry_; }
  int cell_count() const { return size_ * size_; }
  int spot_count() const { return 4 * cell_count(); }
  int choice_count() const { return size_ * cell_count(); }
  IndexRange<Spot> spots() const { return IndexRange<Spot>(spot_count()); }

  static Spot spot(Cell cell) { return Spot(cell.index); }
  Spot spot(House house, Digit digit) const {
    return Spot(cell_count() + house.index * size_ + digit.index);
  }
  /// Which of a choice's four seats the spot is.
  int rank(Spot spot) const {
    return (spot.index >= cell_count()) + (spot.index >= 2 * cell_count()) +
           (spot.index >= 3 * cell_count());
  }
  Choice choice(Spot spot, int option) const { return members_[spot.index * size_ + option]; }
  const Seats& seats(Choice choice) const { return seats_[choice.index]; }
  Cell cell(Choice choice) const { return Cell(seats(choice)[0].spot.index); }
  Digit digit(Choice choice) const { return Digit(seats(choice)[0].option); }
  bool is_in(Choice choice, const Grid& grid) const {
    return grid[cell(choice).index] == value_of(digit(choice));
  }

 private:
  Geometry geometry_;
  int size_;
  std::vector<Seats> seats_;
  std::vector<Choice> members_;
};

class Sheet {
 public:
  /// With the givens written. The ruling must outlive the sheet and its copies.
  Sheet(const Ruling& ruling, const Puzzle& puzzle);

  const Ruling& ruling() const { return *ruling_; }
  int blanks() const { return blanks_; }
  /// Some spot has no choice left.
  bool broken() const { return broken_; }
  bool finished() const { return broken_ || blanks_ == 0; }

  bool filled(Spot spot) const { return (options_[spot.index] & kFilled) != 0; }
  /// None once the spot is filled.
  std::uint64_t options(Spot spot) const { return filled(spot) ? 0 : options_[spot.index]; }
  /// The spot's first choice; if it is filled, the one that was written.
  Choice first(Spot spot) const {
    return ruling_->choice(spot, std::countr_zero(options_[spot.index]));
  }
  /// Neither struck out nor written.
  bool is_open(Choice choice) const {
    const Ruling::Seat seat = ruling_->seats(choice)[0];
    return (options(seat.spot) >> seat.option & 1) != 0;
  }
  /// The unfilled spots with the fewest choices.
  std::vector<Spot> tightest_spots() const;
  /// Every spot that has come down to one choice, oldest first. Some have been filled since.
  std::span<const Spot> singles() const { return std::span(singles_).first(single_count_); }

  /// Both need an open choice, and a sheet that is not broken.
  void write(Choice choice);
  void strike(Choice choice);
  /// Writes singles, oldest first, until there is none or the sheet breaks. Returns how many.
  int write_singles();

 private:
  /// Beside the written option, so that a filled spot never looks like a single.
  static constexpr std::uint64_t kFilled = std::uint64_t{1} << 63;

  const Ruling* ruling_;
  std::vector<std::uint64_t> options_;
  std::vector<Spot> singles_;
  int single_count_ = 0;
  int next_single_ = 0;
  int blanks_;
  bool broken_ = false;
};

/// Nothing if the deadline passes. Throws if there is no solution.
std::optional<Grid> solution_of(const Puzzle& puzzle, const Deadline& deadline);

}  // namespace ninefold::rating
