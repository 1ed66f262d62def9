#include "ninefold/hunt.hpp"

#include "generate/hunting/hunter.hpp"
#include "generate/hunting/sieve.hpp"
#include "symmetry/canonical.hpp"
#include "symmetry/class_set.hpp"

namespace ninefold {
namespace {

using hunting::HuntGoal;

Ending hunt(const Puzzle& puzzle, const HuntGoal& goal, const VisitPuzzle& visit,
            const Stop& stop) {
  hunting::Hunter hunter(puzzle, goal, {}, nullptr, stop);
  while (std::optional<std::vector<Grid>> found = hunter.next())
    for (Grid& givens : *found)
      if (!visit(hunter.puzzle_of(std::move(givens)))) return Ending::complete;
  if (hunter.outcome() == Rating::Outcome::no_solution) throw Error("the puzzle has no solution");
  if (hunter.outcome() == Rating::Outcome::multiple_solutions)
    throw Error("the puzzle has several solutions");
  return hunter.outcome() == Rating::Outcome::stopped ? Ending::stopped : Ending::complete;
}

std::optional<Puzzle> hunt_one(const Puzzle& puzzle, const HuntGoal& goal, const Stop& stop) {
  std::optional<Puzzle> first;
  const auto take = [&](const Puzzle& found) {
    first = found;
    return false;
  };
  hunt(puzzle, goal, take, stop);
  return first;
}

}  // namespace

Puzzle expand(const Puzzle& puzzle) { return *hunt_one(puzzle, {HuntGoal::Kind::expansion}, {}); }

std::optional<Puzzle> minimise(const Puzzle& puzzle, const Stop& stop) {
  return hunt_one(puzzle, {HuntGoal::Kind::one_minimal}, stop);
}

std::optional<Puzzle> minimise_with_rules(const Puzzle& puzzle, const Stop& stop) {
  return hunt_one(puzzle, {.kind = HuntGoal::Kind::one_minimal, .with_rules = true}, stop);
}

Ending for_each_minimal(const Puzzle& puzzle, const VisitPuzzle& visit, const Stop& stop) {
  return hunt(puzzle, {HuntGoal::Kind::all_minimals}, visit, stop);
}

Ending for_each_neighbour(const Puzzle& puzzle, const Neighbourhood& neighbourhood,
                          const VisitPuzzle& visit, const Stop& stop) {
  const HuntGoal goal = {HuntGoal::Kind::neighbours, neighbourhood};
  if (!neighbourhood.without_isomorphs) return hunt(puzzle, goal, visit, stop);
  ClassSet seen;
  const auto is_new = [&](const Puzzle& one) {
    return seen.insert(ClassSet::key_of(minlex_of(one), one.shape));
  };
  is_new(puzzle);
  return hunt(
      puzzle, goal, [&](const Puzzle& found) { return !is_new(found) || visit(found); }, stop);
}

Sifted sift(const Puzzle& puzzle, const Filter& filter, const Stop& stop) {
  return hunting::Sieve(filter)(puzzle, nullptr, stop);
}

}  // namespace ninefold
