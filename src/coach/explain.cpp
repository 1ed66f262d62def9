// What needs both logic and the solution: whether uniqueness may be assumed, a player's mistakes,
// and the search step. The finders themselves never see the solution.
#include "ninefold/explain.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "coach/mistakes.hpp"
#include "coach/suspects.hpp"
#include "logic/path/logic.hpp"
#include "proof/verify.hpp"
#include "rules/candidates.hpp"
#include "rules/kind.hpp"
#include "step/wording.hpp"

namespace ninefold {
namespace {

using Outcome = Explanation::Outcome;

/// Solves the puzzle behind a position, and settles what that puzzle is. A pencil-mark grid whose
/// filled cells have one solution is an ordinary puzzle with a player's marks; any other is a
/// Sukaku.
Solutions solve_puzzle_of(Position& position, const ExplainOptions& options,
                          const Deadline& deadline) {
  const auto solutions_of = [&](const Puzzle& puzzle) {
    return solve(puzzle, {.fallback = options.fallback, .stop = deadline.remaining()});
  };
  Puzzle& puzzle = position.puzzle;
  const CandidateGrid marks = current_candidates(position);
  position.marks = marks;
  position.entries.resize(puzzle.givens.size());
  if (position.givens_known) return solutions_of(puzzle);

  puzzle.givens = filled_cells(position);
  std::fill(position.entries.begin(), position.entries.end(), 0);
  Solutions found = solutions_of({.shape = puzzle.shape,
                                  .givens = puzzle.givens,
                                  .alphabet = puzzle.alphabet,
                                  .rules = puzzle.rules});
  puzzle.candidates = found.count > 1 ? marks : CandidateGrid();
  return found.count > 1 ? solutions_of(puzzle) : found;
}

Step search_step(const Position& start, std::span<const Step> before, const Grid& solution) {
  Grid filled = filled_cells(start);
  for (const Step& step : before)
    for (const Candidate placed : step.place) filled[placed.cell] = placed.value;
  Step step;
  step.technique = "search";
  for (int cell = 0; cell < static_cast<int>(filled.size()); ++cell) {
    if (filled[cell] != 0) continue;
    step.place.push_back({cell, solution[cell]});
    step.highlights.cells.push_back(cell);
  }
  step.text =
      "This is brute force, not a deduction: trying every possibility leaves one solution, in "
      "which " +
      Wording(start.puzzle).conclusion(step) + ".";
  return step;
}

/// A contradiction that search finds only late would keep nested nets busy for hours.
bool is_soon_refuted(const Puzzle& puzzle) {
  constexpr std::uint64_t kDeadEnds = 200;
  return engines::general(puzzle, {.limit = 1, .patience = kDeadEnds}).ending == Ending::complete;
}

bool is_proved(const Position& position, const Step& step) {
  return verify(position, {&step, 1}).verdict == Verification::Verdict::verified;
}

Explanation coach(const Position& position, const ExplainOptions& options, logic::Goal goal) {
  require_well_formed(position);
  if (!position.puzzle.rules.empty()) rules::require_sound_rules(position.puzzle);
  const Deadline deadline(options.stop);
  Explanation result = {.outcome = Outcome::stopped, .start = position};
  const Solutions found = solve_puzzle_of(result.start, options, deadline);
  if (found.ending != Ending::complete) return result;
  const bool unique = found.count == 1;
  const auto mistakes = find_mistakes(result.start, found, options.fallback, deadline);
  if (!mistakes) return result;
  result.mistakes = mistakes->list;
  result.mistakes_are_joint = mistakes->are_joint;
  if (!result.mistakes.empty()) {
    result.outcome = Outcome::mistaken;
    return result;
  }

  const bool is_path = goal == logic::Goal::path;
  const bool needed =
      options.needed.value_or(goal == logic::Goal::next_step || (is_path && found.count == 0));
  result.is_sequence = needed && !is_path;
  if (found.count == 0) {
    find_suspects(result, options.fallback, deadline.remaining());
    if (deadline.passed()) return result;
  }
  // Whatever followed from a wrong digit would lead the player further astray.
  if (found.count == 0 && !is_path) {
    result.outcome = Outcome::no_solution;
    return result;
  }

  const logic::Request request = {
      .techniques = options.techniques,
      .methods = options.methods,
      .one_solution = unique || (found.count == 0 && is_soon_refuted(result.start.puzzle)),
      .uniqueness = unique && options.uniqueness,
      .refutes = found.count == 0,
      .shortest = options.shortest,
      .needed = needed,
      .proves = is_proved};
  logic::Findings findings = logic::find(result.start, request, goal, deadline);
  result.steps = std::move(findings.steps);
  result.contradiction = findings.contradiction;
  if (!position.puzzle.rules.empty())
    proof::drop_spare_rules(result.start, result.steps, goal == logic::Goal::all_steps,
                            deadline.remaining());
  // A needed path that was cut short would be neither the same each time, nor free of spare steps.
  if ((!findings.solved || needed) && deadline.passed()) return result;

  if (!unique) {
    result.outcome = found.count == 0 ? Outcome::no_solution : Outcome::multiple_solutions;
  } else if (findings.solved) {
    result.outcome = Outcome::solved;
  } else if (!is_path && !result.steps.empty() && (!needed || !result.steps.back().place.empty())) {
    result.outcome = Outcome::hinted;
  } else if (findings.may_search) {
    if (!is_path) result.steps.clear();
    result.steps.push_back(search_step(result.start, result.steps, found.grids[0]));
    result.outcome = is_path ? Outcome::solved : Outcome::hinted;
  } else {
    result.outcome = Outcome::stuck;
  }
  return result;
}

}  // namespace

Explanation explain(const Position& position, const ExplainOptions& options) {
  return coach(position, options, logic::Goal::path);
}

Explanation hint(const Position& position, const ExplainOptions& options) {
  if (options.all && options.needed.value_or(false))
    throw Error("ask for all steps or the needed ones, not both");
  return coach(position, options, options.all ? logic::Goal::all_steps : logic::Goal::next_step);
}

std::string describe(const Step& step, const Puzzle& puzzle, int grade) {
  const Technique* const known = logic::technique_named(step.technique);
  const std::string& name = known == nullptr ? step.technique : known->name;
  if (grade <= 1) return name + ".";
  if (grade == 2) return fmt::format("{}: look {}.", name, Wording(puzzle).whereabouts(step));
  return name + ": " + step.text;
}

}  // namespace ninefold
