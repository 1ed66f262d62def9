#include <fmt/core.h>

#include "formats/characters.hpp"
#include "formats/variants/documents.hpp"
#include "grid/puzzle.hpp"
#include "json/explanation.hpp"
#include "json/object.hpp"
#include "json/proof_parser.hpp"
#include "step/notation.hpp"

namespace ninefold::json {
namespace {

CandidateGrid candidates_at(const Json& position, const char* key, Shape shape) {
  CandidateGrid grid = list_at(
      position, key, [&](const Json& values) { return formats::digits_of(values, key, shape); });
  if (!grid.empty() && static_cast<int>(grid.size()) != shape.cell_count())
    throw Error(fmt::format("`{}` must have a list for each cell", key));
  return grid;
}

Position read_position(const Json& line) {
  const Json& object = required(line, "position");
  // Another key might hold a rule, which the proof would then not be held to.
  for (const auto& [key, value] : object.items())
    if (!formats::has(formats::words("box alphabet givens entries candidates allowed rules"), key))
      throw Error("`position` has the unknown key " + formats::quote(key));
  const std::vector<int> box = list_at(
      object, "box", [](const Json& side) { return number_of(side, "box", 1, Shape::kMaxSize); });
  if (box.size() != 2) throw Error("`box` must hold the rows and columns of a box");
  const ReadOptions options = {.format = "line",
                               .alphabet = text_at(object, "alphabet"),
                               .box = shape_of_box(box[0], box[1])};
  Position position = parse(text_at(object, "givens"), options);
  position.entries = parse(text_at(object, "entries"), options).puzzle.givens;
  position.marks = candidates_at(object, "candidates", position.puzzle.shape);
  position.puzzle.candidates = candidates_at(object, "allowed", position.puzzle.shape);
  if (object.contains("rules")) formats::read_rules(object["rules"], position.puzzle);
  const bool is_classic = position.puzzle.is_classic();
  if (line.contains("puzzle") && !(is_classic && line["puzzle"] == object["givens"]) &&
      line["puzzle"] != Json(to_line(position.puzzle)))
    throw Error(fmt::format("`puzzle` differs from the givens{} of `position`",
                            is_classic ? "" : " and rules"));
  return position;
}

class StepReader {
 public:
  explicit StepReader(Shape shape) : geometry_(shape) {}

  Step step(const Json& object) const {
    Step step = {deduction(object)};
    step.cites = citation(object);
    step.proof = list_at(object, "proof", [&](const Json& item) {
      return refutation(item, object.contains("rules"));
    });
    // Without the flag, the cells prove nothing.
    if (object.contains("assumes_unique") && object["assumes_unique"] == true)
      step.deadly = cells(object, "deadly");
    if (object.contains("palette"))
      step.palette = parse_house(text_of(object["palette"], "palette"), geometry_);
    step.colouring =
        list_at(object, "colouring", [&](const Json& item) { return this->step(item); });
    step.text = text_of(member(object, "text"), "text");
    step.highlights = highlights(member(object, "highlights"));
    return step;
  }

  std::vector<int> cells(const Json& object, const char* key) const {
    return list_at(object, key, [&](const Json& item) { return cell(item, key); });
  }

 private:
  int cell(const Json& name, const char* key) const {
    const Truth truth = parse_truth(text_of(name, key), geometry_);
    if (truth.kind != Truth::Kind::cell) throw Error(fmt::format("`{}` must list cells", key));
    return truth.index;
  }

  std::vector<Candidate> candidates(const Json& object, const char* key) const {
    return list_at(object, key, [&](const Json& item) {
      return parse_candidate(text_of(item, key), geometry_);
    });
  }

  Highlights highlights(const Json& object) const {
    const auto link = [&](const Json& item) {
      return Link{candidates(item, "from"), candidates(item, "to"), member(item, "strong") == true};
    };
    const auto loop = [&](const Json& names) {
      std::vector<int> corners;
      for (const Json& name : names) corners.push_back(cell(name, "loops"));
      return corners;
    };
    const auto label = [&](const char* key) {
      return text_of(member(member(object, "legend"), key), key);
    };
    return {.cells = cells(object, "cells"),
            .on = candidates(object, "on"),
            .off = candidates(object, "off"),
            .extras = candidates(object, "extras"),
            .links = list_at(object, "links", link),
            .loops = list_at(object, "loops", loop),
            .supposed = candidates(object, "supposed"),
            .blockers = candidates(object, "blockers"),
            .legend = {label("on"), label("off"), label("extras")}};
  }

