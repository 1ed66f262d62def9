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
  if (contains(line, '/') || contains(line, ':')) return true;
  const Words parts = split(line, "-.");
  return line.size() == 10 && parts.size() == 3 && parts[1].size() == 2 &&
         (parts[0].size() == 4 || parts[2].size() == 4);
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

/// Undoes how spreadsheets and data frames write a missing value or a whole number.
std::string_view plain_field(std::string_view field) {
  field = trim(field);
  for (const std::string_view missing : {"", "NaN", "nan", "NA", "N/A", "null", "None"})
    if (field == missing) return ".";
  const std::string_view whole = field.substr(0, field.size() - 2);
  return field.ends_with(".0") && to_number(whole) ? whole : field;
}

/// A row of a spreadsheet or a table, where an empty field is a blank.
std::optional<Words> table_fields(std::string_view line) {
  for (const std::string_view delimiter : {"\t", ";", ",", "|"}) {
    Words fields = split(trim(line, " "), delimiter);
    if (delimiter == "|" && fields.size() > 2 && fields.front().empty() && fields.back().empty())
      fields = Words(fields.begin() + 1, fields.end() - 1);
    if (fields.size() < 4) continue;
    std::transform(fields.begin(), fields.end(), fields.begin(), plain_field);
    const int strays = count(
        fields, [](std::string_view f) { return f.size() > 1 && (f.size() > 2 || !to_number(f)); });
    if (strays == 0 || (strays == 1 && fields.size() > kMostGroups)) return fields;
  }
  return std::nullopt;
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
  return (contains(line, "--") || contains(line, "==") || contains(line, '+')) &&
         all(line, [](char c) { return contains("-=+|!*.,:' \t", c); });
}

std::string_view without_row_label(std::string_view line) {
  const Words segments = split(line, "|");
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
  if (is_date(trim(line))) return std::nullopt;
  Row row;
  const std::string_view unlabelled = without_row_label(line);
  row.labelled = unlabelled.size() != line.size();
  const std::string bare = without_quotes_and_brackets(unlabelled);

  const Words pieces = table_fields(bare).value_or(words(bare, kSeparators));
  if (pieces.empty()) return std::nullopt;
  row.cells =
      words_are_cells(pieces) ? CellTexts(pieces.begin(), pieces.end()) : to_cells(join(pieces));
  if (!looks_like_cells(row, pieces, alphabet)) return std::nullopt;
  row.spacer = words(bare, kSeparators).empty();
  row.box_width = box_width(bare, row.width());
  return row;
}

}  // namespace ninefold::formats
