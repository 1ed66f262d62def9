#include "generate/variants/setting.hpp"

#include <fmt/core.h>

#include "generate/variants/cages.hpp"
#include "generate/variants/drawing.hpp"
#include "rating/variant_stars.hpp"
#include "rules/pencil_grid.hpp"
#include "solve/rule_solver.hpp"

namespace ninefold::generator {
namespace {

constexpr int kMostTries = 3000;
/// Of so many puzzles, found in so many tries, the one with the best opening is taken.
constexpr int kMostDrafts = 3;
constexpr int kTriesForAnOpening = 6;
/// Dead ends, which unlike seconds are the same on every machine. By the stars ordered, from none.
constexpr std::array<std::uint64_t, 7> kPatience = {40, 40, 40, 60, 100, 300, 1000};
/// A killer with fewer is taken to have fewer stars, which spares a hard order most of its ratings.
constexpr std::array<std::uint64_t, 7> kFewestDeadEnds = {0, 0, 0, 0, 0, 30, 400};
constexpr std::array kLargestCage = {4, 3, 4, 4, 5, 5, 5};
/// To fill an empty grid; it doubles with each failure.
constexpr std::uint64_t kFirstPatience = 300;
constexpr std::uint64_t kLastPatience = 300'000;
constexpr std::uint64_t kPatienceForARival = 5000;

class Setter {
 public:
  Setter(const CheckedOrder& checked, const Recipe& recipe, std::uint64_t seed,
         const Deadline& deadline)
      : checked_(checked),
        recipe_(recipe),
        deadline_(deadline),
        random_(seed),
        areas_(checked.order.shape.size()) {}

  std::optional<Puzzle> try_once() {
    if (const std::optional<rating::Level>& level = checked_.level) {
      stars_ = fewest_stars_ = level->fewest;
      if (level->most > level->fewest) stars_ += random_.below(level->most - level->fewest + 1);
    }
    if (!fill()) return std::nullopt;
    draw_marks(recipe_, puzzle_, solution_, random_);
    for (const std::string_view ingredient : recipe_.ingredients())
      if (ingredient != ingredient_of(Rule::Kind::killer) &&
          without(ingredient, puzzle_).rules == puzzle_.rules)
        return std::nullopt;
    return recipe_.has(Rule::Kind::killer) ? cage() : dig();
  }

 private:
  SolveOptions options(std::uint64_t limit, std::uint64_t patience) const {
    return {.limit = limit, .keep = 2, .stop = deadline_.remaining(), .patience = patience};
  }

  bool solve_blank() {
    const Solutions found = RuleSolver(puzzle_).solve(
        puzzle_.givens, {}, options(1, fill_patience_), nullptr, &random_);
    if (found.count == 1) solution_ = found.grids[0];
    if (puzzle_ != recipe_.frame() || found.count == 1) return found.count == 1;
    if (found.ending == Ending::complete)
      throw Error(fmt::format("no {0}×{0} grid keeps those rules", areas_.size()));
    fill_patience_ = std::min(2 * fill_patience_, kLastPatience);
    return false;
  }

  bool fill() {
    puzzle_ = recipe_.frame();
    if (!recipe_.has(Rule::Kind::jigsaw)) return solve_blank();
    // Freer regions come from drawing them first, but under more rules few of those can be filled.
    const bool regions_first =
        !puzzle_.shape.has_boxes() || (areas_.size() <= 9 && puzzle_.rules.empty());
    if (!regions_first && !solve_blank()) return false;
    const std::vector<Rule> regions =
        draw_regions(puzzle_.shape, regions_first ? Grid() : solution_, areas_, random_);
    puzzle_.shape = Shape::without_boxes(areas_.size());
    puzzle_.rules.insert(puzzle_.rules.begin(), regions.begin(), regions.end());
    return !regions.empty() && (!regions_first || solve_blank());
  }

  Puzzle without(std::string_view ingredient, Puzzle puzzle) const {
    std::erase_if(puzzle.rules,
                  [&](const Rule& rule) { return ingredient_of(rule.kind) == ingredient; });
    if (ingredient == ingredient_of(Rule::Kind::jigsaw)) puzzle.shape = recipe_.frame().shape;
    return puzzle;
  }

