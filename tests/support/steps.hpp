// Positions and expectations for tests of the finders.
#pragma once

#include <gmock/gmock.h>

#include <initializer_list>
#include <string>
#include <utility>
#include <vector>

#include "ninefold/explain.hpp"
#include "step/notation.hpp"
#include "support/puzzles.hpp"

namespace ninefold::test {

/// Such as "+5r1c2" and "-7r4c4".
inline std::vector<std::string> conclusions(const Deduction& step, Shape shape = {}) {
  std::vector<std::string> list;
  list.reserve(step.place.size() + step.eliminate.size());
  for (const Candidate placed : step.place) list.push_back("+" + notation(placed, Geometry(shape)));
  for (const Candidate gone : step.eliminate) list.push_back("-" + notation(gone, Geometry(shape)));
  return list;
}

/// The step is proved, and agrees with the solution, which the checker never sees.
inline void expect_sound(const Position& position, const Step& step, const Grid& solution) {
  SCOPED_TRACE(to_line(position.puzzle) + " " + step.technique + ": " + step.text);
  EXPECT_EQ(verify(position, {&step, 1}).cause, "");
  for (const Candidate placed : step.place) EXPECT_EQ(solution[placed.cell], placed.value);
  for (const Candidate gone : step.eliminate) EXPECT_NE(solution[gone.cell], gone.value);
}

inline Explanation expect_explained(const Puzzle& puzzle, const ExplainOptions& options = {}) {
  Explanation path = explain({puzzle}, options);
  const Verification check = verify({puzzle}, path.steps);
  EXPECT_EQ(path.outcome, Explanation::Outcome::solved) << to_line(puzzle);
  EXPECT_TRUE(check.solved) << to_line(puzzle) << " step " << check.proved + 1 << ": "
                            << check.cause;
  return path;
}

inline Position after(Position position, const std::vector<std::string>& techniques) {
  for (const Step& step : explain(position, {.techniques = techniques}).steps)
    position = apply(position, step);
  return position;
}

}  // namespace ninefold::test
