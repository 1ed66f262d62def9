#include "book/evidence.hpp"

#include <set>

#include "formats/characters.hpp"
#include "ninefold/hunt.hpp"

namespace ninefold::book {

bool Evidence::has_the_kinds(const Puzzle& puzzle) const {
  std::set<std::string_view> found;
  for (const Rule& rule : puzzle.rules) found.insert(generator::ingredient_of(rule.kind));
  if (!checked_.recipe) return puzzle.is_classic();
  const std::span<const std::string_view> ordered = checked_.recipe->ingredients();
  return formats::all(ordered, [&](std::string_view name) { return found.contains(name); }) &&
         formats::all(puzzle.rules, [&](const Rule& rule) {
           return checked_.recipe->has(rule.kind) || generator::ingredient_of(rule.kind).empty();
         });
}

std::optional<Puzzle> Evidence::made_whole(Puzzle puzzle) const {
  if (puzzle.shape.size() != checked_.order.shape.size()) return std::nullopt;
  const auto has_one_solution = [&] {
    const Solutions found = solve(puzzle, {.stop = deadline_.remaining()});
    if (deadline_.passed()) throw Error("it was stopped");
    return found.count == 1;
  };
  // A variant needs its rules, so a line that does without them is a classic puzzle.
  if (checked_.recipe && puzzle.is_classic() && !has_one_solution())
    puzzle.rules = checked_.recipe->frame().rules;
  return has_the_kinds(puzzle) && has_one_solution() ? std::optional(puzzle) : std::nullopt;
}

bool Evidence::has_the_pattern(const Puzzle& puzzle) const {
  const auto is_alike = [&](const generator::Orbit& orbit) {
    return formats::all(orbit, [&](int cell) {
      return (puzzle.givens[cell] == 0) == (puzzle.givens[orbit[0]] == 0);
    });
  };
  return formats::all(checked_.orbits, is_alike) &&
         (!checked_.order.clues || checked_.clues.gap(generator::clue_count(puzzle.givens)) == 0);
}

bool Evidence::has_the_ratings(const Puzzle& puzzle) const {
  constexpr std::array<Range, rating::kMostStars> kOldBands = {
      {{0, 1.5}, {1.7, 2.5}, {2.6, 4}, {4.2, 6.9}, {7, 8.4}, {8.5, 12}}};
  const Order& order = checked_.order;
  const auto passes = [&](const Filter& filter) {
    return sift(puzzle, filter, deadline_.remaining()).passes;
  };
  // The stars of variants, and the slices of the scale, have changed too much to say anything.
  if (!puzzle.is_classic()) return true;
  if (!passes({.se = order.se,
               .effort = order.effort,
               .di = order.di,
               .te_depth = order.te_depth,
               .b = order.b,
               .bxb = order.bxb,
               .backdoor = order.backdoor,
               .technique = order.technique,
               .needs = order.needs}))
    return false;
  if (order.level.empty() || formats::contains(order.level, '/') || passes({.level = order.level}))
    return true;
  const auto* const name =
      std::find(rating::kLevelNames.begin(), rating::kLevelNames.end(), order.level);
  return name != rating::kLevelNames.end() &&
         passes({.se = kOldBands[name - rating::kLevelNames.begin()]});
}

bool Evidence::is_met_by(const Puzzle& listed) const {
  const std::optional<Puzzle> puzzle = made_whole(listed);
  return puzzle && (checked_.recipe || has_the_pattern(*puzzle)) && has_the_ratings(*puzzle);
}

}  // namespace ninefold::book