  /// Boxes in place of a jigsaw's regions may also leave no solution.
  bool needs_its_rules(const Puzzle& puzzle) const {
    return std::all_of(
        recipe_.ingredients().begin(), recipe_.ingredients().end(),
        [&](std::string_view ingredient) {
          if (ingredient == ingredient_of(Rule::Kind::killer) && recipe_.ingredients().size() == 1)
            return true;
          const Solutions found = RuleSolver(without(ingredient, puzzle))
                                      .solve(puzzle.givens, {}, options(2, kPatienceForARival));
          return found.ending == Ending::complete && found.count != 1;
        });
  }

  /// Below 0 if it is easier than the order, and above if it is harder.
  int excess(const Puzzle& puzzle) const {
    if (stars_ == 0) return 0;
    const int stars = rating::variant_stars(puzzle, deadline_, stars_).value_or(stars_ + 1);
    return stars - std::clamp(stars, fewest_stars_, stars_);
  }

  /// A cell in which another solution differs; any cell if that is not known soon.
  std::optional<Cell> doubt_in(const Puzzle& puzzle, RuleSolver& solver) {
    const Solutions found = solver.solve(puzzle.givens, {}, options(2, kPatience[stars_]));
    Cells doubts;
    for (const Grid& grid : found.grids)
      for (const Cell cell : areas_.all())
        if (grid[cell.index] != solution_[cell.index]) doubts.add(cell);
    if (doubts.empty() && found.ending == Ending::complete) return std::nullopt;
    return any_of(doubts.empty() ? areas_.all() : doubts, random_);
  }

  Puzzle with(const Cages& cages) const {
    Puzzle puzzle = puzzle_;
    for (Rule& rule : cages.rules()) puzzle.rules.push_back(std::move(rule));
    return puzzle;
  }

  /// Cages are redrawn until it has one solution and is easy enough, and then joined until it is
  /// hard enough and needs its other rules.
  std::optional<Puzzle> cage() {
    const int size = areas_.size();
    const int largest = size > 9 ? 3 : std::min(kLargestCage[stars_], size / 2 + 1);
    Cages cages(areas_, solution_, largest, random_);
    std::optional<Cages> sound;
    std::uint64_t sound_effort = 0;
    for (int round = 0; round < size * size * (stars_ >= 5 ? 4 : 1) && !deadline_.passed();
         ++round) {
      Puzzle puzzle = with(cages);
      RuleSolver solver(puzzle);
      const std::optional<Cell> doubt = doubt_in(puzzle, solver);
      const std::uint64_t effort = solver.dead_ends();
      const int too_hard = doubt                                     ? 1
                           : effort < kFewestDeadEnds[fewest_stars_] ? -1
                                                                     : excess(puzzle);
      if (too_hard == 0 && needs_its_rules(puzzle)) return puzzle;
      // Six stars are too rare for a random walk, so that order climbs by the search's effort.
      const bool falls = fewest_stars_ == 6 && too_hard < 0 && 10 * (effort + 2) < 9 * sound_effort;
      if (too_hard <= 0 && !falls) {
        sound = cages;
        sound_effort = effort;
      }
      const Cell cell = doubt ? *doubt : any_of(areas_.all(), random_);
      if (sound) {
        cages = *sound;
        if (!cages.merge(cell, random_)) cages.redraw(cell, largest + 1, random_);
      } else if ((stars_ == 1 || size > 9) && round % 2 == 1 && cages.single_count() < size) {
        cages.isolate(cell);
      } else {
        cages.redraw(cell, doubt && round < size ? largest : 2, random_);
      }
    }
    return std::nullopt;
  }

  /// Returns whether it still has one solution without them, and otherwise puts them back.
  bool remove(const Orbit& orbit, RuleSolver& solver) {
    if (clue_count(puzzle_.givens) - std::ssize(orbit) < checked_.clues.lowest) return false;
    show(orbit, false);
    CandidateGrid others(solution_.size(), ~std::uint64_t{0});
    for (const int cell : orbit) {
      others[cell] = ~std::uint64_t{rules::bit_of(solution_[cell])};
      const Solutions found = solver.solve(puzzle_.givens, others, options(1, kPatience[stars_]));
      others[cell] = ~others[cell];
      if (found.count == 0 && found.ending == Ending::complete) continue;
      show(orbit, true);
      return false;
    }
    return true;
  }

