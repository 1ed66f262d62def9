// Steps are written straight to text. A tree of JSON values takes nine times as long, which adds a
// quarter to the time of explaining.
#include <fmt/format.h>

#include <algorithm>

#include "coach/suspects.hpp"
#include "formats/variants/documents.hpp"
#include "grid/puzzle.hpp"
#include "json/explanation.hpp"
#include "json/object.hpp"
#include "step/notation.hpp"

namespace ninefold::json {
namespace {

class StepWriter {
 public:
  StepWriter(std::string& out, Shape shape) : out_(out), geometry_(shape) {}

  void write(const Step& step) {
    out_ += '{';
    write_deduction(step);
    out_ += step.deadly.empty() ? "false" : "true";
    write(step.cites);
    if (!step.deadly.empty()) field("deadly", step.deadly);
    if (!step.proof.empty()) field("proof", step.proof);
    if (step.palette) {
      field("palette", *step.palette);
      field("colouring", step.colouring);
    }
    field("text", step.text);
    field("highlights", step.highlights);
    out_ += '}';
  }

  /// After an earlier field.
  template <class Value>
  void field(std::string_view key, const Value& value) {
    out_.append(",\"").append(key).append("\":");
    write(value);
  }

 private:
  template <class Item>
  void write(const std::vector<Item>& items) {
    out_ += '[';
    for (const Item& item : items) {
      if (&item != items.data()) out_ += ',';
      write(item);
    }
    out_ += ']';
  }

  void write(const std::string& text) {
    const auto needs_escape = [](char c) { return c < ' ' || c > '~' || c == '"' || c == '\\'; };
    if (std::any_of(text.begin(), text.end(), needs_escape)) {
      out_ += formats::dump(text);
    } else {
      out_.append(1, '"').append(text) += '"';
    }
  }

  template <class Item>
  void write_quoted(Item item, std::string_view opening = "\"") {
    append(out_ += opening, item, geometry_);
    out_ += '"';
  }
  void write(Candidate candidate) { write_quoted(candidate); }
  void write(Truth truth) { write_quoted(truth); }
  void write(int cell) { write_quoted(truth_of(Cell(cell))); }

  /// Leaves the value of the last key to the caller.
  void write_deduction(const Deduction& deduction) {
    out_ += "\"technique\":";
    write(deduction.technique);
    field("place", deduction.place);
    field("eliminate", deduction.eliminate);
    field("truths", deduction.truths);
    out_ += ",\"assumes_unique\":";
  }

  /// After an earlier field.
  void write(const Citation& cites) {
    if (!cites.rules.empty()) out_ += fmt::format(R"(,"rules":[{}])", fmt::join(cites.rules, ","));
    if (cites.houses.empty()) return;
    out_ += fmt::format(R"(,"total":{{"less":[{}],"plus":[{}])", fmt::join(cites.less, ","),
                        fmt::join(cites.plus, ","));
    field("houses", cites.houses);
    if (!cites.other_houses.empty()) field("other_houses", cites.other_houses);
    out_ += '}';
  }

  void write(const Refutation& refutation) {
    out_ += "{\"assume\":";
    write_quoted(refutation.assume, refutation.holds ? "\"+" : "\"-");
    field("then", refutation.then);
    field("empty", refutation.empty);
    out_ += '}';
  }

  void write(const Refutation::Line& line) {
    if (line.refutation) {
      write(*line.refutation);
      return;
    }
    out_ += '{';
    write_deduction(line.deduction);
    out_ += "false";
    write(line.cites);
    out_ += '}';
  }

  void write(const Link& link) {
    out_ += link.strong ? "{\"strong\":true" : "{\"strong\":false";
    field("from", link.from);
    field("to", link.to);
    out_ += '}';
  }

  void write(const Highlights& highlights) {
    out_ += "{\"cells\":";
    write(highlights.cells);
    field("on", highlights.on);
    field("off", highlights.off);
    field("extras", highlights.extras);
    field("links", highlights.links);
    field("loops", highlights.loops);
    field("supposed", highlights.supposed);
    field("blockers", highlights.blockers);
    out_ += R"(,"legend":{"on":)";
    write(highlights.legend.on);
    field("off", highlights.legend.off);
    field("extras", highlights.legend.extras);
    out_ += "}}";
  }

