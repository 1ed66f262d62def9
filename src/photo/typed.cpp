#include "photo/typed.hpp"

#include <optional>
#include <set>

#include "ninefold/solve.hpp"

namespace ninefold::photo {
namespace {

// The least gaps between two looks: in levels, or for lengths as a logarithm.
constexpr float kInkGap = 22;
constexpr float kTintGap = 30;
constexpr float kFillGap = 4;
constexpr float kWeightGap = 0.11F;
constexpr float kHeightGap = 0.09F;

/// Some more may lie under a highlight.
constexpr std::size_t kFewestPlainClues = 12;
/// A group of so few may be digits that an app shows as clashing, clues among them.
constexpr std::size_t kMostOddCells = 4;
constexpr std::size_t kMostTintedClues = 6;
constexpr std::size_t kMostUsualClues = 40;

std::vector<int> members_of(const CellSet& set) {
  std::vector<int> cells;
  for (int cell = 0; cell < 81; ++cell)
    if (set[cell]) cells.push_back(cell);
  return cells;
}

/// Cells are in one group if a chain of alike pairs joins them.
template <typename Alike>
std::vector<CellSet> groups_in(CellSet cells, Alike are_alike) {
  std::vector<CellSet> groups;
  while (cells.any()) {
    CellSet& group = groups.emplace_back();
    for (std::vector<int> open = {members_of(cells)[0]}; !open.empty();) {
      const int cell = open.back();
      open.pop_back();
      group.set(cell);
      cells.reset(cell);
      for (const int other : members_of(cells))
        if (are_alike(cell, other)) {
          cells.reset(other);
          open.push_back(other);
        }
    }
  }
  return groups;
}

CellSet houses_of(int cell) {
  CellSet peers;
  for (int other = 0; other < 81; ++other)
    peers[other] = other / 9 == cell / 9 || other % 9 == cell % 9 ||
                   (other / 27 == cell / 27 && other % 9 / 3 == cell % 9 / 3);
  return peers;
}

/// All other digits are entries.
struct Split {
  CellSet clues;
  CellSet hidden;
};

class Sorter {
 public:
  Sorter(const Puzzle& typed, const SeenCells& seen) : typed_(typed), seen_(seen) {
    for (int cell = 0; cell < 81; ++cell) {
      digits_[cell] = typed.givens[cell] != 0;
      empty_[cell] = !digits_[cell] && seen.odds[cell].blank > 0.5;
    }
  }

  /// Of the signs that divide the digits, the one that finds the most entries is believed. Another
  /// may set apart only the mistakes.
  TypedEntries run() const {
    const auto rank = [&](const Split& split) {
      return std::pair((split.clues | split.hidden).count(), split.hidden.count());
    };
    std::optional<Split> best;
    for (const std::optional<Split>& split : splits())
      if (split && (!best || rank(*split) < rank(*best))) best = split;
    // Compression blurs the colours of thin digits, which then bridge the usual gap.
    if (!best && seen_.is_flat && digits_.count() > kMostUsualClues)
      best = by_tint(kTintGap / 2.5F);
    if (!best) return {};
    TypedEntries entries = settled(*best);
    // In a photo, a shadow can tint a few clues.
    if (!seen_.is_flat && entries.cells.count() <= kMostTintedClues)
      entries.guessed |= entries.cells;
    return entries;
  }

 private:
  std::vector<std::optional<Split>> splits() const {
    // A photo's light and blur vary over the grid, and leave only the tint to go by.
    if (!seen_.is_flat) return {by_tint(kTintGap)};
    return {by_tint(kTintGap), by_ink(&Colour::length, kInkGap),
            by_length(&Look::weight, kWeightGap), by_length(&Look::height, kHeightGap), by_fill()};
  }

  std::optional<Split> by_ink(float (Colour::*distance)() const, float gap) const {
    return by_groups(groups_in(digits_, [&](int a, int b) {
      return ((seen_.looks[a].ink - seen_.looks[b].ink).*distance)() < gap;
    }));
  }

  std::optional<Split> by_tint(float gap) const { return by_ink(&Colour::tint, gap); }

  /// The digits of one face differ too, so those that come in two looks are put on one scale.
  std::optional<Split> by_length(float Look::* length, float gap) const {
    std::array<float, 81> logs = {};
    std::array<std::set<float>, 10> of_value;
    for (const int cell : members_of(digits_)) {
      logs[cell] = std::log(seen_.looks[cell].*length + 1e-6F);
      of_value[typed_.givens[cell]].insert(logs[cell]);
    }
    const auto has_two_looks = [&](const std::set<float>& seen) {
      return !seen.empty() && *seen.rbegin() - *seen.begin() > gap;
    };
    std::vector<float> least;
    std::vector<float> most;
    for (const std::set<float>& seen : of_value) {
      if (!has_two_looks(seen)) continue;
      least.push_back(*seen.begin());
      most.push_back(*seen.rbegin());
    }
    for (const int cell : members_of(digits_))
      if (const std::set<float>& seen = of_value[typed_.givens[cell]]; has_two_looks(seen))
        logs[cell] = median_of(2 * logs[cell] > *seen.begin() + *seen.rbegin() ? most : least);
    return by_groups(
        groups_in(digits_, [&](int a, int b) { return std::abs(logs[a] - logs[b]) < gap; }));
  }