  void show(const Orbit& orbit, bool is_given) {
    for (const int cell : orbit) puzzle_.givens[cell] = is_given ? solution_[cell] : 0;
  }

  /// A given would waste a mark of parity, so those go first.
  std::vector<Orbit> shuffled_orbits() {
    std::vector<Orbit> orbits = checked_.orbits;
    random_.shuffle(orbits);
    Cells marked;
    for (const Rule& rule : puzzle_.rules)
      if (rule.cells.size() == 1) marked.add(Cell(rule.cells[0]));
    std::stable_partition(orbits.begin(), orbits.end(),
                          [&](const Orbit& orbit) { return marked.meets(rules::set_of(orbit)); });
    return orbits;
  }

  std::optional<Puzzle> dig() {
    RuleSolver solver(puzzle_);
    puzzle_.givens = solution_;
    std::vector<Orbit> removed;
    for (Orbit& orbit : shuffled_orbits())
      if (remove(orbit, solver)) removed.push_back(std::move(orbit));
    if (!needs_its_rules(puzzle_)) return std::nullopt;
    const int too_hard = excess(puzzle_);
    if (too_hard < 0 || (too_hard > 0 && !ease(removed))) return std::nullopt;
    return checked_.clues.gap(clue_count(puzzle_.givens)) == 0 ? std::optional(puzzle_)
                                                               : std::nullopt;
  }

  /// Puts the last givens back until it is easy enough, and then takes out those that it can spare.
  bool ease(std::span<const Orbit> removed) {
    std::size_t easy = 0;
    const auto remove_first = [&](std::size_t count) {
      for (std::size_t i = 0; i < removed.size(); ++i) show(removed[i], i >= count);
    };
    for (std::size_t hard = removed.size(); easy + 1 < hard;) {
      const std::size_t middle = (easy + hard) / 2;
      remove_first(middle);
      (excess(puzzle_) > 0 ? hard : easy) = middle;
    }
    remove_first(easy);
    for (const Orbit& orbit : removed.subspan(easy + 1)) {
      show(orbit, false);
      if (excess(puzzle_) > 0) show(orbit, true);
    }
    return excess(puzzle_) == 0 && needs_its_rules(puzzle_);
  }

  const CheckedOrder& checked_;
  const Recipe& recipe_;
  const Deadline& deadline_;
  /// This try takes from `fewest_stars_` to `stars_`, which is drawn from the order's range so that
  /// each number in it occurs. Both are 0 if any will do.
  int fewest_stars_ = 0;
  int stars_ = 0;
  Random random_;
  Areas areas_;
  std::uint64_t fill_patience_ = kFirstPatience;
  Puzzle puzzle_;
  Grid solution_;
};

/// The digits that a solver writes in before any of the variant's rules is needed.
std::size_t opening_singles(const Puzzle& puzzle) {
  if (!puzzle.shape.has_boxes()) return 0;
  rules::PencilGrid grid(rules::Table::of(puzzle.shape),
                         {.shape = puzzle.shape, .givens = puzzle.givens});
  grid.write_singles();
  return clue_count(grid.grid()) - clue_count(puzzle.givens);
}

}  // namespace

std::optional<Puzzle> set_variant(const CheckedOrder& checked, std::uint64_t seed,
                                  const Deadline& deadline) {
  if (!checked.recipe) throw Error("the order has no rules");
  Setter setter(checked, *checked.recipe, seed, deadline);
  std::optional<Puzzle> best;
  std::size_t fewest = SIZE_MAX;
  for (int tries = 0, found = 0;
       tries < (best ? kTriesForAnOpening : kMostTries) && found < kMostDrafts && fewest > 0;
       ++tries) {
    std::optional<Puzzle> puzzle = setter.try_once();
    // What the deadline cut short might have turned out otherwise.
    if (deadline.passed()) return std::nullopt;
    if (!puzzle) continue;
    ++found;
    if (const std::size_t singles = opening_singles(*puzzle); singles < fewest) {
      fewest = singles;
      best = std::move(puzzle);
    }
  }
  if (best) return best;
  throw Error(
      fmt::format("none of {} tries met the order and needed all its rules; ask for fewer "
                  "rules, another level or a larger grid",
                  kMostTries));
}

}  // namespace ninefold::generator