  std::string& out_;
  Geometry geometry_;
};

Json position_of(const Position& position) {
  const Puzzle& puzzle = position.puzzle;
  Json object = {
      {"box", {puzzle.shape.box_rows(), puzzle.shape.box_columns()}},
      {"alphabet", puzzle.alphabet.empty() ? "numbers" : puzzle.alphabet},
      {"givens", to_line(puzzle.givens, puzzle)},
      {"entries",
       to_line(position.entries.empty() ? Grid(puzzle.givens.size()) : position.entries, puzzle)}};
  object["candidates"] = formats::lists_of(position.marks);
  if (!puzzle.candidates.empty()) object["allowed"] = formats::lists_of(puzzle.candidates);
  if (!puzzle.is_classic()) object["rules"] = formats::rules_to_json(puzzle);
  return object;
}

/// A way has a line for each of its steps. Of alternatives, only the first is told.
std::string hint_of(const Explanation& explanation, int grade) {
  if (explanation.outcome == Explanation::Outcome::no_solution) return suspects_text(explanation);
  std::string text;
  for (const Step& step : explanation.steps) {
    text += (text.empty() ? "" : "\n") + describe(step, explanation.start.puzzle, grade);
    if (!explanation.is_sequence) break;
  }
  return text;
}

}  // namespace

Status status_of(Explanation::Outcome outcome) {
  constexpr std::array kStatuses = {Status::solved,      Status::hint,
                                    Status::mistake,     Status::stuck,
                                    Status::no_solution, Status::multiple_solutions,
                                    Status::timed_out};
  return kStatuses[static_cast<int>(outcome)];
}

std::string explanation(const Heading& heading, const Explanation& explanation,
                        std::optional<int> grade) {
  const Puzzle& puzzle = explanation.start.puzzle;
  Json object = start(heading);
  if (!puzzle.is_classic()) object["puzzle"] = to_line(puzzle);
  object["mistakes"] = array_of(
      explanation.mistakes, [&](Mistake m) { return Geometry(puzzle.shape).name(Cell(m.cell)); });
  if (explanation.mistakes_are_joint) object["mistakes_are_joint"] = true;
  if (grade && !explanation.is_sequence) object["alternatives"] = true;
  if (explanation.outcome == Explanation::Outcome::no_solution) {
    object["suspects"] = array_of(explanation.suspects, [&](Candidate clue) {
      return Geometry(puzzle.shape).name(Cell(clue.cell));
    });
    if (explanation.suspects_are_joint) object["suspects_are_joint"] = true;
    if (explanation.contradiction)
      object["contradiction"] = notation(*explanation.contradiction, Geometry(puzzle.shape));
  }
  if (const std::string words = grade ? hint_of(explanation, *grade) : ""; !words.empty())
    object["hint"] = words;
  object["position"] = position_of(explanation.start);

  std::string text = finish(object);
  text.resize(text.rfind('}'));
  text.reserve(2048 + explanation.steps.size() * 512);
  StepWriter(text, puzzle.shape).field("steps", explanation.steps);
  return text += "}\n";
}

std::string step(const Step& step, Shape shape) {
  std::string text;
  StepWriter(text, shape).write(step);
  return text;
}

std::string verification(const Heading& heading, std::size_t steps, int unproved) {
  Json object = start(heading);
  object["proved"] = steps;
  if (unproved > 0) object["unproved_cells"] = unproved;
  return finish(object);
}

std::string technique(const Technique& technique, bool with_lesson) {
  Json object = {{"id", technique.id},
                 {"name", technique.name},
                 {"family", technique.family},
                 {"hodoku", technique.hodoku}};
  if (!with_lesson) return finish(object);
  const Technique::Lesson& lesson = technique.lesson;
  object["lesson"] = {
      {"idea", lesson.idea}, {"spotting", lesson.spotting}, {"reason", lesson.reason}};
  if (!technique.example.empty()) object["example"] = technique.example;
  return finish(object);
}

}  // namespace ninefold::json
