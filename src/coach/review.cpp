#include "coach/review.hpp"

#include <algorithm>

#include "coach/setter.hpp"
#include "logic/path/logic.hpp"
#include "rules/candidates.hpp"

namespace ninefold {
namespace {

/// On an open grid, the techniques after this one take long and seldom find anything.
constexpr std::string_view kHardestForADraft = "rule-chain";

/// An area of one cell says nothing, and leaves the other rules their numbers.
void silence(Rule& rule) { rule = {Rule::Kind::extra_region, {0}}; }

/// The steps keep to the rules that are blamed, where that takes no supposition.
Explanation refutation_of(const Puzzle& draft) {
  Puzzle rest = draft;
  Prober prober(draft, {});
  const std::vector<int> blamed = keep_blamed_rules(rest, prober);
  rest = draft;
  for (int rule = 0; rule < std::ssize(draft.rules); ++rule)
    if (std::count(blamed.begin(), blamed.end(), rule) == 0 && without_rule(draft, rule))
      silence(rest.rules[rule]);
  ExplainOptions plain;
  for (const Technique& technique : techniques()) {
    plain.techniques.push_back(technique.id);
    if (technique.id == kHardestForADraft) break;
  }
  Explanation path = explain({rest}, plain);
  path.start = {.puzzle = draft, .marks = current_candidates({draft})};
  // A step may remove a candidate that one of the other rules has already taken.
  if (path.contradiction &&
      verify(path.start, path.steps).verdict == Verification::Verdict::verified)
    return path;
  return explain({draft});
}

Explanation path_of(const Puzzle& draft) {
  const std::uint64_t solutions = solve(draft, {.keep = 0}).count;
  if (solutions == 0) return refutation_of(draft);
  if (solutions == 1) return explain({draft}, {.needed = true});
  Position start = {draft};
  start.marks = current_candidates(start);
  start.entries.resize(draft.givens.size());
  return {
      .outcome = Explanation::Outcome::multiple_solutions,
      .start = start,
      .steps = logic::find(start, {.hardest = kHardestForADraft}, logic::Goal::path, Deadline({}))
                   .steps};
}

/// The catalogue is an array, from the easiest on, so its entries compare by their addresses.
const Technique* technique_of(const Step& step) { return logic::technique_named(step.technique); }

bool is_routine(const Step& step) {
  return technique_of(step) < logic::technique_named("innies-outies") ||
         technique_of(step)->family == "intersections";
}

bool is_cited(int rule, const Step& step) {
  const auto cites_it = [&](const Step& line) { return is_cited(rule, line); };
  return std::count(step.cites.rules.begin(), step.cites.rules.end(), rule) != 0 ||
         std::any_of(step.colouring.begin(), step.colouring.end(), cites_it);
}

/// A rule that makes cells differ is at work even where no step names it.
std::vector<int> unused_rules(const Explanation& path) {
  std::vector<int> unused;
  const Puzzle& puzzle = path.start.puzzle;
  for (int rule = 0; rule < std::ssize(puzzle.rules); ++rule) {
    if (std::any_of(path.steps.begin(), path.steps.end(),
                    [&](const Step& step) { return is_cited(rule, step); }) ||
        !without_rule(puzzle, rule))
      continue;
    Puzzle rest = puzzle;
    silence(rest.rules[rule]);
    if (verify({rest}, path.steps).solved) unused.push_back(rule);
  }
  return unused;
}

}  // namespace

Review review_of(const Puzzle& draft) {
  Review review = {path_of(draft)};
  const std::vector<Step>& steps = review.path.steps;
  const auto hardness = [&](std::size_t i) {
    return std::pair(technique_of(steps[i]), steps[i].text.size());
  };
  for (std::size_t i = 0; i < steps.size(); ++i) {
    if (is_routine(steps[i])) continue;
    if (!review.break_in) review.break_in = i;
    if (!review.hardest || hardness(i) > hardness(*review.hardest)) review.hardest = i;
  }
  if (review.path.outcome == Explanation::Outcome::solved)
    review.unused_rules = unused_rules(review.path);
  return review;
}

}  // namespace ninefold
