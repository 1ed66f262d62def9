// The checker proves steps from their start. What it takes on trust is tested here, by solving:
// that the start has lost no solution, and that the puzzle has as many solutions as the record
// says.
#include <algorithm>
#include <set>

#include "coach/mistakes.hpp"
#include "proof/verify.hpp"
#include "rules/candidates.hpp"
#include "rules/kind.hpp"
#include "step/wording.hpp"

namespace ninefold {
namespace {

using Checked = Verification::Verdict;
using Claimed = Explanation::Outcome;

proof::CheckedPath check_sound_path(const Position& start, std::span<const Step> steps,
                                    const Stop& stop, std::optional<Truth> emptied = {}) {
  require_well_formed(start);
  rules::require_sound_rules(start.puzzle);
  return proof::check_path(start, steps, stop, emptied);
}

proof::CheckedPath check_alternatives(const Explanation& explanation, const Deadline& deadline) {
  proof::CheckedPath path = check_sound_path(explanation.start, {}, {});
  for (std::size_t i = 0; i < explanation.steps.size() && path.steps.verdict == Checked::verified;
       ++i) {
    path = proof::check_path(explanation.start, {&explanation.steps[i], 1}, deadline.remaining());
    path.steps.proved += i;
  }
  return path;
}

Verification reject_grid(const proof::CheckedPath& path) {
  return {Checked::rejected, path.steps.proved, "the full grid breaks " + path.broken};
}

/// Empty if the outcome agrees with the steps.
std::string fault_in_outcome(const Explanation& explanation, bool fills_grid) {
  const bool has_steps = !explanation.steps.empty();
  const Grid& givens = explanation.start.puzzle.givens;
  switch (explanation.outcome) {
    case Claimed::solved:
      if (!fills_grid) return "the steps follow, but do not solve the puzzle as claimed";
      return has_steps || std::count(givens.begin(), givens.end(), 0) == 0
                 ? ""
                 : "there is no step, so nothing proves the entries that fill the grid";
    case Claimed::hinted:
      return has_steps ? "" : "there is no step to prove";
    case Claimed::mistaken:
      return has_steps ? "its steps start from a mistake" : "";
    case Claimed::stuck:
      return fills_grid ? "it claims to be stuck, but the grid is full" : "";
    case Claimed::stopped:
      return "it timed out, and so claims nothing";
    default:
      return "";
  }
}

/// Empty if the outcome agrees with the number of solutions.
std::string fault_in_count(Claimed outcome, std::uint64_t count) {
  const bool agrees = outcome == Claimed::no_solution          ? count == 0
                      : outcome == Claimed::multiple_solutions ? count > 1
                      : outcome == Claimed::solved             ? count == 1
                                                               : count > 0;
  if (agrees) return "";
  return std::string("its status is wrong: the puzzle has ") + (count == 0   ? "no solution"
                                                                : count == 1 ? "one solution"
                                                                             : "several solutions");
}

/// Empty if the record lists the start's mistakes, and goes on only from a start without any.
std::string fault_in_start(const Explanation& explanation, const Mistakes& actual,
                           const Solutions& found) {
  const std::vector<Mistake>& mistakes = actual.list;
  const auto cells_of = [](const std::vector<Mistake>& list) {
    std::set<int> cells;
    for (const Mistake& mistake : list) cells.insert(mistake.cell);
    return cells;
  };
  if (explanation.outcome == Claimed::mistaken || mistakes.empty()) {
    if (mistakes.empty() && explanation.outcome == Claimed::mistaken)
      return "it claims a mistake, but the start has none";
    if (cells_of(mistakes) != cells_of(explanation.mistakes))
      return "its list of mistakes is not that of the start";
    return explanation.mistakes_are_joint == actual.are_joint ? ""
                                                              : "`mistakes_are_joint` is wrong";
  }
  const Wording wording(explanation.start.puzzle);
  const int cell = mistakes[0].cell;
  if (found.count > 1) return "the start fits no solution at " + wording.name(Cell(cell));
  return "the start has lost the solution's " + wording.name(Candidate{cell, found.grids[0][cell]});
}

}  // namespace

Verification verify(const Position& start, std::span<const Step> steps, const Stop& stop) {
  const proof::CheckedPath path = check_sound_path(start, steps, stop);
  return path.broken.empty() ? path.steps : reject_grid(path);
}

Verification audit(const Explanation& explanation, const ExplainOptions& options) {
  const Deadline deadline(options.stop);
  const std::vector<Step>& steps = explanation.steps;
  const proof::CheckedPath path =
      options.all ? check_alternatives(explanation, deadline)
                  : check_sound_path(explanation.start, steps, deadline.remaining(),
                                     explanation.contradiction);
  Verification result = path.steps;
  if (result.verdict != Checked::verified) return result;
  // A broken grid is just what these two claim, and the solver tests them below.
  if (!path.broken.empty() && explanation.outcome != Claimed::no_solution &&
      explanation.outcome != Claimed::mistaken)
    return reject_grid(path);
  const auto rejected = [&](std::string cause) {
    return Verification{Checked::rejected, result.proved, std::move(cause)};
  };
  if (const std::string fault = fault_in_outcome(explanation, result.solved); !fault.empty())
    return rejected(fault);
  if (explanation.contradiction && !path.is_emptied)
    return rejected("the steps follow, but do not end in the contradiction that is claimed");

  const auto assuming = std::find_if(steps.begin(), steps.end(),
                                     [](const Step& step) { return !step.deadly.empty(); });
  // Such a path is itself the proof of one solution, which on a large grid may be slow to repeat.
  if (explanation.outcome == Claimed::solved && assuming == steps.end() &&
      explanation.mistakes.empty() && !explanation.mistakes_are_joint &&
      touched_cells(explanation.start) == 0)
    return result;

  const Solutions found =
      solve(explanation.start.puzzle, {.fallback = options.fallback, .stop = deadline.remaining()});
  const auto mistakes = found.ending == Ending::complete
                            ? find_mistakes(explanation.start, found, options.fallback, deadline)
                            : std::nullopt;
  if (!mistakes) return {Checked::stopped, result.proved};
  if (assuming != steps.end() && found.count > 1) {
    result.proved = assuming - steps.begin();
    return rejected("it assumes one solution, and the puzzle has several");
  }
  for (const std::string& fault : {fault_in_start(explanation, *mistakes, found),
                                   fault_in_count(explanation.outcome, found.count)})
    if (!fault.empty()) return rejected(fault);
  return result;
}

}  // namespace ninefold
