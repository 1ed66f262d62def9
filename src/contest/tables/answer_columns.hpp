// What each column of a table of answers is for.
#pragma once

#include <map>
#include <optional>

#include "contest/tables/times.hpp"
#include "formats/codecs.hpp"

namespace ninefold::contest {

/// The columns of a table of answers, by what they hold.
struct AnswerColumns {
  std::optional<std::size_t> seat;
  std::optional<std::size_t> time;
  TimeUnit unit = TimeUnit::unstated;
  std::vector<std::size_t> names;
  /// In a table with a row for each answer, the columns of its puzzle and of its parts.
  std::optional<std::size_t> puzzle;
  std::vector<std::size_t> answer;
  /// In a table with a row for each seat, the columns of the parts of each puzzle's answer.
  std::map<std::size_t, std::vector<std::size_t>> answers;
  /// The columns that are known but not read. They must hold no time.
  std::vector<std::size_t> facts;
  /// The columns that are not known. They must hold nothing that could bear on the ranking.
  std::vector<std::size_t> unknown;
};

bool is_seat_column(const std::string& heading);

/// Reads the header of a table of answers to a round of so many puzzles. Throws if it cannot.
AnswerColumns columns_of_answers(const formats::Fields& header, std::size_t puzzles);

/// Throws if a column that is not read has something in this row that the ranking might need. That
/// column is then forgotten, so that it is named only once.
void require_nothing_unread(AnswerColumns& columns, const formats::Fields& header,
                            const formats::Fields& row);

/// The index, from 0, in a text such as "Seat 07". Throws unless the text has one number, up to
/// `count`.
std::size_t index_named(std::string_view text, std::size_t count, const std::string& noun);

}  // namespace ninefold::contest
