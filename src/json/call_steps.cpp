#include "json/call_steps.hpp"

#include "coach/path_view.hpp"
#include "grid/puzzle.hpp"
#include "json/explanation.hpp"

namespace ninefold::json {
namespace {

bool flag_in(const Json& request, std::string_view key) {
  return formats::is_set(formats::member(request, key));
}

ExplainOptions options_in(const Json& request) {
  ExplainOptions options = {.uniqueness = !flag_in(request, "noUniqueness"),
                            .shortest = std::chrono::seconds(flag_in(request, "shortest") ? 2 : 0),
                            .all = flag_in(request, "all")};
  if (flag_in(request, "technique")) options.techniques = {text_in(request, "technique")};
  if (flag_in(request, "methods")) options.methods = "0" + text_in(request, "methods");
  return options;
}

Json step_of(const Step& step, const Puzzle& puzzle) {
  const auto pairs = [](const std::vector<Candidate>& list) { return array_of(list, pair_of); };
  const auto link = [&](const Link& item) {
    return Json{{"from", pairs(item.from)}, {"to", pairs(item.to)}, {"strong", item.strong}};
  };
  const bool is_clean_up = step.technique == "clean-up";
  std::string name = is_clean_up ? "Clean-up (method 0)." : describe(step, puzzle, 1);
  name.pop_back();
  const Highlights& shown = step.highlights;
  return {{"technique", step.technique},
          {"name", name},
          {"where", is_clean_up ? "" : describe(step, puzzle, 2)},
          {"text", step.text},
          {"place", pairs(step.place)},
          {"eliminate", pairs(step.eliminate)},
          {"cells", shown.cells},
          {"on", pairs(shown.on)},
          {"off", pairs(shown.off)},
          {"extras", pairs(shown.extras)},
          {"links", array_of(shown.links, link)},
          {"loops", shown.loops}};
}

Json opening_of(const Explanation& explanation, const CandidateGrid& candidates) {
  const auto mistake = [](Mistake item) {
    return Json{{"cell", item.cell}, {"struck", item.struck}};
  };
  return {{"status", name_of(status_of(explanation.outcome))},
          {"mistakes", array_of(explanation.mistakes, mistake)},
          {"candidates", array_of(candidates, formats::values_in)},
          {"steps", Json::array()}};
}

}  // namespace

Json hints(const Json& request) {
  const Explanation found = hint(record_in(request).position, options_in(request));
  Json answer = opening_of(found, found.start.marks);
  for (const Step& step : found.steps) answer["steps"].push_back(step_of(step, found.start.puzzle));
  return answer;
}

/// With the clean-ups, so that each position follows from the one before by its step alone.
Json path(const Json& request) {
  const Position given = record_in(request).position;
  const Explanation found = explain(given, options_in(request));
  Position position = found.start;
  const Puzzle& puzzle = found.start.puzzle;
  const CandidateGrid uncleaned =
      current_candidates({.puzzle = {.shape = puzzle.shape,
                                     .givens = Grid(puzzle.givens.size()),
                                     .candidates = given.puzzle.candidates,
                                     .alphabet = puzzle.alphabet},
                          .marks = given.marks});
  Json answer = opening_of(found, uncleaned);
  Json& steps = answer["steps"];
  const auto add_clean_up = [&](const CandidateGrid& candidates, const Step& cause) {
    Step step = clean_up(position, candidates);
    for (const Candidate placed : cause.place) step.highlights.cells.push_back(placed.cell);
    if (!step.eliminate.empty()) steps.push_back(step_of(step, puzzle));
  };
  if (found.mistakes.empty()) add_clean_up(uncleaned, {});
  for (const Step& step : found.steps) {
    steps.push_back(step_of(step, puzzle));
    if (flag_in(request, "breadth")) steps.back()["breadth"] = breadth_at(position);
    CandidateGrid candidates = position.marks;
    for (const Candidate gone : step.eliminate)
      candidates[gone.cell] &= ~(std::uint64_t{1} << (gone.value - 1));
    position = apply(position, step);
    add_clean_up(candidates, step);
  }
  return answer;
}

}  // namespace ninefold::json
