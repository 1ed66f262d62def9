// Counting with a solver that finds one solution at a time: each is cut off, and it is asked again.
#pragma once

#include <variant>
#include <vector>

#include "models/model.hpp"
#include "ninefold/solve.hpp"

namespace ninefold::models {

/// The variables that are 1 in a solution, or why there is none: `complete` if none is left.
using Answer = std::variant<std::vector<int>, Ending>;

/// A Solver is made from the model and a Stop, and has `Answer find()` and `cut_off(chosen)`.
template <class Solver>
Solutions enumerate(const Puzzle& puzzle, const SolveOptions& options) {
  const Model model(puzzle);
  Solver solver(model, options.stop);
  Solutions found;
  while (found.count < options.limit) {
    const Answer answer = solver.find();
    if (const auto* ending = std::get_if<Ending>(&answer)) {
      found.ending = *ending;
      break;
    }
    const auto& chosen = std::get<std::vector<int>>(answer);
    if (found.count++ < options.keep) found.grids.push_back(model.grid_of(chosen));
    solver.cut_off(chosen);
  }
  return found;
}

}  // namespace ninefold::models
