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

  bool fits() const { return stage == Stage::fits; }
  friend auto operator<=>(const Distance&, const Distance&) = default;
};

/// 0 if the puzzle `needs` the order's technique. Else the smaller, the more of the conditions
/// hold: the basics fail, it applies, it is enough, and the easier ones are not.
double gap_to_need(const Puzzle& puzzle, const Brief& brief, const Deadline& deadline);

class Judge {
 public:
  Judge(const Brief& brief, const Digger& digger, const Deadline& deadline)
      : brief_(brief), digger_(digger), deadline_(deadline) {}

  /// A test that the deadline cuts short counts as failed.
  Distance operator()(const Grid& givens) const;

  Puzzle puzzle_of(const Grid& givens) const;

 private:
  Distance by_se(const Puzzle& puzzle) const;
  Distance by_stars(const Puzzle& puzzle, int se_tenths) const;
  double gap_on_other_scales(const Puzzle& puzzle) const;
  double gap_to_technique(const Puzzle& puzzle) const;

  const Brief& brief_;
  const Digger& digger_;
  const Deadline& deadline_;
};

}  // namespace ninefold::generator
