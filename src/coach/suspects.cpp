// Without one wrong entry, a grid is a sound puzzle again, with exactly one solution. Taking away a
// right digit instead mostly leaves no solution or several, so few cells pass that test.
#include "coach/suspects.hpp"

#include <fmt/core.h>

#include "coach/blame.hpp"
#include "grid/puzzle.hpp"
#include "grid/words.hpp"
#include "step/wording.hpp"

namespace ninefold {

void find_suspects(Explanation& explanation, Engine fallback, const Stop& stop) {
  Puzzle puzzle = explanation.start.puzzle;
  Prober prober(puzzle, {.fallback = fallback, .stop = stop});
  std::vector<Candidate> leave_several;
  for (const Candidate clue : clues_of(puzzle)) {
    puzzle.givens[clue.cell] = 0;
    const std::optional<Solutions> found = prober.probe(puzzle, 2);
    puzzle.givens[clue.cell] = clue.value;
    if (found && found->count > 0)
      (found->count == 1 ? explanation.suspects : leave_several).push_back(clue);
  }
  if (explanation.suspects.empty()) explanation.suspects = std::move(leave_several);
  if (!explanation.suspects.empty()) return;
  Prober fresh(puzzle, {.fallback = fallback, .stop = prober.remaining()});
  explanation.suspects = find_blame(puzzle, fresh).clues;
  explanation.suspects_are_joint = !explanation.suspects.empty();
}

std::string suspects_text(const Explanation& explanation) {
  const Puzzle& puzzle = explanation.start.puzzle;
  const auto name = [&](Candidate clue) {
    return fmt::format("the {} in {}", symbol_of(clue.value, puzzle),
                       Geometry(puzzle.shape).name(Cell(clue.cell)));
  };
  if (explanation.suspects.empty()) return "This puzzle has no solution, whatever its digits.";
  if (explanation.suspects_are_joint)
    return fmt::format(
        "There is no solution, and more than one digit may be wrong. At least one of these is: {}.",
        listing_of(explanation.suspects, name));
  return fmt::format("A digit is wrong, so there is no solution. Most likely it is {}.",
                     listing_of(explanation.suspects, name, "or"));
}

std::string contradiction_text(const Explanation& explanation) {
  if (!explanation.contradiction)
    return "Logic goes no further here, and only a search shows the contradiction.";
  const Truth truth = *explanation.contradiction;
  return fmt::format("{} no {} for {}, which is a contradiction.",
                     explanation.steps.empty() ? "The filled cells leave" : "That leaves",
                     truth.kind == Truth::Kind::cell ? "digit" : "place",
                     Wording(explanation.start.puzzle).name(truth));
}

}  // namespace ninefold
