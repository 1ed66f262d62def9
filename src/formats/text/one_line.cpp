// A whole puzzle on one line: as a field among others, or spread out by separators.
// A line of just 16 or 36 cells could also be a row of a larger grid; block/ settles those.
#include <fmt/core.h>

#include "formats/characters.hpp"
#include "formats/stream/format.hpp"
#include "formats/stream/limits.hpp"
#include "formats/stream/wrapped_lines.hpp"
#include "formats/text/margins.hpp"
#include "formats/text/row.hpp"
#include "rules/candidates.hpp"

namespace ninefold::formats {
namespace {

// The longest `Puzzle 7: ` in front.
constexpr std::size_t kLongestLabel = 40;
// `**` on both sides, and a full stop.
constexpr std::size_t kMostEmphasis = 5;
// A line of a 9×9 keeps this many cells if it loses its leading zeros.
constexpr std::size_t kFewestAfterZeros = 71;
constexpr std::string_view kFieldSeparators = " \t,;#:|=\"'[](){}<>`";
constexpr std::size_t kLongestRow = Shape::kMaxSize;
// A line with fewer separate cells than an 8×8 is taken for a row, even of too large a grid.
constexpr std::size_t kFewestSpreadCells = 64;

/// Whether a field was meant as a puzzle, although it may have a slip in it.
bool resembles_puzzle(std::string_view field) {
  const int length = static_cast<int>(field.size());
  if (length < kFewestCells || (field.size() < kLongWord && is_divider(field))) return false;
  if (count(field, is_cell_character) * 4 >= length * 3) return true;
  const bool symbols = all(field, [](char c) { return is_letter(c) || is_cell_character(c); });
  return symbols && field.size() >= kFewestSpreadCells &&
         !(any(field, is_upper) && any(field, is_lower));
}

bool is_sentence(std::string_view text) {
  return count(words(text), [](std::string_view word) {
           return all(trim(word, ",.:;?!'"), [](char c) { return is_letter(c) || c == '\''; }) &&
                  any(word, is_letter);
         }) >= 2;
}

/// The first field of 81 cells, unless it is the solution of a later one.
std::string_view puzzle_among(const std::vector<std::string_view>& fields) {
  const auto is_value = [](char c) { return is_digit(c) && c != '0'; };
  std::string_view first;
  for (const std::string_view field : fields) {
    if (field.size() != 81 || !all(field, is_cell_character)) continue;
    if (first.empty()) {
      first = field;
    } else if (all(first, is_value) && !all(field, is_value) &&
               std::equal(field.begin(), field.end(), first.begin(), [&](char given, char value) {
                 return !is_value(given) || given == value;
               })) {
      return field;
    }
  }
  // Beside a puzzle that is damaged, a full grid is its solution.
  const auto is_damaged = [&](std::string_view field) {
    return field.size() != 81 &&
           ((field.size() > kLongWord && resembles_puzzle(field)) || is_rounded_puzzle(field));
  };
  return all(first, is_value) && any(fields, is_damaged) ? std::string_view() : first;
}

/// Whether a line is just several puzzles, as a program prints a list of them.
bool are_puzzles(const std::vector<std::string_view>& fields) {
  const auto is_value = [](char c) { return is_digit(c) && c != '0'; };
  return fields.size() > 1 && all(fields, [&](std::string_view field) {
           return field.size() == 81 && all(field, is_cell_character) && !all(field, is_value) &&
                  layout_size(field) == 0;
         });
}

/// 81 characters with spaces for blanks, rather than a padded row of candidate lists.
bool has_space_blanks(std::string_view line) {
  return line.size() == 81 &&
         all(line, [](char c) { return c == ' ' || (is_digit(c) && c != '0'); }) &&
         !(words(line).size() == 9 && all(words(line), is_ascending));
}

/// The cells of a line such as `0 0 3 0 2 ...` or `.3...1...|..6....5.|...`.
CellTexts spread_cells(std::string_view line) {
  const std::vector<std::string_view> pieces = words(line, std::string(kFieldSeparators) + '/');
  if (pieces.size() < 2) return {};
  if (all(pieces,
          [&](std::string_view piece) {
            return piece.size() == pieces[0].size() && all(piece, is_cell_character);
          }) &&
      !all(pieces, is_ascending) && (pieces[0].size() > 2 && pieces[0].size() <= 27)) {
    std::string joined;
    for (const std::string_view piece : pieces) joined += piece;
    return to_cells(joined);
  }
  if (pieces.size() <= kLongestRow && count(line, [](char c) { return contains(",;\t", c); }) < 80)
    return {};
  const std::optional<Row> row = split_row(line, {});
  return row ? row->cells : CellTexts();
}

/// The length of `A - ` or `Puzzle 7: ` in front, or 0.
std::size_t label_length(std::string_view line) {
  const std::size_t end = std::min(line.find(" - "), line.find(": "));
  return end < kLongestLabel ? end + 2 : 0;
}

/// The header of a table with a column for each cell.
bool names_every_cell(const std::vector<std::string_view>& fields) {
  const auto is_name = [](std::string_view field) {
    return field.size() > 1 && is_letter(field[0]) && is_digit(field.back());
  };
  return fields.size() >= 81 &&
         (count(fields, is_name) >= 81 || counts_up(CellTexts(fields.begin(), fields.end())));
}

bool may_be_more_cells(std::string_view word) {
  return all(word, [](char c) { return is_cell_character(c) || is_upper(c); });
}

/// Whether a line is nothing but cells, and too many or too few for a grid.
bool is_unfinished_line(std::string_view line) {
  return may_be_more_cells(line) && !is_divider(line) && resembles_puzzle(line) &&
         !is_grid_size(side_of(line.size()));
}

class OneLineParser : public Parser {
 public:
  using Parser::Parser;

