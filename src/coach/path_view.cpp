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

int breadth_at(const Position& position) {
  const auto steps_of = [&](const std::vector<std::string>& families) {
    return logic::find(position, {.techniques = families}, logic::Goal::all_steps, Deadline({}))
        .steps;
  };
  std::set<int> cells;
  for (const Step& single : steps_of({"singles"})) cells.insert(single.place[0].cell);
  return static_cast<int>(cells.empty() ? steps_of({"intersections", "subsets"}).size()
                                        : cells.size());
}

}  // namespace ninefold
