#include "coach/path_view.hpp"

#include <fmt/core.h>

#include <set>

#include "formats/record.hpp"
#include "grid/puzzle.hpp"
#include "grid/words.hpp"
#include "logic/logic.hpp"

namespace ninefold {

Step clean_up(const Position& position, const CandidateGrid& candidates) {
  const Grid filled = filled_cells(position);
  const CandidateGrid left = current_candidates(position);
  Step step;
  step.technique = "clean-up";
  for (int cell = 0; cell < static_cast<int>(filled.size()); ++cell)
    if (filled[cell] == 0)
      for (const int value : formats::values_in(candidates[cell] & ~left[cell]))
        step.eliminate.push_back({cell, value});
  step.text =
      fmt::format("A filled cell takes its digit from its row, column and box. So remove {}.",
                  counted(step.eliminate.size(), "candidate"));
  return step;
}

int breadth_at(const Position& position, const Step& step) {
  const auto steps_of = [&](const std::string& technique) {
    // Some techniques have more instances than can be listed in a moment.
    const Deadline deadline({.timeout = std::chrono::milliseconds(100)});
    return logic::find(position,
                       {.techniques = {&technique, 1}, .one_solution = true, .uniqueness = true},
                       logic::Goal::all_steps, deadline)
        .steps;
  };
  std::set<int> cells;
  for (const Step& single : steps_of("singles")) cells.insert(single.place[0].cell);
  if (!cells.empty()) return static_cast<int>(cells.size());
  return step.proof.empty() ? std::max(1, static_cast<int>(steps_of(step.technique).size())) : 1;
}

}  // namespace ninefold
