#include "rating/difficulty_index.hpp"

#include <bit>
#include <cstdint>
#include <vector>

#include "rating/sheet.hpp"

namespace ninefold::rating {
namespace {

/// No refutation counts for more, which bounds the work on large grids.
constexpr int kDearest = 1 << 17;

struct Refutation {
  Choice choice;
  int cost;
};

/// What it costs to show by backtracking that a choice is wrong, as the `held`-th assumption.
/// Gives up with `budget` or more.
int refutation_cost(const Sheet& sheet, Choice choice, int held, int budget) {
  Sheet trial = sheet;
  trial.write(choice);
  int cost = (1 + trial.write_singles()) * (1 + held);
  if (trial.finished() || cost >= budget) return cost;
  const Spot spot = trial.tightest_spots().front();
  for (std::uint64_t rest = trial.options(spot); rest != 0 && cost < budget; rest &= rest - 1) {
    const Choice next = trial.ruling().choice(spot, std::countr_zero(rest));
    cost += refutation_cost(trial, next, held + 1, budget - cost);
  }
  return cost;
}

/// The wrong choices of the spots that have fewest, each once.
std::vector<Choice> suspects_on(const Sheet& sheet, const Grid& solution) {
  const Ruling& ruling = sheet.ruling();
  std::vector<Choice> suspects;
  std::vector<bool> listed(ruling.choice_count());
  for (const Spot spot : sheet.tightest_spots()) {
    for (std::uint64_t rest = sheet.options(spot); rest != 0; rest &= rest - 1) {
      const Choice choice = ruling.choice(spot, std::countr_zero(rest));
      if (!listed[choice.index] && !ruling.is_in(choice, solution)) suspects.push_back(choice);
      listed[choice.index] = true;
    }
  }
  return suspects;
}

std::optional<Refutation> cheapest_refutation(const Sheet& sheet, const Grid& solution,
                                              const Deadline& deadline) {
  const std::vector<Choice> suspects = suspects_on(sheet, solution);
  // The budget grows, so that a dear refutation is not followed far while a cheap one waits.
  for (int budget = 32;; budget *= 8) {
    Refutation best = {suspects.front(), budget};
    for (const Choice suspect : suspects) {
      if (deadline.passed()) return std::nullopt;
      const int cost = refutation_cost(sheet, suspect, 1, best.cost);
      if (cost < best.cost) best = {suspect, cost};
    }
    if (best.cost < budget || budget >= kDearest) return best;
  }
}

}  // namespace

std::optional<double> difficulty_index(const Puzzle& puzzle, const Deadline& deadline) {
  const std::optional<Grid> solution = solution_of(puzzle, deadline);
  if (!solution) return std::nullopt;
  const Ruling ruling(puzzle.shape);
  Sheet sheet(ruling, puzzle);
  std::int64_t cost = sheet.write_singles();
  while (!sheet.finished()) {
    const std::optional<Refutation> refutation = cheapest_refutation(sheet, *solution, deadline);
    if (!refutation) return std::nullopt;
    sheet.strike(refutation->choice);
    cost += refutation->cost + sheet.write_singles();
  }
  return static_cast<double>(cost) / ruling.cell_count();
}

}  // namespace ninefold::rating