  bool take(const Line& line) override {
    if (is_divider(line.text)) return false;
    const std::vector<std::string_view> fields = words(line.text, kFieldSeparators);
    if (!output().has_header && are_puzzles(fields)) {
      for (const std::string_view field : fields) take_cells(to_cells(field), line, {});
      return true;
    }
    if (const std::string_view field = puzzle_among(fields); !field.empty())
      return take_field(line, field);
    if (take_from_sentence(line, fields)) return true;
    // Where a spreadsheet has rounded the puzzle, the row's other columns must not pass for it.
    if (rejects_rounded(line, fields)) return true;

    if (has_space_blanks(line.text)) {
      std::string cells(line.text);
      std::replace(cells.begin(), cells.end(), ' ', '.');
      return take_cells(to_cells(cells), line, {});
    }
    const std::size_t comment = std::min(line.text.find(" #"), line.text.size());
    if (names_every_cell(fields)) return true;
    const std::string_view body = line.text.substr(0, comment);
    const std::size_t label = label_length(body);
    if (const CellTexts cells = spread_cells(body.substr(label)); label > 0 && cells.size() == 81)
      return take_cells(cells, line, trim(body.substr(0, label), " -:"));
    if (const CellTexts cells = spread_cells(body); cells.size() >= kFewestSpreadCells)
      return take_cells(cells, line, trim(line.text.substr(comment), " #"));

    std::string_view meant;
    for (const std::string_view field : fields) {
      if (!resembles_puzzle(field) ||
          (field.size() <= kLongestRow && fields.size() == 1 && !forced()))
        continue;
      // A long id may come before the puzzle, and a solution before a damaged one.
      if (meant.size() <= kLongestRow ? field.size() > meant.size()
                                      : meant.size() == 81 && all(meant, is_digit))
        meant = field;
    }
    return !meant.empty() && take_field(line, meant);
  }

