#include "formats/text/row.hpp"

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

/// The row without what a list, an assignment or LaTeX puts around it.
std::string_view without_markup(std::string_view line) {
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

/// `r4c5`, as in the explanation below a grid.
bool names_a_cell(std::string_view word) {
  for (std::size_t at = 0; at + 3 < word.size(); ++at) {
    if (to_lower(word[at]) != 'r' || !is_digit(word[at + 1])) continue;
    const std::size_t end = word.find_first_not_of("0123456789", at + 1);
    if (end < word.size() - 1 && to_lower(word[end]) == 'c' && is_digit(word[end + 1]) &&
        (word.size() < 10 ||
         !all(word, [](char c) { return is_letter(c) || is_cell_character(c); })))
      return true;
  }
  return false;
}

/// A word that no row has: it has several letters, or is a sign, or a rating.
bool is_prose(std::string_view word) {
  return count(word, is_letter) > 1 || word == "//" ||
         any(word, [](char c) { return contains("=<>()#%", c) || (c & 0x80) != 0; });
}

bool is_decimal(std::string_view word) {
  const Words halves = split(word, ".");
  return halves.size() == 2 && halves[0].size() <= 2 && halves[1].size() <= 2 &&
         all(halves, to_number);
}

/// `parts` starts with the word next to the row. Behind a gap it may start with a number.
bool is_margin(const Words& parts, bool is_set_off) {
  constexpr std::size_t kLongestWord = 60;
  constexpr int kMostNumbers = 3;
  if (parts.empty()) return true;
  const auto is_cells = [](std::string_view word) { return all(word, is_cell_character); };
  if (count(parts, is_cells) > kMostNumbers ||
      any(parts, [](std::string_view word) { return word.size() > kLongestWord; }))
    return false;
  return is_prose(parts[0]) || (is_set_off && (is_decimal(parts[0]) || any(parts, is_prose)));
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

bool is_divider(std::string_view line) {
  const bool is_dashed = contains(line, "- -") && !contains(line, '.') && !contains(line, '*');
  return (contains(line, "--") || contains(line, "==") || contains(line, '+') ||
          contains(line, ":-:") || contains(line, "= =") || is_dashed) &&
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
  const std::string bare = without_quotes_and_brackets(unlabelled);

  const std::optional<Words> fields = table_fields(bare);
  const Words pieces = fields.value_or(words(bare, kSeparators));
  if (pieces.empty() || all(pieces, is_column_name) || any(pieces, names_a_cell))
    return std::nullopt;
  row.cells =
      words_are_cells(pieces) ? CellTexts(pieces.begin(), pieces.end()) : to_cells(join(pieces));
  if (!looks_like_cells(row, pieces, alphabet)) return std::nullopt;
  row.spaced = pieces.size() > 1;
  const Words filled = words(bare, "\t,;|");
  const int texts = count(filled, [](std::string_view field) { return !trim(field).empty(); });
  row.spacer = words(bare, kSeparators).empty();
  row.sparse = fields && texts + std::count(row.cells.begin(), row.cells.end(), ".") == row.width();
  const bool is_title = row.sparse && texts == 1 && (row.cells[0] != "." || any(bare, is_lower));
  row.optional = row.spacer || is_title;
  row.box_width = box_width(bare, row.width());
  return row;
}

std::optional<Row> row_among_text(std::string_view line, int width, std::string_view alphabet) {
  constexpr std::size_t kLongestLineWithText = 400;
  constexpr std::size_t kMostWordsBefore = 6;
  const Words parts = line.size() > kLongestLineWithText ? Words() : words(line);
  const auto start_of = [&](std::size_t i) {
    return static_cast<std::size_t>(parts[i].data() - line.data());
  };
  const auto end_of = [&](std::size_t i) { return start_of(i) + parts[i].size(); };
  const auto has_gap_before = [&](std::size_t i) {
    return i == 0 || i == parts.size() ||
           line.substr(end_of(i - 1), start_of(i) - end_of(i - 1)) != " ";
  };
  for (std::size_t first = 0; first < std::min(parts.size(), kMostWordsBefore); ++first) {
    if (!is_margin({parts.rend() - static_cast<std::ptrdiff_t>(first), parts.rend()},
                   has_gap_before(first)))
      continue;
    for (std::size_t last = first; last < parts.size() && (width > 9 || !is_prose(parts[last]));
         ++last) {
      const bool is_whole = first == 0 && last + 1 == parts.size();
      // Among single cells, a rating cannot be a group of cells.
      const bool is_set_off =
          has_gap_before(last + 1) || parts[last] == "|" ||
          (last > first && parts[last].size() == 1 && is_decimal(parts[last + 1]));
      if (is_whole ||
          !is_margin({parts.begin() + static_cast<std::ptrdiff_t>(last) + 1, parts.end()},
                     is_set_off))
        continue;
      std::optional<Row> row =
          split_row(line.substr(start_of(first), end_of(last) - start_of(first)), alphabet);
      if (!row || row->width() != width) continue;
      row->cut = row->optional = true;
      return row;
    }
  }
  return std::nullopt;
}

bool is_divider_among_text(std::string_view line) {
  constexpr std::size_t kShortestRule = 7;
  return any(words(line),
             [](std::string_view word) {
               return word.size() >= kShortestRule && is_divider(word);
             }) &&
         count(line, is_digit) < 9;
}

}  // namespace ninefold::formats
