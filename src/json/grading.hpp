// An attempt at a puzzle, and its grade. docs/grading.md lists the keys.
#pragma once

#include "formats/documents/json_values.hpp"
#include "json/results.hpp"
#include "ninefold/grade.hpp"

namespace ninefold::json {

/// Each part is a text; one that came as a list is its JSON.
struct Attempt {
  std::string puzzle = {};
  std::optional<std::string> answer = {};
  std::optional<std::string> moves = {};
  std::optional<std::string> entries = {};
  formats::Json id = {};
};

/// The attempt in a line of JSON; none for any other text, such as a puzzle by itself.
std::optional<Attempt> read_attempt(std::string_view line);

/// The items of a JSON list that starts with an attempt, each as such a line; none for other text.
std::vector<std::string> attempt_lines_in(std::string_view text);

/// A grade, with what was graded.
struct Marking {
  Grade grade = {};
  Grid answer = {};
  std::vector<Move> moves = {};
  /// Why no answer was found, if none was.
  std::string unreadable = {};
};

std::string marking(const Heading& heading, const Marking& marking, const formats::Json& id);

/// "r4c5=3", "r4c5<>3"; and "forced", "true", "false".
std::string text_for(Move move, const Puzzle& puzzle);
std::string_view text_for(MoveGrade::Verdict verdict);

}  // namespace ninefold::json
