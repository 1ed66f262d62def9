#include "formats/documents/json_puzzles.hpp"

#include "formats/characters.hpp"
#include "formats/links/links.hpp"
#include "formats/stream/limits.hpp"
#include "formats/text/symbols.hpp"

namespace ninefold::formats {
namespace {

// Under a key of unknown meaning, a shorter string is more likely an id than a small grid.
constexpr std::size_t kShortestUnnamedPuzzle = 64;
constexpr std::size_t kLongestRowAsText = 100;
/// The likeliest first.
constexpr std::string_view kPuzzleKeys =
    "puzzle quiz quizzes question mission givens sudoku board grid value";

bool is_text(const Json& value, std::size_t shortest) {
  return value.is_string() && value.get_ref<const std::string&>().size() >= shortest;
}

bool is_variant(const Json& value) {
  return value.is_string() && is_variant_text(value.get_ref<const std::string&>());
}

bool is_cell(const Json& value) { return value.is_primitive() && !is_text(value, kFewestCells); }

/// A list of rows, each a list or a string; or one list of all cells.
bool is_grid(const Json& list) {
  if (!list.is_array() || list.size() < 4) return false;
  if (list[0].is_array()) {
    // Flat lists of 81 cells are a puzzle each.
    return !list[0].empty() && is_cell(list[0][0]) && list[0].size() <= Shape::kMaxSize &&
           !(is_text(list[0][0], 4) &&
             list[0].size() == list[0][0].get_ref<const std::string&>().size());
  }
  if (is_text(list[0], 4)) {
    const auto& first = list[0].get_ref<const std::string&>();
    return first.size() < kFewestCells ? count(first, is_cell_character) > 3
                                       : first.size() == list.size();
  }
  return list.size() >= kFewestCells && is_cell(list[0]);
}

Position read_grid(const Json& grid, const ReadOptions& options) {
  if (is_variant(grid)) return {read_variant_text(grid.get_ref<const std::string&>())};
  if (grid.is_string()) return read_cell_text(grid.get_ref<const std::string&>(), options);
  if (!grid.is_array()) return read_cell_text(text_of(grid, "puzzle"), options);
  CellTexts cells;
  const auto add = [&](const Json& cell) {
    const std::string text = text_of(cell, "grid");
    const bool is_float =
        text.size() > 1 && text.back() == '.' && is_digit(text[0]);  // NumPy's `5.`
    cells.emplace_back(plain_field(is_float ? text + "0" : text));
  };
  if (grid[0].is_primitive() && !is_text(grid[0], 4)) {
    for (const Json& cell : grid) add(cell);
    if (side_of(cells.size()) == 0) throw Error(wrong_cell_count(cells.size()));
    return read_cells(cells, options);
  }
  Json rows = Json::array();
  for (const Json& row : grid)
    rows.push_back(row.is_string() && row.get_ref<const std::string&>().size() < kLongestRowAsText
                       ? Json(to_cells(row.get<std::string>()))
                       : row);
  for (const Json* const cell : cells_of(rows, "grid")) add(*cell);
  return read_cells(cells, options);
}

bool holds_cells(const Json& value) {
  if (is_variant(value)) return true;
  if (value.is_number_float()) return value > 1e39;  // a line of digits without its quotes
  if (!is_text(value, kFewestCells)) return is_grid(value);
  const auto& text = value.get_ref<const std::string&>();
  const int length = static_cast<int>(text.size());
  return count(text, is_cell_character) * 5 >= length * 2 &&
         (length > Shape::kMaxSize || side_of(length) != 0);
}

/// A program's own object, with the cells under `key`.
Record read_object(const Json& object, const std::string& key, const ReadOptions& options) {
  for (const auto& [name, value] : object.items())
    if (is_set(value) &&
        (!variant_in_name(name).empty() || (name == "rules" && !value.is_string())))
      throw unknown_rule(name);
  Record record = {read_grid(object[key], options)};
  for (const char* const name : {"title", "author", "source", "player", "level"})
    for (const Json* const holder : {&object, &member(object, "about")})
      if (member(*holder, name).is_string())
        set_about(record.about, name, text_of((*holder)[name], name));
  if (member(object, "rules").is_string())
    set_about(record.about, "rules", text_of(object["rules"], "rules"));
  if (member(object, "note").is_string()) record.note = object["note"];
  for (const auto& [name, value] : object.items()) {
    if (names_solutions(name) && holds_cells(value)) {
      ReadOptions own = options;
      if (!record.position.puzzle.alphabet.empty()) own.alphabet = record.position.puzzle.alphabet;
      try {
        if (!value.is_array() || is_grid(value))
          offer_solution(record, read_grid(value, own).puzzle.givens);
      } catch (const Error& error) {
        record.warnings.push_back(quote(name) + " is not read: " + error.what());
      }
    } else if (name != key && (value.is_string() || value.is_number()) &&
               !has(words("title author source player note status line rules"), name)) {
      record.columns.emplace_back(name, text_of(value, name));
    }
  }
  if (!record.columns.empty() && !record.note.empty())
    record.columns.emplace_back("note", record.note);
  return record;
}

/// None if the object is not itself a puzzle, although it may hold some.
std::optional<Record> read_known(const Json& object, const ReadOptions& options) {
  if (member(object, "format") == "ninefold-game") return read_game(object);
  if (contains(dump(member(object, "kind")) + dump(member(object, "version")), "ipuz.org"))
    return read_ipuz(object, options);
  if (object.contains("cells") && object.contains("regions")) return read_sudokupad_json(object);
  if (object.contains("givenDigits") || object.contains("givenConstraints"))
    return read_sudokucoach(object);
  const Json& grid = member(object, "grid");
  if (grid.is_array() && !grid.empty() && grid[0].is_array() && !grid[0].empty() &&
      grid[0][0].is_object())
    return read_fpuzzles(object);
  for (const std::string_view wanted : words(kPuzzleKeys))
    for (const auto& [key, value] : object.items())
      if (lower_case(key) == wanted && holds_cells(value)) return read_object(object, key, options);
  if (object.contains("puzzle") && object["puzzle"].is_primitive() && object.size() > 1 &&
      object.contains("status"))
    throw Error("this result has no puzzle");
  return std::nullopt;
}

}  // namespace

bool add_puzzles_in(Json value, std::uint64_t line, Output& output) {
  if (value.is_binary()) return add_puzzles_in(unpack_item(value), line, output);
  try {
    std::optional<Record> record;
    if (value.is_object()) record = read_known(value, output.options);
    if (holds_cells(value)) record = {read_grid(value, output.options)};
    if (record) {
      record->line = line;
      output.add(std::move(*record));
      return true;
    }
  } catch (const Error& error) {
    output.reject(line, error.what());
    return true;
  }
  if (value.is_primitive()) return false;
  bool found = false;
  std::size_t passed_over = 0;
  for (const auto& [key, item] : value.items()) {
    if (value.is_object() &&
        (lower_case(key).starts_with("solution") || lower_case(key).starts_with("answer") ||
         (item.is_string() && !is_text(item, kShortestUnnamedPuzzle))))
      continue;
    // Moved, so that the records take the place of the items in memory.
    const bool is_puzzle = add_puzzles_in(std::move(item), line, output);
    found |= is_puzzle;
    passed_over += is_puzzle ? 0 : 1;
  }
  for (; found && value.is_array() && passed_over > 0; --passed_over)
    output.reject(line, "an item of this list is not a puzzle");
  return found;
}

}  // namespace ninefold::formats
