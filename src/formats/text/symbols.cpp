#include "formats/text/symbols.hpp"

#include <fmt/format.h>

#include <cmath>
#include <set>

#include "formats/characters.hpp"
#include "formats/stream/limits.hpp"
#include "formats/text/pencil_marks.hpp"
#include "grid/geometry.hpp"
#include "grid/words.hpp"
#include "rules/candidates.hpp"

namespace ninefold::formats {
namespace {

bool is_blank_cell(std::string_view cell) {
  return cell == "-1" || (!cell.empty() && all(cell, is_blank));
}

bool holds_numbers(const CellTexts& cells) {
  return any(cells,
             [](std::string_view cell) { return cell.size() == 2 && all(cell, is_digit); }) &&
         all(cells, [](std::string_view cell) { return cell.size() <= 3; });
}

bool zero_repeats_in_a_row(const CellTexts& cells, int size) {
  for (auto row = cells.begin(); row != cells.end(); row += size)
    if (std::count(row, row + size, "0") > 1) return true;
  return false;
}

/// Chooses between 1-G, 0-F and A-P, or their like for another size above 9.
std::string detect_alphabet(const CellTexts& cells, int size) {
  std::string seen;
  bool blanks = false;
  for (const std::string& cell : cells) {
    if (is_blank_cell(cell)) {
      blanks = true;
      continue;
    }
    for (const char c : cell) seen += to_upper(c);
  }
  const bool digits = any(seen, [](char c) { return is_digit(c) && c != '0'; });
  if (size < (digits ? 33 : 24)) blanks |= std::erase(seen, 'X') != 0;

  std::string from_zero(kSymbolOrder.substr(0, size));
  std::string from_one(kSymbolOrder.substr(1, size));
  if (size == Shape::kMaxSize) return any(seen, is_letter) ? from_zero : "";
  if (!digits && size <= 26 &&
      any(seen, [&](char c) { return is_letter(c) && !contains(from_one, c); }))
    return std::string(kSymbolOrder.substr(10, size));
  if (contains(seen, from_one.back()) || zero_repeats_in_a_row(cells, size)) return from_one;
  if (contains(seen, '0') && (blanks || std::count(seen.begin(), seen.end(), '0') == size))
    return from_zero;
  // Only for 16×16 are several alphabets in common use.
  if (size != 16 || seen.empty()) return from_one;
  throw Error("the symbols fit more than one alphabet: give --alphabet 1-G, 0-F, A-P or numbers");
}

/// Some programs count the digits from 0, and have another sign for a blank.
void require_one_blank(const CellTexts& cells, int size) {
  if (has(cells, "0") && any(cells, is_blank_cell) && !has(cells, std::to_string(size)) &&
      !zero_repeats_in_a_row(cells, size))
    throw Error(fmt::format(
        "the grid has both 0 and empty cells, such as null or a dot, and no {}, so its digits may "
        "run from 0; {}",
        size,
        size <= 9 ? fmt::format("give --alphabet 0-{} or 1-{}", size - 1, size)
                  : "add 1 to each, or give --alphabet numbers if 0 is a blank"));
}

/// The alphabet of a word Sudoku, if all its letters occur and no digit does.
std::optional<std::string> letters_of_word(const CellTexts& cells) {
  std::set<char> letters;
  for (const std::string& cell : cells) {
    if (cell.size() != 1 || (is_digit(cell[0]) && cell != "0")) return std::nullopt;
    if (is_letter(cell[0])) letters.insert(cell[0]);
  }
  if (std::ssize(letters) != side_of(cells.size()) ||
      !(all(letters, is_upper) || all(letters, is_lower)))
    return std::nullopt;
  return std::string(letters.begin(), letters.end());
}

/// Grids that overlap are drawn as one large one, with blanks for the gaps between them.
void require_one_grid(const Puzzle& puzzle) {
  const int size = puzzle.shape.size();
  if (size > 9 && all(puzzle.givens, [](int value) { return value <= 9; }) &&
      !find_clashes(puzzle.shape, puzzle.givens).empty())
    throw Error(fmt::format(
        "this {0}×{0} has no digit above 9, and repeats them; if it is a samurai or other 9×9s "
        "that overlap, those cannot be read",
        size));
}

std::string choose_alphabet(const CellTexts& cells, int size, const std::string& wanted) {
  if (wanted == "numbers") return "";
  if (!wanted.empty()) {
    if (static_cast<int>(wanted.size()) == size) return wanted;
    throw Error(
        fmt::format("the alphabet has {0} symbols, but this grid is {1}×{1}", wanted.size(), size));
  }
  if (size <= 9 || holds_numbers(cells)) {
    require_one_blank(cells, size);
    if (size > 9) return "";
    return size == 9 ? letters_of_word(cells).value_or("123456789")
                     : std::string(kSymbolOrder.substr(1, size));
  }
  std::string alphabet = detect_alphabet(cells, size);
  const auto has_lower_symbol = [&](std::string_view cell) {
    return any(cell, [&](char c) { return is_lower(c) && contains(alphabet, to_upper(c)); });
  };
  if (any(cells, has_lower_symbol))
    std::transform(alphabet.begin(), alphabet.end(), alphabet.begin(), to_lower);
  return alphabet;
}

/// 0 for a blank; none for a text that is neither.
std::optional<int> value_of_cell(std::string_view cell, const Puzzle& puzzle) {
  const std::string& alphabet = puzzle.alphabet;
  if (alphabet.empty()) {
    const std::optional<int> number = to_number(cell);
    if (number >= 0 && number <= puzzle.shape.size()) return number;
  } else if (cell.size() == 1) {
    const std::size_t index =
        std::min(alphabet.find(to_upper(cell[0])), alphabet.find(to_lower(cell[0])));
    if (index != std::string::npos) return static_cast<int>(index) + 1;
  }
  if (is_blank_cell(cell) || cell == "0" || cell == "x" || cell == "X") return 0;
  return std::nullopt;
}

CellError unknown_symbol(const CellTexts& cells, Cell cell, const Puzzle& puzzle) {
  const int size = puzzle.shape.size();
  return {cell.index,
          fmt::format("{0} holds {1}, but a {2}×{2} grid takes {3} or a blank",
                      Geometry(puzzle.shape).name(cell), quote(cells[cell.index]), size,
                      puzzle.alphabet.empty() ? fmt::format("1 to {}", size) : puzzle.alphabet)};
}

}  // namespace

std::string expand_alphabet(std::string_view spelling) {
  if (spelling == "numbers") return std::string(spelling);
  const auto wrong = [&](std::string_view cause) {
    return Error(fmt::format("the alphabet {} {}", quote(spelling), cause));
  };
  std::string alphabet;
  std::string used;
  for (std::size_t at = 0; at < spelling.size(); ++at) {
    const bool range = at + 2 < spelling.size() && spelling[at + 1] == '-';
    const std::size_t first = kSymbolOrder.find(to_upper(spelling[at]));
    const bool lower = is_lower(spelling[at += range ? 2 : 0]);
    const std::size_t last = kSymbolOrder.find(to_upper(spelling[at]));
    if (first > last || last == std::string_view::npos)
      throw wrong("must be made of digits, letters and ranges such as 0-F");
    for (const char symbol : kSymbolOrder.substr(first, last - first + 1)) {
      if (contains(used, symbol)) throw wrong(fmt::format("has {} twice", symbol));
      used += symbol;
      alphabet += lower ? to_lower(symbol) : symbol;
    }
  }
  return alphabet;
}

CellTexts to_cells(std::string_view characters) {
  CellTexts cells;
  for (const char c : characters) cells.emplace_back(1, c);
  return cells;
}

int side_of(std::size_t cell_count) {
  const auto side = static_cast<std::size_t>(std::lround(std::sqrt(cell_count)));
  return side * side == cell_count ? static_cast<int>(side) : 0;
}

std::string wrong_cell_count(std::size_t cell_count) {
  const int nearest = static_cast<int>(std::lround(std::sqrt(cell_count)));
  const int meant = nearest > 10 && is_grid_size(nearest) ? nearest : 9;
  const bool is_cut = cell_count > 20 && cell_count <= 70;
  // Five grids have so many cells, with their shared boxes written twice or once.
  if (cell_count == 5 * kClassicCells || cell_count == 5 * kClassicCells - 4 * 9)
    return fmt::format(
        "the line has {} cells, as a samurai does; grids that overlap cannot be read", cell_count);
  return fmt::format("the line has {0}, but a {1}×{1} puzzle has {2}{3}",
                     counted(cell_count, "cell"), meant, meant * meant,
                     is_cut ? ": it is cut short" : "");
}

bool is_rounded_puzzle(std::string_view field) {
  const std::size_t e = field.find_first_of("Ee");
  if (e == 0 || e > 20 ||
      !all(field.substr(0, e), [](char c) { return is_digit(c) || contains(".,", c); }))
    return false;
  const std::string_view exponent = field.substr(e + 1);
  const bool has_sign = exponent.starts_with('+');
  const int power = to_number(exponent.substr(has_sign ? 1 : 0)).value_or(0);
  // Without a sign or a point it could as well be a hexadecimal id.
  return power >= 40 && power <= 81 && (has_sign || contains(field, '.'));
}

std::string rounded_puzzle(std::string_view field) {
  return quote(field) +
         " is a puzzle that a spreadsheet rounded to a number; store that column as text";
}

std::string_view plain_field(std::string_view field) {
  field = trim(field);
  for (const std::string_view missing : {"", "NaN", "nan", "NA", "N/A", "n/a", "#N/A", "<NA>",
                                         "null", "NULL", "None", "nil", "undefined"})
    if (field == missing) return ".";
  const std::size_t point = field.find('.');
  if (point == std::string_view::npos || !to_number(field.substr(0, point))) return field;
  const std::string_view fraction = field.substr(point + 1);
  return fraction == "0" || fraction == "00" ? field.substr(0, point) : field;
}

Shape shape_for(int size, const ReadOptions& options) {
  if (!options.box) return Shape::of_size(size);
  if (options.box->size() == size) return *options.box;
  throw Error(fmt::format("boxes of {0}×{1} do not fit this {2}×{2} grid", options.box->box_rows(),
                          options.box->box_columns(), size));
}

Position read_cells(const CellTexts& cells, const ReadOptions& options) {
  Puzzle puzzle = Puzzle::blank(shape_for(side_of(cells.size()), options));
  if (holds_pencil_marks(cells)) {
    const CellTexts bare = without_markup(cells);
    puzzle.alphabet = choose_alphabet(bare, puzzle.shape.size(), options.alphabet);
    return read_pencil_marks(cells, std::move(puzzle));
  }
  puzzle.alphabet = choose_alphabet(cells, puzzle.shape.size(), options.alphabet);
  for (const Cell cell : Geometry(puzzle.shape).cells()) {
    const std::optional<int> value = value_of_cell(cells[cell.index], puzzle);
    if (!value) throw unknown_symbol(cells, cell, puzzle);
    puzzle.givens[cell.index] = *value;
  }
  if (options.alphabet.empty()) require_one_grid(puzzle);
  return {.puzzle = std::move(puzzle)};
}

CellTexts split_cells(std::string_view text) {
  if (is_rounded_puzzle(trim(text))) throw Error(rounded_puzzle(trim(text)));
  if (text.size() > kLongestLine) throw Error("the puzzle is longer than any grid");
  const std::string plain = to_plain_punctuation(text);
  const std::vector<std::string_view> pieces = words(plain, " \t\r\n,;|");
  CellTexts cells(pieces.begin(), pieces.end());
  if (side_of(cells.size()) < 4 ||
      (cells.size() <= Shape::kMaxSize && cells[0].size() == cells.size()))
    cells = to_cells(fmt::format("{}", fmt::join(pieces, "")));
  if (cells.size() != 81 && plain.size() == 81) {
    cells = to_cells(plain);
    std::replace(cells.begin(), cells.end(), std::string(" "), std::string("."));
  }
  if (side_of(cells.size()) < 4) throw Error(wrong_cell_count(cells.size()));
  return cells;
}

Position read_cell_text(std::string_view text, const ReadOptions& options) {
  return read_cells(split_cells(text), options);
}

std::optional<std::string> detected_alphabet(const CellTexts& cells) {
  try {
    return choose_alphabet(cells, side_of(cells.size()), "");
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace ninefold::formats