  bool makes_a_puzzle(const CellSet& clues) const {
    Puzzle puzzle = typed_;
    for (const int cell : members_of(~clues)) puzzle.givens[cell] = 0;
    return has_one_solution(puzzle);
  }

  std::bitset<10> values_in(const CellSet& cells) const {
    std::bitset<10> values;
    for (const int cell : members_of(cells)) values.set(typed_.givens[cell]);
    return values;
  }

  /// Clues are the greyer, the stronger, the bolder and the larger.
  float likeness_to_clues(const CellSet& group) const {
    float sum = 0;
    for (const int cell : members_of(group)) {
      const Look& look = seen_.looks[cell];
      sum += std::abs(look.ink.grey - look.ground.grey) - look.ink.tint() +
             100 * std::log(look.weight * look.height + 1e-6F);
    }
    return sum / group.count();
  }

  /// A look that only one digit has is its highlight, or its shape. So is a single cell in reverse.
  bool is_hidden(const CellSet& group, const CellSet& largest) const {
    if ((values_in(group) & values_in(digits_ & ~group)).none()) return true;
    const auto is_dark = [&](const CellSet& cells) {
      const Look& look = seen_.looks[members_of(cells)[0]];
      return look.ink.grey < look.ground.grey;
    };
    return values_in(group).count() == 1 && is_dark(group) != is_dark(largest);
  }

  std::optional<Split> by_groups(std::vector<CellSet> groups) const {
    if (groups.size() < 2) return {};
    const CellSet largest = *std::max_element(
        groups.begin(), groups.end(), [](CellSet a, CellSet b) { return a.count() < b.count(); });
    CellSet hidden;
    CellSet odd;
    for (const CellSet& group : groups) {
      if (group != largest && is_hidden(group, largest)) hidden |= group;
      if (group.count() <= kMostOddCells) odd |= group;
    }
    std::stable_sort(groups.begin(), groups.end(), [&](const CellSet& a, const CellSet& b) {
      return likeness_to_clues(a) > likeness_to_clues(b);
    });
    for (const CellSet& group : groups)
      if (const std::optional<Split> split = sound({group, hidden}, odd)) return split;
    return {};
  }

  /// No empty cell has the fill of the clues.
  std::optional<Split> by_fill() const {
    Split split;
    for (const CellSet& fill : groups_in(digits_ | empty_, [&](int a, int b) {
           return (seen_.looks[a].ground - seen_.looks[b].ground).length() < kFillGap;
         }))
      if ((fill & empty_).none())
        (values_in(fill).count() > 1 ? split.clues : split.hidden) |= fill;
    // Where no clue shows in a cell's houses, their highlight covers the fill.
    for (int cell = 0; cell < 81; ++cell)
      if ((houses_of(cell) & split.clues).none()) split.hidden |= houses_of(cell) & digits_;
    return sound(split, {});
  }

  /// The split, if it has entries and makes a puzzle, perhaps with one hidden or odd digit on the
  /// other side.
  std::optional<Split> sound(Split split, const CellSet& odd) const {
    const CellSet kept = split.clues | split.hidden;
    if (split.clues.count() < kFewestPlainClues || kept == digits_) return {};
    if (makes_a_puzzle(kept)) return split;
    for (const int cell : members_of(split.hidden | odd)) {
      const CellSet other = CellSet(kept).flip(cell);
      if (other != digits_ && makes_a_puzzle(other))
        return Split{split.clues, other & ~split.clues};
    }
    return {};
  }

  /// A hidden digit is a clue if the pattern's symmetry says so, or else if the puzzle needs it.
  TypedEntries settled(const Split& split) const {
    CellSet clues = split.clues | split.hidden;
    CellSet guessed = split.hidden;
    CellSet opposite;
    for (const int cell : members_of(split.clues)) opposite.set(80 - cell);
    if ((opposite & ~clues).none()) {
      for (const int cell : members_of(split.hidden)) guessed[cell] = split.hidden[80 - cell];
      const CellSet symmetric = split.clues | opposite | guessed;
      if (makes_a_puzzle(symmetric)) clues = symmetric;
      if (clues != symmetric) guessed = split.hidden;
    }
    for (const int cell : members_of(guessed))
      if (makes_a_puzzle(CellSet(clues).reset(cell))) clues.reset(cell);
    return {digits_ & ~clues, guessed};
  }

  const Puzzle& typed_;
  const SeenCells& seen_;
  CellSet digits_;
  CellSet empty_;
};

}  // namespace

TypedEntries find_typed_entries(const Puzzle& typed, const SeenCells& seen) {
  return Sorter(typed, seen).run();
}

bool has_one_solution(const Puzzle& puzzle) {
  const Solutions found = solve(puzzle, {.keep = 0, .patience = 20'000});
  return found.count == 1 && found.ending == Ending::complete;
}

}  // namespace ninefold::photo
