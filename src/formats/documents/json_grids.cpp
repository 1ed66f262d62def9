#include "formats/documents/json_grids.hpp"

#include "formats/block/small_puzzles.hpp"
#include "formats/characters.hpp"
#include "formats/documents/packed_values.hpp"
#include "formats/stream/limits.hpp"
#include "formats/stream/plain_line.hpp"
#include "formats/text/tags.hpp"
#include "formats/variants/variants.hpp"

namespace ninefold::formats {
namespace {

constexpr std::size_t kLongestRowAsText = 100;

const std::string& string_in(const Json& value) { return value.get_ref<const std::string&>(); }

bool is_cell(const Json& value) {
  return value.is_primitive() && !value.is_boolean() && !value.is_binary() &&
         !is_text(value, kFewestCells);
}

/// Whether texts that are as long as their list are a large grid's rows, and not 16 4×4s, 36 6×6s
/// or 81 9×9s.
bool are_long_rows(const Json& list) {
  const int side = side_of(list.size());
  return list.size() <= Shape::kMaxSize && !all(list, [&](const Json& row) {
           return row.is_string() && has_only_small_clues(to_cells(string_in(row)), side);
         });
}

/// A list of rows, each a list or a string; or one list of all cells.
bool is_grid(const Json& list) {
  if (!list.is_array() || list.size() < 4) return false;
  if (list[0].is_array()) {
    // Flat lists of 81 cells are a puzzle each.
    return !list[0].empty() && is_cell(list[0][0]) && list[0].size() <= Shape::kMaxSize &&
           !(is_text(list[0][0], 4) && list[0].size() == string_in(list[0][0]).size());
  }
  if (is_text(list[0], 4)) {
    const std::string& first = string_in(list[0]);
    return first.size() < kFewestCells ? count(first, is_cell_character) > 3
                                       : first.size() == list.size() && are_long_rows(list);
  }
  return list.size() >= kFewestCells && is_cell(list[0]);
}

}  // namespace

bool is_text(const Json& value, std::size_t shortest) {
  return value.is_string() && string_in(value).size() >= shortest;
}

bool is_prose_text(const Json& value) {
  constexpr int kFewestWords = 3;
  if (!value.is_string() || !contains(string_in(value), ' ') || is_iss(string_in(value)))
    return false;
  return count(words(string_in(value), " \n.,:;!?"), [](std::string_view word) {
           return word.size() > 1 && word.size() < kFewestCells && all(word, is_letter) &&
                  is_lower(word.back()) && !contains(word, "xx");
         }) >= kFewestWords;
}

std::optional<Grid9> plain_grid_in(const Json& value) {
  Grid9 grid;
  if (is_packed_grid(value)) {
    std::copy_n(value.get_binary().begin(), grid.size(), grid.begin());
    return grid;
  }
  if (!value.is_string()) return std::nullopt;
  const std::string& text = string_in(value);
  // Beside dots, a 0 may be a digit.
  const bool is_plain = text.size() == grid.size() && read_plain_line(text.data(), grid) &&
                        !(contains(text, '0') && contains(text, '.'));
  return is_plain ? std::optional(grid) : std::nullopt;
}

bool holds_cells(const Json& value) {
  if (plain_grid_in(value)) return true;
  if (value.is_number_float()) return value > 1e39;  // a line of digits without its quotes
  if (!value.is_string()) return is_grid(value);
  const std::string& text = string_in(value);
  if (is_variant_text(text)) return true;
  const int length = static_cast<int>(text.size());
  if (length < kFewestCells || is_prose_text(value) || contains(text, "://")) return false;
  return contains(text, " alphabet=") || contains(text, " box=") ||
         (count(text, is_cell_character) * 5 >= length * 2 &&
          (length > Shape::kMaxSize || side_of(length) != 0));
}

bool holds_square(const Json& value) {
  if (!holds_cells(value)) return false;
  return !value.is_array() || !value[0].is_array() ||
         (value[0].size() >= 4 && std::abs(std::ssize(value) - std::ssize(value[0])) <= 1);
}

CellTexts cells_in_grid(const Json& grid) {
  if (is_packed_grid(grid)) return cells_in_grid(with_plain_grids(grid));
  if (!grid.is_array()) return split_cells(text_of(grid, "puzzle"));
  CellTexts cells;
  const auto add = [&](const Json& cell) {
    if (cell.is_number_integer() && cell >= 0 && cell <= 9) {
      cells.emplace_back(1, static_cast<char>('0' + cell.get<int>()));
      return;
    }
    const std::string text = text_of(cell, "grid");
    const bool is_float =
        text.size() > 1 && text.back() == '.' && is_digit(text[0]);  // NumPy's `5.`
    cells.emplace_back(plain_field(is_float ? text + "0" : text));
  };
  if (!grid.empty() && grid[0].is_primitive() && !is_text(grid[0], 4)) {
    for (const Json& cell : grid) add(cell);
    if (side_of(cells.size()) == 0) throw Error(wrong_cell_count(cells.size()));
    return cells;
  }
  const bool has_texts = any(grid, [](const Json& row) { return row.is_string(); });
  Json rows = Json::array();
  for (const Json& row : grid)
    if (has_texts)
      rows.push_back(row.is_string() && string_in(row).size() < kLongestRowAsText
                         ? Json(to_cells(string_in(row)))
                         : row);
  for (const Json* const cell : cells_of(has_texts ? rows : grid, "grid")) add(*cell);
  return cells;
}

Position read_grid(const Json& grid, const ReadOptions& options) {
  if (const auto plain = plain_grid_in(grid);
      plain && !options.box && (options.alphabet.empty() || options.alphabet == "123456789"))
    return {{.shape = {}, .givens = {plain->begin(), plain->end()}}};
  return grid.is_string() ? read_line_text(string_in(grid), options)
                          : read_cells(cells_in_grid(grid), options);
}

}  // namespace ninefold::formats
