// Every scale depends on the order in which it meets the cells. So they all rate the canonical
// form, which is the same for all isomorphs.
#include "ninefold/rate.hpp"

#include <algorithm>
#include <cmath>

#include "grid/puzzle.hpp"
#include "logic/path/logic.hpp"
#include "ninefold/symmetry.hpp"
#include "rating/backdoor.hpp"
#include "rating/braids.hpp"
#include "rating/difficulty_index.hpp"
#include "rating/effort.hpp"
#include "rating/level.hpp"
#include "rating/shortcuts.hpp"
#include "rating/stars.hpp"
#include "rating/trial_depth.hpp"
#include "rating/variant_stars.hpp"

namespace ninefold {
namespace {

using Outcome = Rating::Outcome;

/// More digits would only show the noise of the simulation.
double to_hundredths(double value) { return std::round(value * 100) / 100; }

Puzzle rated_form(const Puzzle& puzzle) {
  return puzzle.is_classic() && has_canonical_form(puzzle) ? canonical(puzzle) : puzzle;
}

/// A classic puzzle's stars. Scales that `known` holds in full are not computed again, since each
/// costs a whole solve.
std::optional<int> find_stars(const Puzzle& puzzle, const Rating& known, bool has_whole_se,
                              const Deadline& deadline) {
  std::optional<logic::SeRating> se;
  if (has_whole_se) {
    se = logic::SeRating{.hardest = static_cast<int>(std::lround(known.se->se * 10))};
  } else {
    se = logic::rate_se({puzzle}, deadline, {.ceiling = rating::kStarGrades.back().highest_tenths});
  }
  if (!se) return std::nullopt;
  // For most hard puzzles the hardest step decides alone.
  const int fewest = rating::stars_of(0, se->hardest);
  if (fewest == rating::stars_of(HUGE_VAL, se->hardest)) return fewest;
  double seconds = known.effort.value_or(Rating::Effort()).seconds;
  if (!known.effort) {
    const std::optional<rating::Effort> effort = rating::estimate_effort(puzzle, deadline);
    if (!effort) return std::nullopt;
    seconds = to_hundredths(effort->seconds);
  }
  return rating::stars_of(rating::effort_for_81_cells(seconds, puzzle.shape), se->hardest);
}

std::optional<Rating::Braid> find_braid(const Puzzle& puzzle, const Rating& known,
                                        const Deadline& deadline) {
  const std::optional<int> depth =
      known.te_depth ? known.te_depth : rating::trial_depth(puzzle, deadline, 2);
  if (!depth) return std::nullopt;
  if (*depth > 2) return Rating::Braid();
  const std::optional<int> length = rating::braid_length(puzzle, *depth, deadline);
  if (!length) return std::nullopt;
  return *depth == 2 ? Rating::Braid{.bxb = length} : Rating::Braid{.b = length};
}

/// Returns whether all of them gave a value.
bool apply_scales(const Puzzle& puzzle, const RateOptions& options, const Deadline& deadline,
                  Rating& rating) {
  if (options.se) {
    logic::SeOptions wanted = {.progress = options.progress};
    if (options.se_ceiling)
      wanted.ceiling =
          static_cast<int>(std::floor(std::clamp(*options.se_ceiling, 0.0, 100.0) * 10 + 1e-6));
    const std::optional<logic::SeRating> se = logic::rate_se({puzzle}, deadline, wanted);
    if (!se) return false;
    rating.se = {se->hardest / 10.0, se->first_placement / 10.0, se->first_step / 10.0};
  }
  if (options.effort) {
    const std::optional<rating::Effort> effort = rating::estimate_effort(puzzle, deadline);
    if (!effort) return false;
    rating.effort = {to_hundredths(effort->seconds), to_hundredths(effort->spread),
                     to_hundredths(effort->breadth), to_hundredths(effort->narrowest)};
  }
  if (options.di) {
    const std::optional<double> index = rating::difficulty_index(puzzle, deadline);
    if (!index) return false;
    rating.di = to_hundredths(*index);
  }
  if (options.stars) {
    rating.stars = find_stars(puzzle, rating, options.se && !options.se_ceiling, deadline);
    if (!rating.stars) return false;
  }
  if (options.te_depth) {
    rating.te_depth = rating::trial_depth(puzzle, deadline);
    if (!rating.te_depth) return false;
  }
  if (options.braid) {
    rating.braid = find_braid(puzzle, rating, deadline);
    if (!rating.braid) return false;
  }
  if (options.backdoor) rating.backdoor = rating::backdoor_size(puzzle, deadline);
  return !options.backdoor || rating.backdoor;
}

}  // namespace

std::optional<int> rating::se_up_to(int ceiling, const Puzzle& puzzle, const Deadline& deadline) {
  const std::optional<logic::SeRating> se =
      logic::rate_se({rated_form(puzzle)}, deadline, {.ceiling = ceiling});
  return se ? std::optional(se->hardest) : std::nullopt;
}

bool rating::seems_harder_than(int tenths, const Puzzle& puzzle, const Deadline& deadline) {
  const std::optional<logic::SeRating> se =
      logic::rate_se({puzzle}, deadline, {.ceiling = tenths, .floor = tenths});
  return !se || se->hardest > tenths;
}

std::optional<int> rating::stars_for(const Puzzle& puzzle, const Deadline& deadline) {
  return puzzle.is_classic() ? find_stars(rated_form(puzzle), {}, false, deadline)
                             : variant_stars(puzzle, deadline);
}

Rating rate(const Puzzle& puzzle, const RateOptions& options) {
  const Deadline deadline(options.stop);
  const Solutions found =
      solve(puzzle, {.keep = 0, .fallback = options.fallback, .stop = options.stop});
  if (found.ending != Ending::complete) return {Outcome::stopped};
  if (found.count != 1)
    return {found.count == 0 ? Outcome::no_solution : Outcome::multiple_solutions};

  Rating rating;
  if (!puzzle.is_classic()) rating.stars = rating::variant_stars(puzzle, deadline);
  const bool is_rated = puzzle.is_classic()
                            ? apply_scales(rated_form(puzzle), options, deadline, rating)
                            : rating.stars.has_value();
  if (!is_rated) return {deadline.passed() ? Outcome::stopped : Outcome::stuck};
  if (rating.stars) rating.level = rating::level_name(*rating.stars);
  return rating;
}

}  // namespace ninefold
