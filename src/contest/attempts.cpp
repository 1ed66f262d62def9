#include "contest/attempts.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>
#include <map>

#include "formats/characters.hpp"
#include "formats/csv.hpp"
#include "formats/lines.hpp"
#include "ninefold/symmetry.hpp"
#include "ninefold/text.hpp"

namespace ninefold::contest {
namespace {

using formats::Fields;
using formats::has;
using formats::lower_case;
using formats::quote;
using formats::trim;
using formats::words;

constexpr std::size_t kLongestRow = 10'000;
constexpr std::string_view kSeparators = ",;\t";
constexpr double kLongestAttempt = 100 * 3600;

/// Primes and curly quotes, as word processors make them, become ' and ".
std::string with_plain_primes(std::string text) {
  const std::map<std::string_view, std::string_view> primes = {
      {"′", "'"}, {"’", "'"}, {"‘", "'"}, {"″", "\""}, {"”", "\""}, {"“", "\""}, {"''", "\""}};
  for (int pass = 0; pass < 2; ++pass)
    for (const auto& [from, to] : primes)
      for (std::size_t at = 0; (at = text.find(from, at)) != text.npos;)
        text.replace(at, from.size(), to);
  return text;
}

/// What one of each number is worth in seconds, by the signs that follow them. Empty if unknown.
std::vector<double> units_of(const std::string& signs) {
  const std::map<std::string_view, std::vector<double>> forms = {{"_", {1}},
                                                                 {"s", {1}},
                                                                 {"\"", {1}},
                                                                 {"'", {60}},
                                                                 {"m", {60}},
                                                                 {":_", {60, 1}},
                                                                 {"'\"", {60, 1}},
                                                                 {"'_", {60, 1}},
                                                                 {"ms", {60, 1}},
                                                                 {"m_", {60, 1}},
                                                                 {"::_", {3600, 60, 1}},
                                                                 {"hms", {3600, 60, 1}},
                                                                 {"h'\"", {3600, 60, 1}}};
  return forms.contains(signs) ? forms.at(signs) : std::vector<double>();
}

bool says_erased(std::string_view field) {
  const std::string text = lower_case(field);
  const auto parts = words(text, " \t,;&+/()-_");
  if (has(parts, "no") || has(parts, "not")) return false;
  return formats::any(parts, [](std::string_view word) {
    return word.starts_with("erase") || word.starts_with("restart") || word.starts_with("scrub");
  });
}

struct Columns {
  std::size_t puzzle = 0;
  std::size_t time = 1;
  /// Each holds yes or no for "erased and restarted".
  std::vector<std::size_t> flags = {};
  bool are_named = false;
};

/// Those by position, unless the row is a header.
Columns find_columns(Fields row, std::string_view wanted) {
  for (std::string& name : row) name = lower_case(trim(name));
  const auto find = [&](std::string_view names) {
    for (const std::string_view name : words(names, ","))
      if (has(row, name))
        return static_cast<std::size_t>(std::find(row.begin(), row.end(), name) - row.begin());
    return row.size();
  };
  Columns columns = {.puzzle = find(wanted.empty() ? "puzzle,class,label" : lower_case(wanted)),
                     .time = find("time,seconds,duration"),
                     .are_named = true};
  if (!wanted.empty() && columns.puzzle == row.size())
    throw Error("the first row names no column " + quote(wanted));
  if (columns.time == row.size() && columns.puzzle == row.size()) return {};
  if (columns.time == row.size()) {
    if (row.size() > 1 && formats::any(row[1], formats::is_digit)) return {};
    columns.time = columns.puzzle + 1;
  }
  if (columns.puzzle == row.size()) columns.puzzle = columns.time == 0 ? 1 : 0;
  for (std::size_t i = 0; i < row.size(); ++i)
    if (says_erased(row[i])) columns.flags.push_back(i);
  return columns;
}

struct Row {
  std::uint64_t line;
  std::string text;
  bool too_long;
};

/// Without blank rows, comments and what an editor puts around a table.
std::vector<Row> rows_of(std::string_view bytes) {
  formats::Decoder decoder;
  std::string decoded(decoder.decode(bytes));
  decoded += decoder.rest();
  std::vector<Row> rows;
  const auto take = [&](const formats::Line& line) {
    const std::string text = formats::to_utf8(trim(line.text, " "));
    // A quoted note may go on in the next line. A stray quote must not swallow an attempt.
    if (!rows.empty() && formats::ends_inside_quotes(rows.back().text) &&
        text.find('"') < text.find_first_of(kSeparators)) {
      rows.back().text += " " + text;
    } else if (line.too_long || !(trim(text, ",;\t\"").empty() || text.starts_with("# ") ||
                                  text.starts_with("```") || text.starts_with("sep="))) {
      rows.push_back({line.number, text, line.too_long});
    }
  };
  std::string_view text = decoded;
  formats::LineSplitter lines(kLongestRow);
  while (const std::optional<formats::Line> line = lines.next(text)) take(*line);
  if (const std::optional<formats::Line> line = lines.finish()) take(*line);
  return rows;
}

char delimiter_of(std::string_view row) {
  const std::size_t first = row.find_first_of(kSeparators);
  return first == row.npos ? ',' : row[first];
}

/// The header, which titles may precede; or else the first row.
std::size_t first_row_of_table(const std::vector<Row>& rows) {
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const Fields fields = formats::split_fields(rows[i].text, delimiter_of(rows[i].text));
    if (fields.size() > 1 && find_columns(fields, "").are_named) return i;
    const std::string_view time = fields.size() > 1 ? trim(fields[1]) : "";
    if (!time.empty() && formats::is_digit(time[0])) break;
  }
  return 0;
}

class Gatherer {
 public:
  Gatherer(const Row& first, std::string_view wanted_column)
      : delimiter_(delimiter_of(first.text)),
        columns_(find_columns(formats::split_fields(first.text, delimiter_), wanted_column)) {
    if (!columns_.are_named) take(first);
  }

