// Solving as a person does: by steps that can be read, drawn and checked.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ninefold/solve.hpp"
#include "ninefold/step.hpp"

namespace ninefold {

struct Technique {
  std::string id;
  std::string name;
  std::string family;
  /// The technique's codes in HoDoKu's library format.
  std::vector<std::string> hodoku;

  /// Singles, intersections and subsets are the basics, which a player does without thinking.
  enum class Tier : std::uint8_t { single, basic, advanced };
  Tier tier = Tier::advanced;
  /// A position that has the technique, as parse() reads it. It is empty if no 9×9 has one.
  std::string example = {};

  /// A lesson has a few sentences in each part, for someone who knows only singles and pairs.
  struct Lesson {
    std::string idea = {};
    std::string spotting = {};
    std::string reason = {};
  };
  Lesson lesson = {};
};

/// All techniques, from the easiest to the hardest.
std::span<const Technique> techniques();

struct ExplainOptions {
  /// The ids or families to use. Empty means all but `search`.
  std::vector<std::string> techniques = {};
  /// SDKSolve's method letters, in the order to try them. They take the place of `techniques`.
  std::string methods = {};
  /// Whether steps may rely on the puzzle having one solution. They never do if it has several.
  bool uniqueness = true;
  /// The time that explain() spends looking for a path with fewer and simpler hard steps.
  std::chrono::duration<double> shortest = {};
  /// Whether hint() lists every step that is available, and not just the easiest.
  bool all = false;
  /// The engine for a puzzle that stalls the others, as in SolveOptions.
  Engine fallback = nullptr;
  Stop stop = {};
  /// Whether to give only the steps that are needed, one after another: for hint(), an easy short
  /// way to the next digit. By default that is on for hint() without `all`, and for explain() only
  /// on the way to a contradiction.
  std::optional<bool> needed = {};
};

/// A wrong entry, or a true candidate that was struck out.
struct Mistake {
  int cell = 0;
  bool struck = false;
};

struct Explanation {
  enum class Outcome : std::uint8_t {
    solved,    ///< explain() reached the solution, or hint() found the grid full.
    hinted,    ///< hint() found a way to a digit, or without `needed` a step.
    mistaken,  ///< The player's work has mistakes, so there are no steps.
    /// The techniques allowed do not go on. For a `needed` hint they lead to no digit, and its step
    /// is the easiest that removes a candidate, if there is one.
    stuck,
    no_solution,  ///< See `suspects`. hint() has no steps; explain() leads to the `contradiction`.
    multiple_solutions,  ///< The steps are what logic can still show.
    stopped,
  };

  Outcome outcome = Outcome::stuck;
  /// The position from which the steps start, with the candidates of every cell in `marks`.
  Position start = {};
  /// The steps of explain() follow one another. Those of hint() are alternatives, easiest first,
  /// unless `is_sequence`.
  std::vector<Step> steps = {};
  std::vector<Mistake> mistakes = {};
  /// Whether each mistake fits one of the puzzle's several solutions, though none fits them all.
  bool mistakes_are_joint = false;
  /// Whether a hint's steps follow one another, as they do with `needed`.
  bool is_sequence = false;
  /// For a puzzle without a solution, the givens of which one is most likely wrong.
  std::vector<Candidate> suspects = {};
  /// Whether the suspects are a group that cannot stand together, since no single given was found
  /// whose removal restores a solution.
  bool suspects_are_joint = false;
  /// For a puzzle without a solution: the cell that the steps leave no digit, or the digit that
  /// they leave no place in a house. It is unset if logic does not get that far.
  std::optional<Truth> contradiction = {};
};

/// explain() gives a whole path, and hint() the way to the next digit. Both throw for a malformed
/// position, or an unknown technique or method.
Explanation explain(const Position& position, const ExplainOptions& options = {});
Explanation hint(const Position& position, const ExplainOptions& options = {});

/// Checks all that an explanation claims: its steps, as verify() does, and by solving the puzzle
/// also its start, its outcome and its mistakes. Of the options it reads `fallback`, `stop`, and
/// `all`, which says that the steps are alternatives. Throws for a malformed position.
Verification audit(const Explanation& explanation, const ExplainOptions& options = {});

/// A step in words. Grade 1 names the technique, 2 adds where to look, and 3 tells the whole step.
std::string describe(const Step& step, const Puzzle& puzzle, int grade = 3);

}  // namespace ninefold
