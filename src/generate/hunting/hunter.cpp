#include "generate/hunting/hunter.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "coach/setter.hpp"
#include "logic/path/logic.hpp"
#include "rules/candidates.hpp"
#include "rules/pencil_grid.hpp"

namespace ninefold::hunting {
namespace {

using Kind = HuntGoal::Kind;

constexpr int kLargestHunted = 16;

int count_clues(const Puzzle& puzzle) {
  return puzzle.shape.cell_count() -
         static_cast<int>(std::count(puzzle.givens.begin(), puzzle.givens.end(), 0));
}

std::uint64_t ways_to_choose(int from, int chosen) {
  std::uint64_t ways = chosen <= from ? 1 : 0;
  for (int i = 0; i < chosen && ways != 0; ++i) ways = ways * (from - i) / (i + 1);
  return ways;
}

/// Each part repeats the decisions that they share, so there are many only where there is much to
/// do.
int part_bits_of(const Puzzle& puzzle) {
  return std::clamp((count_clues(puzzle) - puzzle.shape.cell_count() / 3) / 2, 0, 10);
}

/// Empty if the singles end in a contradiction.
Grid expansion_of(const Puzzle& puzzle) {
  if (puzzle.is_classic()) {
    rules::PencilGrid grid(rules::Table::of(puzzle.shape), puzzle);
    grid.write_singles();
    return grid.broken() ? Grid() : grid.grid();
  }
  const std::vector<std::string> singles = logic::techniques_of(Technique::Tier::single);
  Puzzle filled = puzzle;
  for (const Step& step : logic::find({puzzle}, {.techniques = singles, .words = false},
                                      logic::Goal::path, Deadline({}))
                              .steps)
    for (const Candidate placed : step.place) filled.givens[placed.cell] = placed.value;
  return first_clash(filled).empty() ? filled.givens : Grid();
}

Puzzle huntable(Puzzle puzzle, Kind kind) {
  require_well_formed(puzzle);
  if (const std::string clash = first_clash(puzzle); !clash.empty()) throw Error(clash);
  if (candidates_matter(puzzle))
    throw Error("this puzzle has candidates of its own, so its clues are not all that it states");
  if ((kind == Kind::all_minimals || kind == Kind::neighbours) &&
      puzzle.shape.size() > kLargestHunted)
    throw Error("only grids up to 16×16 can be searched to the end");
  if (kind == Kind::all_minimals && count_clues(puzzle) > Minimals::kMostClues)
    throw Error(fmt::format("more than {} clues hold too many minimal puzzles to list",
                            Minimals::kMostClues));
  puzzle.candidates.clear();
  return puzzle;
}

}  // namespace

void HuntGoal::check() const {
  const Neighbourhood& near = neighbourhood;
  if (std::min(near.remove, near.add) < 0 ||
      std::max(near.remove, near.add) > Neighbourhood::kFarthest)
    throw Error(
        fmt::format("from 0 to {} clues can be removed, and added", Neighbourhood::kFarthest));
  if (near.same_pattern && near.remove != near.add)
    throw Error("on the same pattern, as many clues must be added as are removed");
}

std::uint64_t HuntGoal::part_count(const Puzzle& puzzle) const {
  if (puzzle.shape.size() > kLargestHunted) return 1;
  if (kind == Kind::all_minimals) return std::uint64_t{1} << part_bits_of(puzzle);
  if (kind != Kind::neighbours) return 1;
  return std::max<std::uint64_t>(1, ways_to_choose(count_clues(puzzle), neighbourhood.remove));
}

Hunter::Hunter(const Puzzle& puzzle, const HuntGoal& goal, Parts parts, Engine fallback,
               const Stop& stop)
    : puzzle_(huntable(puzzle, goal.kind)),
      goal_(goal),
      parts_(parts),
      oracle_(puzzle_, fallback, stop) {
  goal.check();
  parts_.end = std::min(parts.end, goal.part_count(puzzle));
  if (goal.kind != Kind::one_minimal && goal.kind != Kind::all_minimals) return;
  const int count = oracle_.count({&puzzle_.givens, 1}, [](auto /*solution*/) {})[0];
  if (count != 1)
    outcome_ = count == 0 ? Rating::Outcome::no_solution : Rating::Outcome::multiple_solutions;
  if (oracle_.is_stopped()) outcome_ = Rating::Outcome::stopped;
}

Puzzle Hunter::puzzle_of(Grid givens) const {
  Puzzle puzzle = puzzle_;
  puzzle.givens = std::move(givens);
  return puzzle;
}

std::optional<std::vector<Grid>> Hunter::next() {
  const bool has_work = minimals_ || completions_ || parts_.first < parts_.end;
  if (outcome_ != Rating::Outcome::rated || !has_work) return std::nullopt;
  std::vector<Grid> found;
  advance(found);
  if (!oracle_.is_stopped()) return found;
  outcome_ = Rating::Outcome::stopped;
  return std::nullopt;
}

void Hunter::advance(std::vector<Grid>& found) {
  if (minimals_) {
    if (!minimals_->advance(found)) minimals_.reset();
    return;
  }
  if (completions_) {
    if (!completions_->advance(found)) completions_.reset();
    if (goal_.neighbourhood.minimal) keep_minimal(oracle_, found);
    return;
  }
  const std::uint64_t part = parts_.first;
  parts_.first += parts_.stride;
  if (goal_.kind == Kind::neighbours) {
    open_neighbours(part);
  } else if (goal_.kind == Kind::all_minimals) {
    minimals_.emplace(oracle_, puzzle_.givens, part, part_bits_of(puzzle_));
  } else if (goal_.kind == Kind::one_minimal) {
    found.push_back(first_minimal(oracle_, puzzle_.givens));
    if (goal_.with_rules) drop_spare_rules(found.back());
  } else if (Grid filled = expansion_of(puzzle_); !filled.empty()) {
    found.push_back(std::move(filled));
  } else {
    outcome_ = Rating::Outcome::no_solution;
  }
}

/// With fewer rules, no clue can go that could not go before. A ban that goes frees its marks, so
/// the rules are tried until none goes.
void Hunter::drop_spare_rules(const Grid& givens) {
  for (std::size_t before = SIZE_MAX;
       std::exchange(before, puzzle_.rules.size()) > puzzle_.rules.size();)
    for (int rule = static_cast<int>(puzzle_.rules.size()) - 1; rule >= 0; --rule)
      if (std::optional<Puzzle> rest = without_rule(puzzle_of(givens), rule);
          rest && oracle_.has_one_solution(*rest))
        puzzle_.rules = std::move(rest->rules);
}

/// The parts are the sets of clues to remove, in the order of a dictionary.
void Hunter::open_neighbours(std::uint64_t part) {
  const Neighbourhood& near = goal_.neighbourhood;
  Puzzle base = puzzle_;
  int later_clues = count_clues(base);
  if (later_clues < near.remove) return;
  for (int cell = 0, wanted = near.remove; wanted > 0; ++cell) {
    if (base.givens[cell] == 0) continue;
    if (const std::uint64_t with_it = ways_to_choose(--later_clues, wanted - 1); part >= with_it) {
      part -= with_it;
    } else {
      base.givens[cell] = 0;
      --wanted;
    }
  }
  const CandidateGrid allowed = starting_candidates(base);
  std::vector<Candidate> choices;
  for (int cell = 0; cell < base.shape.cell_count(); ++cell) {
    const int old = puzzle_.givens[cell];
    if (base.givens[cell] != 0 || (near.same_pattern && old == 0)) continue;
    for (const Digit digit : DigitSet::from_bits(allowed[cell]))
      if (value_of(digit) != old) choices.push_back({cell, value_of(digit)});
  }
  completions_.emplace(oracle_, base.shape, std::move(base.givens), std::move(choices), near.add);
}

}  // namespace ninefold::hunting
