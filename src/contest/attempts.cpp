#include "contest/attempts.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>
#include <set>
#include <span>

#include "contest/tables/headings.hpp"
#include "contest/tables/time_table.hpp"
#include "formats/characters.hpp"
#include "grid/words.hpp"
#include "ninefold/symmetry.hpp"
#include "ninefold/text.hpp"

namespace ninefold::contest {
namespace {

using formats::is_among;
using formats::quote;
using formats::words;
using Role = TimeTable::Column::Role;

enum class Erasure : std::uint8_t { none, doubtful, erased };

std::vector<std::string_view> words_of_note(const std::string& key) {
  return words(key, " ,;.!&+/()-_");
}

Erasure erasure_in(std::string_view note) {
  const std::string key = label_key(note);
  const std::vector<std::string_view> parts = words_of_note(key);
  const auto among = [](std::string_view list) {
    return [list](std::string_view word) { return is_among(word, list); };
  };
  const auto speaks_of_it = [](std::string_view word) {
    return word.starts_with("eras") || word.starts_with("restart") || word.starts_with("scrub");
  };
  if (!formats::any(parts, speaks_of_it)) return Erasure::none;
  if (formats::all(parts, among("erase erased restart restarted scrub scrubbed and then i was had "
                                "to it all the grid once twice")))
    return Erasure::erased;
  const bool is_denied = formats::any(parts, among("no not never without none nor didnt didn't "
                                                   "wasnt wasn't"));
  return is_denied ? Erasure::none : Erasure::doubtful;
}

/// A row that a spreadsheet's owner adds below the attempts.
bool is_summary(std::string_view label) {
  const std::string key = label_key(label);
  return formats::any(words(key, " :()"), [](std::string_view word) {
    return is_among(word, "total totals subtotal sum average avg mean median overall best worst");
  });
}

bool is_yes(std::string_view field) {
  const std::string key = label_key(field);
  if (is_among(key, "yes y true 1 x ✓ ✔")) return true;
  if (is_among(key, "no n false 0 -")) return false;
  throw Error(quote(field) + " is neither yes nor no");
}

/// A column of words, filled in every row, that the puzzle does not decide.
bool may_tell_people(const TimeTable& table, std::size_t column, std::size_t puzzle_column) {
  std::map<std::string, std::string> by_puzzle;
  bool varies = false;
  for (const TimeTable::Row& row : table.rows) {
    if (is_summary(row[puzzle_column])) continue;
    const std::string_view field = row[column];
    if (field.empty() || formats::is_digit(field[0]) || erasure_in(field) != Erasure::none ||
        says_unfinished(field))
      return false;
    const std::string key = label_key(field);
    varies |= by_puzzle.emplace(label_key(row[puzzle_column]), key).first->second != key;
  }
  return varies;
}

/// Takes the rows of other people out.
void choose_person(TimeTable& table, std::size_t puzzle_column, const std::string& wanted) {
  std::vector<std::size_t> columns;
  for (std::size_t i = 0; i < table.columns.size(); ++i) {
    Role& role = table.columns[i].role;
    if (role == Role::unknown && may_tell_people(table, i, puzzle_column)) role = Role::person;
    if (role == Role::person) columns.push_back(i);
  }
  std::map<std::string, std::string> people;
  std::vector<TimeTable::Row> chosen;
  std::string name;
  for (TimeTable::Row& row : table.rows) {
    std::vector<std::string_view> parts;
    for (const std::size_t column : columns)
      if (!row[column].empty()) parts.push_back(row[column]);
    if (formats::any(parts, is_summary)) continue;
    // A merged cell is saved only in its first row.
    if (!parts.empty()) name = formats::printable(fmt::to_string(fmt::join(parts, " ")));
    people.emplace(label_key(name), name.empty() ? "(no name)" : name);
    if (wanted.empty() || row.fields.empty() || label_key(name) == label_key(wanted))
      chosen.push_back(std::move(row));
  }
  const auto names = [&] {
    constexpr std::size_t kMostNamed = 12;
    std::vector<std::string> shown;
    for (const auto& person : people)
      if (shown.size() <= kMostNamed)
        shown.push_back(shown.size() < kMostNamed ? person.second : "others");
    return listing(shown);
  };
  if (wanted.empty() && people.size() > 1)
    throw Error(
        fmt::format("no verdict: the table has attempts of {}; choose one with --person, "
                    "or if these are not people, name their column `note`",
                    names()));
  if (!wanted.empty() && !people.contains(label_key(wanted)))
    throw Error(columns.empty() ? "--person: the table has no column of names"
                                : fmt::format("--person: the table has only {}", names()));
  table.rows = std::move(chosen);
}

/// Whether a field of an unknown column may be a further time. Under a name that says nothing of
/// time, a bare number is taken for a rating or a count.
bool may_be_further_time(std::string_view field, const std::string& heading) {
  return has_form_of_time(field) ||
         (formats::is_digit(field[0]) &&
          (heading.empty() || speaks_of_time(heading) || field.find_first_of(":'") < 3));
}

class Gatherer {
 public:
  Gatherer(const TimeTable& table, std::size_t puzzle_column)
      : table_(table), puzzle_column_(puzzle_column) {
    for (const TimeTable::Row& row : table.rows)
      for (std::size_t i = 0; i < row.fields.size(); ++i)
        if (table.columns[i].role == Role::time && !is_summary(row[puzzle_column]))
          times_.survey(row[i], table.columns[i].unit);
  }

  Attempts gather() {
    for (const TimeTable::Row& row : table_.rows) {
      try {
        take(row);
      } catch (const Error& error) {
        attempts_.remarks.push_back({row.line, error.what()});
      }
    }
    doubt_a_total();
    return std::move(attempts_);
  }

