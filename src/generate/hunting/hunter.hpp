// One puzzle's hunt, in parts that threads and machines can share out in any way.
#pragma once

#include "generate/hunting/completions.hpp"
#include "generate/hunting/minimals.hpp"
#include "ninefold/hunt.hpp"

namespace ninefold::hunting {

/// What a hunt looks for in or around a puzzle.
struct HuntGoal {
  enum class Kind : std::uint8_t { expansion, one_minimal, all_minimals, neighbours };

  Kind kind;
  /// `without_isomorphs` is left to the caller, who sees all parts.
  Neighbourhood neighbourhood = {};
  /// Whether the one minimal puzzle also loses the rules that it can do without.
  bool with_rules = false;

  /// Throws for a neighbourhood that makes no sense.
  void check() const;
  /// The number of parts of the hunt. It depends only on the number of clues, and is at least 1.
  std::uint64_t part_count(const Puzzle& puzzle) const;
};

/// A share of a hunt: every `stride`-th part from `first`, and below `end`.
struct Parts {
  std::uint64_t first = 0;
  std::uint64_t end = UINT64_MAX;
  std::uint64_t stride = 1;
};

class Hunter {
 public:
  /// Throws for a puzzle that it cannot take.
  Hunter(const Puzzle& puzzle, const HuntGoal& goal, Parts parts, Engine fallback,
         const Stop& stop);
  Hunter(const Hunter&) = delete;
  Hunter& operator=(const Hunter&) = delete;
  ~Hunter() = default;

  /// The givens of the next few puzzles, which may be none. Returns nothing once the hunt is over.
  std::optional<std::vector<Grid>> next();
  /// Why the hunt is over: `rated` if it ran to its end.
  Rating::Outcome outcome() const { return outcome_; }
  Puzzle puzzle_of(Grid givens) const;

 private:
  void advance(std::vector<Grid>& found);
  void drop_spare_rules(const Grid& givens);
  void open_neighbours(std::uint64_t part);

  Puzzle puzzle_;
  HuntGoal goal_;
  Parts parts_;
  Oracle oracle_;
  Rating::Outcome outcome_ = Rating::Outcome::rated;
  std::optional<Minimals> minimals_;
  std::optional<Completions> completions_;
};

}  // namespace ninefold::hunting
