// ipuz, the open format for puzzles of many kinds.
#include <fmt/core.h>

#include <array>
#include <set>

#include "formats/characters.hpp"
#include "formats/documents/fields.hpp"
#include "formats/documents/json_values.hpp"
#include "formats/layouts.hpp"
#include "formats/markup.hpp"
#include "formats/text/symbols.hpp"
#include "formats/variants/documents.hpp"
#include "grid/puzzle.hpp"

namespace ninefold::formats {
namespace {

/// Each text's key in ipuz, and its key in Record::about.
constexpr auto kFields = std::to_array<std::pair<const char*, const char*>>({
    {"title", "title"},
    {"author", "author"},
    {"publisher", "source"},
    {"notes", "comment"},
    {"difficulty", "level"},
    {"url", "url"},
});

bool is_html(std::string_view field) { return field != "url"; }

CellTexts read_rows(const Json& ipuz, const char* key) {
  const bool has_zero = contains(text_of(member(ipuz, "charset"), "charset"), '0');
  const std::string empty = text_of(member(ipuz, "empty"), "empty");
  CellTexts cells;
  for (const Json* cell : cells_of(member(ipuz, key), key)) {
    if (cell->is_null() && std::string_view(key) == "puzzle")
      throw unknown_rule("cells left out (null)");
    if (cell->is_object()) {
      const Json& given = member(*cell, "given");
      cell = &member(*cell, given.is_null() || given == true ? "value"
                            : given == false                 ? ""
                                                             : "given");
    }
    const std::string text = text_of(*cell, key);
    const bool is_empty =
        text == empty || (has_zero && empty.empty() && cell->is_number() && *cell == 0);
    cells.emplace_back(is_empty ? "." : plain_field(text));
  }
  return cells;
}

/// The alphabet of a wordoku without `charset`: its letters, if they are all there.
std::string letters_in(const CellTexts& cells) {
  std::set<char> letters;
  for (const std::string& cell : cells)
    if (cell.size() == 1 && is_letter(cell[0])) letters.insert(to_upper(cell[0]));
  if (static_cast<int>(letters.size()) != side_of(cells.size())) return "";
  return {letters.begin(), letters.end()};
}

Json write_rows(const Grid& grid, const Puzzle& puzzle, const Json& empty) {
  Json rows = Json::array();
  for (std::size_t cell = 0; cell < grid.size(); ++cell) {
    if (cell % puzzle.shape.size() == 0) rows.push_back(Json::array());
    const std::string symbol = grid[cell] == 0 ? "" : symbol_of(grid[cell], puzzle);
    rows.back().push_back(symbol.empty()          ? empty
                          : to_number(symbol) > 0 ? Json(*to_number(symbol))
                                                  : Json(symbol));
  }
  return rows;
}

/// Ipuz knows only the usual boxes. Its places are columns and rows, from 1.
Json boxes_as_zones(Shape shape) {
  if (shape.size() > Rule::kMaxSize)
    throw Error(
        fmt::format("above {0}×{0}, ipuz holds only the usual boxes, and this grid is cut "
                    "into {1}×{2}",
                    Rule::kMaxSize, shape.box_rows(), shape.box_columns()));
  const Geometry geometry(shape);
  Json zones = Json::array();
  for (const Cell cell : geometry.cells())
    zones[geometry.box(cell)]["cells"].push_back(
        {geometry.column(cell) + 1, geometry.row(cell) + 1});
  return zones;
}

}  // namespace

Record read_ipuz(const Json& ipuz, const ReadOptions& options) {
  const bool is_boxless = is_boxless_ipuz(ipuz);
  const CellTexts cells = read_rows(ipuz, "puzzle");
  ReadOptions own = options;
  if (is_boxless) own.box = Shape::without_boxes(side_of(cells.size()));
  if (const std::string charset = text_of(member(ipuz, "charset"), "charset"); !charset.empty()) {
    own.alphabet = expand_alphabet(charset);
  } else if (own.alphabet.empty() && cells.size() > 81 &&
             all(cells, [](std::string_view cell) { return cell == "." || to_number(cell); })) {
    own.alphabet = "numbers";
  }
  if (own.alphabet.empty() && cells.size() <= 81) own.alphabet = letters_in(cells);
  Record record = {read_cells(cells, own)};
  if (!record.position.givens_known) throw Error("`puzzle` must hold one symbol in each cell");
  if (!record.position.puzzle.alphabet.empty()) own.alphabet = record.position.puzzle.alphabet;
  read_ipuz_rules(ipuz, record);
  note_named_rules(ipuz, "boxes zones cages cageborder", record);
  const auto optional_grid = [&](const char* key) {
    try {
      if (!is_set(member(ipuz, key))) return Grid();
      Grid grid = read_cells(read_rows(ipuz, key), own).puzzle.givens;
      if (grid.size() != cells.size()) throw Error("its size is not the puzzle's");
      return grid;
    } catch (const Error& error) {
      record.warnings.push_back(fmt::format("`{}` is not read: {}", key, error.what()));
      return Grid();
    }
  };
  record.position.entries = optional_grid("saved");
  offer_solution(record, optional_grid("solution"));
  for (const auto& [name, key] : kFields)
    if (member(ipuz, name).is_string())
      set_about(
          record.about, key,
          is_html(name) ? html_to_text(text_of(ipuz[name], name)) : text_of(ipuz[name], name));
  require_givens_kept(record.position);
  return settled(std::move(record));
}

std::string write_ipuz(const Record& record) {
  const Puzzle& puzzle = record.position.puzzle;
  Json ipuz = {{"version", "http://ipuz.org/v2"}, {"kind", {"http://ipuz.org/sudoku#1"}}};
  for (const auto& [name, key] : kFields)
    if (record.about.contains(key))
      ipuz[name] = is_html(name) ? escaped_markup(about(record, key)) : about(record, key);
  ipuz["boxes"] = puzzle.shape == Shape::of_size(puzzle.shape.size());
  if (ipuz["boxes"] == false) ipuz["zones"] = boxes_as_zones(puzzle.shape);
  if (!puzzle.alphabet.empty() && puzzle.alphabet != Puzzle().alphabet)
    ipuz["charset"] = puzzle.alphabet;
  const Json empty = contains(puzzle.alphabet, '0') ? Json(".") : Json(0);
  if (empty != 0) ipuz["empty"] = empty;
  ipuz["puzzle"] = write_rows(puzzle.givens, puzzle, empty);
  if (!record.solution.empty()) ipuz["solution"] = write_rows(record.solution, puzzle, empty);
  return dump(ipuz) + '\n';
}

}  // namespace ninefold::formats
