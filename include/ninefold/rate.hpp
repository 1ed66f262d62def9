// How hard a puzzle is. Every value is the same for all isomorphs of a 9×9 of givens.
// docs/rating.md defines the scales.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "ninefold/solve.hpp"

namespace ninefold {

struct RateOptions {
  bool se = true;
  bool effort = true;
  bool di = true;
  bool te_depth = true;
  /// Called between long steps, with the share of the blanks that is filled and `se` so far.
  std::function<void(double done, double se)> progress = {};
  /// As in SolveOptions.
  Engine fallback = nullptr;
  Stop stop = {};
  /// Rating ends as soon as `se` is known to be above this. It is then a lower bound that is above
  /// the ceiling too, and `ep` and `ed` are those of the steps so far.
  std::optional<double> se_ceiling = {};
  bool stars = false;
  /// Both can take very long above 9×9.
  bool braid = false;
  bool backdoor = false;
};

/// A scale is set if it was asked for and the outcome is `rated`. A variant gets `stars` and
/// `level` alone, whatever was asked.
struct Rating {
  enum class Outcome : std::uint8_t {
    rated,
    no_solution,
    multiple_solutions,
    stuck,  ///< Beyond the reach of a scale, as a very hard large grid can be.
    stopped,
  };

  /// Sudoku Explainer's values.
  struct Se {
    double se = 0;  ///< The hardest step.
    double ep = 0;  ///< The hardest up to the first placement.
    double ed = 0;  ///< The first step.

    friend bool operator==(const Se&, const Se&) = default;
  };

  struct Effort {
    double seconds = 0;
    double spread = 0;   ///< The standard deviation of the simulated runs.
    double breadth = 0;  ///< The mean number of ways forward.
    double narrowest = 0;

    friend bool operator==(const Effort&, const Effort&) = default;
  };

  /// Berthier's classes. Neither is set at a trial-and-error depth of 3 or more.
  struct Braid {
    std::optional<int> b = {};    ///< At depth 0 or 1.
    std::optional<int> bxb = {};  ///< At depth 2.

    friend bool operator==(const Braid&, const Braid&) = default;
  };

  Outcome outcome = Outcome::rated;
  std::optional<Se> se = {};
  std::optional<Effort> effort = {};
  std::optional<double> di = {};
  std::optional<int> te_depth = {};
  /// From 1 to 6.
  std::optional<int> stars = {};
  std::optional<Braid> braid = {};
  /// The fewest cells of the solution that, once given, let singles finish.
  std::optional<int> backdoor = {};
  /// The name of its `stars`, and set with them: "easy", "medium", "hard", "expert", "fiendish" or
  /// "extreme".
  std::string level = {};

  friend bool operator==(const Rating&, const Rating&) = default;
};

/// A variant has stars, and no other scale. Throws if it is not asked for them, or if the puzzle
/// does not fit its shape.
Rating rate(const Puzzle& puzzle, const RateOptions& options = {});

}  // namespace ninefold