 private:
  bool rejects_rounded(const Line& line, const std::vector<std::string_view>& fields) {
    const auto rounded = std::find_if(fields.begin(), fields.end(), is_rounded_puzzle);
    if (rounded == fields.end()) return false;
    // A decimal comma splits the number.
    const auto start = static_cast<std::size_t>(rounded->data() - line.text.data());
    const bool is_split = start >= 2 && line.text[start - 1] == ',' && !contains(*rounded, '.');
    const std::size_t lead = is_split ? 2 : 0;
    output().in_list = true;
    output().reject(line.number,
                    rounded_puzzle(line.text.substr(start - lead, rounded->size() + lead)));
    return true;
  }

  /// Emphasis and the end of a sentence are made of characters that are blanks elsewhere.
  bool take_from_sentence(const Line& line, const std::vector<std::string_view>& fields) {
    for (const std::string_view field : fields) {
      if (field.size() <= 81 || field.size() > kClassicCells + kMostEmphasis) continue;
      std::string_view bare = field;
      if (contains(".?!", bare.back()) && is_sentence(line.text)) bare.remove_suffix(1);
      const bool may_be_a_blank = bare.size() == 81 && contains(bare, field.back());
      if (contains("*_", bare[0]) && bare.back() == bare[0]) bare = trim(bare, bare.substr(0, 1));
      if (bare.size() != 81 || !all(bare, is_cell_character)) continue;
      Record record = {read_cells(to_cells(bare), {}), line.number};
      if (may_be_a_blank && !find_clashes(Shape(), record.position.puzzle.givens).empty()) continue;
      take_field(line, bare);
      if (!may_be_a_blank) return true;
      record = output().batch.pop();
      record.warnings.emplace_back(
          "of its 82 characters, the last is taken for the end of the sentence");
      output().batch.add(std::move(record));
      return true;
    }
    return false;
  }

  bool forced() { return !output().options.format.empty(); }

  bool take_field(const Line& line, std::string_view field) {
    const auto start = static_cast<std::size_t>(field.data() - line.text.data());
    const std::string note =
        fmt::format("{} {}", trim(line.text.substr(0, start), kFieldSeparators),
                    trim(line.text.substr(start + field.size()), kFieldSeparators));
    const bool was_in_list = output().in_list;
    take_cells(to_cells(field), line, trim(note));
    // What follows a sentence is more prose, not a bad puzzle.
    if (is_sentence(line.text.substr(0, start))) output().in_list = was_in_list;
    return true;
  }

  bool take_cells(const CellTexts& cells, const Line& line, std::string_view note) {
    output().in_list = true;
    const int side = side_of(cells.size());
    const std::optional<Shape>& box = output().options.box;
    if (side <= Shape::kMaxSize && !is_grid_size(side) && !(box && box->size() == side)) {
      const bool may_lack_zeros = cells.size() >= kFewestAfterZeros && cells.size() < 81 &&
                                  cells[0] != "0" && has(cells, "0") && !has(cells, ".");
      output().reject(
          line.number,
          wrong_cell_count(cells.size()) +
              (may_lack_zeros ? "; it may have lost its leading zeros as a number" : ""));
      return true;
    }
    try {
      output().add({read_cells(cells, output().options), line.number, std::string(note)});
    } catch (const Error& error) {
      output().reject(line.number, side < 9 ? fmt::format("{} ({} cells; a 9×9 has 81)",
                                                          error.what(), cells.size())
                                            : error.what());
    }
    return true;
  }
};

}  // namespace

std::unique_ptr<Parser> make_one_line_parser(Output& output) {
  return std::make_unique<OneLineParser>(output);
}

std::unique_ptr<Parser> make_wrapped_line_parser(Output& output) {
  return make_unwrapping_parser(output, {make_one_line_parser, is_unfinished_line,
                                         may_be_more_cells, 2 * kLongestRow * kLongestRow});
}

}  // namespace ninefold::formats
