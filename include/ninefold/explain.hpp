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
  /// Its codes in HoDoKu's library format.
  std::vector<std::string> hodoku;

  /// Singles, intersections and subsets are the basics, which a player does without thinking.
  enum class Tier : std::uint8_t { single, basic, advanced };
  Tier tier = Tier::advanced;
  /// A position that has it, as parse() reads it. Empty if no 9×9 has.
  std::string example = {};

  /// A few sentences each, for someone who knows only singles and pairs.
  struct Lesson {
    std::string idea = {};
    std::string spotting = {};
    std::string reason = {};
  };
  Lesson lesson = {};
};

/// From the easiest to the hardest.
std::span<const Technique> techniques();

struct ExplainOptions {
  /// The ids or families to use. Empty means all but `search`.
  std::vector<std::string> techniques = {};
  /// Instead of those, SDKSolve's method letters in the order to try them.
  std::string methods = {};
  /// Whether steps may rely on the puzzle having one solution, where it has.
  bool uniqueness = true;
  /// explain(): the time to spend looking for a path with fewer and simpler hard steps.
  std::chrono::duration<double> shortest = {};
  /// hint(): every step that is available, not just the easiest.
  bool all = false;
  /// As in SolveOptions.
  Engine fallback = nullptr;
  Stop stop = {};
  /// Only the steps that are needed, one after another: for hint(), an easy short way to the next
  /// digit. If it is not set, it is on for hint() without `all`, and off for explain().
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
    no_solution,         ///< See `suspects`. hint() has no steps; explain() follows the mistake.
    multiple_solutions,  ///< The steps are what logic can still show.
    stopped,
  };

  Outcome outcome = Outcome::stuck;
  /// Where the steps start, with the candidates of every cell in `marks`.
  Position start = {};
  /// One after another for explain(); alternatives, easiest first, for hint(), unless
  /// `is_sequence`.
  std::vector<Step> steps = {};
  std::vector<Mistake> mistakes = {};
  /// Only with several solutions: each of the mistakes fits some solution, but none fits them all.
  bool mistakes_are_joint = false;
  /// A hint whose steps follow one another, as those of `needed` do.
  bool is_sequence = false;
  /// Without a solution: the givens of which one is most likely wrong.
  std::vector<Candidate> suspects = {};
  /// No one of the suspects was found to be enough to take away, but they cannot stand together.
  bool suspects_are_joint = false;
};

/// Both throw for a malformed position, or an unknown technique or method.
Explanation explain(const Position& position, const ExplainOptions& options = {});
Explanation hint(const Position& position, const ExplainOptions& options = {});

/// Checks all that an explanation claims: its steps, as verify() does, and by solving the puzzle
/// also its start, its outcome and its mistakes. Of the options it reads `fallback`, `stop`, and
/// `all`, which says that the steps are alternatives. Throws for a malformed position.
Verification audit(const Explanation& explanation, const ExplainOptions& options = {});

/// Grade 1 names the technique, grade 2 adds where to look, and grade 3 is the whole step.
std::string describe(const Step& step, const Puzzle& puzzle, int grade = 3);

}  // namespace ninefold
