#include "proof/state.hpp"

#include <algorithm>

namespace ninefold::proof {

State::State(const Position& position, const Laws& laws)
    : laws_(&laws),
      candidates_(position.puzzle.givens.size(), geometry().all_digits()),
      filled_(candidates_.size()) {
  const Puzzle& puzzle = position.puzzle;
  for (const Cell cell : geometry().cells()) {
    const int i = cell.index;
    const int value =
        puzzle.givens[i] != 0 || position.entries.empty() ? puzzle.givens[i] : position.entries[i];
    if (!puzzle.candidates.empty()) candidates_[i] &= puzzle.candidates[i];
    if (value != 0) {
      place({i, value});
    } else if (!position.marks.empty()) {
      candidates_[i] &= position.marks[i];
    }
  }
}

bool State::is_allowed(Candidate candidate, std::span<const int> cited) const {
  if (cited.empty()) return true;
  for (const Laws::Ban& ban : laws_->bans(candidate.cell)) {
    const int value = ban.other == candidate.cell ? candidate.value : filled_[ban.other];
    if (value != 0 && (ban.digits[candidate.value - 1] & bit({0, value})) != 0 &&
        std::find(cited.begin(), cited.end(), ban.rule) != cited.end())
      return false;
  }
  return std::all_of(cited.begin(), cited.end(),
                     [&](int rule) { return laws_->allows(rule, candidate); });
}

bool State::breaks_any(std::span<const int> cited) const {
  for (int cell = 0; !cited.empty() && cell < std::ssize(filled_); ++cell)
    if (is_filled(cell) && !is_allowed({cell, filled_[cell]}, cited)) return true;
  return false;
}

bool State::must_differ(int cell, int other, std::span<const int> cited) const {
  const std::span<const int> own = laws_->classic_houses(cell);
  const std::span<const int> others = laws_->classic_houses(other);
  if (std::find_first_of(own.begin(), own.end(), others.begin(), others.end()) != own.end())
    return true;
  return std::any_of(laws_->bans(cell).begin(), laws_->bans(cell).end(), [&](const Laws::Ban& ban) {
    bool bans_all = ban.other == other && std::count(cited.begin(), cited.end(), ban.rule) != 0;
    for (int digit = 0; bans_all && digit < geometry().size(); ++digit)
      bans_all = (ban.digits[digit] >> digit & 1) != 0;
    return bans_all;
  });
}

std::vector<Candidate> State::options(Truth truth, std::span<const int> cited) const {
  std::vector<Candidate> found;
  const Laws::House* const house = laws_->house(truth);
  for (int i = 0; i < geometry().size(); ++i) {
    const Candidate option =
        house == nullptr ? Candidate{truth.index, i + 1} : Candidate{house->cells[i], truth.value};
    if (has(option) && is_allowed(option, cited)) found.push_back(option);
  }
  return found;
}

std::vector<Candidate> State::rivals(Candidate candidate, std::span<const int> cited) const {
  std::vector<Candidate> found = options(truth_of(cell_of(candidate)));
  for (const int house : laws_->classic_houses(candidate.cell))
    for (const int cell : laws_->cells_of_house(house))
      if (has({cell, candidate.value})) found.push_back({cell, candidate.value});
  for (const Laws::Ban& ban : laws_->bans(candidate.cell)) {
    if (std::find(cited.begin(), cited.end(), ban.rule) == cited.end()) continue;
    for (int value = 1; value <= geometry().size(); ++value)
      if ((ban.digits[candidate.value - 1] & candidates_[ban.other] & bit({0, value})) != 0)
        found.push_back({ban.other, value});
  }
  std::erase(found, candidate);
  return found;
}

void State::place(Candidate candidate) {
  const std::uint64_t own = candidates_[candidate.cell] & bit(candidate);
  for (const int house : laws_->classic_houses(candidate.cell))
    for (const int cell : laws_->cells_of_house(house)) eliminate({cell, candidate.value});
  for (const int cell : laws_->further_peers(candidate.cell)) eliminate({cell, candidate.value});
  candidates_[candidate.cell] = own;
  filled_[candidate.cell] = candidate.value;
}

}  // namespace ninefold::proof
