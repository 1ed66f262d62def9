#include "generate/exercise.hpp"

#include <fmt/core.h>

#include "generate/variants/recipe.hpp"
#include "logic/path/logic.hpp"
#include "ninefold/text.hpp"
#include "rules/candidates.hpp"
#include "symmetry/shuffle.hpp"

namespace ninefold::generator {
namespace {

/// The position in a new puzzle at which the easiest path needs the technique.
std::optional<Position> position_needing(const std::string& technique, const Order& order,
                                         std::uint64_t seed) {
  std::vector<Puzzle> made;
  try {
    made = generate(order, 1, seed, {.timeout = std::chrono::seconds(1)});
  } catch (const Error&) {
    return std::nullopt;  // no path ever has it
  }
  if (made.empty()) return std::nullopt;
  Position position = {made[0]};
  const logic::Request as_ordered = {.one_solution = true, .uniqueness = true};
  for (const Step& step :
       logic::find(position, as_ordered, logic::Goal::path, Deadline({})).steps) {
    if (step.technique == technique) return position;
    position = apply(position, step);
  }
  return std::nullopt;
}

Position shuffled(Position position, std::uint64_t seed) {
  Random random(seed);
  const Transform transform = Shuffler(position.puzzle.shape).draw(random);
  Puzzle marked = position.puzzle;
  marked.candidates = current_candidates(position);
  position.marks = transform.apply(marked).candidates;
  if (!position.entries.empty()) position.entries = transform.apply(position.entries);
  position.puzzle = transform.apply(position.puzzle);
  return position;
}

/// A variant has no isomorphs, so this sets new ones with the example's kinds of rule.
Position variant_like(const Position& example, const std::string& technique, std::uint64_t seed) {
  constexpr int kTries = 12;
  Order order = {.shape = Shape::of_size(example.puzzle.shape.size())};
  for (const Rule& rule : example.puzzle.rules)
    if (const std::string_view ingredient = ingredient_of(rule.kind); !ingredient.empty())
      order.rules.emplace_back(ingredient);
  Random seeds(seed);
  for (int i = 0; i < kTries && !order.rules.empty(); ++i)
    if (std::optional<Position> found = position_needing(technique, order, seeds.next()))
      return std::move(*found);
  return example;
}

}  // namespace

Position exercise_for(const std::string& technique, std::uint64_t seed) {
  const Technique* const known = logic::technique_named(technique);
  if (known == nullptr || known->example.empty())
    throw Error(fmt::format("there is no position to practise `{}` on", technique));
  const Position example = parse(known->example);
  if (!example.puzzle.is_classic()) return variant_like(example, technique, seed);
  const std::optional<Position> found = position_needing(technique, {.technique = technique}, seed);
  return found ? *found : shuffled(example, seed);
}

}  // namespace ninefold::generator
