// The tests run from the cheapest to the dearest, and the first that fails ends them. A scale that
// is found by raising a bound goes only as far as the range asks.
#include "generate/hunting/sieve.hpp"

#include <fmt/core.h>

#include <cmath>

#include "formats/characters.hpp"
#include "grid/puzzle.hpp"
#include "logic/path/logic.hpp"
#include "rating/backdoor.hpp"
#include "rating/braids.hpp"
#include "rating/shortcuts.hpp"
#include "rating/trial_depth.hpp"

namespace ninefold::hunting {
namespace {

using Outcome = Rating::Outcome;
/// Nothing if a scale gave no value.
using Passes = std::optional<bool>;

/// `measure` gives a whole number of units, or if that is above its argument, some higher one.
/// No value is above `top`.
template <class Measure>
Passes is_within(const std::optional<Range>& range, double units, int top, Measure measure) {
  if (!range) return true;
  const double lowest = std::ceil(range->lowest * units - 1e-6);
  const double highest = std::floor(range->highest * units + 1e-6);
  if (lowest > std::min<double>(highest, top) || highest < 0) return false;
  if (lowest <= 0 && highest >= top) return true;
  const std::optional<int> value = measure(static_cast<int>(highest >= top ? lowest - 1 : highest));
  return value ? Passes(*value >= lowest && *value <= highest) : std::nullopt;
}

constexpr int kNoTop = 1000;

Passes has_braid_within(const std::optional<Range>& range, const Puzzle& puzzle, int deepest,
                        const Deadline& deadline) {
  if (!range) return true;
  const std::optional<int> depth = rating::trial_depth(puzzle, deadline, deepest);
  if (!depth) return std::nullopt;
  if (std::max(*depth, 1) != deepest) return false;
  return is_within(range, 1, kNoTop, [&](int ceiling) {
    return rating::braid_length(puzzle, *depth, deadline, ceiling);
  });
}

/// The scales that have no bound to raise.
Passes fits_simulations(const Puzzle& puzzle, const Filter& filter,
                        const std::optional<rating::Level>& level, const Deadline& deadline) {
  if (!filter.effort && !filter.di && !filter.stars && !level) return true;
  const bool is_sliced = level && level->slices > 1 && puzzle.is_classic();
  const Rating rating = rate(puzzle, {.se = false,
                                      .effort = filter.effort || is_sliced,
                                      .di = filter.di.has_value(),
                                      .te_depth = false,
                                      .stop = deadline.remaining(),
                                      .stars = filter.stars || level});
  if (rating.outcome != Outcome::rated) return std::nullopt;
  const auto holds = [](const std::optional<Range>& range, double value) {
    return !range || (value >= range->lowest && value <= range->highest);
  };
  const double seconds = rating.effort.value_or(Rating::Effort()).seconds;
  const int stars = rating.stars.value_or(0);
  if (is_sliced &&
      !level->effort(puzzle.shape).has(rating::effort_for_81_cells(seconds, puzzle.shape)))
    return false;
  return holds(filter.effort, seconds) && holds(filter.di, rating.di.value_or(0)) &&
         holds(filter.stars, stars) && (!level || level->has(stars));
}

bool path_uses(const Puzzle& puzzle, std::span<const std::string> ids, const Deadline& deadline) {
  if (ids.empty()) return true;
  const std::vector<Step> steps =
      logic::find({puzzle},
                  {.one_solution = true,
                   .uniqueness = true,
                   .words = false,
                   .until =
                       [&](const Step& step) {
                         return std::find(ids.begin(), ids.end(), step.technique) != ids.end();
                       }},
                  logic::Goal::path, deadline)
          .steps;
  return !steps.empty() && formats::has(ids, steps.back().technique);
}

}  // namespace

Sieve::Sieve(Filter filter) : filter_(std::move(filter)) {
  for (const auto& range : {filter_.se, filter_.effort, filter_.di, filter_.te_depth, filter_.stars,
                            filter_.b, filter_.bxb, filter_.backdoor})
    if (range && !(range->lowest <= range->highest))
      throw Error(fmt::format("the range {}..{} is empty", range->lowest, range->highest));
  if (!filter_.level.empty()) level_ = rating::parse_level(filter_.level);
  if (!filter_.technique.empty()) techniques_ = logic::path_techniques_in(filter_.technique);
  if (!filter_.needs.empty()) need_.emplace(filter_.needs);
}

Sifted Sieve::operator()(const Puzzle& puzzle, Engine fallback, const Stop& stop) const {
  const Filter& asked = filter_;
  if (asked.se || asked.effort || asked.di || asked.te_depth || asked.b || asked.bxb ||
      asked.backdoor || need_)
    require_classic(puzzle,
                    "it can be filtered only by level or stars, and by a technique on its path");
  if (!techniques_.empty()) logic::require_grid_for(techniques_, puzzle.shape);
  if (need_) logic::require_grid_for({&filter_.needs, 1}, puzzle.shape);
  const Deadline deadline(stop);
  const Solutions found = solve(puzzle, {.keep = 0, .fallback = fallback, .stop = stop});
  if (found.ending != Ending::complete) return {Outcome::stopped};
  if (found.count != 1)
    return {found.count == 0 ? Outcome::no_solution : Outcome::multiple_solutions};

  const auto depth = [&](int ceiling) { return rating::trial_depth(puzzle, deadline, ceiling); };
  const auto backdoor = [&](int ceiling) {
    return rating::backdoor_size(puzzle, deadline, ceiling);
  };
  const auto se = [&](int ceiling) { return rating::se_up_to(ceiling, puzzle, deadline); };
  Passes passes = is_within(asked.te_depth, 1, kNoTop, depth);
  if (passes == true) passes = has_braid_within(asked.b, puzzle, 1, deadline);
  if (passes == true) passes = is_within(asked.backdoor, 1, kNoTop, backdoor);
  if (passes == true) passes = has_braid_within(asked.bxb, puzzle, 2, deadline);
  if (passes == true) passes = fits_simulations(puzzle, asked, level_, deadline);
  if (passes == true) passes = path_uses(puzzle, techniques_, deadline);
  if (passes == true && need_) passes = need_->gap(puzzle, deadline) == 0;
  if (passes == true) passes = is_within(asked.se, 10, rating::kHighestSe, se);
  if (deadline.passed()) return {Outcome::stopped};
  return passes ? Sifted{.passes = *passes} : Sifted{Outcome::stuck};
}

}  // namespace ninefold::hunting
