// A whole puzzle on one line: as a field among others, or spread out by separators.
// A line of just 16 or 36 cells could also be a row of a larger grid; block.cpp settles those.
#include <fmt/core.h>

#include "formats/characters.hpp"
#include "formats/format.hpp"
#include "formats/row.hpp"
#include "grid/geometry.hpp"

namespace ninefold::formats {
namespace {

constexpr std::string_view kFieldSeparators = " \t,;#:|=\"'[](){}";
constexpr std::size_t kLongestRow = Shape::kMaxSize;
// A line with fewer separate cells than an 8×8 is taken for a row, even of too large a grid.
constexpr std::size_t kFewestSpreadCells = 64;

/// Whether a field was meant as a puzzle, although it may have a slip in it.
bool resembles_puzzle(std::string_view field) {
  const int length = static_cast<int>(field.size());
  if (length < 16) return false;
  if (count(field, is_cell_character) * 4 >= length * 3) return true;
  const bool symbols = all(field, [](char c) { return is_letter(c) || is_cell_character(c); });
  return symbols && length >= 64 && !(any(field, is_upper) && any(field, is_lower));
}

/// 81 characters with spaces for blanks, rather than a padded row of candidate lists.
bool has_space_blanks(std::string_view line) {
  return line.size() == 81 &&
         all(line, [](char c) { return c == ' ' || (is_digit(c) && c != '0'); }) &&
         !(words(line).size() == 9 && all(words(line), is_ascending));
}

/// The cells of a line such as `0 0 3 0 2 ...` or `.3...1...|..6....5.|...`.
CellTexts spread_cells(std::string_view line) {
  const std::vector<std::string_view> pieces = words(line, kFieldSeparators);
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

class OneLineFormat : public Format {
 public:
  using Format::Format;

  bool take(const Line& line) override {
    if (is_rule(line.text)) return false;
    const std::vector<std::string_view> fields = words(line.text, kFieldSeparators);
    for (const std::string_view field : fields)
      if (field.size() == 81 && all(field, is_cell_character)) return take_field(line, field);

    if (has_space_blanks(line.text)) {
      std::string cells(line.text);
      std::replace(cells.begin(), cells.end(), ' ', '.');
      return take_cells(to_cells(cells), line, {});
    }
    const std::size_t comment = std::min(line.text.find(" #"), line.text.size());
    const CellTexts spread = spread_cells(line.text.substr(0, comment));
    if (spread.size() >= kFewestSpreadCells)
      return take_cells(spread, line, trim(line.text.substr(comment), " #"));

    for (const std::string_view field : fields)
      if (resembles_puzzle(field) && (field.size() > kLongestRow || fields.size() > 1 || forced()))
        return take_field(line, field);
    for (const std::string_view field : fields) {
      if (!is_scientific(field)) continue;
      output().reject(line.number, fmt::format("{} is a puzzle that a spreadsheet rounded to a "
                                               "number; store that column as text",
                                               quote(field)));
      return true;
    }
    return false;
  }

 private:
  static bool is_scientific(std::string_view field) {
    const std::size_t e = std::min(field.find("E+"), field.find("e+"));
    return e != std::string_view::npos && e > 0 && is_digit(field[e - 1]) &&
           to_number(field.substr(e + 2)) >= 40;
  }

  bool forced() { return !output().options.format.empty(); }

  bool take_field(const Line& line, std::string_view field) {
    const auto start = static_cast<std::size_t>(field.data() - line.text.data());
    const std::string note =
        fmt::format("{} {}", trim(line.text.substr(0, start), kFieldSeparators),
                    trim(line.text.substr(start + field.size()), kFieldSeparators));
    return take_cells(to_cells(field), line, trim(note));
  }

  bool take_cells(const CellTexts& cells, const Line& line, std::string_view note) {
    output().in_list = true;
    const int side = side_of(cells.size());
    if (side <= Shape::kMaxSize && !is_grid_size(side)) {
      output().reject(line.number, wrong_cell_count(cells.size()));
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

std::unique_ptr<Format> make_one_line_format(Output& output) {
  return std::make_unique<OneLineFormat>(output);
}

}  // namespace ninefold::formats
