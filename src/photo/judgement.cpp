#include "photo/judgement.hpp"

#include <map>
#include <set>
#include <utility>

#include "grid/words.hpp"
#include "ninefold/solve.hpp"
#include "photo/typed.hpp"
#include "photo/work.hpp"
#include "rules/candidates.hpp"

namespace ninefold::photo {
namespace {

// A cost is the logarithm of how much less likely a reading is than the best.
constexpr double kDoubtfulClue = 4;
constexpr double kDearestChange = 12;
constexpr double kDearestMend = 20;
/// The costs of reading handwriting in place of a clue that the puzzle does not need.
constexpr double kDoubtfulNeedlessClue = 9.5;
constexpr double kUnlikelyNeedlessClue = 2.3;
constexpr std::size_t kMostChanges = 40;
constexpr int kMostMends = 1500;
constexpr std::size_t kSuspectsOfABadPuzzle = 3;
constexpr int kFewestClues = 17;

/// Of no digit, and then of each.
using Chances = std::array<double, 10>;

Chances chances_of(const std::array<float, 9>& digits, double none) {
  Chances chances = {none};
  std::copy(digits.begin(), digits.end(), chances.begin() + 1);
  return chances;
}

int likeliest(const Chances& chances) {
  return static_cast<int>(std::max_element(chances.begin(), chances.end()) - chances.begin());
}

/// The cost of its second reading.
double margin_of(Chances chances) {
  std::sort(chances.begin(), chances.end());
  return std::log(chances[9] / chances[8]);
}

void move_chances(std::array<float, 9>& from, std::array<float, 9>& to) {
  for (std::size_t i = 0; i < 9; ++i) to[i] += std::exchange(from[i], 1e-20F);
}

struct Change {
  int cell;
  int value;
  double cost;
};

class Judge {
 public:
  Judge(const SeenCells& cells, const Puzzle& blank) : cells_(cells), puzzle_(blank) {}

  Record run() {
    read_clues();
    give_typed_entries_to_the_player();
    take_handwriting_for_missing_clues();
    const bool is_sound = mend();
    for (int cell = 0; cell < 81; ++cell)
      if (margin_of(clues_[cell]) < kDoubtfulClue || cells_.odds[cell].turned > 0.5)
        unsure_.insert(cell);
    if (is_sound) doubt_needless_clues();
    if (!is_sound) suspect_the_weakest();
    Record record = {.position = {puzzle_}, .line = 1, .warnings = warnings_};
    add_work(cells_, is_sound ? solve(puzzle_).grids[0] : Grid(81), record, unsure_);
    record.unsure.emplace(unsure_.begin(), unsure_.end());
    const auto name = [](int cell) { return Geometry({}).name(Cell(cell)); };
    if (!unsure_.empty())
      record.warnings.push_back("the reading is unsure: compare " + listing_of(unsure_, name) +
                                " with the picture");
    return record;
  }

 private:
  void read_clues() {
    for (int cell = 0; cell < 81; ++cell) {
      const Odds& odds = cells_.odds[cell];
      clues_[cell] = chances_of(odds.printed, odds.blank + sum_of(odds.written));
      puzzle_.givens[cell] = likeliest(clues_[cell]);
    }
  }

  void give_typed_entries_to_the_player() {
    const TypedEntries typed = find_typed_entries(puzzle_, cells_);
    for (int cell = 0; cell < 81; ++cell) {
      if (typed.cells[cell]) move_chances(cells_.odds[cell].printed, cells_.odds[cell].written);
      if (typed.guessed[cell]) unsure_.insert(cell);
    }
    read_clues();
  }

  /// A puzzle that was copied by hand.
  void take_handwriting_for_missing_clues() {
    const auto count = [&](std::array<float, 9> Odds::* kind) {
      return std::count_if(cells_.odds.begin(), cells_.odds.end(),
                           [&](const Odds& odds) { return sum_of(odds.*kind) > 0.5; });
    };
    const auto printed = count(&Odds::printed);
    if (printed >= kFewestClues / 2 || printed + count(&Odds::written) < kFewestClues) return;
    for (Odds& odds : cells_.odds) move_chances(odds.written, odds.printed);
    read_clues();
    warnings_.emplace_back("the digits are handwritten, so all of them are taken as clues");
  }

