#include "contest/tables/answer_columns.hpp"

#include <fmt/core.h>

#include <functional>
#include <utility>

#include "contest/tables/headings.hpp"
#include "formats/characters.hpp"
#include "grid/words.hpp"

namespace ninefold::contest {
namespace {

using formats::Fields;

/// The one number in a text.
std::optional<int> number_in(std::string_view text) {
  std::string digits(text);
  std::replace_if(digits.begin(), digits.end(), std::not_fn(formats::is_digit), ' ');
  const std::vector<std::string_view> numbers = formats::words(digits);
  return numbers.size() == 1 ? formats::to_number(numbers[0]) : std::nullopt;
}

/// A number may be a time or a penalty, and a tick or `DQ` may disqualify. Other words cannot
/// count.
bool may_bear_on_ranking(const std::string& field) {
  return formats::any(field, formats::is_digit) || says_unfinished(field) ||
         names_any(field, "dq dsq dns disqualified late") ||
         formats::has(formats::words("yes y true x ✓ ✔"), formats::lower_case(field));
}

/// Beside the time taken, a date or a start and an end add nothing. A start alone suggests that the
/// time is the clock's, and an end alone is a second column of times.
bool is_spare_clock(const std::string& heading, const Fields& header) {
  constexpr std::string_view kStarts = "start started begin";
  constexpr std::string_view kEnds = "end ended stop finish finished";
  const auto has_column = [&](std::string_view list) {
    return formats::any(header, [&](const std::string& other) {
      return names_any(other, list) && !names_time_taken(other);
    });
  };
  return formats::any(header, names_time_taken) &&
         (names_any(heading, "date timestamp") ||
          ((names_any(heading, kStarts) || names_any(heading, kEnds)) && has_column(kStarts) &&
           has_column(kEnds)));
}

}  // namespace

std::size_t index_named(std::string_view text, std::size_t count, const std::string& noun) {
  const int number = number_in(text).value_or(0);
  if (number < 1 || static_cast<std::size_t>(number) > count || text.starts_with('-'))
    throw Error(
        fmt::format("{} is not one of the pack's {}", formats::quote(text), counted(count, noun)));
  return number - 1;
}

bool is_seat_column(const std::string& heading) {
  return names_any(heading, "seat sitting booklet desk");
}

AnswerColumns columns_of_answers(const Fields& header, std::size_t puzzles) {
  AnswerColumns columns;
  for (std::size_t i = 0; i < header.size(); ++i) {
    const std::string& heading = header[i];
    const auto take = [&](std::optional<std::size_t>& column) {
      if (column)
        throw Error(fmt::format("{} and {} are columns of the same kind; keep one",
                                formats::quote(header[*column]), formats::quote(heading)));
      column = i;
    };
    if (names_any(heading, kNoteNames) || is_spare_clock(heading, header)) continue;
    if (is_seat_column(heading)) {
      take(columns.seat);
    } else if (names_time_taken(heading)) {
      take(columns.time);
      columns.unit = unit_named(heading);
    } else if (speaks_of_time(heading)) {
      columns.unknown.push_back(i);
    } else if (names_any(heading, "name surname player contestant competitor")) {
      columns.names.push_back(i);
    } else if (number_in(heading)) {
      columns.answers[index_named(heading, puzzles, "puzzle")].push_back(i);
    } else if (names_any(heading, "answer key solution row a b")) {
      columns.answer.push_back(i);
    } else if (names_any(heading, "puzzle number")) {
      take(columns.puzzle);
    } else {
      const bool is_fact =
          names_any(heading, kFactNames) && !names_any(heading, "bonus penalty extra");
      (is_fact ? columns.facts : columns.unknown).push_back(i);
    }
  }
  if (!columns.seat) throw Error("the header needs a column named `seat`");
  if (puzzles == 1 && !columns.puzzle && columns.answers.empty() && !columns.answer.empty())
    columns.answers[0] = std::exchange(columns.answer, {});
  if (columns.puzzle && !columns.answer.empty() && columns.answers.empty()) return columns;
  if (columns.answers.size() != puzzles || columns.puzzle || !columns.answer.empty())
    throw Error(
        fmt::format("the header needs a column for each of the {}, named 1, 2, ...; or else the "
                    "columns puzzle and answer",
                    counted(puzzles, "puzzle")));
  return columns;
}

void require_nothing_unread(AnswerColumns& columns, const Fields& header, const Fields& row) {
  const auto require_none = [&](std::vector<std::size_t>& unread, const auto& matters) {
    const auto found = std::find_if(unread.begin(), unread.end(),
                                    [&](std::size_t column) { return matters(row[column]); });
    if (found == unread.end()) return;
    const std::size_t column = *found;
    unread.erase(found);
    throw Error(fmt::format(
        "column {} is not understood, and its {} may bear on the ranking; {}, or name it `note` to "
        "leave it out",
        header[column].empty() ? std::to_string(column + 1) : formats::quote(header[column]),
        formats::quote(row[column]),
        columns.time ? "work it into " + formats::quote(header[*columns.time])
                     : "name it `time` if it is the time taken"));
  };
  require_none(columns.unknown, may_bear_on_ranking);
  require_none(columns.facts, has_form_of_time);
}

}  // namespace ninefold::contest
