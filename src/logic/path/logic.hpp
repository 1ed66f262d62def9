// The entry to src/logic, which docs/logic.md describes. The finders are compiled for two widths of
// sets, and these functions pick the one that is just wide enough for the grid.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "grid/deadline.hpp"
#include "ninefold/explain.hpp"

namespace ninefold::logic {

/// The checker's verdict on one step. The caller hands it in, since logic may not depend on it.
using Proves = bool (*)(const Position& position, const Step& step);

/// Says of each step of a path in turn whether it is to be the last.
using Until = std::function<bool(const Step& step)>;

struct Request {
  std::span<const std::string> techniques = {};
  std::string_view methods = {};
  /// Whether the puzzle has one solution, or none that is hard to rule out, so that nested nets
  /// come to an end; and whether steps may assume one.
  bool one_solution = false;
  bool uniqueness = false;
  /// Whether the puzzle has no solution, so that a path is to end in a contradiction.
  bool refutes = false;
  /// The time to spend on looking for a shorter path.
  std::chrono::duration<double> shortest = {};
  /// Whether to give only the steps that are needed, up to the solution or the next digit.
  bool needed = false;
  /// `shortest` and `needed` drop every step without which this checker still proves the others.
  Proves proves = nullptr;
  /// Whether steps get their text and highlights. Without those they come sooner.
  bool words = true;
  /// Whether a path leaves out its singles, which are then placed several times as quickly.
  bool omits_singles = false;
  /// The id of the last technique to try. Empty tries all.
  std::string_view hardest = {};
  Until until = {};
};

enum class Goal : std::uint8_t { next_step, all_steps, path };

struct Findings {
  std::vector<Step> steps;
  /// Where a path omits its singles: how many follow each step.
  std::vector<int> singles_after = {};
  /// Whether a path fills the grid.
  bool solved = false;
  /// Whether the request allows search where logic ends.
  bool may_search = false;
  /// The truth that a path leaves without an option.
  std::optional<Truth> contradiction = {};
};

/// Finds the steps that the goal asks for. Those that it has when the deadline passes are sound.
/// Throws for an unknown technique or method.
Findings find(const Position& position, const Request& request, Goal goal,
              const Deadline& deadline);

/// Sudoku Explainer's three values, in tenths. All are 0 for a full grid.
struct SeRating {
  int hardest = 0;
  int first_placement = 0;
  int first_step = 0;
};

struct SeOptions {
  /// A puzzle that is harder than this gets some higher value, without the work to find which.
  int ceiling = 1000;
  /// A puzzle that is easier than this gets this value, far sooner. Its steps are fewer, and come
  /// in another order, so now and then a puzzle gets a higher value than its own.
  int floor = 0;
  /// See RateOptions::progress.
  std::function<void(double done, double se)> progress = {};
};

/// Rates a puzzle that has one solution. Returns nothing if the deadline passes, or the puzzle is
/// beyond the scale.
std::optional<SeRating> rate_se(const Position& position, const Deadline& deadline,
                                const SeOptions& options);

/// The technique with this id, or null if the catalogue has none.
const Technique* technique_named(std::string_view id);
/// The ids of all techniques of one tier.
std::vector<std::string> techniques_of(Technique::Tier tier);

/// The end of a message about a name that is no technique or family, with the nearest ones.
std::string technique_suggestion(std::string_view name);

// The next three functions throw for an unknown name, and for a technique that no path has. The
// first two are for a classic puzzle, and take no family.

/// The ids of all techniques that come before this one in the catalogue.
std::vector<std::string> techniques_before(const std::string& id);
/// What the ordinary path tries up to and with this technique.
std::vector<std::string> path_techniques_up_to(const std::string& id);
/// The ids that an ordinary path can have of a family, or of one technique.
std::vector<std::string> path_techniques_in(const std::string& name);

/// Throws if no path on a grid of this shape can have any of these techniques.
void require_grid_for(std::span<const std::string> ids, Shape shape);

}  // namespace ninefold::logic
