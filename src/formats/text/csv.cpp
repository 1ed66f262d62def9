// Most tables need only one_line.cpp. This reads those whose header names a column that is worth
// keeping by its name, and rows with a quoted field that runs over several lines.
#include "formats/text/csv.hpp"

#include <fmt/format.h>

#include <array>

#include "formats/characters.hpp"
#include "formats/documents/fields.hpp"
#include "formats/layouts.hpp"
#include "formats/stream/format.hpp"
#include "formats/text/symbols.hpp"
#include "formats/text/tags.hpp"

namespace ninefold::formats {
namespace {

// A line that is longer, or has more digits, is a row and not a header.
constexpr std::size_t kLongestHeader = 1000;
constexpr int kMostDigitsInAHeader = 30;
constexpr auto kAboutColumns =
    std::to_array<std::string_view>({"title", "author", "source", "player"});
// A stray quote must not swallow the file.
constexpr int kMostLinesInRow = 50;

bool names_puzzles(std::string_view name) {
  constexpr auto kNames =
      std::to_array<std::string_view>({"puzzle", "puzzles", "quiz", "quizzes", "question", "sudoku",
                                       "sudoku puzzle", "grid", "board", "givens"});
  return has(kNames, lower_case(name));
}

/// Whether a spreadsheet would run the text as a formula.
bool starts_formula(std::string_view text) {
  text = trim(text, " '");
  const bool is_negative_number =
      text.size() > 1 && text[0] == '-' &&
      all(text.substr(1), [](char c) { return is_digit(c) || c == '.'; });
  return !text.empty() && contains("=+-@", text[0]) && !is_negative_number;
}

bool is_about_column(std::string_view name) { return has(kAboutColumns, lower_case(name)); }

bool may_hold_rules(std::string_view name) {
  return names_rules(name) || has_word(name, "type kind mode");
}

/// `puzzle` may also be a row's number, with the cells under `grid`.
std::size_t puzzle_column(const Header& header, const Fields& fields) {
  std::optional<std::size_t> column;
  for (std::size_t i = 0; i < header.names.size(); ++i)
    if (names_puzzles(header.names[i]) && (!column || fields[i].size() > fields[*column].size()))
      column = i;
  return *column;
}

/// A field's text, without the apostrophe that keeps a formula from running.
std::string_view text_in_field(std::string_view field) {
  field = trim(field);
  return field.substr(field.starts_with('\'') && starts_formula(field) ? 1 : 0);
}

/// A row's fields, one for each name of the header; none if the row has more than that.
std::optional<Fields> fields_under(const Header& header, std::string_view row) {
  Fields fields = split_fields(row, header.delimiter);
  while (fields.size() > header.names.size() && trim(fields.back()).empty()) fields.pop_back();
  if (fields.size() > header.names.size()) return std::nullopt;
  fields.resize(header.names.size());
  return fields;
}

/// Returns whether the text was meant as a grid, and not as a count or a remark.
bool take_solution(Record& record, std::string_view text) {
  const Puzzle& puzzle = record.position.puzzle;
  if (text.size() < puzzle.givens.size() * 3 / 4) return false;
  try {
    const ReadOptions options = {.alphabet = puzzle.alphabet.empty() ? "numbers" : puzzle.alphabet};
    offer_solution(record, read_cell_text(trim(text, "'=\""), options).puzzle.givens);
  } catch (const Error& error) {
    record.warnings.push_back(std::string("the stored solution is not read: ") + error.what());
  }
  return !record.solution.empty();
}

void take_fields(Record& record, const Header& header, const Fields& fields) {
  const std::size_t column = puzzle_column(header, fields);
  if (fields[column].size() < record.position.puzzle.givens.size()) return;  // another table's
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const std::string_view text = text_in_field(fields[i]);
    const std::string& name = header.names[i];
    if (i == column || is_about_column(name) || (name.empty() && text.empty())) continue;
    if (names_solutions(name) && (text.empty() || take_solution(record, text))) continue;
    if (lower_case(name) != "note" || !text.empty())
      record.columns.emplace_back(name.empty() ? fmt::format("column {}", i + 1) : name, text);
  }
  // By itself a note needs no name.
  if (record.columns.size() == 1 && lower_case(record.columns[0].first) == "note")
    record.columns.clear();
}

class TableParser : public Parser {
 public:
  using Parser::Parser;

  bool is_open() const override { return output().table || !row_.empty(); }
  bool is_document() const override { return is_open(); }

  bool take(const Line& line) override {
    if (!row_.empty()) {
      if (++lines_in_row_ > kMostLinesInRow || line.text.size() > kLongestField ||
          (holds_grid(row_) && holds_grid(line.text))) {
        finish_row();
        return take(line);
      }
      row_.append("\n").append(line.raw);
    } else {
      if (std::optional<Header> header = read_header(line.text)) {
        const bool needs_names =
            any(header->names, is_about_column) || any(header->names, may_hold_rules);
        output().has_header = header->names.size() > 1;
        if (needs_names) output().table = std::move(header);
        return needs_names;
      }
      if (output().table && trim(line.text, " ,;\t|-:").empty()) return true;
      if (output().table ? !(contains(line.text, output().table->delimiter) ||
                             ends_inside_quotes(line.text)) ||
                               line.text.size() > 4 * kLongestField
                         : !ends_inside_quotes(line.text) || !holds_grid(line.text))
        return false;
      row_ = line.raw;
      line_ = line.number;
      lines_in_row_ = 1;
    }
    if (!ends_inside_quotes(row_)) finish_row();
    return true;
  }

