#include "generate/maker.hpp"

#include <algorithm>

#include "generate/climb.hpp"
#include "generate/fish_frame.hpp"
#include "generate/variants/setting.hpp"
#include "grid/puzzle.hpp"
#include "ninefold/text.hpp"
#include "rules/candidates.hpp"
#include "symmetry/canonical.hpp"

namespace ninefold::generator {
namespace {

constexpr int kTriesAtOnce = 1024;
constexpr std::size_t kDigsThatFillSlices = 3072;
// Drawing is cheap and gives the most varied puzzles, so climbing starts only after this many.
constexpr int kDrawsBeforeClimbing = 2000;
constexpr int kRareSe = 85;
constexpr int kDrawsOnAPattern = 50;
constexpr int kMostStarsThatNeedFilling = 3;
// A small grid has few classes. This many repeats in a row are taken to mean that none is left.
constexpr int kMostVersions = 500;

std::string key_of(const Puzzle& puzzle) {
  require_well_formed(puzzle);
  if (!puzzle.is_classic()) return to_line(has_canonical_form(puzzle) ? canonical(puzzle) : puzzle);
  std::optional<Minlex> form;
  if (puzzle.shape.size() <= kLargestMinlex && !candidates_matter(puzzle))
    form = find_minlex(puzzle.shape, puzzle.givens);
  const Grid cells = form ? form->grid(puzzle.shape) : puzzle.givens;
  std::string key(cells.begin(), cells.end());
  for (char& cell : key) cell += '0';
  return key;
}

std::uint64_t mixed(std::uint64_t seed, std::uint64_t value) {
  return Random(Random(seed).next() ^ value).next();
}

/// The search for one puzzle: tries are numbered too, and the first that succeeds counts.
struct PuzzleSearch {
  std::uint64_t number;
  std::uint64_t seed;
  int tries = 0;
  std::optional<Grid> found = {};
};

class Workshop {
 public:
  Workshop(const CheckedOrder& checked, const Deadline& deadline)
      : checked_(checked),
        deadline_(deadline),
        digger_(checked, deadline),
        judge_(checked, digger_, deadline) {}

  /// Draws a few tries for each search together, then judges them in order.
  void advance(std::span<PuzzleSearch* const> searches) const {
    const int share = checked_.order.shape == Shape()
                          ? std::max(1, kTriesAtOnce / static_cast<int>(searches.size()))
                          : 1;
    const auto tries_for = [&](const PuzzleSearch& search) {
      return climbs(search.tries)
                 ? 1
                 : std::min(share, is_rare() ? 32 + search.tries / 4 : 1 + search.tries / 2);
    };
    std::vector<Dig> digs;
    for (const PuzzleSearch* const search : searches)
      for (int i = 0; i < tries_for(*search); ++i)
        digs.push_back({Random(mixed(search->seed, search->tries + i))});
    draw(digs);

    auto dig = digs.begin();
    for (PuzzleSearch* const search : searches) {
      for (const auto end = dig + tries_for(*search); dig != end; ++dig, ++search->tries) {
        if (search->found || deadline_.passed()) continue;
        std::optional<Grid> grid = finish(*dig, climbs(search->tries));
        // What the deadline cut short might have turned out otherwise.
        if (grid && !deadline_.passed()) search->found = std::move(grid);
      }
    }
  }

  Puzzle puzzle_of(const Grid& givens) const { return judge_.puzzle_of(givens); }

 private:
  bool climbs(int tries) const {
    const Order& order = checked_.order;
    if (!order.near.empty()) return true;
    if (!order.pattern.empty()) return tries >= kDrawsOnAPattern;
    // A climb digs each puzzle to the end, which leads away from those that must be filled.
    return tries >= kDrawsBeforeClimbing && !is_filled();
  }

  /// Whether hardly one draw in a hundred meets the order.
  bool is_rare() const {
    return checked_.need || (checked_.se_tenths && checked_.se_tenths->lowest >= kRareSe);
  }

