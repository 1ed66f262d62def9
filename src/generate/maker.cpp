#include "generate/maker.hpp"

#include <algorithm>

#include "generate/climb.hpp"
#include "generate/variants/setting.hpp"
#include "grid/puzzle.hpp"
#include "ninefold/text.hpp"
#include "rules/candidates.hpp"
#include "symmetry/canonical.hpp"

namespace ninefold::generator {
namespace {

constexpr int kTriesAtOnce = 64;
// Drawing is cheap and gives the most varied puzzles, so climbing starts only after this many.
constexpr int kDrawsBeforeClimbing = 2000;
constexpr int kDrawsOnAPattern = 50;
constexpr int kMostStarsThatNeedFilling = 3;
// A small grid has few classes. This many repeats in a row are taken to mean that none is left.
constexpr int kMostVersions = 500;

std::string key_of(const Puzzle& puzzle) {
  require_well_formed(puzzle);
  if (!puzzle.is_classic()) return to_line(puzzle);
  std::optional<Minlex> form;
  if (puzzle.shape.size() <= kLargestMinlex && !candidates_matter(puzzle))
    form = Minlexer().find(puzzle.shape, puzzle.givens);
  const Grid cells = form ? form->grid(puzzle.shape) : puzzle.givens;
  std::string key(cells.begin(), cells.end());
  for (char& cell : key) cell += '0';
  return key;
}

std::uint64_t mixed(std::uint64_t seed, std::uint64_t value) {
  return Random(Random(seed).next() ^ value).next();
}

/// The search for one puzzle: tries are numbered too, and the first that succeeds counts.
struct Quest {
  std::uint64_t number;
  std::uint64_t seed;
  int tries = 0;
  std::optional<Grid> found = {};
};

class Workshop {
 public:
  Workshop(const Brief& brief, const Deadline& deadline)
      : brief_(brief),
        deadline_(deadline),
        digger_(brief, deadline),
        judge_(brief, digger_, deadline) {}

  /// Draws a few tries for each quest together, then judges them in order.
  void advance(std::span<Quest* const> quests) const {
    const int share = brief_.order.shape == Shape()
                          ? std::max(1, kTriesAtOnce / static_cast<int>(quests.size()))
                          : 1;
    const auto tries_for = [&](const Quest& quest) {
      return climbs(quest.tries) ? 1 : std::min(share, 1 + quest.tries / 2);
    };
    std::vector<Dig> digs;
    for (const Quest* const quest : quests)
      for (int i = 0; i < tries_for(*quest); ++i)
        digs.push_back({Random(mixed(quest->seed, quest->tries + i))});
    draw(digs);

    auto dig = digs.begin();
    for (Quest* const quest : quests) {
      for (const auto end = dig + tries_for(*quest); dig != end; ++dig, ++quest->tries) {
        if (quest->found || deadline_.passed()) continue;
        std::optional<Grid> grid = finish(*dig, climbs(quest->tries));
        // What the deadline cut short might have turned out otherwise.
        if (grid && !deadline_.passed()) quest->found = std::move(grid);
      }
    }
  }

  Puzzle puzzle_of(const Grid& givens) const { return judge_.puzzle_of(givens); }

 private:
  bool climbs(int tries) const {
    const Order& order = brief_.order;
    if (!order.near.empty()) return true;
    if (!order.pattern.empty()) return tries >= kDrawsOnAPattern;
    // A climb digs each puzzle to the end, which leads away from those that must be filled.
    return tries >= kDrawsBeforeClimbing && !is_filled();
  }

  /// Whether the order is for a technique in a puzzle of a gentle level.
  bool is_filled() const {
    const Order& order = brief_.order;
    return (!order.technique.empty() || !order.needs.empty()) && brief_.level &&
           brief_.level->most <= kMostStarsThatNeedFilling && !order.minimal;
  }

  void draw(std::span<Dig> digs) const {
    const Order& order = brief_.order;
    if (!order.near.empty()) {
      for (Dig& dig : digs)
        dig.givens = order.near[dig.random.below(static_cast<int>(order.near.size()))].givens;
      return;
    }
    digger_.fill(digs);
    if (order.pattern.empty()) digger_.dig(digs);
    for (Dig& dig : digs)
      for (std::size_t cell = 0; cell < order.pattern.size(); ++cell)
        if (!order.pattern[cell]) dig.givens[cell] = 0;
  }

