#include "generate/demands.hpp"

#include <fmt/core.h>

#include <cmath>

#include "formats/characters.hpp"
#include "grid/words.hpp"
#include "logic/path/logic.hpp"
#include "rating/shortcuts.hpp"

namespace ninefold::generator {
namespace {

constexpr Span kWholeScale = {10, rating::kHighestSe};
// Of 81: where puzzles of one, two and three stars are common. The others are dug to the end.
constexpr auto kLikelyClues = std::to_array<Span>({{36, 40}, {29, 31}, {26, 29}});
constexpr int kCluesAtTheEnd = 22;
// The slices of one star reach from the gentlest puzzles to nearly two stars.
constexpr Span kCluesOfAllOneStars = {30, 50};
// Four and five stars overlap in effort, so each is drawn from its own side of this.
constexpr double kEffortBetweenFourAndFive = 800;

std::string range_text(Span tenths) {
  return fmt::format("{:.1f} to {:.1f}", tenths.lowest / 10.0, tenths.highest / 10.0);
}

Span se_of_level(const rating::Level& level) {
  Span span = kWholeScale;
  if (level.fewest == rating::kMostStars) span.lowest = rating::kLowestTenthsOfSixStars;
  if (level.most < rating::kMostStars)
    span.highest = rating::kStarGrades[level.most - 1].highest_tenths;
  return span;
}

/// Sudoku Explainer's easiest techniques are also the catalogue's, which bounds the rating of a
/// puzzle that takes this one when all before it are spent.
Span se_of_technique(const std::string& id, bool is_enough) {
  using Bound = std::pair<const char*, int>;
  const std::vector<std::string> before = logic::techniques_before(id);
  Span span = kWholeScale;
  for (const auto& [spent, lowest] :
       {Bound{"hidden-single", 17}, Bound{"hidden-subset", 32}, Bound{"x-wing", 38},
        Bound{"swordfish", 42}, Bound{"xyz-wing", 45}})
    if (formats::has(before, spent)) span.lowest = lowest;
  // With these and the basics, its hardest step is at most a hidden quad.
  if (is_enough && !formats::has(before, "swordfish")) span.highest = 54;
  return span;
}

void require_attainable(const CheckedOrder& checked, const std::string& id, bool is_enough) {
  const Span span = se_of_technique(id, is_enough);
  if (checked.order.shape.size() == 4 && span.lowest > kWholeScale.lowest)
    throw Error("a 4×4 never needs more than hidden singles");
  logic::require_grid_for({&id, 1}, checked.order.shape);
  if (checked.se_tenths && checked.order.shape.size() <= 9 &&
      span.overlap(*checked.se_tenths).empty())
    throw Error(
        fmt::format("a puzzle that needs {} rates from {} on SE, but the order allows only {}", id,
                    range_text(span), range_text(*checked.se_tenths)));
}

/// Digging stops anywhere among the clues of a range's stars, so that each of them occurs.
void choose_likely_clues(CheckedOrder& checked, const rating::Level& level) {
  const Shape shape = checked.order.shape;
  // A small grid is gentle enough for two stars when it is dug to the end.
  const int most_with_spare_clues = shape.size() < 8 ? 1 : static_cast<int>(kLikelyClues.size());
  if (level.fewest > most_with_spare_clues) return;
  Span clues = {
      level.most > most_with_spare_clues ? kCluesAtTheEnd : kLikelyClues[level.most - 1].lowest,
      kLikelyClues[level.fewest - 1].highest};
  if (level.most == 1 && level.slices > 1) clues = kCluesOfAllOneStars;
  const auto for_this_size = [&](int count) { return (count * shape.cell_count() + 80) / 81; };
  checked.likely_clues = {for_this_size(clues.lowest), for_this_size(clues.highest)};
}

void aim_at_typical(CheckedOrder& checked, const rating::Level& level) {
  const Order& order = checked.order;
  if (order.clues || order.minimal || names_other_scales(order) || order.se ||
      !order.technique.empty() || !order.needs.empty() || !order.pattern.empty() ||
      !order.near.empty() || order.shape.size() > 9)
    return;
  choose_likely_clues(checked, level);
  if (level.most == 4)
    checked.effort.below = std::min(checked.effort.below, kEffortBetweenFourAndFive);
  if (level.fewest != 5 || level.most != 5 || order.shape.size() != 9) return;
  checked.effort.least = std::max(checked.effort.least, kEffortBetweenFourAndFive);
  checked.se_tenths = {se_of_level({4, 4}).highest + 1, se_of_level(level).highest};
}

}  // namespace

void take_level(CheckedOrder& checked) {
  if (!checked.level) return;
  const Order& order = checked.order;
  const rating::Level& level = *checked.level;
  if (order.shape.size() == 4 && level.fewest > 2)
    throw Error("no puzzle has that difficulty: a 4×4 has at most 2 stars, which is medium");
  const Span asked = checked.se_tenths.value_or(kWholeScale);
  const Span se = asked.overlap(se_of_level(level));
  if (se.empty())
    throw Error(
        fmt::format("no puzzle has that difficulty: that level rates from {} on SE, but the order "
                    "allows only {}",
                    range_text(se_of_level(level)), range_text(asked)));
  // More effort, or a harder step, never gives fewer stars.
  const Range seconds = order.effort.value_or(Range{0, HUGE_VAL});
  const double least = rating::effort_for_81_cells(seconds.lowest, order.shape);
  const double greatest = rating::effort_for_81_cells(seconds.highest, order.shape);
  const int fewest = rating::stars_of(least, se.lowest);
  const int most = rating::stars_of(greatest, se.highest);
  if (level.most < fewest || level.fewest > most) {
    const int stars = level.most < fewest ? fewest : most;
    throw Error(fmt::format("the rest of the order gives at {} {}, which is {}",
                            level.most < fewest ? "least" : "most", counted(stars, "star"),
                            rating::level_name(stars)));
  }
  checked.effort = level.effort(order.shape);
  if (least >= checked.effort.below || greatest < checked.effort.least)
    throw Error("that part of the scale has no puzzle of that effort");
  checked.se_tenths = se;
  aim_at_typical(checked, level);
}

void take_techniques(CheckedOrder& checked) {
  const Order& order = checked.order;
  if (!order.technique.empty()) {
    checked.techniques = logic::path_techniques_up_to(order.technique);
    require_attainable(checked, order.technique, false);
  }
  if (order.needs.empty()) return;
  checked.need.emplace(order.needs);
  require_attainable(checked, order.needs, true);
  if (order.te_depth && order.te_depth->highest < 1 &&
      formats::has(logic::techniques_before(order.needs), "naked-single"))
    throw Error(
        fmt::format("singles solve a puzzle of depth 0, so it does not need {}", order.needs));
  if (!order.technique.empty() &&
      formats::has(logic::techniques_before(order.technique), order.needs) &&
      logic::technique_named(order.technique)->tier == Technique::Tier::advanced)
    throw Error(fmt::format("a puzzle that {} solves with the basics never comes to the harder {}",
                            order.needs, order.technique));
}

}  // namespace ninefold::generator
