#include "book/stall.hpp"

#include <bit>
#include <map>

#include "formats/characters.hpp"
#include "grid/puzzle.hpp"
#include "logic/path/logic.hpp"
#include "rating/player.hpp"
#include "rules/candidates.hpp"
#include "step/notation.hpp"

namespace ninefold::book {
namespace {

using Tier = Technique::Tier;

int count_empty(const Position& position) {
  return formats::count(filled_cells(position), [](int value) { return value == 0; });
}

struct Single {
  Truth truth;
  int value;
  /// How readily it catches the eye.
  int appeal;
};

/// For each cell that a single fills, the one that is easiest to see.
std::map<int, Single> singles_in(const Position& position) {
  constexpr rating::Habits kHabits;
  const Geometry geometry(position.puzzle.shape);
  const Grid filled = filled_cells(position);
  const CandidateGrid candidates = current_candidates(position);
  std::map<int, Single> singles;
  const auto offer = [&](Cell cell, Truth truth, std::uint64_t digits, int appeal) {
    if (filled[cell.index] != 0 || !std::has_single_bit(digits)) return;
    const Single single = {truth, std::countr_zero(digits) + 1, appeal};
    Single& best = singles.try_emplace(cell.index, single).first->second;
    if (appeal > best.appeal) best = single;
  };
  for (const Cell cell : geometry.cells())
    offer(cell, truth_of(cell), candidates[cell.index], kHabits.cell);
  for (const House house : geometry.houses()) {
    std::uint64_t once = 0;
    std::uint64_t twice = 0;
    for (int place = 0; place < geometry.size(); ++place) {
      const std::uint64_t digits = candidates[geometry.cell_in(house, place).index];
      twice |= once & digits;
      once |= digits;
    }
    for (int place = 0; place < geometry.size(); ++place) {
      const Cell cell = geometry.cell_in(house, place);
      if (const std::uint64_t lone = candidates[cell.index] & ~twice; lone != 0)
        offer(cell, truth_of(house, Digit(std::countr_zero(lone)), geometry), lone,
              geometry.type(house) == HouseType::box ? rating::Habits::kBox : kHabits.line);
    }
  }
  return singles;
}

/// Fills the grid in waves of the singles that are easiest to see. A scan takes longest where there
/// are many empty cells and few such singles. Those of the first wave are passed over, since anyone
/// who asks for a hint has found them.
std::optional<Stall> longest_scan(const Puzzle& puzzle) {
  Position position = {puzzle, Grid(puzzle.givens.size())};
  const std::map<int, Single> at_the_start = singles_in(position);
  std::optional<Stall> stall;
  double longest = 0;
  for (std::map<int, Single> singles = at_the_start; !singles.empty();
       singles = singles_in(position)) {
    int best_appeal = 0;
    double all_appeal = 0;
    for (const auto& [cell, single] : singles) {
      best_appeal = std::max(best_appeal, single.appeal);
      all_appeal += single.appeal;
    }
    const int empty = count_empty(position);
    for (const auto& [cell, single] : singles) {
      if (single.appeal < best_appeal) continue;
      position.entries[cell] = static_cast<std::uint8_t>(single.value);
      if (at_the_start.contains(cell) || empty / all_appeal <= longest) continue;
      longest = empty / all_appeal;
      const bool is_naked = single.truth.kind == Truth::Kind::cell;
      stall = Stall{
          empty,
          {{.technique = is_naked ? "naked-single" : "hidden-single", .truths = {single.truth}}},
          {cell, single.value}};
    }
  }
  return stall;
}

/// The catalogue is an array, from the easiest on.
const Technique* rank_of(const Step& step) { return logic::technique_named(step.technique); }

std::vector<Step>::const_iterator hardest_of(const std::vector<Step>& steps) {
  return std::max_element(steps.begin(), steps.end(),
                          [](const Step& a, const Step& b) { return rank_of(a) < rank_of(b); });
}

}  // namespace

Stall likeliest_stall(const Puzzle& puzzle, const std::vector<std::string>& taught,
                      const Deadline& deadline) {
  const auto require = [&](const Explanation& found, Explanation::Outcome outcome) {
    if (found.outcome != outcome)
      throw Error(deadline.passed() ? "it was stopped" : "no hint was found for a puzzle");
  };
  const Explanation path = explain({puzzle}, {.stop = deadline.remaining()});
  require(path, Explanation::Outcome::solved);
  // Whoever cannot take the first advanced step never comes to a harder one.
  auto hard = std::find_if(path.steps.begin(), path.steps.end(),
                           [](const Step& step) { return rank_of(step)->tier == Tier::advanced; });
  if (hard == path.steps.end()) hard = hardest_of(path.steps);
  if (rank_of(*hard)->tier == Tier::single)
    if (std::optional<Stall> stall = longest_scan(puzzle)) return *stall;

  // The reader has the digits up to there, and may lack the eliminations.
  Position position = {puzzle, Grid(puzzle.givens.size())};
  for (auto step = path.steps.begin(); step != hard; ++step) {
    if (!puzzle.is_classic()) position = apply(position, *step);
    for (const Candidate placed : step->place)
      position.entries[placed.cell] = static_cast<std::uint8_t>(placed.value);
  }
  ExplainOptions wishes = {.techniques = taught, .stop = deadline.remaining()};
  wishes.techniques.emplace_back("singles");
  Explanation way = hint(position, wishes);
  if (way.outcome != Explanation::Outcome::hinted)
    way = hint(position, {.stop = deadline.remaining()});
  require(way, Explanation::Outcome::hinted);
  return {count_empty(position), *hardest_of(way.steps), way.steps.back().place.back()};
}

}  // namespace ninefold::book