  std::vector<Change> cheapest_changes() const {
    std::vector<Change> changes;
    for (int cell = 0; cell < 81; ++cell)
      for (int value = 0; value <= 9; ++value) {
        const double cost = std::log(clues_[cell][puzzle_.givens[cell]] / clues_[cell][value]);
        if (value != puzzle_.givens[cell] && cost < kDearestChange)
          changes.push_back({cell, value, cost});
      }
    std::stable_sort(changes.begin(), changes.end(),
                     [](Change a, Change b) { return a.cost < b.cost; });
    changes.resize(std::min(changes.size(), kMostChanges));
    return changes;
  }

  /// Takes the likeliest reading that has one solution, and doubts what the nearly as likely ones
  /// change too. Returns whether there is one.
  bool mend() {
    if (has_one_solution(puzzle_)) return true;
    const std::vector<Change> changes = cheapest_changes();
    const Puzzle read = puzzle_;
    double dearest = kDearestMend;
    // Sets of changes by their cost. Each leads to those with the next change added, or in place of
    // its last.
    std::multimap<double, std::vector<std::size_t>> open;
    if (!changes.empty()) open.emplace(changes[0].cost, std::vector<std::size_t>{0});
    for (int tries = 0; tries < kMostMends && !open.empty() && open.begin()->first < dearest;
         ++tries) {
      auto [cost, chosen] = *open.begin();
      open.erase(open.begin());
      Puzzle mended = read;
      for (const std::size_t i : chosen) mended.givens[changes[i].cell] = changes[i].value;
      if (has_one_solution(mended)) {
        if (puzzle_ == read) puzzle_ = mended;
        dearest = std::min(dearest, cost + kDoubtfulClue);
        for (const std::size_t i : chosen) unsure_.insert(changes[i].cell);
      }
      const std::size_t next = chosen.back() + 1;
      if (next == changes.size()) continue;
      open.emplace(cost + changes[next].cost, chosen)->second.push_back(next);
      open.emplace(cost + changes[next].cost - changes[next - 1].cost, chosen)->second.back() =
          next;
    }
    return puzzle_ != read;
  }

  /// A puzzle needs most of its clues, and none of its entries.
  void doubt_needless_clues() {
    double handwritten = 0;
    for (const Odds& odds : cells_.odds) handwritten += sum_of(odds.written);
    for (int cell = 0; cell < 81; ++cell) {
      const double lead =
          std::log(sum_of(cells_.odds[cell].printed) / sum_of(cells_.odds[cell].written));
      if (puzzle_.givens[cell] == 0 || handwritten < 1 || lead > kDoubtfulNeedlessClue) continue;
      Puzzle without = puzzle_;
      without.givens[cell] = 0;
      if (!has_one_solution(without)) continue;
      unsure_.insert(cell);
      if (lead < kUnlikelyNeedlessClue) puzzle_ = without;
    }
  }

  void suspect_the_weakest() {
    warnings_.emplace_back("the clues as read do not make a classic puzzle with one solution");
    for (const Clash& clash : find_clashes({}, puzzle_.givens))
      unsure_.insert({clash.first.index, clash.second.index});
    std::multimap<double, int> by_margin;
    for (int cell = 0; cell < 81; ++cell) by_margin.emplace(margin_of(clues_[cell]), cell);
    for (auto next = by_margin.begin(); unsure_.size() < kSuspectsOfABadPuzzle; ++next)
      unsure_.insert(next->second);
  }

  SeenCells cells_;
  Puzzle puzzle_;
  std::array<Chances, 81> clues_ = {};
  std::set<int> unsure_;
  std::vector<std::string> warnings_;
};

}  // namespace

Record judge(const SeenCells& cells, const Puzzle& blank) { return Judge(cells, blank).run(); }

}  // namespace ninefold::photo
