#include "contest/tables/time_table.hpp"

#include <fmt/core.h>

#include <array>

#include "contest/tables/headings.hpp"
#include "contest/tables/rows.hpp"
#include "formats/characters.hpp"
#include "ninefold/puzzle.hpp"

namespace ninefold::contest {
namespace {

using formats::Fields;
using formats::is_among;
using formats::lower_case;
using formats::quote;
using formats::trim;
using formats::words;
using Column = TimeTable::Column;
using Role = Column::Role;

/// The likeliest first.
constexpr std::string_view kPuzzleNames = "puzzle class label grid sudoku";

/// A column takes the role of the first row that has a word of its name.
constexpr auto kRoleWords = std::to_array<std::pair<Role, std::string_view>>({
    {Role::note, kNoteNames},
    {Role::note, "status"},
    {Role::unused,
     "start started begin end ended stop date day timestamp limit claim claimed total sum best "
     "worst mean average avg median level difficulty rating score"},
    {Role::erased, "erased restarted scrubbed erase restart"},
    {Role::unfinished, "dnf unfinished"},
    {Role::finished, "finished solved completed complete done correct"},
    {Role::unused, kPuzzleNames},
    {Role::person,
     "name surname person player solver who contestant competitor participant entrant student "
     "pupil user username seat"},
});
/// This many rows at the top of the table above outweigh a word for time, as in `Start time`.
constexpr int kRolesBeforeTime = 5;

bool is_timing(std::string_view field) {
  try {
    parse_timing(field, TimeUnit::seconds);
    return true;
  } catch (const Error&) {
    return false;
  }
}

Column column_named(const std::string& name) {
  const auto has_any = [&](std::string_view list) { return names_any(name, list); };
  Column column = {.name = name, .unit = unit_named(name)};
  const auto* const known = std::find_if(kRoleWords.begin(), kRoleWords.end(),
                                         [&](const auto& row) { return has_any(row.second); });
  const Role role = known == kRoleWords.end() ? Role::unknown : known->first;
  if (speaks_of_time(name) && known >= kRoleWords.begin() + kRolesBeforeTime) {
    column.role = names_time_taken(name) ? Role::time : Role::unknown;
  } else if (role != Role::unknown) {
    column.role = role;
  } else if (formats::to_number(name) || has_any(kOrdinals)) {
    column.role = Role::time;
  } else if (has_any(kAttemptNames)) {  // `Try 2` holds times, and `Try` their numbers
    column.role = formats::any(name, formats::is_digit) ? Role::time : Role::unused;
  }
  return column;
}

bool is_header(const Fields& fields) {
  if (fields.size() < 2) return false;
  if (fields.size() > 2 && fields[1] == "1" && fields[2] == "2") return true;
  const auto names_column = [](const std::string& name) {
    return speaks_of_time(name) || column_named(name).role == Role::time ||
           is_among(lower_case(name), kPuzzleNames);
  };
  const auto starts_with_digit = [](const std::string& field) {
    return !field.empty() && formats::is_digit(field[0]) && !formats::is_letter(field.back());
  };
  return formats::any(fields, names_column) && !formats::any(fields, starts_with_digit) &&
         !is_timing(fields[1]) &&
         formats::count(fields, [](const std::string& field) { return !field.empty(); }) > 1;
}

std::vector<Column*> with_role(std::vector<Column>& columns, Role role) {
  std::vector<Column*> found;
  for (Column& column : columns)
    if (column.role == role) found.push_back(&column);
  return found;
}

Column& puzzle_column_among(std::vector<Column>& columns, std::string_view wanted) {
  const std::string lower = lower_case(wanted);
  for (const std::string_view name : wanted.empty() ? words(kPuzzleNames) : words(lower, ","))
    for (const bool exactly : {true, false})
      for (Column& column : columns)
        if (exactly ? lower_case(column.name) == name
                    : wanted.empty() && column.role == Role::unused &&
                          lower_case(column.name).starts_with(name))
          return column;
  if (!wanted.empty()) throw Error("the first row names no column " + quote(wanted));
  const std::vector<Column*> unknown = with_role(columns, Role::unknown);
  if (unknown.empty())
    throw Error("no column is named `puzzle`; if another tells the puzzle, give its name to --by");
  return *unknown[0];
}

std::vector<Column> columns_named(const Fields& header, std::string_view wanted) {
  std::vector<Column> columns;
  for (const std::string& name : header) columns.push_back(column_named(name));
  puzzle_column_among(columns, wanted).role = Role::puzzle;
  const std::vector<Column*> times = with_role(columns, Role::time);
  if (times.size() > 1 &&
      formats::any(times, [&](const Column* column) { return column->unit != times[0]->unit; }))
    throw Error("the columns of times have different units; keep one column for each attempt");
  if (times.empty())
    throw Error("no column is named `time`; name it so, or name several `Try 1`, `Try 2`, ...");
  // `Time` beside `Duration` would count each attempt twice.
  std::vector<Column*> unnumbered = times;
  std::erase_if(unnumbered, [](const Column* column) {
    return formats::any(column->name, formats::is_digit) || names_any(column->name, kOrdinals);
  });
  for (const Column* column : unnumbered)
    if (lower_case(column->name) != lower_case(unnumbered[0]->name))
      throw Error(fmt::format(
          "{} and {} are both columns of times; name them `Try 1` and `Try 2`, or one `note`",
          quote(unnumbered[0]->name), quote(column->name)));
  return columns;
}

/// Without a header the puzzle comes first, and then its times.
std::vector<Column> columns_of(const std::vector<TimeTable::Row>& rows) {
  std::vector<Column> columns = {{"", Role::puzzle}, {"", Role::time}};
  for (const TimeTable::Row& row : rows) {
    columns.resize(std::max(columns.size(), row.fields.size()));
    for (std::size_t i = 2; i < row.fields.size(); ++i)
      if (is_timing(row.fields[i]) && !says_unfinished(row.fields[i]) &&
          !formats::to_number(row.fields[i]) == !formats::to_number(row.fields[1]))
        columns[i].role = Role::time;
  }
  return columns;
}

}  // namespace

TimeTable read_time_table(std::string_view bytes, std::string_view puzzle_column) {
  const std::vector<TextRow> rows = rows_of(bytes);
  TimeTable table;
  // Titles may precede the header, or the first attempt.
  const auto first = std::find_if(rows.begin(), rows.end(), [](const TextRow& row) {
    const Fields fields = fields_of(row, row.text);
    return is_header(fields) || (fields.size() > 1 && (formats::any(fields, is_timing) ||
                                                       formats::any(fields[1], formats::is_digit)));
  });
  if (first == rows.end()) throw Error("no attempt found; write rows such as A,3:22");
  const Fields header = fields_of(*first, first->text);
  table.has_header = is_header(header);
  for (auto row = first; row != rows.end(); ++row)
    if (Fields fields = fields_of(*row, first->text); !table.has_header || fields != header)
      table.rows.push_back({row->line, std::move(fields)});
  if (!table.has_header && !puzzle_column.empty())
    throw Error("the first row names no column " + quote(puzzle_column));
  table.columns = table.has_header ? columns_named(header, puzzle_column) : columns_of(table.rows);
  for (const TimeTable::Row& row : table.rows)
    table.columns.resize(std::max(table.columns.size(), row.fields.size()));
  return table;
}

}  // namespace ninefold::contest
