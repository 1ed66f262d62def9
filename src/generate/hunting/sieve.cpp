// The tests run from the cheapest to the dearest, and the first that fails ends them. A scale that
// is found by raising a bound goes only as far as the range asks.
#include "generate/hunting/sieve.hpp"

#include <fmt/core.h>

#include <cmath>

#include "formats/characters.hpp"
#include "generate/judge.hpp"
#include "grid/puzzle.hpp"
#include "logic/path/logic.hpp"
#include "rating/backdoor.hpp"
#include "rating/braids.hpp"
#include "rating/level.hpp"
#include "rating/trial_depth.hpp"

namespace ninefold::hunting {
namespace {

using Outcome = Rating::Outcome;
/// Nothing if a scale gave no value.
using Passes = std::optional<bool>;

Range se_of_level(const std::string& name) {
  int lowest = 0;
  for (const rating::Level& level : rating::kLevels) {
    if (level.name == name) return {lowest / 10.0, level.highest_tenths / 10.0};
    lowest = level.highest_tenths + 1;
  }
  throw Error(formats::quote(name) +
              " is not one of easy, medium, hard, expert, fiendish, extreme");
}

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
Passes fits_simulations(const Puzzle& puzzle, const Filter& filter, const Deadline& deadline) {
  if (!filter.effort && !filter.di && !filter.stars) return true;
  const Rating rating = rate(puzzle, {.se = false,
                                      .effort = filter.effort.has_value(),
                                      .di = filter.di.has_value(),
                                      .te_depth = false,
                                      .stop = deadline.remaining(),
                                      .stars = filter.stars.has_value()});
  if (rating.outcome != Outcome::rated) return std::nullopt;
  const auto holds = [](const std::optional<Range>& range, double value) {
    return !range || (value >= range->lowest && value <= range->highest);
  };
  return holds(filter.effort, rating.effort.value_or(Rating::Effort()).seconds) &&
         holds(filter.di, rating.di.value_or(0)) && holds(filter.stars, rating.stars.value_or(0));
}

bool path_uses(const Puzzle& puzzle, std::span<const std::string> ids, const Deadline& deadline) {
  if (ids.empty()) return true;
  const std::vector<Step> steps =
      logic::find({puzzle},
                  {.one_solution = true, .uniqueness = true, .words = false, .until = ids},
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
  if (!filter_.level.empty()) {
    const Range level = se_of_level(filter_.level);
    const Range asked = filter_.se.value_or(level);
    filter_.se = {std::max(level.lowest, asked.lowest), std::min(level.highest, asked.highest)};
  }
  for (const Technique& known : techniques())
    if (known.id == filter_.technique || known.family == filter_.technique)
      techniques_.push_back(known.id);
  if (techniques_.empty() && !filter_.technique.empty())
    throw Error(formats::quote(filter_.technique) + " is not a technique or a family");
  if (!filter_.needs.empty()) need_.emplace(Order{.needs = filter_.needs});
}

Sifted Sieve::operator()(const Puzzle& puzzle, Engine fallback, const Stop& stop) const {
  const Filter& asked = filter_;
  if (asked.se || asked.effort || asked.di || asked.te_depth || asked.b || asked.bxb ||
      asked.backdoor || need_)
    require_classic(puzzle, "it can be filtered only by stars, and by a technique on its path");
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
  if (passes == true) passes = fits_simulations(puzzle, asked, deadline);
  if (passes == true) passes = path_uses(puzzle, techniques_, deadline);
  if (passes == true && need_) passes = generator::gap_to_need(puzzle, *need_, deadline) == 0;
  if (passes == true) passes = is_within(asked.se, 10, rating::kLevels.back().highest_tenths, se);
  if (deadline.passed()) return {Outcome::stopped};
  return passes ? Sifted{.passes = *passes} : Sifted{Outcome::stuck};
}

}  // namespace ninefold::hunting
