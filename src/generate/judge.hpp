// How far a puzzle with one solution is from an order.
#pragma once

#include "generate/digger.hpp"

namespace ninefold::generator {

/// The cheap tests come first, and the first that fails decides.
struct Distance {
  enum class Stage : std::uint8_t {
    fits,
    technique,
    other_scales,
    too_easy,
    too_hard,
    need,
    minimal,
    clues,
    solutions
  };

  Stage stage = Stage::fits;
  double gap = 0;

  /// The gap of a test that gave no value, or that `se` failed from above.
  static constexpr double kUnknown = 1e9;

  bool fits() const { return stage == Stage::fits; }
  /// It uses the technique that it is to need, but needs something harder too.
  bool needs_more() const { return stage == Stage::need && gap == Need::kNotEnough; }
  /// Its steps are easy enough for the level, but the whole takes too long.
  bool takes_too_long() const { return stage == Stage::too_hard && gap < kUnknown; }
  friend auto operator<=>(const Distance&, const Distance&) = default;
};

class Judge {
 public:
  Judge(const CheckedOrder& checked, const Digger& digger, const Deadline& deadline)
      : checked_(checked), digger_(digger), deadline_(deadline) {}

  /// A test that the deadline cuts short counts as failed.
  Distance operator()(const Grid& givens) const;

  /// A quick look, which turns away most draws for a hard order. It gives no distance.
  bool is_worth_judging(const Grid& givens) const;

  /// Whether it has the techniques that the order requires and needs, however hard it is.
  bool has_techniques(const Grid& givens) const;

  Puzzle puzzle_of(const Grid& givens) const;

 private:
  Distance by_se(const Puzzle& puzzle) const;
  Distance by_stars(const Puzzle& puzzle, int se_tenths) const;
  double gap_on_other_scales(const Puzzle& puzzle) const;
  double gap_to_technique(const Puzzle& puzzle) const;

  const CheckedOrder& checked_;
  const Digger& digger_;
  const Deadline& deadline_;
};

}  // namespace ninefold::generator
