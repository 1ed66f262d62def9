#include "formats/row.hpp"

#include <functional>

#include "formats/characters.hpp"

namespace ninefold::formats {
namespace {

using Words = std::vector<std::string_view>;

constexpr std::string_view kSeparators = " \t,;|!";
// No grid has a row of more than six groups, such as `.3. ..1 ...`, without single cells.
constexpr std::size_t kMostGroups = 6;

/// A date or a time of day, which may stand above a grid.
bool is_date(std::string_view line) {
  if (!all(line, [](char c) { return is_digit(c) || contains("-./: T", c); })) return false;
  if (contains(line, '/') || contains(line, ':'))
    return any(words(line, "-./: T"), [](std::string_view part) { return part.size() > 1; }) &&
           count(line, [](char c) { return c == '/' || c == ':'; }) <= 4;
  const Words parts = split(line, "-.");
  return line.size() == 10 && parts.size() == 3 && parts[1].size() == 2 &&
         (parts[0].size() == 4 || parts[2].size() == 4);
}

/// A short date is also a possible row of an 8×8.
bool is_short_date(std::string_view line) {
  const Words parts = split(line, "-.");
  return line.size() == 8 && all(parts, to_number) &&
         (parts.size() == 1 ? line.starts_with("20") || line.starts_with("19")
                            : parts.size() == 3 && parts[1].size() == 2);
}

/// The row without what a quotation, a list, an assignment or LaTeX puts around it.
std::string_view without_markup(std::string_view line) {
  while (line.starts_with('>') && !contains(line, '<')) line = trim(line.substr(1), " ");
  if (const std::size_t bracket = line.find_first_of("[{("); bracket != std::string_view::npos) {
    const std::string_view lead = trim(line.substr(0, bracket));
    if (lead == "-" || (lead.ends_with('=') && is_letter(lead[0]))) line.remove_prefix(bracket);
  }
  if (contains(line, '&')) line = line.substr(0, line.find("\\\\"));
  return line;
}

/// The line after `Row 4:`, `r4`, `4)`, `4.` or `D:`.
std::string_view after_written_label(std::string_view line) {
  std::string_view rest = trim(line, " ");
  const std::string start = lower_case(rest.substr(0, 4));
  const bool named = start.starts_with('r') && start.size() == 4 &&
                     (start.starts_with("row") || is_digit(start[1]));
  if (named) rest = trim(rest.substr(start.starts_with("row") ? 3 : 1), " ");
  const std::size_t end = rest.find_first_of(" \t");
  if (end == 0 || end > 3 || rest.size() < end + 5) return line;
  const std::string_view label = rest.substr(0, end);
  const std::string_view bare = label.substr(0, end - 1);
  // In `1. .3 4. ..`, the dot is a blank.
  const bool marked =
      label.back() == '.'
          ? to_number(bare) && words(rest)[1].size() != 2 && count(rest, is_cell_character) > 10
          : contains(":)", label.back()) && (to_number(bare) || bare.size() == 1) &&
                !contains(rest.substr(end), label.back());
  return marked || (named && to_number(label)) ? rest.substr(end + 1) : line;
}

/// `|53 | 7 |   |`, also with a space after each cell: a cell's place shows which are blank.
std::optional<std::string> cells_by_place(std::string_view line) {
  const Words boxes = words(trim(line), "|");
  if (boxes.size() != 3 || !trim(line).starts_with('|') || !any(line, is_digit))
    return std::nullopt;
  std::string cells;
  for (const std::string_view box : boxes) {
    if (box.size() != boxes[0].size() || (box.size() != 3 && box.size() != 7)) return std::nullopt;
    for (std::size_t at = 0; at < box.size(); ++at) {
      const bool is_cell = box.size() == 3 || at % 2 == 1;
      if (box[at] != ' ' && (!is_cell || !is_digit(box[at]) || box[at] == '0')) return std::nullopt;
      if (is_cell) cells += box[at] == ' ' ? '.' : box[at];
    }
  }
  return cells;
}

std::string_view plain_table_field(std::string_view field) {
  field = plain_field(field);
  const bool is_bold = field.size() > 4 && field.starts_with("**") && field.ends_with("**");
  return is_bold ? field.substr(2, field.size() - 4) : field;
}

std::string without_quotes_and_brackets(std::string_view line) {
  // The comma after a list's row separates rows, not cells.
  if (contains("])}", trim(line, " \t,").empty() ? ' ' : trim(line, " \t,").back()))
    line = trim(line, " \t,");
  std::string bare;
  for (const char c : line)
    if (!contains("\"'[](){}", c)) bare += c;
  return bare;
}

bool is_one_cell(std::string_view field) { return trim(field).size() == 1; }

/// A row of a spreadsheet or a table, where an empty field is a blank.
std::optional<Words> table_fields(std::string_view line) {
  for (const std::string_view delimiter : {"\t", ";", ",", "|", "&", ":", "/", "-"}) {
    Words fields = split(trim(line, " "), delimiter);
    if (delimiter == "|" && fields.size() > 2 && fields.front().empty() && fields.back().empty())
      fields = Words(fields.begin() + 1, fields.end() - 1);
    if (fields.size() < 4) continue;
    std::transform(fields.begin(), fields.end(), fields.begin(), plain_table_field);
    // A dash is a blank, unless one stands between every two cells.
    if (delimiter == "-" && (fields.size() < 9 || !all(split(trim(line), "-"), is_one_cell)))
      continue;
    const int strays = count(
        fields, [](std::string_view f) { return f.size() > 1 && (f.size() > 2 || !to_number(f)); });
    if (strays == 0 || (strays == 1 && fields.size() > kMostGroups)) return fields;
  }
  return std::nullopt;
}

/// `c1`, `V2` or `col3`.
bool is_column_name(std::string_view word) {
  const std::string_view number = trim(word, "cCvVolumn");
  return number.size() < word.size() && is_letter(word[0]) && number.size() <= 2 &&
         to_number(number);
}

bool same_length(const Words& pieces) {
  return all(pieces, [&](std::string_view piece) { return piece.size() == pieces[0].size(); });
}

std::string join(const Words& pieces) {
  std::string text;
  for (const std::string_view piece : pieces) text += piece;
  return text;
}

/// Whether each word is a cell, rather than a group of cells.
bool words_are_cells(const Words& pieces) {
  if (pieces.size() > kMostGroups) return true;
  if (pieces.size() != 4 && pieces.size() != 6) return false;
  // Candidate lists repeat their digits; the groups of a larger grid's row do not.
  std::string text = join(pieces);
  std::sort(text.begin(), text.end());
  return all(pieces, is_ascending) && !any(text, is_letter) &&
         std::adjacent_find(text.begin(), text.end()) != text.end();
}

bool looks_like_cells(const Row& row, const Words& pieces, std::string_view alphabet) {
  const std::string text = join(pieces);
  const int strangers = count(text, [&](char c) {
    return !is_cell_character(c) && !contains(alphabet, to_upper(c)) &&
           !contains(alphabet, to_lower(c));
  });
  // One stray character or word is a slip, to be reported with its place.
  const auto is_stray = [](std::string_view piece) { return !all(piece, is_cell_character); };
  if (pieces.size() > kMostGroups && count(pieces, is_stray) == 1 && any(text, is_digit) &&
      text.size() <= pieces.size() + 8)
    return true;
  if (strangers == 0 || (strangers == 1 && row.width() >= 6)) return true;
  if (pieces.size() > kMostGroups &&
      all(pieces, [](std::string_view piece) { return piece.size() == 1 || any(piece, is_digit); }))
    return true;
  if (row.width() < 10 || (pieces.size() <= kMostGroups && !same_length(pieces))) return false;
  const auto is_symbol = [&](char c) { return is_letter(c) && to_upper(c) - 'A' < row.width(); };
  const auto is_lower_symbol = [](char c) { return is_lower(c) && c != 'x'; };
  return !(any(text, is_upper) && any(text, is_lower_symbol)) && all(text, [&](char c) {
    return is_cell_character(c) || is_symbol(c) || contains("#+<>", c);
  });
}

int box_width(std::string_view line, int width) {
  const int boxes = static_cast<int>(words(trim(line), "|!").size());
  return boxes > 1 && boxes < width && width % boxes == 0 ? width / boxes : 0;
}

}  // namespace

bool is_rule(std::string_view line) {
  return (contains(line, "--") || contains(line, "==") || contains(line, '+') ||
          contains(line, ":-:")) &&
         all(line, [](char c) { return contains("-=+|!*.,:' \t", c); });
}

std::string_view without_row_label(std::string_view line) {
  const Words segments = split(line, "|");
  if (const std::string_view rest = after_written_label(line); rest.size() != line.size())
    return rest;
  if (segments.size() < 3) return line;
  // No box is one cell wide, so a lone number before a longer segment can only be a label.
  const bool labelled = to_number(trim(segments[0])) && trim(segments[0]).size() <= 2 &&
                        (words(segments[1]).size() > 1 || trim(segments[1]).size() > 2) &&
                        (segments.size() < 4 || trim(segments[2]).size() > 2);
  return labelled ? line.substr(segments[0].size() + 1) : line;
}

bool is_ascending(std::string_view word) {
  return all(word, [](char c) { return c > '0' && (is_digit(c) || is_letter(c)); }) &&
         std::adjacent_find(word.begin(), word.end(), std::greater_equal<>()) == word.end();
}

std::optional<Row> split_row(std::string_view line, std::string_view alphabet) {
  line = without_markup(line);
  const std::string_view unlabelled = without_row_label(line);
  if (is_date(trim(unlabelled, " \t,;\""))) return std::nullopt;
  Row row;
  row.labelled = unlabelled.size() != line.size();
  row.like_date = is_short_date(trim(line, " \t,;\""));
  if (const std::optional<std::string> cells = cells_by_place(unlabelled)) {
    row.cells = to_cells(*cells);
    row.box_width = 3;
    return row;
  }
  const std::string bare = without_quotes_and_brackets(unlabelled);

  const Words pieces = table_fields(bare).value_or(words(bare, kSeparators));
  if (pieces.empty() || all(pieces, is_column_name)) return std::nullopt;
  row.cells =
      words_are_cells(pieces) ? CellTexts(pieces.begin(), pieces.end()) : to_cells(join(pieces));
  if (!looks_like_cells(row, pieces, alphabet)) return std::nullopt;
  row.spaced = pieces.size() > 1;
  row.spacer = words(bare, kSeparators).empty();
  row.box_width = box_width(bare, row.width());
  return row;
}

}  // namespace ninefold::formats
