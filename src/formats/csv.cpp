// Most tables need only one_line.cpp. This reads those whose header names a column that is worth
// keeping by its name, and rows with a quoted field that runs over several lines.
#include "formats/csv.hpp"

#include <fmt/format.h>

#include <array>

#include "formats/characters.hpp"
#include "formats/format.hpp"
#include "formats/layouts.hpp"
#include "formats/symbols.hpp"

namespace ninefold::formats {
namespace {

constexpr std::string_view kDelimiters = ",;\t|";
constexpr auto kAboutColumns =
    std::to_array<std::string_view>({"title", "author", "source", "player"});
// A stray quote must not swallow the file.
constexpr int kMostLinesInRow = 50;

bool names_puzzles(std::string_view name) {
  return has(
      words("puzzle,puzzles,quiz,quizzes,question,sudoku,sudoku puzzle,grid,board,givens", ","),
      name);
}

/// A spreadsheet would run it.
bool starts_formula(std::string_view text) {
  text = trim(text, " '");
  return !text.empty() && contains("=+-@", text[0]);
}

std::string to_field(const std::string& text) {
  std::string field = starts_formula(text) ? "'" : "";
  for (const char c : text) field.append(c == '"' ? 2 : 1, c);
  // Other programs split at semicolons too.
  return field.find_first_of("\",;") == std::string::npos ? field : '"' + field + '"';
}

struct Header {
  char delimiter = ',';
  Fields names = {};
};

std::optional<Header> read_header(std::string_view line) {
  const std::size_t first = line.find_first_of(kDelimiters);
  if (line.size() > 1000 || count(line, is_digit) > 30) return std::nullopt;
  Header header = {.delimiter = first == std::string_view::npos ? ',' : line[first]};
  for (const std::string& name : split_fields(line, header.delimiter))
    header.names.push_back(lower_case(trim(name, " '")));
  if (!any(header.names, names_puzzles)) return std::nullopt;
  return header;
}

class TableFormat : public Format {
 public:
  using Format::Format;

  bool is_open() const override { return header_ || !row_.empty(); }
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
        const bool has_about =
            any(header->names, [](const std::string& name) { return has(kAboutColumns, name); });
        if (has_about) header_ = std::move(header);
        return has_about;
      }
      if (header_ && trim(line.text, " ,;\t|-:").empty()) return true;
      if (header_ ? !(contains(line.text, header_->delimiter) || ends_inside_quotes(line.text)) ||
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
    header_.reset();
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
    if (header_) {
      output().attempt(line_, [&] { return read_row(split_fields(row, header_->delimiter)); });
      return;
    }
    const std::string flat = printable(row);
    make_one_line_format(output())->take(
        {.text = to_plain_punctuation(flat), .number = line_, .raw = flat});
  }

  Record read_row(Fields fields) {
    const Fields& names = header_->names;
    while (fields.size() > names.size() && trim(fields.back()).empty()) fields.pop_back();
    if (fields.size() > names.size())
      throw Error(
          fmt::format("the row has {} fields, but the header has {}", fields.size(), names.size()));
    fields.resize(names.size());
    // `puzzle` may also be a row's number, with the cells under `grid`.
    std::optional<std::size_t> column;
    for (std::size_t i = 0; i < names.size(); ++i)
      if (names_puzzles(names[i]) && (!column || fields[i].size() > fields[*column].size()))
        column = i;

    Record record = {read_cell_text(trim(fields[*column], "'=\""), output().options)};
    for (std::size_t i = 0; i < names.size(); ++i) {
      std::string_view text = trim(fields[i]);
      if (i == column || text.empty()) continue;
      if (text.starts_with('\'') && starts_formula(text)) text.remove_prefix(1);
      if (has(kAboutColumns, names[i])) {
        set_about(record.about, names[i], text);
      } else if (names[i] == "solution" && text.size() == fields[*column].size()) {
        ReadOptions options = output().options;
        options.alphabet = record.position.puzzle.alphabet;
        offer_solution(record, read_cell_text(text, options).puzzle.givens);
      } else {
        record.note.append(record.note.empty() ? "" : " ").append(text);
      }
    }
    take_solution_from_note(record);
    return record;
  }

  std::optional<Header> header_;
  std::string row_;
  std::uint64_t line_ = 0;
  int lines_in_row_ = 0;
};

}  // namespace

Fields split_fields(std::string_view row, char delimiter) {
  Fields fields(1);
  bool quoted = false;
  for (std::size_t at = 0; at < row.size(); ++at) {
    if (quoted && row.substr(at, 2) == "\"\"") {
      fields.back() += row[++at];
    } else if (row[at] == '"' && (quoted || trim(fields.back()).empty())) {
      quoted = !quoted;
    } else if (row[at] == delimiter && !quoted) {
      fields.emplace_back();
    } else {
      fields.back() += row[at];
    }
  }
  return fields;
}

bool is_column_header(std::string_view line) { return read_header(line).has_value(); }

bool ends_inside_quotes(std::string_view text) {
  bool quoted = false;
  char before = ',';
  for (const char c : text) {
    if (c == '"' && (quoted || before == '"' || contains(kDelimiters, before))) quoted = !quoted;
    before = c;
  }
  return quoted;
}

std::string open_csv(const Record& /*first*/) {
  return fmt::format("puzzle,solution,{},note\n", fmt::join(kAboutColumns, ","));
}

std::string write_csv(const Record& record) {
  const Puzzle& puzzle = record.position.puzzle;
  Fields fields = {to_line(puzzle),
                   record.solution.empty() ? "" : to_line(record.solution, puzzle)};
  for (const std::string_view key : kAboutColumns)
    fields.push_back(to_field(about(record, std::string(key))));
  fields.push_back(to_field(note_without_solution(record)));
  return fmt::format("{}\n", fmt::join(fields, ","));
}

std::unique_ptr<Format> make_table_format(Output& output) {
  return std::make_unique<TableFormat>(output);
}

}  // namespace ninefold::formats
