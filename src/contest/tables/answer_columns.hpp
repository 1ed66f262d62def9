// What each column of a table of answers is for.
#pragma once

#include <map>
#include <optional>

#include "contest/tables/times.hpp"
#include "formats/codecs.hpp"

namespace ninefold::contest {

/// Where each thing stands in a row.
struct AnswerColumns {
  std::optional<std::size_t> seat;
  std::optional<std::size_t> time;
  TimeUnit unit = TimeUnit::unstated;
  std::vector<std::size_t> names;
  /// With a row for each answer: its puzzle, and its parts.
  std::optional<std::size_t> puzzle;
  std::vector<std::size_t> answer;
  /// With a row for each seat: the parts of each puzzle's answer.
  std::map<std::size_t, std::vector<std::size_t>> answers;
  /// Those that are not read, and must hold no time.
  std::vector<std::size_t> facts;
  /// Those that are not known, and must hold nothing that could bear on the ranking.
  std::vector<std::size_t> unknown;
};

bool is_seat_column(const std::string& heading);

/// For a round of so many puzzles. Throws.
AnswerColumns columns_of_answers(const formats::Fields& header, std::size_t puzzles);

/// Throws if a column that is not read has something in this row that the ranking might need. That
/// column is then forgotten, so that it is named only once.
void require_nothing_unread(AnswerColumns& columns, const formats::Fields& header,
                            const formats::Fields& row);

/// From 0, for a text with one number up to `count`, such as "Seat 07". Throws.
std::size_t index_named(std::string_view text, std::size_t count, const std::string& noun);

}  // namespace ninefold::contest