  /// Whether the order is for a technique in a puzzle of a gentle level.
  bool is_filled() const {
    const Order& order = checked_.order;
    return (!order.technique.empty() || !order.needs.empty()) && checked_.level &&
           checked_.level->most <= kMostStarsThatNeedFilling && !order.minimal;
  }

  void draw(std::span<Dig> digs) const {
    const Order& order = checked_.order;
    if (!order.near.empty()) {
      for (Dig& dig : digs)
        dig.givens = order.near[dig.random.below(static_cast<int>(order.near.size()))].givens;
      return;
    }
    digger_.fill(digs);
    // A frame costs a few clues that could be spared.
    if (!order.minimal && !order.clues)
      for (Dig& dig : digs) frame_fish(order.needs, Geometry(order.shape), dig);
    if (order.pattern.empty()) digger_.dig(digs);
    for (Dig& dig : digs)
      for (std::size_t cell = 0; cell < order.pattern.size(); ++cell)
        if (!order.pattern[cell]) dig.givens[cell] = 0;
  }

  std::optional<Grid> finish(Dig& dig, bool may_climb) const {
    const Order& order = checked_.order;
    if (order.near.empty() && (order.pattern.empty() ||
                               digger_.count(std::array<const Grid*, 1>{&dig.givens}, 2)[0] == 1)) {
      if (!may_climb && !judge_.is_worth_judging(dig.givens)) return std::nullopt;
      const Distance distance = judge_(dig.givens);
      if (distance.fits()) return dig.givens;
      if (std::optional<Grid> eased = ease(dig, distance)) return eased;
    }
    return may_climb ? climb(dig.givens, dig.random, checked_, deadline_) : std::nullopt;
  }

  /// The grid with the cells of one orbit as they are in `source`.
  Grid with(int orbit, const Grid& source, Grid grid) const {
    for (const int cell : checked_.orbits[orbit]) grid[cell] = source[cell];
    return grid;
  }

  /// Gives clues back to a puzzle that is too hard, where drawing again would seldom help.
  std::optional<Grid> ease(const Dig& dig, Distance distance) const {
    const Order& order = checked_.order;
    if (order.minimal) return std::nullopt;
    if (distance.needs_more()) return fill_beyond_need(dig);
    if (distance.stage != Distance::Stage::too_hard) return std::nullopt;
    if (order.shape.size() > 9) return bisect(dig);
    return is_filled() && distance.takes_too_long() ? fill_around_technique(dig) : std::nullopt;
  }

  /// Of the puzzles that use a technique, few need nothing harder. This puts back each clue that
  /// leaves the technique its part until it is enough, and then takes out those that can be spared.
  std::optional<Grid> fill_beyond_need(const Dig& dig) const {
    const auto gap_of = [&](const Grid& grid) {
      return checked_.need->gap(puzzle_of(grid), deadline_);
    };
    Grid kept = dig.givens;
    for (const int orbit : dig.removed) {
      Grid grid = with(orbit, dig.before, kept);
      const double gap = gap_of(grid);
      if (gap == Need::kNotEnough) kept = grid;
      if (gap > 0) continue;
      for (const int earlier : dig.removed)
        if (Grid fewer = with(earlier, dig.givens, grid); fewer != grid && gap_of(fewer) == 0)
          grid = std::move(fewer);
      return judge_(grid).fits() ? std::optional(grid) : std::nullopt;
    }
    return std::nullopt;
  }

  /// A technique takes much of the time that a gentle level allows, so the rest must be quick. This
  /// puts back each clue that leaves the technique its part, until the puzzle fits.
  std::optional<Grid> fill_around_technique(const Dig& dig) const {
    if (!judge_.has_techniques(dig.givens)) return std::nullopt;
    Grid kept = dig.givens;
    for (const int orbit : dig.removed) {
      Grid grid = with(orbit, dig.before, kept);
      if (!judge_.has_techniques(grid)) continue;
      if (judge_(grid).fits()) return grid;
      kept = std::move(grid);
    }
    return std::nullopt;
  }