  std::optional<Grid> finish(Dig& dig, bool may_climb) const {
    const Order& order = brief_.order;
    if (order.near.empty() && (order.pattern.empty() ||
                               digger_.count(std::array<const Grid*, 1>{&dig.givens}, 2)[0] == 1)) {
      const Distance distance = judge_(dig.givens);
      if (distance.fits()) return dig.givens;
      if (std::optional<Grid> eased = ease(dig, distance)) return eased;
    }
    return may_climb ? climb(dig.givens, dig.random, brief_, deadline_) : std::nullopt;
  }

  /// Gives clues back to a puzzle that is too hard, where drawing again would seldom help.
  std::optional<Grid> ease(const Dig& dig, Distance distance) const {
    const Order& order = brief_.order;
    if (distance.stage != Distance::Stage::too_hard || order.minimal) return std::nullopt;
    if (order.shape.size() > 9) return bisect(dig);
    return is_filled() && distance.takes_too_long() ? fill_around_technique(dig) : std::nullopt;
  }

  /// A technique takes much of the time that a gentle level allows, so the rest must be quick. This
  /// puts back each clue that leaves the technique its part, until the puzzle fits.
  std::optional<Grid> fill_around_technique(const Dig& dig) const {
    if (!judge_.has_techniques(dig.givens)) return std::nullopt;
    Grid kept = dig.givens;
    for (const Orbit* const orbit : dig.removed) {
      Grid grid = kept;
      for (const int cell : *orbit) grid[cell] = dig.before[cell];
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
        for (const int cell : *dig.removed[i]) grid[cell] = 0;
      const Distance distance = judge_(grid);
      (distance.stage == Distance::Stage::too_hard ? hard : easy) = middle;
      if (distance.fits()) best = std::move(grid);
    }
    return best;
  }

  const Brief& brief_;
  const Deadline& deadline_;
  Digger digger_;
  Judge judge_;
};

}  // namespace

std::size_t Maker::batch_size() const {
  const Order& order = brief_.order;
  if (brief_.recipe || order.shape.size() > 9 || !order.near.empty() || !order.pattern.empty() ||
      !order.technique.empty() || !order.needs.empty())
    return 1;
  const bool plain = !brief_.se_tenths && !names_other_scales(order) && !order.clues;
  return plain ? 256 : brief_.se_tenths && brief_.se_tenths->lowest <= 70 ? 16 : 1;
}

std::vector<Made> Maker::make(std::uint64_t first, std::size_t count, const Deadline& deadline,
                              int version) const {
  const auto seed_of = [&](std::uint64_t number) { return mixed(mixed(seed_, number), version); };
  std::vector<Made> made;
  if (brief_.recipe) {
    for (std::uint64_t number = first; number < first + count; ++number)
      if (const std::optional<Puzzle> puzzle = set_variant(brief_, seed_of(number), deadline))
        made.push_back({number, *puzzle, key_of(*puzzle)});
    return made;
  }

  const Workshop workshop(brief_, deadline);
  std::vector<Quest> quests;
  std::vector<Quest*> open;
  quests.reserve(count);
  for (std::uint64_t number = first; number < first + count; ++number)
    open.push_back(&quests.emplace_back(Quest{number, seed_of(number)}));
  while (!open.empty() && !deadline.passed()) {
    workshop.advance(open);
    std::erase_if(open, [](const Quest* quest) { return quest->found.has_value(); });
  }

  for (const Quest& quest : quests) {
    if (!quest.found) continue;
    Made& one = made.emplace_back(Made{quest.number, workshop.puzzle_of(*quest.found), {}});
    one.key = key_of(one.puzzle);
  }
  return made;
}

Novelty::Novelty(const Maker& maker) : maker_(maker) {
  for (const auto* const list : {&maker.brief().order.exclude, &maker.brief().order.near})
    for (const Puzzle& puzzle : *list)
      known_.insert(
          key_of(puzzle.is_classic()
                     ? Puzzle{.shape = puzzle.shape, .givens = puzzle.givens, .alphabet = {}}
                     : puzzle));
}

std::optional<Puzzle> Novelty::admit(Made made, const Deadline& deadline) {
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
