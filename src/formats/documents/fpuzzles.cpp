// f-puzzles' JSON, which SudokuPad also takes.
#include <fmt/format.h>

#include "formats/characters.hpp"
#include "formats/documents/fields.hpp"
#include "formats/documents/json_values.hpp"
#include "formats/layouts.hpp"
#include "formats/links/links.hpp"
#include "formats/links/lz_string.hpp"
#include "formats/text/symbols.hpp"
#include "formats/variants/documents.hpp"
#include "grid/puzzle.hpp"
#include "rules/kind.hpp"

namespace ninefold::formats {
namespace {

constexpr std::string_view kCellKeys =
    "parity value given region centerPencilMarks cornerPencilMarks givenPencilMarks candidates c "
    "cArray "
    "highlight highlightArray";

/// A cell without a `region` is in its usual box, or in its row where the size has no boxes.
void read_regions(const std::vector<const Json*>& cells, Puzzle& puzzle) {
  const Geometry usual(puzzle.shape);
  std::vector<std::string> labels;
  for (const Cell cell : usual.cells()) {
    const Json& object = *cells[cell.index];
    labels.push_back(object.contains("region") ? text_of(object["region"], "region")
                                               : std::to_string(usual.box(cell)));
  }
  set_regions(puzzle, labels);
}

std::string payload(const Record& record) {
  const Position& position = record.position;
  const Puzzle& puzzle = position.puzzle;
  const Geometry geometry(puzzle.shape);
  const Grid filled = filled_cells(position);
  Record played = record;
  played.position.puzzle.candidates.clear();
  const CandidateGrid centre = centre_marks_to_write(played);
  const std::vector<int> regions = rules::regions_of(puzzle);
  Json grid = Json::array();
  for (const Cell cell : geometry.cells()) {
    const int i = cell.index;
    Json object = Json::object();
    if (filled[i] != 0) object["value"] = filled[i];
    if (puzzle.givens[i] != 0) object["given"] = true;
    if (centre[i] != 0) object["centerPencilMarks"] = values_in(centre[i]);
    if (!record.play.corner.empty() && record.play.corner[i] != 0)
      object["cornerPencilMarks"] = values_in(record.play.corner[i]);
    // An empty list of marks would allow every digit.
    const std::uint64_t own =
        puzzle.givens[i] == 0 ? geometry.all_digits() : std::uint64_t{1} << (puzzle.givens[i] - 1);
    if (!puzzle.candidates.empty() && (puzzle.candidates[i] & own) == 0)
      throw Error(fmt::format("{} is left no digit, and f-puzzles has no room for that",
                              geometry.name(cell)));
    if (!puzzle.candidates.empty() && puzzle.givens[i] == 0 &&
        puzzle.candidates[i] != geometry.all_digits())
      object["givenPencilMarks"] = values_in(puzzle.candidates[i]);
    if (puzzle.shape != blank_of_size(geometry.size()).shape || regions[i] != geometry.box(cell))
      object["region"] = regions[i] < 0 ? Json() : Json(regions[i]);
    grid[geometry.row(cell)].push_back(std::move(object));
  }
  Json json = {{"size", geometry.size()}};
  for (const char* const key : {"title", "author"})
    if (record.about.contains(key)) json[key] = about(record, key);
  json["grid"] = std::move(grid);
  write_fpuzzles_rules(puzzle, json);
  if (record.about.contains("rules")) {
    json["ruleset"] = record.about.at("rules");
  } else if (!puzzle.is_classic()) {
    // The words must be true of what is drawn there, such as a thermometer in place of a sign.
    const Puzzle drawn = read_fpuzzles(json).position.puzzle;
    json["ruleset"] = rules::rules_in_words(drawn);
  }
  if (!record.solution.empty()) json["solution"] = record.solution;
  return lz_compress(dump(json));
}

/// Early versions of f-puzzles kept this rule in the cell.
Rule::Kind parity_of(const Json& value) {
  const std::string name = lower_case(text_of(value, "parity"));
  if (name != "odd" && name != "even") throw Error("`parity` must be Odd or Even");
  return name == "odd" ? Rule::Kind::odd : Rule::Kind::even;
}

}  // namespace

void take_setting(Record& record, const std::string& key, const Json& value) {
  std::vector<std::string> items;
  for (const Json& item : value)
    items.push_back(item.is_string() ? item.get<std::string>() : item.dump());
  if (key == "solution" && !items.empty()) {
    if (value.is_string()) {
      const std::string text = items[0];
      const std::vector<std::string_view> parts = split(text, ",");
      items = parts.size() > 1 ? CellTexts(parts.begin(), parts.end()) : to_cells(text);
    }
    Grid solution;
    for (const std::string& item : items) {
      const int number = to_number(trim(item)).value_or(0);
      solution.push_back(number > 0 && number <= record.position.puzzle.shape.size() ? number : 0);
    }
    offer_solution(record, std::move(solution));
  } else if (is_among(key, "title author rules source")) {
    set_about(record.about, key, fmt::to_string(fmt::join(items, " ")));
  } else if (key == "norowcol" && is_set(value) && value != "false") {
    throw UnknownRule("with `norowcol`, rows and columns may repeat digits, which is not Sudoku");
  } else if (has(undrawn_rules(), rule_id(key)) && (value == true || value == "true")) {
    take_global_rule(rule_id(key), record.position.puzzle);
  } else if (!key.starts_with("msg") && !key.starts_with("bg")) {
    // Any other text is harmless, but a switch or a list may be a rule.
    Leftovers leftovers;
    add_leftovers(key, value == "true" ? Json(true) : value, leftovers);
    for (Leftover& leftover : leftovers)
      if (leftover.counts != Leftover::Counts::if_several)
        record.unread.push_back(std::move(leftover.sentence));
  }
}

void take_global_rule(const std::string& name, Puzzle& puzzle) {
  if (!has(undrawn_rules(), name)) throw unknown_rule(name);
  if (name == "disjoint") return add_disjoint_by_regions(puzzle);
  add_undrawn_rule(puzzle, name);
}

void take_caged_settings(Record& record, const Json& cages) {
  for (const Json& cage : cages) {
    const std::string text = text_of(member(cage, "value"), "value");
    const std::size_t colon = text.find(':');
    if (colon != std::string::npos) {
      take_setting(record, text.substr(0, colon), trim(std::string_view(text).substr(colon + 1)));
    } else if (!is_set(member(cage, "cells")) && any(text, is_letter)) {
      take_setting(record, text, true);
    }
  }
}

Record read_fpuzzles(const Json& puzzle) {
  const std::vector<const Json*> cells = cells_of(member(puzzle, "grid"), "grid");
  const int size = static_cast<int>(puzzle["grid"].size());
  if (puzzle.contains("size")) number_of(puzzle["size"], "size", size, size);
  Record record = {.position = {.puzzle = blank_of_size(size), .entries = Grid(cells.size())}};
  read_regions(cells, record.position.puzzle);
  const Shape shape = record.position.puzzle.shape;
  read_fpuzzles_rules(puzzle, record);
  read_fpuzzles_drawings(puzzle, record);
  CandidateGrid allowed;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const Json& cell = *cells[i];
    if (!cell.is_object()) throw Error("`grid` must hold an object for each cell");
    note_unknown_keys(cell, kCellKeys, "a cell", record);
    if (is_set(member(cell, "parity")))
      record.position.puzzle.rules.push_back({parity_of(cell["parity"]), {static_cast<int>(i)}});
    const auto marks = [&](const char* key) { return digits_of(member(cell, key), key, shape); };
    Grid& grid =
        is_set(member(cell, "given")) ? record.position.puzzle.givens : record.position.entries;
    if (is_set(member(cell, "value"))) grid[i] = number_of(cell["value"], "value", 0, size);
    record.play.centre.push_back(marks("centerPencilMarks"));
    record.play.corner.push_back(marks("cornerPencilMarks"));
    allowed.push_back(marks("givenPencilMarks"));
    if (record.warnings.empty() && is_set(member(cell, "highlight")))
      record.warnings.emplace_back("the colours that a player gave to cells are not read");
  }
  if (!is_unused(allowed)) record.position.puzzle.candidates = allowed_by(allowed, shape);
  for (const char* const key : {"cage", "killercage"})
    take_caged_settings(record, member(puzzle, key));
  for (const char* const key : {"title", "author", "solution"})
    take_setting(record, key, member(puzzle, key));
  take_setting(record, "rules", member(puzzle, "ruleset"));
  for (const auto& [key, value] : member(puzzle, "metadata").items())
    take_setting(record, key, value);
  recognise_groups(record.position.puzzle);
  return settled(std::move(record));
}

std::string write_fpuzzles(const Record& record) {
  return fmt::format("https://www.f-puzzles.com/?load={}\n", payload(record));
}

std::string write_sudokupad(const Record& record) {
  return fmt::format("fpuzzles{}\n", payload(record));
}

std::string write_sudokupad_link(const Record& record) {
  return "https://sudokupad.app/" + write_sudokupad(record);
}

std::vector<std::string> sudokupad_caveats(const Record& record) {
  std::vector<std::string> caveats;
  const Puzzle& puzzle = record.position.puzzle;
  if (!is_unused(record.position.entries)) caveats.emplace_back("SudokuPad drops the entries");
  if (has_struck_candidates({puzzle}))
    caveats.emplace_back("SudokuPad drops the puzzle's own candidates, such as a Sukaku's");
  if (!record.solution.empty() && puzzle.shape.size() > 9)
    caveats.emplace_back("SudokuPad drops the values above 9 of a solution");
  return caveats;
}

}  // namespace ninefold::formats
