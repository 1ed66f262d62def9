#include "json/grading.hpp"

#include "formats/characters.hpp"
#include "formats/codecs.hpp"
#include "grid/geometry.hpp"
#include "grid/puzzle.hpp"
#include "json/object.hpp"

namespace ninefold::json {

std::optional<Attempt> read_attempt(std::string_view line) {
  if (!formats::trim(line).starts_with('{')) return std::nullopt;
  Json object;
  try {
    object = formats::parse_json(line);
  } catch (const formats::DocumentError&) {
    return std::nullopt;
  }
  const auto first_of = [&](std::string_view keys) -> std::optional<std::string> {
    for (const std::string_view key : formats::words(keys))
      if (const Json& value = member(object, key); object.contains(key))
        return value.is_string() ? value.get<std::string>()
               : value.is_null() ? ""
                                 : formats::dump(value);
    return std::nullopt;
  };
  // A data set that has a model's `response` keeps the true `answer` beside it.
  Attempt attempt = {first_of("puzzle question").value_or(""),
                     first_of("response completion output prediction answer"), first_of("moves"),
                     first_of("entries"), member(object, "id")};
  for (std::optional<std::string>* const part : {&attempt.moves, &attempt.entries})
    if (*part == "" && attempt.answer) part->reset();
  if (attempt.answer == "" && attempt.moves) attempt.answer.reset();
  const bool has_a_puzzle = object.contains("puzzle") || object.contains("question");
  return has_a_puzzle && (attempt.answer || attempt.moves || attempt.entries)
             ? std::optional(attempt)
             : std::nullopt;
}

std::vector<std::string> attempt_lines_in(std::string_view text) {
  std::vector<std::string> lines;
  if (!formats::trim(text, " \t\r\n").starts_with('[')) return lines;
  try {
    for (const Json& item : formats::parse_json(text)) lines.push_back(formats::dump(item));
  } catch (const formats::DocumentError&) {
    return {};
  }
  return !lines.empty() && read_attempt(lines[0]) ? lines : std::vector<std::string>();
}

std::string text_for(Move move, const Puzzle& puzzle) {
  return Geometry(puzzle.shape).name(Cell(move.candidate.cell)) + (move.places ? "=" : "<>") +
         symbol_of(move.candidate.value, puzzle);
}

std::string_view text_for(MoveGrade::Verdict verdict) {
  return std::array{"forced", "true", "false"}[static_cast<int>(verdict)];
}

std::string marking(const Heading& heading, const Marking& marking, const Json& id) {
  const Puzzle& puzzle = heading.record.position.puzzle;
  const Grade& grade = marking.grade;
  Json object = start(heading);
  if (!id.is_null())
    object["id"] = id.is_string() || id.is_number_integer() ? id : Json(formats::dump(id));
  if (is_failure(heading.status)) return finish(object);
  if (!marking.answer.empty()) object["answer"] = to_line(marking.answer, puzzle);
  if (!marking.unreadable.empty()) object["unreadable"] = marking.unreadable;
  for (const auto& [key, cells] : {std::pair{"right", &grade.right},
                                   {"wrong", &grade.wrong},
                                   {"missing", &grade.missing},
                                   {"overwritten", &grade.overwritten}})
    object[key] =
        array_of(*cells, [&](int cell) { return Geometry(puzzle.shape).name(Cell(cell)); });
  for (std::size_t i = 0; i < grade.moves.size(); ++i) {
    Json move = {{"move", text_for(marking.moves[i], puzzle)},
                 {"status", text_for(grade.moves[i].verdict)}};
    if (!grade.moves[i].technique.empty()) move["technique"] = grade.moves[i].technique;
    object["moves"].push_back(std::move(move));
  }
  return finish(object);
}

}  // namespace ninefold::json
