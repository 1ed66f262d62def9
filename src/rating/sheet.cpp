#include "rating/sheet.hpp"

#include "grid/index_set.hpp"
#include "grid/puzzle.hpp"
#include "ninefold/solve.hpp"

namespace ninefold::rating {

Ruling::Ruling(Shape shape)
    : geometry_(shape), size_(shape.size()), seats_(choice_count()), members_(4 * seats_.size()) {
  const auto seat = [&](Cell cell, Digit digit, Spot where, int option) {
    const Choice choice(cell.index * size_ + digit.index);
    seats_[choice.index][rank(where)] = {where, static_cast<std::uint16_t>(option)};
    members_[where.index * size_ + option] = choice;
  };
  for (const Cell cell : geometry_.cells())
    for (const Digit digit : geometry_.digits()) seat(cell, digit, spot(cell), digit.index);
  for (const House house : geometry_.houses()) {
    for (int place = 0; place < size_; ++place) {
      const Cell cell = geometry_.cell_in(house, place);
      for (const Digit digit : geometry_.digits()) seat(cell, digit, spot(house, digit), place);
    }
  }
}

Sheet::Sheet(const Ruling& ruling, const Puzzle& puzzle)
    : ruling_(&ruling),
      options_(ruling.spot_count()),
      singles_(ruling.spot_count() + 1),
      blanks_(ruling.cell_count()) {
  const CandidateGrid candidates = starting_candidates(puzzle);
  for (const Cell cell : ruling.geometry().cells()) {
    const bool given = puzzle.givens[cell.index] != 0;
    if (given) --blanks_;
    for (const Digit digit : DigitSet::from_bits(candidates[cell.index]))
      for (const auto [spot, option] : ruling.seats(ruling.choice(Ruling::spot(cell), digit.index)))
        options_[spot.index] |= std::uint64_t{1} << option | (given ? kFilled : 0);
  }
  for (const Spot spot : ruling.spots()) {
    broken_ |= options_[spot.index] == 0;
    if (std::has_single_bit(options_[spot.index])) singles_[single_count_++] = spot;
  }
}

std::vector<Spot> Sheet::tightest_spots() const {
  std::vector<Spot> tightest;
  int fewest = Shape::kMaxSize;
  for (const Spot spot : ruling_->spots()) {
    const int count = count_bits(options(spot));
    if (count == 0 || count > fewest) continue;
    if (count < fewest) tightest.clear();
    fewest = count;
    tightest.push_back(spot);
  }
  return tightest;
}

void Sheet::write(Choice choice) {
  const Ruling::Seats seats = ruling_->seats(choice);
  for (const auto [spot, option] : seats) options_[spot.index] |= kFilled;
  for (const auto [spot, option] : seats)
    for (std::uint64_t rivals = options_[spot.index] ^ kFilled ^ std::uint64_t{1} << option;
         rivals != 0; rivals &= rivals - 1)
      strike(ruling_->choice(spot, std::countr_zero(rivals)));
  --blanks_;
}

void Sheet::strike(Choice choice) {
  // Without branches, which could not be predicted: each spot is stored, and kept if a single.
  int count = single_count_;
  bool emptied = false;
#pragma GCC unroll 4
  for (const auto [spot, option] : ruling_->seats(choice)) {
    const std::uint64_t left = options_[spot.index] ^= std::uint64_t{1} << option;
    singles_[count] = spot;
    count += static_cast<int>((left ^ (left - 1)) > left - 1);
    emptied |= left == 0;
  }
  single_count_ = count;
  broken_ |= emptied;
}

int Sheet::write_singles() {
  const int before = blanks_;
  while (next_single_ < single_count_ && !broken_)
    if (const Spot spot = singles_[next_single_++]; !filled(spot)) write(first(spot));
  return before - blanks_;
}

std::optional<Grid> solution_of(const Puzzle& puzzle, const Deadline& deadline) {
  if (deadline.passed()) return std::nullopt;
  Solutions found = solve(puzzle, {.limit = 1, .stop = deadline.remaining()});
  if (!found.grids.empty()) return std::move(found.grids.front());
  if (found.ending == Ending::complete) throw Error("a puzzle without a solution has no rating");
  return std::nullopt;
}

}  // namespace ninefold::rating
