// Marks an answer to a puzzle, or a list of moves. docs/grading.md has the rules.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "ninefold/solve.hpp"

namespace ninefold {

/// A digit is placed in a cell, or struck from its candidates.
struct Move {
  Candidate candidate = {};
  bool places = true;
};

struct MoveGrade {
  /// A `forced` move follows at that point by a technique. A `guessed` one is true but does not.
  enum class Verdict : std::uint8_t { forced, guessed, mistaken };

  Verdict verdict = Verdict::mistaken;
  /// The id of the hardest technique on the way. It is empty for a candidate that was gone already.
  std::string technique = {};
};

struct Grade {
  enum class Outcome : std::uint8_t { correct, wrong, incomplete, no_solution, stopped };

  Outcome outcome = Outcome::incomplete;
  /// The cells of the answer. A given that is copied is in none of the lists, and one that is
  /// `overwritten` is `wrong` too.
  std::vector<int> right = {};
  std::vector<int> wrong = {};
  std::vector<int> missing = {};
  std::vector<int> overwritten = {};
  std::vector<MoveGrade> moves = {};
};

struct GradeOptions {
  /// The ids or families by which a move can be forced. Empty means all that suppose nothing.
  std::vector<std::string> techniques = {};
  Engine fallback = nullptr;
  Stop stop = {};
};

/// The answer is a whole grid, with 0 for a blank. Of several solutions, any is correct. Both throw
/// for a malformed puzzle, answer or move.
Grade grade(const Puzzle& puzzle, const Grid& answer, const GradeOptions& options = {});
/// Each move is judged after the true ones before it.
Grade grade(const Position& position, std::span<const Move> moves,
            const GradeOptions& options = {});

}  // namespace ninefold
