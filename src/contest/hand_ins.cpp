#include "contest/hand_ins.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "contest/tables/headings.hpp"
#include "contest/tables/rows.hpp"
#include "formats/characters.hpp"
#include "formats/stream/encoding.hpp"
#include "grid/words.hpp"

namespace ninefold::contest {
namespace {

using formats::Fields;

bool is_no_answer(std::string_view text) {
  return formats::trim(text, " -").empty() || says_unfinished(text);
}

/// A row with exactly one field for each column. Throws if it has more.
Fields fitted(Fields fields, std::size_t width) {
  if (fields.empty()) throw Error("the row is too long");
  while (fields.size() > width && fields.back().empty()) fields.pop_back();
  if (fields.size() > width) throw Error("the row is longer than the header");
  fields.resize(width);
  return fields;
}

}  // namespace

std::string HandInReader::place_of(std::uint64_t line) const {
  return fmt::format("{}:{}", file_, line);
}

/// Notes an Error as a fault of that place. Returns whether there was none.
template <class Work>
bool HandInReader::attempt_at(const std::string& place, const Work& work) {
  try {
    work();
    return true;
  } catch (const Error& error) {
    const std::string cause = error.what();
    faults_.push_back(cause.starts_with(place + ':') ? cause : place + ": " + cause);
    return false;
  }
}

HandIn& HandInReader::hand_in_of(std::size_t seat) {
  HandIn& hand_in = hand_ins_[seat];
  for (std::size_t puzzle = hand_in.marks.size(); puzzle < manifest_.round.size(); ++puzzle)
    hand_in.marks.push_back({.sheet = {seat, puzzle}});
  return hand_in;
}

void HandInReader::take_answer(Sheet sheet, std::string_view text) {
  if (is_no_answer(text)) return;
  try {
    hand_in_of(sheet.seat).marks[sheet.puzzle] =
        mark(copies_, sheet, read_answer(text, manifest_.copy(sheet.seat, sheet.puzzle).puzzle));
  } catch (const Error& error) {
    throw Error(fmt::format("puzzle {}: {}", sheet.puzzle + 1, error.what()));
  }
}

void HandInReader::take_row(const Fields& fields, const AnswerColumns& columns,
                            std::uint64_t line) {
  const auto joined = [&](const std::vector<std::size_t>& parts) {
    std::string text;
    for (const std::size_t part : parts) text += fields[part] + ' ';
    return std::string(formats::trim(text));
  };
  const std::size_t seat =
      index_named(fields[*columns.seat], manifest_.seats.size(), manifest_.unit);
  auto answers = columns.answers;
  if (columns.puzzle)
    answers[index_named(fields[*columns.puzzle], manifest_.round.size(), "puzzle")] =
        columns.answer;
  HandIn& hand_in = hand_in_of(seat);
  bool has_answer = false;
  for (const auto& [puzzle, parts] : answers) {
    if (!sheets_seen_.emplace(seat, puzzle).second)
      throw Error(fmt::format("{} {} has puzzle {} in an earlier row too", manifest_.unit, seat + 1,
                              puzzle + 1));
    take_answer({seat, puzzle}, joined(parts));
    has_answer |= hand_in.marks[puzzle].answered;
  }
  if (hand_in.name.empty()) hand_in.name = formats::printable(joined(columns.names));
  if (!columns.time) return;
  const std::string time = is_no_answer(fields[*columns.time]) ? "" : fields[*columns.time];
  if (has_answer || !time.empty()) times_[seat].push_back({place_of(line), time, columns.unit});
}

void HandInReader::read_table(const std::string& file, std::string_view bytes) {
  file_ = formats::printable(file);
  std::vector<TextRow> rows;
  if (!attempt_at(file_, [&] { rows = rows_of(bytes); })) return;
  // Titles may precede the header.
  const auto first = std::find_if(rows.begin(), rows.end(), [](const TextRow& row) {
    const Fields fields = fields_of(row, row.text);
    return formats::any(fields, is_seat_column) &&
           formats::count(fields, [](const std::string& field) { return !field.empty(); }) > 1;
  });
  if (first == rows.end())
    return faults_.push_back(place_of(1) +
                             ": no header found; start with one such as seat,name,time,1,2,3");
  const Fields header = fields_of(*first, first->text);
  AnswerColumns columns;
  if (!attempt_at(place_of(first->line),
                  [&] { columns = columns_of_answers(header, manifest_.round.size()); }))
    return;
  for (auto row = first + 1; row != rows.end(); ++row)
    attempt_at(place_of(row->line), [&] {
      const Fields fields = fitted(fields_of(*row, first->text), header.size());
      if (fields == header) return;
      require_nothing_unread(columns, header, fields);
      take_row(fields, columns, row->line);
    });
  require_comparable_sums();
}

/// With a row for each answer, a seat's times are added up. The sums are of no use if some lack a
/// part, or if they count the time of the whole round once for each row.
void HandInReader::require_comparable_sums() {
  const auto is_timed = [](const WrittenTime& time) { return !time.text.empty(); };
  std::map<int, const WrittenTime*> example_by_count;
  bool all_repeat = true;
  for (const auto& [seat, times] : times_) {
    const auto first = std::find_if(times.begin(), times.end(), is_timed);
    if (first == times.end()) continue;
    example_by_count.emplace(formats::count(times, is_timed), &*first);
    all_repeat &= formats::all(times, [&](const WrittenTime& time) {
      return !is_timed(time) || time.text == first->text;
    });
  }
  if (example_by_count.empty() || example_by_count.rbegin()->first == 1) return;
  if (all_repeat && example_by_count.size() > 1)
    return faults_.push_back(
        example_by_count.rbegin()->second->place +
        ": this time is repeated in the seat's other rows, and would be added up; "
        "give the time of the whole round in one row only");
  for (const auto& [seat, times] : times_)
    for (const WrittenTime& time : times)
      if (!is_timed(time) && formats::any(times, is_timed))
        faults_.push_back(time.place +
                          ": this answer has no time, so the seat's sum would be too low; give "
                          "every answer a time, or every seat just one");
}

/// Returns whether the line is a name or a time.
bool HandInReader::take_labelled_line(std::string_view text, std::size_t seat, std::uint64_t line) {
  const std::size_t colon = std::min(text.find_first_of(":="), text.size());
  const std::string label = formats::lower_case(formats::trim(text.substr(0, colon)));
  const std::string value(formats::trim(text.substr(std::min(colon + 1, text.size()))));
  if (label == "name") {
    hand_in_of(seat).name = formats::printable(value);
  } else if (colon < text.size() && names_time_taken(label)) {
    if (!is_no_answer(value)) times_[seat].push_back({place_of(line), value, unit_named(label)});
  } else if (!is_no_answer(text) && (speaks_of_time(label) || has_form_of_time(value) ||
                                     formats::any(formats::words(text), has_form_of_time))) {
    faults_.push_back(fmt::format(
        "{}: {} is not understood; write the time taken as `time: 12:30`, or start the line with #",
        place_of(line), formats::quote(text)));
  } else {
    return false;
  }
  return true;
}

void HandInReader::take_seat_text(const std::string& text, std::size_t seat) {
  HandIn& hand_in = hand_in_of(seat);
  std::vector<std::pair<std::uint64_t, std::string>> answers;
  std::string drawn;
  std::uint64_t number = 0;
  for (const std::string_view raw : formats::split(text, "\n")) {
    const std::string_view line = formats::trim(raw, " \t\r");
    ++number;
    if (!line.empty() && !line.starts_with('#') && !take_labelled_line(line, seat, number)) {
      answers.emplace_back(number, line);
      drawn += raw;
    }
    drawn += '\n';
  }

  // More lines than puzzles are grids in one of the usual formats.
  if (answers.size() <= manifest_.round.size()) {
    for (std::size_t i = 0; i < answers.size(); ++i)
      attempt_at(place_of(answers[i].first), [&] { take_answer({seat, i}, answers[i].second); });
    return;
  }
  std::size_t puzzle = 0;
  for (const Record& record : read(drawn)) {
    attempt_at(place_of(record.line), [&] {
      if (!record.error.empty()) throw Error(record.error);
      if (puzzle >= manifest_.round.size())
        throw Error("the round has only " + counted(manifest_.round.size(), "puzzle"));
      hand_in.marks[puzzle] = mark(copies_, {seat, puzzle}, record.position);
    });
    ++puzzle;
  }
  if (puzzle == 0)
    faults_.push_back(place_of(1) + ": there are more lines than the round's " +
                      counted(manifest_.round.size(), "puzzle"));
}

void HandInReader::read_seat_file(const std::string& file,
                                  const std::function<std::string()>& load) {
  file_ = formats::printable(file);
  attempt_at(file_, [&] {
    const std::size_t seat = index_named(std::filesystem::path(file).stem().string(),
                                         manifest_.seats.size(), manifest_.unit);
    if (hand_ins_.contains(seat))
      throw Error(fmt::format("{} {} has another file too", manifest_.unit, seat + 1));
    take_seat_text(formats::decode_whole(load()), seat);
  });
}

HandIns HandInReader::finish() {
  TimeReader reader;
  for (const auto& [seat, times] : times_)
    for (const WrittenTime& time : times) reader.survey(time.text, time.unit);
  for (const auto& [seat, times] : times_) {
    std::optional<double>& sum = hand_ins_[seat].seconds;
    for (const WrittenTime& time : times)
      attempt_at(time.place, [&] {
        if (!time.text.empty())
          sum = sum.value_or(0) + reader.read(time.text, time.unit).seconds.value_or(0);
      });
  }
  return std::move(hand_ins_);
}

}  // namespace ninefold::contest