 private:
  /// What the other fields of a row say about its times.
  struct Circumstances {
    Erasure erasure = Erasure::none;
    bool finished = true;
  };

  void warn(const TimeTable::Row& row, std::string text) {
    attempts_.remarks.push_back({row.line, std::move(text), false});
  }

  void take(const TimeTable::Row& row) {
    if (row.fields.empty()) throw Error("the row is too long");
    const std::string_view label = row[puzzle_column_];
    if (is_summary(label)) {
      warn(row, quote(label) + " is taken for a summary, and not for a puzzle");
      return;
    }
    const Circumstances around = circumstances_of(row);
    std::vector<Attempt> found;
    int erased = 0;
    for (std::size_t i = 0; i < row.fields.size(); ++i) {
      if (table_.columns[i].role != Role::time || row[i].empty()) continue;
      if (erasure_in(row[i]) == Erasure::erased) {
        ++erased;
        continue;
      }
      found.push_back(
          {times_.read(row[i], table_.columns[i].unit), around.erasure == Erasure::doubtful});
    }
    if (found.size() > 1 && (!around.finished || around.erasure == Erasure::erased))
      throw Error("the row does not say which of its attempts was erased or not finished");
    if (found.empty() && (!around.finished || (erased == 0 && around.erasure == Erasure::erased)))
      found.emplace_back();
    if (label.empty() || (found.empty() && erased == 0))
      throw Error("a row needs a puzzle and a time, as in A,3:22");

    Series& series = series_of(label);
    series.erased += erased;
    for (Attempt& attempt : found) {
      attempt.timing.finished &= around.finished;
      // Starting over does not excuse giving up.
      if (around.erasure == Erasure::erased && attempt.timing.finished) {
        ++series.erased;
      } else {
        series.attempts.push_back(attempt);
      }
    }
    last_line_ = row.line;
  }

  Circumstances circumstances_of(const TimeTable::Row& row) {
    Circumstances around;
    for (std::size_t i = 0; i < row.fields.size(); ++i) {
      const TimeTable::Column& column = table_.columns[i];
      const std::string_view field = row[i];
      if (field.empty()) continue;
      if (column.role == Role::erased && (erasure_in(field) == Erasure::erased || is_yes(field)))
        around.erasure = Erasure::erased;
      if (column.role == Role::finished || column.role == Role::unfinished)
        around.finished &=
            !says_unfinished(field) && is_yes(field) == (column.role == Role::finished);
      if (column.role == Role::note || column.role == Role::unknown) read_note(row, i, around);
    }
    return around;
  }

  void read_note(const TimeTable::Row& row, std::size_t column, Circumstances& around) {
    const std::string_view note = row[column];
    const std::string& heading = table_.columns[column].name;
    const bool is_unknown = table_.columns[column].role == Role::unknown;
    const Erasure erasure = erasure_in(note);
    around.erasure = std::max(around.erasure, erasure);
    if (says_unfinished(note)) {
      around.finished = false;
    } else if (erasure == Erasure::doubtful) {
      warn(row,
           quote(note) + " is unclear, and the attempt counts; write `erased` to leave it out");
    } else if (is_unknown && may_be_further_time(note, heading)) {
      throw Error(quote(note) + " may be a further time; name its column `Try 2`, or `note`");
    } else if (is_unknown && formats::is_digit(note[0]) && !names_any(heading, kFactNames)) {
      if (unread_columns_.insert(column).second)
        warn(row, "column " + quote(heading) + " is not read; if it holds times, name it `Try 2`");
    } else if (erasure == Erasure::none && !table_.has_header) {
      warn(row, quote(note) + " is ignored; write `erased` to leave an attempt out");
    }
  }

  /// A total under a name that is not known, as in another language.
  void doubt_a_total() {
    const std::vector<Series>& all = attempts_.series;
    if (all.empty() || all.back().attempts.size() != 1) return;
    double sum = 0;
    int count = 0;
    for (const Series& series : std::span(all).first(all.size() - 1))
      for (const Attempt& attempt : series.attempts) {
        sum += attempt.timing.seconds.value_or(0);
        ++count;
      }
    const bool is_word = formats::count(all.back().name, formats::is_letter) > 2;
    if (count > 1 && is_word &&
        std::abs(sum - all.back().attempts[0].timing.seconds.value_or(-1)) < 1)
      attempts_.remarks.push_back(
          {last_line_, quote(all.back().name) +
                           " has the sum of the other times; if it is a total, "
                           "name it `Total`"});
  }

  Series& series_of(std::string_view field) {
    Series series = {.name = formats::printable(field)};
    std::string key = "label " + label_key(series.name);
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

  const TimeTable& table_;
  std::size_t puzzle_column_;
  TimeReader times_;
  std::set<std::size_t> unread_columns_;
  std::uint64_t last_line_ = 0;
  std::map<std::string, std::size_t> places_;
  int written_out_ = 0;
  Attempts attempts_;
};

}  // namespace

std::string label_key(std::string_view label) {
  const std::string plain = formats::lower_case(formats::to_plain_punctuation(label));
  const std::optional<int> number = formats::to_number(formats::trim(plain));
  return number ? std::to_string(*number) : fmt::to_string(fmt::join(words(plain), " "));
}

Attempts read_attempts(std::string_view bytes, const AttemptOptions& options) {
  TimeTable table = read_time_table(bytes, options.column);
  std::size_t puzzle_column = 0;
  while (table.columns[puzzle_column].role != Role::puzzle) ++puzzle_column;
  choose_person(table, puzzle_column, options.person);
  return Gatherer(table, puzzle_column).gather();
}

}  // namespace ninefold::contest
