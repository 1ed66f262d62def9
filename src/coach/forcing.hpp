// Whether logic forces a true move at the point where it is made.
//
// In a proper puzzle every true digit follows somehow, so "forced" must mean "next": the move is a
// single; or one step makes it one; or no single is at hand, and it is among those that the easiest
// way on opens up.
#pragma once

#include "grid/deadline.hpp"
#include "ninefold/explain.hpp"
#include "ninefold/grade.hpp"

namespace ninefold::coach {

class Forcing {
 public:
  /// All digits of `filled` must be true.
  Forcing(const Puzzle& puzzle, const Grid& filled, const GradeOptions& options,
          const Deadline& deadline);

  /// Judges a true move, and makes it. What logic has shown on the way stays known.
  MoveGrade make(Move move);

 private:
  std::vector<Step> steps_in(const Position& position,
                             std::span<const std::string> techniques) const;
  /// The technique of the single that is this move, if it is one.
  std::optional<std::string> single_for(const Position& position, Candidate placed) const;
  std::optional<std::string> technique_for(Move move);
  std::optional<std::string> by_the_way_on(Candidate placed);

  Position position_;
  std::vector<std::string> techniques_;
  Engine fallback_;
  const Deadline& deadline_;
};

}  // namespace ninefold::coach
