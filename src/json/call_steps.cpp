#include "json/call_steps.hpp"

#include <set>

#include "coach/path_view.hpp"
#include "json/explanation.hpp"
#include "rules/candidates.hpp"
#include "rules/kind.hpp"
#include "step/notation.hpp"

namespace ninefold::json {
namespace {

bool flag_in(const Json& request, std::string_view key) {
  return formats::is_set(member(request, key));
}

ExplainOptions options_in(const Json& request) {
  ExplainOptions options = {.uniqueness = !flag_in(request, "noUniqueness"),
                            .shortest = std::chrono::seconds(flag_in(request, "shortest") ? 2 : 0),
                            .all = flag_in(request, "all"),
                            .needed = flag_in(request, "needed")};
  if (flag_in(request, "technique")) options.techniques = {text_at(request, "technique")};
  if (flag_in(request, "methods")) options.methods = "0" + text_at(request, "methods");
  return options;
}

/// Only a variant's further houses need its rules compiled.
std::vector<int> cells_of_house(House house, const Puzzle& puzzle) {
  const Geometry geometry(puzzle.shape);
  if (house.index < geometry.house_count()) return rules::cells_of(house, geometry);
  const rules::Parts parts = rules::compile(puzzle);
  return parts.groups[rules::houses_in(parts)[house.index]].cells;
}

/// The cells that the second grade of hint speaks of.
std::set<int> region_of(const Step& step, const Puzzle& puzzle) {
  const Geometry geometry(puzzle.shape);
  std::set<int> cells;
  for (const Truth truth : step.truths) {
    const std::vector<int> own = truth.kind == Truth::Kind::cell
                                     ? std::vector{truth.index}
                                     : cells_of_house(house_of(truth, geometry), puzzle);
    cells.insert(own.begin(), own.end());
  }
  for (const Refutation& refutation : step.proof) cells.insert(refutation.assume.cell);
  return cells;
}

Json label_of(const Step& step, const Puzzle& puzzle) {
  if (step.technique == "clean-up") return {{"name", "Clean-up (method 0)"}, {"where", ""}};
  std::string name = describe(step, puzzle, 1);
  name.pop_back();
  return {
      {"name", name}, {"where", describe(step, puzzle, 2)}, {"region", region_of(step, puzzle)}};
}

Json answer_of(const Explanation& found, Json labels) {
  Json answer = {{"explanation", nullptr}, {"labels", nullptr}};
  answer["explanation"] =
      Json::parse(explanation({{found.start}, status_of(found.outcome)}, found, {}));
  answer["labels"] = std::move(labels);
  return answer;
}

}  // namespace

Json hints(const Json& request) {
  const Explanation found = hint(record_in(request).position, options_in(request));
  const auto as_pair = [](Candidate single) { return std::array{single.cell, single.value}; };
  const auto labelled = [&](const Step& step) {
    Json label = label_of(step, found.start.puzzle);
    if (flag_in(request, "uncovered") && step.place.empty())
      label["uncovered"] = array_of(singles_uncovered(found.start, step), as_pair);
    return label;
  };
  return answer_of(found, array_of(found.steps, labelled));
}

Json path(const Json& request) {
  const Position given = record_in(request).position;
  return labelled_path(given, explain(given, options_in(request)), flag_in(request, "breadth"));
}

Json labelled_path(const Position& given, Explanation found, bool with_breadth) {
  Position position = found.start;
  const Puzzle& puzzle = found.start.puzzle;
  const CandidateGrid uncleaned =
      current_candidates({.puzzle = {.shape = puzzle.shape,
                                     .givens = Grid(puzzle.givens.size()),
                                     .candidates = given.puzzle.candidates,
                                     .alphabet = puzzle.alphabet},
                          .marks = given.marks});
  std::vector<Step> steps;
  Json labels = Json::array();
  const auto add = [&](const Step& step) {
    steps.push_back(step);
    labels.push_back(label_of(step, puzzle));
  };
  const auto add_clean_up = [&](const CandidateGrid& candidates, const Step& cause) {
    Step step = clean_up(position, candidates);
    for (const Candidate placed : cause.place) step.highlights.cells.push_back(placed.cell);
    if (!step.eliminate.empty()) add(step);
  };
  if (found.mistakes.empty()) add_clean_up(uncleaned, {});
  for (const Step& step : found.steps) {
    add(step);
    if (with_breadth) labels.back()["breadth"] = breadth_at(position);
    CandidateGrid candidates = position.marks;
    for (const Candidate gone : step.eliminate)
      candidates[gone.cell] &= ~(std::uint64_t{1} << (gone.value - 1));
    position = apply(position, step);
    add_clean_up(candidates, step);
  }
  found.start.marks = uncleaned;
  found.steps = std::move(steps);
  return answer_of(found, std::move(labels));
}

}  // namespace ninefold::json
