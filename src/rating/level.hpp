// Levels: the names of the numbers of stars, and the parts of that scale that a user can ask for.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "grid/language.hpp"
#include "rating/stars.hpp"

namespace ninefold::rating {

constexpr std::array<std::string_view, kMostStars> kLevelNames = {
    N_("easy"), N_("medium"), N_("hard"), N_("expert"), N_("fiendish"), N_("extreme")};

constexpr std::string_view level_name(int stars) { return kLevelNames[stars - 1]; }

/// Seconds of effort for 81 cells, from `least` up to but not including `below`.
struct EffortWindow {
  double least = 0;
  double below = 1e9;

  bool has(double effort) const { return effort >= least && effort < below; }
};

/// A part of the scale of stars.
struct Level {
  int fewest = 1;
  int most = kMostStars;
  /// A part that is finer than one number of stars is one of its slices, by rising effort.
  int slice = 0;
  int slices = 1;

  bool has(int stars) const { return stars >= fewest && stars <= most; }
  /// The effort of the slice for a classic puzzle. A 4×4 has too few puzzles to be sliced.
  EffortWindow effort(Shape shape) const;

  friend bool operator==(const Level&, const Level&) = default;
};

/// Reads a name or a number of stars, a range of them such as "hard..expert" or "..3", or "K/N" for
/// the Kth of N parts. Throws for anything else.
Level parse_level(std::string_view text);

/// `level` and `stars` are two names for one option, and both may be given. Returns the text of the
/// level that meets both, of which either may be empty. Throws if there is none.
std::string common_level(const std::string& level, const std::string& stars);

}  // namespace ninefold::rating
