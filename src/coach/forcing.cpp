#include "coach/forcing.hpp"

#include <algorithm>

#include "formats/characters.hpp"
#include "grid/puzzle.hpp"
#include "logic/path/logic.hpp"
#include "rules/candidates.hpp"

namespace ninefold::coach {
namespace {

/// The families that suppose a digit or try all layouts would force nearly any guess, and slowly.
std::vector<std::string> families_that_suppose_nothing() {
  std::vector<std::string> families;
  for (const Technique& technique : techniques())
    if (!formats::has(families, technique.family) &&
        !formats::has(formats::words("forcing variant-trials templates complex-fish search"),
                      technique.family))
      families.push_back(technique.family);
  return families;
}

std::vector<std::string> singles_alone() { return {"singles"}; }

}  // namespace

Forcing::Forcing(const Puzzle& puzzle, const Grid& filled, const GradeOptions& options,
                 const Deadline& deadline)
    : position_{puzzle, filled},
      techniques_(options.techniques.empty() ? families_that_suppose_nothing()
                                             : options.techniques),
      fallback_(options.fallback),
      deadline_(deadline) {
  techniques_.emplace_back("singles");
  for (std::size_t cell = 0; cell < filled.size(); ++cell)
    if (puzzle.givens[cell] != 0) position_.entries[cell] = 0;
}

std::vector<Step> Forcing::steps_in(const Position& position,
                                    std::span<const std::string> techniques) const {
  return logic::find(position, {.techniques = techniques, .words = false}, logic::Goal::all_steps,
                     deadline_)
      .steps;
}

std::optional<std::string> Forcing::single_for(const Position& position, Candidate placed) const {
  for (const Step& step : steps_in(position, singles_alone()))
    if (formats::has(step.place, placed)) return step.technique;
  return std::nullopt;
}

std::optional<std::string> Forcing::by_the_way_on(Candidate placed) {
  const Explanation way = hint(
      position_, {.techniques = techniques_, .fallback = fallback_, .stop = deadline_.remaining()});
  if (way.steps.empty() || way.steps.back().place.empty()) return std::nullopt;
  Position after = position_;
  const Technique* hardest = nullptr;
  for (const Step& step : way.steps) {
    after = apply(after, {.eliminate = step.eliminate});
    // The catalogue is an array, from the easiest on.
    hardest = std::max(hardest, logic::technique_named(step.technique));
  }
  if (!formats::has(way.steps.back().place, placed) && !single_for(after, placed))
    return std::nullopt;
  position_ = std::move(after);
  return hardest->id;
}

std::optional<std::string> Forcing::technique_for(Move move) {
  const Candidate candidate = move.candidate;
  if (!move.places &&
      (current_candidates(position_)[candidate.cell] >> (candidate.value - 1) & 1) == 0)
    return "";
  if (move.places && filled_cells(position_)[candidate.cell] != 0) return std::nullopt;
  if (std::optional<std::string> single =
          move.places ? single_for(position_, candidate) : std::nullopt)
    return single;
  const bool is_stuck = steps_in(position_, singles_alone()).empty();
  if (std::optional<std::string> found =
          move.places && is_stuck ? by_the_way_on(candidate) : std::nullopt)
    return found;
  // While a single is at hand, only a basic step is a reason to do something else.
  std::vector<std::string> allowed = techniques_;
  if (!is_stuck && move.places)
    std::erase_if(allowed, [](const std::string& name) {
      return !formats::any(techniques(), [&](const Technique& one) {
        return (one.id == name || one.family == name) && one.tier != Technique::Tier::advanced;
      });
    });
  for (const Step& step : steps_in(position_, allowed)) {
    if (formats::has(move.places ? step.place : step.eliminate, candidate)) return step.technique;
    if (!move.places || step.eliminate.empty()) continue;
    Position after = apply(position_, {.eliminate = step.eliminate});
    if (!single_for(after, candidate)) continue;
    position_ = std::move(after);
    return step.technique;
  }
  return std::nullopt;
}

MoveGrade Forcing::make(Move move) {
  const std::optional<std::string> technique = technique_for(move);
  if (filled_cells(position_)[move.candidate.cell] == 0) {
    Deduction made;
    (move.places ? made.place : made.eliminate).push_back(move.candidate);
    position_ = apply(position_, made);
  }
  return {technique ? MoveGrade::Verdict::forced : MoveGrade::Verdict::guessed,
          technique.value_or("")};
}

}  // namespace ninefold::coach
