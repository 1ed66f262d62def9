#include "coach/path_view.hpp"

#include <fmt/core.h>

#include <set>

#include "formats/record.hpp"
#include "grid/words.hpp"
#include "logic/path/logic.hpp"
#include "rules/candidates.hpp"

namespace ninefold {
namespace {

std::vector<Step> steps_of_tier(const Position& position, Technique::Tier tier) {
  const std::vector<std::string> ids = logic::techniques_of(tier);
  return logic::find(position, {.techniques = ids}, logic::Goal::all_steps, Deadline({})).steps;
}

std::set<Candidate> singles_in(const Position& position) {
  std::set<Candidate> singles;
  for (const Step& step : steps_of_tier(position, Technique::Tier::single))
    singles.insert(step.place[0]);
  return singles;
}

}  // namespace

Step clean_up(const Position& position, const CandidateGrid& candidates) {
  const Grid filled = filled_cells(position);
  const CandidateGrid left = current_candidates(position);
  Step step;
  step.technique = "clean-up";
  for (int cell = 0; cell < static_cast<int>(filled.size()); ++cell)
    if (filled[cell] == 0)
      for (const int value : formats::values_in(candidates[cell] & ~left[cell]))
        step.eliminate.push_back({cell, value});
  step.text = fmt::format("A filled cell takes its digit from {}. So remove {}.",
                          position.puzzle.is_classic() ? "its row, column and box"
                                                       : "the cells that must differ from it",
                          counted(step.eliminate.size(), "candidate"));
  return step;
}

int breadth_at(const Position& position) {
  std::set<int> cells;
  for (const Candidate single : singles_in(position)) cells.insert(single.cell);
  return static_cast<int>(cells.empty() ? steps_of_tier(position, Technique::Tier::basic).size()
                                        : cells.size());
}

std::vector<Candidate> singles_uncovered(const Position& position, const Step& step) {
  const std::set<Candidate> before = singles_in(position);
  std::vector<Candidate> uncovered;
  for (const Candidate single : singles_in(apply(position, step)))
    if (!before.contains(single)) uncovered.push_back(single);
  return uncovered;
}

}  // namespace ninefold
