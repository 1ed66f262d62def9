// What timed attempts say about a claimed time for the round. docs/contests.md gives the method.
#pragma once

#include <optional>

#include "contest/attempts.hpp"

namespace ninefold::contest {

/// The study of isomorphs found this many attempts of each puzzle reasonable.
constexpr int kEnoughAttempts = 3;
/// The mean may be this many seconds over the claim.
constexpr double kAllowance = 60;
/// A best time this many times the claim speaks against it.
constexpr double kTooSlow = 1.5;

struct Retest {
  enum class Verdict : std::uint8_t { consistent, inconclusive, inconsistent };

  struct Row {
    Series series;
    /// An unfinished attempt counts with the time at which it ended; failing that, with the
    /// puzzle's slowest, or 0. The figures are then lower bounds.
    std::vector<double> seconds = {};
    int unfinished = 0;
    double mean = 0;
    /// The sample's standard deviation; none for one attempt.
    std::optional<double> deviation = {};
    double best = 0;
    double worst = 0;
  };

  double claimed = 0;
  std::vector<Row> rows = {};
  /// The sums over the puzzles.
  double best = 0;
  double mean = 0;
  double worst = 0;
  int unfinished = 0;
  /// The chance that a new round takes no longer than the claim. It is not known if an attempt is
  /// unfinished.
  std::optional<double> chance = {};
  Verdict verdict = Verdict::inconclusive;
  /// The reason why there is no verdict; empty if there is one.
  std::string doubt = {};
  /// For an inconclusive retest, the further attempts that each puzzle needs, and how closely the
  /// mean would then be known, in seconds.
  int more_attempts = 0;
  double margin_then = 0;
  std::vector<std::string> warnings = {};
};

/// Throws if there is no puzzle, or one has no attempt that counts.
Retest retest(const std::vector<Series>& round, double claimed);

}  // namespace ninefold::contest
