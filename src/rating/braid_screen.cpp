#include "rating/braid_screen.hpp"

#include <algorithm>

namespace ninefold::rating {

std::span<const CandidateId> BraidScreen::suspects(const PencilGrid& grid, int rounds) {
  list_open(grid);
  suspects_.clear();
  for (int first = 0; first < std::ssize(open_); first += kTrialsAtOnce) run(first, rounds);
  return suspects_;
}

void BraidScreen::list_open(const PencilGrid& grid) {
  const Table& table = grid.table();
  open_.clear();
  places_.resize(table.candidate_count());
  for (const Cell cell : table.geometry().cells())
    for (const Digit digit : DigitSet::from_bits(grid.options(Table::truth(cell)))) {
      places_[table.candidate(cell, digit).index] = static_cast<int>(open_.size());
      open_.push_back(table.candidate(cell, digit));
    }
  fates_.resize(open_.size());
  members_.resize(open_.size() * Table::kClassicDegree);
  ends_.clear();
  Fate** member = members_.data();
  for (const TruthId truth : table.truths()) {
    if (grid.filled(truth)) continue;
    for (std::uint64_t rest = grid.options(truth); rest != 0; rest &= rest - 1)
      *member++ = &fates_[places_[table.candidate(truth, std::countr_zero(rest)).index]];
    ends_.push_back(member);
  }
}

void BraidScreen::run(int first, int rounds) {
  std::fill(fates_.begin(), fates_.end(), Fate());
  Trials moving;
  for (int i = 0; i < std::min<int>(kTrialsAtOnce, std::ssize(open_) - first); ++i) {
    fates_[first + i].written.add(Index<TrialKind>(i));
    moving.add(Index<TrialKind>(i));
  }
  for (int round = 0; round < rounds && !moving.empty(); ++round) {
    Trials broken;
    strike_rivals(broken);
    const Trials changed = write_singles(broken);
    for (const auto trial : broken& moving) suspects_.push_back(open_[first + trial.index]);
    moving &= changed - broken;
  }
}

void BraidScreen::strike_rivals(Trials& broken) {
  Fate* const* begin = members_.data();
  Trials twice;
  for (Fate* const* const end : ends_) {
    Trials once;
    for (const auto* member = begin; member != end; ++member) {
      twice |= once & (*member)->written;
      once |= (*member)->written;
    }
    for (; begin != end; ++begin) (*begin)->struck |= once - (*begin)->written;
  }
  broken |= twice;
}

BraidScreen::Trials BraidScreen::write_singles(Trials& broken) {
  Fate* const* begin = members_.data();
  Trials changed;
  Trials emptied;
  for (Fate* const* const end : ends_) {
    Trials all = begin[0]->struck & begin[1]->struck;
    Trials all_but_one = begin[0]->struck | begin[1]->struck;
    for (const auto* member = begin + 2; member != end; ++member) {
      all_but_one = (all_but_one & (*member)->struck) | all;
      all &= (*member)->struck;
    }
    emptied |= all;
    for (; begin != end; ++begin) {
      const Trials single = all_but_one - (*begin)->struck - (*begin)->written;
      (*begin)->written |= single;
      changed |= single;
    }
  }
  broken |= emptied;
  return changed;
}

}  // namespace ninefold::rating