  Deduction deduction(const Json& object) const {
    if (!object.is_object()) throw Error("a step must be an object");
    return {.technique = text_of(member(object, "technique"), "technique"),
            .place = candidates(object, "place"),
            .eliminate = candidates(object, "eliminate"),
            .truths = list_at(object, "truths", [&](const Json& item) {
              return parse_truth(text_of(item, "truths"), geometry_, object.contains("rules"));
            })};
  }

  Citation citation(const Json& object) const {
    const auto rules = [](const Json& holder, const char* key) {
      return list_at(holder, key,
                     [&](const Json& item) { return number_of(item, key, 0, Rule::kMaxCount); });
    };
    const Json& total = member(object, "total");
    const auto house = [&](const Json& item) {
      return parse_house(text_of(item, "houses"), geometry_);
    };
    return {rules(object, "rules"), list_at(total, "houses", house), rules(total, "less"),
            rules(total, "plus"), list_at(total, "other_houses", house)};
  }

  Refutation refutation(const Json& object, bool has_rules) const {
    const std::string assumption = text_at(object, "assume");
    if (!assumption.starts_with('+') && !assumption.starts_with('-'))
      throw Error("`assume` must start with + or -");
    return {
        .assume = parse_candidate(assumption.substr(1), geometry_),
        .holds = assumption[0] == '+',
        .then = list_at(object, "then",
                        [&](const Json& item) {
                          return item.contains("assume")
                                     ? Refutation::Line{.refutation = refutation(item, has_rules)}
                                     : Refutation::Line{deduction(item), {}, citation(item)};
                        }),
        .empty = parse_truth(text_at(object, "empty"), geometry_, has_rules)};
  }

  Geometry geometry_;
};

/// A record without a status claims only its steps, as a hint does.
Explanation::Outcome outcome_of(const Json& object) {
  using Outcome = Explanation::Outcome;
  if (!object.contains("status")) return Outcome::hinted;
  const std::string status = text_at(object, "status");
  for (int i = 0; i <= static_cast<int>(Outcome::stopped); ++i)
    if (name_of(status_of(static_cast<Outcome>(i))) == status) return static_cast<Outcome>(i);
  throw Error(formats::quote(status) + " is not the status of an explanation");
}

/// A `solution` beside the steps would pass for what they prove, so it has to be just that.
void require_reached(const std::string& solution, const Explanation& explanation) {
  Grid grid = filled_cells(explanation.start);
  for (const Step& step : explanation.steps)
    for (const Candidate placed : step.place) grid[placed.cell] = placed.value;
  if (solution != to_line(grid, explanation.start.puzzle))
    throw Error("`solution` is not the grid in which the steps end");
}

}  // namespace

Step read_step(std::string_view text, Shape shape) {
  return StepReader(shape).step(parse_proof(text, Deadline({}), Keep::all).value_or(Json()));
}

std::optional<Claim> read_claim(std::string_view line, const Deadline& deadline, Keep kept) {
  const std::optional<Json> parsed = parse_proof(line, deadline, kept);
  if (!parsed) return std::nullopt;
  const Json& object = *parsed;
  if (object.contains("error") && !object.contains("position"))
    throw Error("there is no explanation to check: " + formats::quote(text_at(object, "error")));
  Claim claim = {.explanation = {.start = read_position(object)},
                 .alternatives = object.contains("alternatives") && object["alternatives"] == true};
  Explanation& explanation = claim.explanation;
  explanation.outcome = outcome_of(object);
  explanation.is_sequence = object.contains("hint") && !claim.alternatives;
  const StepReader reader(explanation.start.puzzle.shape);
  const Grid& entries = explanation.start.entries;
  for (const int cell : reader.cells(object, "mistakes"))
    explanation.mistakes.push_back({cell, cell < std::ssize(entries) && entries[cell] == 0});
  explanation.mistakes_are_joint = member(object, "mistakes_are_joint") == true;
  if (object.contains("contradiction"))
    explanation.contradiction = parse_truth(text_at(object, "contradiction"),
                                            Geometry(explanation.start.puzzle.shape), true);
  if (!required(object, "steps").is_array()) throw Error("`steps` must be a list");
  for (const Json& step : object["steps"]) {
    if (deadline.passed()) return std::nullopt;
    try {
      explanation.steps.push_back(reader.step(step));
    } catch (const Error& error) {
      throw Error(fmt::format("step {}: {}", explanation.steps.size() + 1, error.what()));
    }
  }
  if (explanation.outcome == Explanation::Outcome::solved && !member(object, "solution").is_null())
    require_reached(text_at(object, "solution"), explanation);
  return claim;
}

}  // namespace ninefold::json
