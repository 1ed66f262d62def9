#include <fmt/format.h>

#include "formats/puzzle_line.hpp"
#include "formats/variants/documents.hpp"
#include "grid/geometry.hpp"
#include "json/object.hpp"

namespace ninefold::json {

Json start(const Heading& heading) {
  const Record& record = heading.record;
  const Puzzle& puzzle = record.position.puzzle;
  Json object = {{"puzzle", record.error.empty() ? Json(to_line(puzzle)) : Json()},
                 {"status", name_of(heading.status)},
                 {"line", record.line}};
  if (is_failure(heading.status))
    object["error"] = heading.error.empty() ? std::string(name_of(heading.status)) : heading.error;
  if (!record.note.empty()) object["note"] = record.note;
  if (!record.about.empty()) object["about"] = record.about;
  if (!record.unread.empty()) object["unread"] = record.unread;
  if (record.unsure)
    object["unsure"] =
        array_of(*record.unsure, [&](int cell) { return Geometry(puzzle.shape).name(Cell(cell)); });
  return object;
}

std::string finish(const Json& object) { return formats::dump(object) + '\n'; }

std::string failure(const Heading& heading) { return finish(start(heading)); }

std::string solution(const Heading& heading, const Grid& grid) {
  Json object = start(heading);
  object["solution"] = to_line(grid, heading.record.position.puzzle);
  return finish(object);
}

void append_solution(const Grid9& givens, std::uint64_t line, const Grid9& grid,
                     std::string& text) {
  text += R"({"puzzle":")";
  formats::append_line(givens, text);
  text += R"(","status":"solved","line":)";
  const fmt::format_int number(line);
  text.append(number.data(), number.size()) += R"(,"solution":")";
  formats::append_line(grid, text);
  text += "\"}\n";
}

std::string solutions(const Heading& heading, std::span<const Grid> grids, bool more) {
  Json object = start(heading);
  object["solutions"] = array_of(
      grids, [&](const Grid& grid) { return to_line(grid, heading.record.position.puzzle); });
  object["more"] = more;
  return finish(object);
}

std::string count(const Heading& heading, std::uint64_t count, bool more,
                  std::optional<Estimate> estimate) {
  Json object = start(heading);
  object["count"] = count;
  object["more"] = more;
  if (estimate) {
    object["estimate"] = estimate->solutions;
    object["error_of_estimate"] = estimate->error;
  }
  return finish(object);
}

std::string candidates(const Heading& heading, const CandidateGrid& digits) {
  Json object = start(heading);
  object["candidates"] = formats::lists_of(digits);
  return finish(object);
}

std::string printed(const Heading& heading, int page, int answer_page) {
  Json object = start(heading);
  object["page"] = page;
  if (answer_page != 0) object["answer_page"] = answer_page;
  return finish(object);
}

Status status_of(Diagnosis::Verdict verdict) {
  constexpr std::array kStatuses = {Status::valid, Status::invalid, Status::no_solution,
                                    Status::multiple_solutions, Status::timed_out};
  return kStatuses[static_cast<int>(verdict)];
}

std::string diagnosis(const Heading& heading, const Diagnosis& diagnosis, const std::string& text,
                      const std::vector<int>& wrong_in_stored_solution) {
  const Puzzle& puzzle = heading.record.position.puzzle;
  const Geometry geometry(puzzle.shape);
  const auto cell = [&](int index) { return geometry.name(Cell(index)); };
  const auto clue = [&](Candidate item) { return std::to_string(item.value) + cell(item.cell); };
  const auto mend = [&](const Mend& item) {
    return Json{{"remove", item.remove ? Json(clue(*item.remove)) : Json()},
                {"add", item.add ? Json(clue(*item.add)) : Json()},
                {"unique", item.unique}};
  };

  Json object = start(heading);
  object["count"] = diagnosis.solutions;
  object["more"] = diagnosis.more_solutions;
  object["clues"] =
      puzzle.givens.size() - std::count(puzzle.givens.begin(), puzzle.givens.end(), 0);
  object["symmetries"] = diagnosis.symmetries;
  object["automorphisms"] = diagnosis.automorphisms ? Json(*diagnosis.automorphisms) : Json();
  if (diagnosis.verdict == Diagnosis::Verdict::valid) {
    const bool known =
        diagnosis.has_clues && (diagnosis.exhaustive || !diagnosis.redundant.empty() ||
                                !diagnosis.redundant_rules.empty());
    object["minimal"] =
        known ? Json(diagnosis.redundant.empty() && diagnosis.redundant_rules.empty()) : Json();
    object["redundant"] = array_of(diagnosis.redundant, clue);
  } else if (diagnosis.verdict == Diagnosis::Verdict::clash) {
    object["clashes"] =
        array_of(diagnosis.clashes, [&](auto pair) { return array_of(pair, cell); });
  } else if (diagnosis.verdict == Diagnosis::Verdict::no_solution) {
    object["blame"] = array_of(diagnosis.blame, clue);
    object["blame_is_smallest"] = diagnosis.blame_is_smallest;
  } else {
    object["open_cells"] = array_of(diagnosis.open_cells, cell);
  }
  if (!puzzle.is_classic()) {
    object["rules"] = formats::rules_to_json(puzzle);
    object["slips"] = diagnosis.slips;
    object["broken_rules"] = diagnosis.broken_rules;
    object["blamed_rules"] = diagnosis.blamed_rules;
    object["redundant_rules"] = diagnosis.redundant_rules;
    if (!diagnosis.possible.empty()) object["candidates"] = formats::lists_of(diagnosis.possible);
  }
  if (const auto& shape = diagnosis.better_shape)
    object["better_box"] = {shape->box_rows(), shape->box_columns()};
  if (!wrong_in_stored_solution.empty())
    object["wrong_solution"] = array_of(wrong_in_stored_solution, cell);
  object["mends"] = array_of(diagnosis.mends, mend);
  object["exhaustive"] = diagnosis.exhaustive;
  object["text"] = text;
  return finish(object);
}

}  // namespace ninefold::json