  void close() override {
    if (!row_.empty()) finish_row();
    output().table.reset();
  }

 private:
  static constexpr std::size_t kLongestField = 32 << 10;

  static bool is_grid(std::string_view field) {
    return field.size() == 81 && all(field, is_cell_character);
  }
  static bool holds_grid(std::string_view text) { return any(words(text, " \t,;\"'"), is_grid); }

  void finish_row() {
    const std::string row = std::exchange(row_, {});
    output().in_list = true;
    if (output().table) {
      output().attempt(line_, [&] { return read_row(row); });
      return;
    }
    const std::string flat = printable(row);
    make_one_line_parser(output())->take(
        {.text = to_plain_punctuation(flat), .number = line_, .raw = flat});
  }

  Record read_row(std::string_view row) {
    const Fields& names = output().table->names;
    const std::optional<Fields> fields = fields_under(*output().table, row);
    if (!fields)
      throw Error(fmt::format("the row has {} fields, but the header has {}",
                              split_fields(row, output().table->delimiter).size(), names.size()));
    const std::size_t column = puzzle_column(*output().table, *fields);
    Record record = {read_line_text(trim((*fields)[column], "'=\""), output().options)};
    Leftovers leftovers;
    take_fields(record, *output().table, *fields);
    for (std::size_t i = 0; i < names.size(); ++i) {
      const std::string_view text = text_in_field((*fields)[i]);
      if (i == column || text.empty()) continue;
      if (may_hold_rules(names[i])) take_rule_field(names[i], text, record, leftovers);
      if (is_about_column(names[i])) {
        set_about(record.about, lower_case(names[i]), text);
      } else if (lower_case(names[i]) != "solution" || record.solution.empty()) {
        record.note.append(record.note.empty() ? "" : " ").append(text);
      }
    }
    output().weigh(leftovers, record);
    return record;
  }

  std::string row_;
  std::uint64_t line_ = 0;
  int lines_in_row_ = 0;
};

}  // namespace

char delimiter_of(std::string_view line) {
  const std::size_t first = line.find_first_of(kDelimiters);
  return first == std::string_view::npos ? ',' : line[first];
}

std::optional<Header> read_header(std::string_view line) {
  if (line.size() > kLongestHeader || count(line, is_digit) > kMostDigitsInAHeader)
    return std::nullopt;
  Header header = {.delimiter = delimiter_of(line)};
  for (const std::string& name : split_fields(line, header.delimiter))
    header.names.push_back(printable(trim(name, " '")));
  if (!any(header.names, names_puzzles)) return std::nullopt;
  return header;
}

void take_named_fields(Record& record, const Header& header, std::string_view row) {
  if (const std::optional<Fields> fields = fields_under(header, row))
    take_fields(record, header, *fields);
}

Fields extra_columns(const Record& record) {
  Fields names;
  for (const auto& [name, text] : record.columns)
    if (!has(names, name) && !is_about_column(name) &&
        !is_among(lower_case(name), "puzzle solution note"))
      names.push_back(name);
  return names;
}

void fit_columns(Record& record, const Fields& names) {
  auto columns = std::exchange(record.columns, {});
  if (!columns.empty()) record.note.clear();  // it only repeats them
  for (const std::string& name : names) record.columns.emplace_back(name, "");
  for (auto& [name, text] : columns) {
    const std::size_t at = std::find(names.begin(), names.end(), name) - names.begin();
    if (at < names.size() && record.columns[at].second.empty()) {
      record.columns[at].second = std::move(text);
    } else if (!text.empty()) {
      record.note +=
          (record.note.empty() ? "" : " ") + (lower_case(name) == "note" ? "" : name + "=") + text;
    }
  }
}

std::string to_field(const std::string& text) {
  const std::string field = starts_formula(text) ? "'" + text : text;
  // Other programs split at semicolons too.
  return field.find_first_of("\",;") == std::string::npos ? field : quote_field(field);
}

bool ends_inside_quotes(std::string_view text) {
  if (std::count(text.begin(), text.end(), '"') % 2 == 0) return false;
  // The odd quote may also be a stray one, as in `5" disk`. It opened a field if a further
  // delimiter, of any kind, starts no new one.
  std::string row = std::string(text) + ',';
  std::replace_if(row.begin(), row.end(), [](char c) { return contains(kDelimiters, c); }, ',');
  return !split_fields(row, ',').back().empty();
}

std::string open_csv(const Record& first) {
  std::string header = fmt::format("puzzle,solution,{},note", fmt::join(kAboutColumns, ","));
  for (const std::string& name : extra_columns(first)) header += ',' + to_field(printable(name));
  return header + '\n';
}

std::string write_csv(const Record& record) {
  const Puzzle& puzzle = record.position.puzzle;
  Fields fields = {to_line(puzzle),
                   record.solution.empty() ? "" : to_line(record.solution, puzzle)};
  for (const std::string_view key : kAboutColumns)
    fields.push_back(to_field(about(record, std::string(key))));
  fields.push_back(to_field(note_without_solution(record)));
  for (const auto& [name, text] : record.columns) fields.push_back(to_field(printable(text)));
  return fmt::format("{}\n", fmt::join(fields, ","));
}

std::unique_ptr<Parser> make_table_parser(Output& output) {
  return std::make_unique<TableParser>(output);
}

}  // namespace ninefold::formats
