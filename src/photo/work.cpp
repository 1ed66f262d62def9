#include "photo/work.hpp"

#include "formats/record.hpp"

namespace ninefold::photo {
namespace {

/// The share of a player's entries that are taken to be wrong.
constexpr double kMistakeRate = 0.02;
/// A reading with a lower chance is in doubt.
constexpr double kSureChance = 0.96;
constexpr double kSureChanceOfABlank = 0.985;
constexpr double kChanceOfAMistake = 0.8;
/// A wrong digit is dirt if it is so much fainter than the right entries, as a logarithm; or, where
/// there are none, than the print.
constexpr double kFainterThanEntries = 0.55;
constexpr double kFainterThanPrint = 1.2;
/// Marks that lack the solution's digit in more cells are not meant as all the candidates.
constexpr std::size_t kMostStruckAnswers = 2;

struct Entry {
  int value = 0;
  double chance = 1;
  /// Whether the cell looks more like another digit, and only the solution speaks for this one.
  bool is_overruled = false;
};

/// `filled_odds` are those of any open cell of this grid.
Entry likeliest_entry(const Odds& odds, int answer, double filled_odds) {
  std::array<double, 10> chances = {odds.blank / filled_odds};
  std::array<double, 10> looks = {};
  for (int value = 1; value <= 9; ++value) {
    looks[value] = odds.written[value - 1] + odds.printed[value - 1];
    const double share = value == answer ? 1 - kMistakeRate : kMistakeRate / 8;
    chances[value] = looks[value] * (answer == 0 ? 1 : 9 * share);
  }
  const auto best = std::max_element(chances.begin(), chances.end());
  const auto value = static_cast<int>(best - chances.begin());
  return {value, *best / std::accumulate(chances.begin(), chances.end(), 0.0),
          value != 0 && looks[value] < *std::max_element(looks.begin(), looks.end())};
}

Grid read_entries(const SeenCells& seen, const Grid& givens, const Grid& solution,
                  std::set<int>& unsure) {
  double filled = 0.5;
  double empty = 0.5;
  for (int cell = 0; cell < 81; ++cell)
    if (givens[cell] == 0) (seen.odds[cell].blank < 0.5 ? filled : empty) += 1;
  std::array<Entry, 81> read;
  std::vector<float> print_depths;
  std::vector<float> entry_depths;
  for (int cell = 0; cell < 81; ++cell) {
    if (givens[cell] == 0)
      read[cell] = likeliest_entry(seen.odds[cell], solution[cell], filled / empty);
    const double depth = seen.styles[cell].measures[Style::depth];
    if (givens[cell] != 0) print_depths.push_back(depth);
    if (read[cell].value != 0 && read[cell].value == solution[cell]) entry_depths.push_back(depth);
  }
  double faintest = -HUGE_VAL;
  if (!print_depths.empty()) faintest = median_of(print_depths) - kFainterThanPrint;
  if (!entry_depths.empty()) faintest = median_of(entry_depths) - kFainterThanEntries;

  Grid entries(81);
  for (int cell = 0; cell < 81; ++cell) {
    const auto [value, chance, is_overruled] = read[cell];
    const bool is_harmless = value == 0 || value == solution[cell];
    const bool is_clear = chance > (solution[cell] == 0 ? kSureChance : kChanceOfAMistake) &&
                          seen.styles[cell].measures[Style::depth] >= faintest;
    if (is_harmless || is_clear) entries[cell] = value;
    const bool is_mistake = !is_harmless && solution[cell] != 0;
    const bool is_sure = chance >= (value == 0 ? kSureChanceOfABlank : kSureChance);
    if (!is_sure || is_overruled || is_mistake || entries[cell] != value) unsure.insert(cell);
  }
  return entries;
}

void add_marks(const SeenCells& seen, const Grid& solution, Record& record, std::set<int>& unsure) {
  const Position& position = record.position;
  CandidateGrid marks(81);
  std::vector<int> lacking;
  for (int cell = 0; cell < 81; ++cell) {
    if (position.puzzle.givens[cell] != 0 || position.entries[cell] != 0) continue;
    marks[cell] = seen.marks[cell].digits;
    if (!seen.marks[cell].is_clear) unsure.insert(cell);
    if (marks[cell] != 0 && solution[cell] != 0 && (marks[cell] >> (solution[cell] - 1) & 1) == 0)
      lacking.push_back(cell);
  }
  const bool are_notes = formats::marks_of(marks, position).empty();
  if (!are_notes && lacking.size() > kMostStruckAnswers) {
    record.play.corner = marks;
    return;
  }
  for (const int cell : are_notes ? std::vector<int>() : lacking) {
    unsure.insert(cell);
    // All nine digits blame nobody, and do not give the right one away.
    if (!seen.is_flat || !seen.marks[cell].is_clear) marks[cell] = 0b111'111'111;
  }
  record.play.centre = marks;
}

}  // namespace

void add_work(const SeenCells& seen, const Grid& solution, Record& record, std::set<int>& unsure) {
  record.position.entries = read_entries(seen, record.position.puzzle.givens, solution, unsure);
  add_marks(seen, solution, record, unsure);
  record = formats::settled(std::move(record));
}

}  // namespace ninefold::photo