  void take(const Row& row) {
    try {
      if (row.too_long) throw Error("the row is too long");
      take_row(formats::split_fields(row.text, delimiter_), row.line);
    } catch (const Error& error) {
      attempts_.remarks.push_back({row.line, error.what()});
    }
  }

  Attempts finish() { return std::move(attempts_); }

 private:
  void take_row(const Fields& row, std::uint64_t line) {
    if (row.size() <= std::max(columns_.puzzle, columns_.time) ||
        trim(row[columns_.puzzle]).empty())
      throw Error("a row needs a puzzle and a time, as in A,3:22");
    if (is_erased(row, line)) {
      ++series_of(trim(row[columns_.puzzle])).erased;
      return;
    }
    const double seconds = parse_time(row[columns_.time]);
    series_of(trim(row[columns_.puzzle])).seconds.push_back(seconds);
  }

  bool is_erased(const Fields& row, std::uint64_t line) {
    bool erased = false;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string field = lower_case(trim(row[i]));
      if (i == columns_.puzzle || field.empty()) continue;
      const bool is_flag = has(columns_.flags, i);
      if (says_erased(field) || (is_flag && has(words("yes y true 1 x"), field))) {
        erased = true;
      } else if (is_flag && !has(words("no n false 0 -"), field)) {
        throw Error(quote(row[i]) + " is neither yes nor no");
      } else if (!columns_.are_named && i != columns_.time) {
        attempts_.remarks.push_back(
            {line, quote(row[i]) + " is ignored; write `erased` to leave an attempt out", false});
      }
    }
    return erased;
  }

  Series& series_of(std::string_view field) {
    Series series = {.name = formats::printable(field)};
    std::string key = "label " + series.name;
    constexpr int kSmallestGrid = 16;
    if (formats::count(field, [](char c) { return formats::is_digit(c) || c == '.'; }) >=
        kSmallestGrid) {
      const Puzzle puzzle = parse(field).puzzle;
      series = {.name = fmt::format("#{}", written_out_ + 1), .puzzle = to_line(puzzle)};
      key = has_canonical_form(puzzle) ? to_line(canonical(puzzle)) : series.puzzle;
    }
    const auto [place, is_new] = places_.emplace(key, attempts_.series.size());
    if (is_new && !series.puzzle.empty()) ++written_out_;
    if (is_new) attempts_.series.push_back(std::move(series));
    return attempts_.series[place->second];
  }

  char delimiter_;
  Columns columns_;
  std::map<std::string, std::size_t> places_;
  int written_out_ = 0;
  Attempts attempts_;
};

}  // namespace

double parse_time(std::string_view text) {
  const std::string plain = lower_case(with_plain_primes(std::string(trim(text))));
  std::vector<double> numbers;
  std::string signs;
  std::string_view rest = plain;
  while (!rest.empty() && formats::is_digit(rest[0])) {
    double number = -1;
    rest.remove_prefix(
        std::from_chars(rest.begin(), rest.end(), number, std::chars_format::fixed).ptr -
        rest.begin());
    numbers.push_back(number);
    rest = trim(rest);
    signs += rest.empty() ? '_' : rest[0];
    rest = trim(rest.substr(rest.empty() ? 0 : 1));
  }
  const std::vector<double> units = units_of(signs);
  bool is_sound = rest.empty() && !units.empty();
  double seconds = 0;
  for (std::size_t i = 0; is_sound && i < units.size(); ++i) {
    is_sound = (i == 0 || numbers[i] < 60) &&
               (i + 1 == units.size() || numbers[i] == std::floor(numbers[i]));
    seconds += numbers[i] * units[i];
  }
  if (!is_sound)
    throw Error(quote(text) + " is not a time such as 3:22, 3'22\", 0:03:22 or 202 (seconds)");
  if (seconds < 1 || seconds > kLongestAttempt)
    throw Error(quote(text) + " is not a time from a second to 100 hours");
  return seconds;
}

std::string time_text(double seconds) {
  const long whole = std::lround(seconds);
  if (whole < 3600) return fmt::format("{}:{:02}", whole / 60, whole % 60);
  return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

Attempts read_attempts(std::string_view bytes, std::string_view column) {
  const std::vector<Row> rows = rows_of(bytes);
  if (rows.empty()) return {};
  const std::size_t first = first_row_of_table(rows);
  Gatherer gatherer(rows[first], column);
  for (std::size_t i = first + 1; i < rows.size(); ++i) gatherer.take(rows[i]);
  return gatherer.finish();
}

}  // namespace ninefold::contest
