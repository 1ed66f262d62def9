#include "generate/judge.hpp"

#include <algorithm>

#include "logic/path/logic.hpp"
#include "ninefold/rate.hpp"
#include "rating/shortcuts.hpp"

namespace ninefold::generator {
namespace {

using Stage = Distance::Stage;

/// Above this `se`, most of a rating goes into counting the nodes of chains.
constexpr int kPlainChains = 70;
constexpr double kUnknown = Distance::kUnknown;

/// Relative, so that scales of different sizes can be added.
double gap_of(const std::optional<Range>& range, double value) {
  return range ? std::max({0.0, range->lowest - value, value - range->highest}) /
                     (1 + std::max(0.0, range->lowest))
               : 0;
}

}  // namespace

Puzzle Judge::puzzle_of(const Grid& givens) const {
  Puzzle puzzle = Puzzle::blank(checked_.order.shape);
  puzzle.givens = givens;
  if (!checked_.order.alphabet.empty()) puzzle.alphabet = checked_.order.alphabet;
  return puzzle;
}

Distance Judge::operator()(const Grid& givens) const {
  const Order& order = checked_.order;
  int misplaced = 0;  // a puzzle to start from need not have the pattern yet
  if (!order.near.empty()) {
    for (std::size_t cell = 0; cell < order.pattern.size(); ++cell)
      misplaced += order.pattern[cell] == (givens[cell] != 0) ? 0 : 1;
    for (const Orbit& orbit : checked_.orbits)
      for (const int cell : orbit)
        misplaced += (givens[cell] == 0) == (givens[orbit[0]] == 0) ? 0 : 1;
  }
  if (const int gap = checked_.clues.gap(clue_count(givens)) + misplaced)
    return {Stage::clues, 1.0 * gap};
  // Digging clue by clue leaves none that is redundant.
  if (order.minimal && checked_.orbits.size() != givens.size())
    if (const int redundant = digger_.redundant_clues(givens))
      return {Stage::minimal, 1.0 * redundant};
  if (!checked_.se_tenths && !names_other_scales(order) && order.technique.empty() &&
      order.needs.empty())
    return {};

  const Puzzle puzzle = puzzle_of(givens);
  if (const double gap = checked_.need ? checked_.need->gap(puzzle, deadline_) : 0; gap > 0)
    return {Stage::need, gap};
  if (const Distance distance = by_se(puzzle); !distance.fits()) return distance;
  if (const double gap = gap_on_other_scales(puzzle); gap > 0) return {Stage::other_scales, gap};
  if (const double gap = gap_to_technique(puzzle); gap > 0) return {Stage::technique, gap};
  if (checked_.sieve && !(*checked_.sieve)(puzzle, nullptr, deadline_.remaining()).passes)
    return {Stage::technique, 1};
  return {};
}

bool Judge::is_worth_judging(const Grid& givens) const {
  return !checked_.se_tenths || checked_.se_tenths->lowest <= kPlainChains ||
         rating::seems_harder_than(checked_.se_tenths->lowest - 1, puzzle_of(givens), deadline_);
}

bool Judge::has_techniques(const Grid& givens) const {
  const Puzzle puzzle = puzzle_of(givens);
  return (!checked_.need || checked_.need->gap(puzzle, deadline_) == 0) &&
         gap_to_technique(puzzle) == 0;
}

/// As rate() has it, but without the work beyond the top of the range.
Distance Judge::by_se(const Puzzle& puzzle) const {
  if (!checked_.se_tenths) return {};
  // An order without a top need only know that its bottom is reached. A larger grid, though, could
  // turn out to be beyond the scale.
  const Span span = *checked_.se_tenths;
  const bool is_open =
      span.highest == rating::kHighestSe && !checked_.level && puzzle.shape.size() <= 9;
  const std::optional<int> se =
      rating::se_up_to(is_open ? span.lowest - 1 : span.highest, puzzle, deadline_);
  if (!se || *se > span.highest) return {Stage::too_hard, kUnknown};
  const int gap = span.gap(*se);
  return gap == 0 ? by_stars(puzzle, *se) : Distance{Stage::too_easy, 1.0 * gap};
}

Distance Judge::by_stars(const Puzzle& puzzle, int se_tenths) const {
  if (!checked_.level) return {};
  const Rating rating =
      rate(puzzle, {.se = false, .di = false, .te_depth = false, .stop = deadline_.remaining()});
  if (!rating.effort) return {Stage::too_hard, kUnknown};
  const double effort = rating::effort_for_81_cells(rating.effort->seconds, puzzle.shape);
  const int stars = rating::stars_of(effort, se_tenths);
  if (stars > checked_.level->most || effort >= checked_.effort.below)
    return {Stage::too_hard, effort};
  if (stars < checked_.level->fewest || effort < checked_.effort.least)
    return {Stage::too_easy, 1 / (1 + effort)};
  return {};
}

double Judge::gap_on_other_scales(const Puzzle& puzzle) const {
  const Order& order = checked_.order;
  if (!order.effort && !order.di && !order.te_depth) return 0;
  const Rating rating = rate(puzzle, {.se = false,
                                      .effort = order.effort.has_value(),
                                      .di = order.di.has_value(),
                                      .te_depth = order.te_depth.has_value(),
                                      .stop = deadline_.remaining()});
  if (rating.outcome != Rating::Outcome::rated) return kUnknown;
  return gap_of(order.effort, rating.effort.value_or(Rating::Effort()).seconds) +
         gap_of(order.di, rating.di.value_or(0)) +
         gap_of(order.te_depth, rating.te_depth.value_or(0));
}

/// A path that is solved without the technique is the nearer, the harder its hardest step is.
double Judge::gap_to_technique(const Puzzle& puzzle) const {
  const std::vector<std::string>& allowed = checked_.techniques;
  if (allowed.empty()) return 0;
  const auto path = [&](std::span<const std::string> techniques) {
    return path_for(checked_.order.technique, techniques, puzzle, deadline_);
  };
  const auto uses_it = [&](const logic::Findings& found) {
    return std::any_of(found.steps.begin(), found.steps.end(), [&](const Step& step) {
      return step.technique == checked_.order.technique;
    });
  };
  const logic::Findings found = path(allowed);
  if (uses_it(found))
    return uses_it(path({})) ? 0 : 1;  // the whole catalogue could name a step differently
  if (!found.solved) return 1;
  return static_cast<double>(steps_to_spare(found.steps, allowed));
}

}  // namespace ninefold::generator