  /// A large grid that is dug to the end is nearly always hard. This bisects on how many of the
  /// last clues to put back.
  std::optional<Grid> bisect(const Dig& dig) const {
    std::optional<Grid> best;
    for (std::size_t easy = 0, hard = dig.removed.size(); easy + 1 < hard;) {
      const std::size_t middle = (easy + hard) / 2;
      Grid grid = dig.before;
      for (std::size_t i = 0; i < middle; ++i)
        grid = with(dig.removed[i], dig.givens, std::move(grid));
      const Distance distance = judge_(grid);
      (distance.stage == Distance::Stage::too_hard ? hard : easy) = middle;
      if (distance.fits()) best = std::move(grid);
    }
    return best;
  }

  const CheckedOrder& checked_;
  const Deadline& deadline_;
  Digger digger_;
  Judge judge_;
};

}  // namespace

std::size_t Maker::batch_size() const {
  const Order& order = checked_.order;
  if (checked_.recipe || order.shape.size() > 9 || !order.near.empty() || !order.pattern.empty() ||
      !order.technique.empty() || !order.needs.empty())
    return 1;
  const bool plain = !checked_.se_tenths && !names_other_scales(order) && !order.clues;
  if (plain) return order.shape == Shape() ? kDigsThatFillSlices : 256;
  return checked_.se_tenths && checked_.se_tenths->lowest <= kRareSe ? 16 : 1;
}

std::vector<Made> Maker::make(std::uint64_t first, std::size_t count, const Deadline& deadline,
                              int version) const {
  const auto seed_of = [&](std::uint64_t number) { return mixed(mixed(seed_, number), version); };
  std::vector<Made> made;
  if (checked_.recipe) {
    for (std::uint64_t number = first; number < first + count; ++number)
      if (const std::optional<Puzzle> puzzle = set_variant(checked_, seed_of(number), deadline))
        made.push_back({number, *puzzle, key_of(*puzzle)});
    return made;
  }

  const Workshop workshop(checked_, deadline);
  std::vector<PuzzleSearch> searches;
  std::vector<PuzzleSearch*> open;
  searches.reserve(count);
  for (std::uint64_t number = first; number < first + count; ++number)
    open.push_back(&searches.emplace_back(PuzzleSearch{number, seed_of(number)}));
  while (!open.empty() && !deadline.passed()) {
    workshop.advance(open);
    std::erase_if(open, [](const PuzzleSearch* search) { return search->found.has_value(); });
  }

  for (const PuzzleSearch& search : searches) {
    if (!search.found) continue;
    Made& one = made.emplace_back(Made{search.number, workshop.puzzle_of(*search.found), {}});
    one.key = key_of(one.puzzle);
  }
  return made;
}

IsomorphGuard::IsomorphGuard(const Maker& maker) : maker_(maker) {
  for (const auto* const list : {&maker.checked().order.exclude, &maker.checked().order.near})
    for (const Puzzle& puzzle : *list)
      known_.insert(
          key_of(puzzle.is_classic()
                     ? Puzzle{.shape = puzzle.shape, .givens = puzzle.givens, .alphabet = {}}
                     : puzzle));
}

std::optional<Puzzle> IsomorphGuard::admit(Made made, const Deadline& deadline) {
  for (int version = 1; !known_.insert(std::move(made.key)).second; ++version) {
    std::vector<Made> again = version < kMostVersions
                                  ? maker_.make(made.number, 1, deadline, version)
                                  : std::vector<Made>();
    if (again.empty()) return std::nullopt;
    made = std::move(again[0]);
  }
  return std::move(made.puzzle);
}

}  // namespace ninefold::generator
