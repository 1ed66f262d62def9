// SudokuPad's ids. `fpuz` holds an f-puzzles payload, `scf` packed digits, and `scl` or `ctc` its
// own JSON, mostly in a shortened spelling.
#include "formats/characters.hpp"
#include "formats/documents/json_values.hpp"
#include "formats/drawings/drawings.hpp"
#include "formats/links/links.hpp"
#include "formats/links/lz_string.hpp"
#include "formats/variants/documents.hpp"
#include "grid/words.hpp"
#include "rules/kind.hpp"

namespace ninefold::formats {
namespace {

constexpr std::size_t kShortestCode = 41;
constexpr std::size_t kShortestPackedCode = 20;
// Every other key is a drawing, or a rule that is not known.
constexpr std::string_view kPlainKeys =
    "id cellSize cs cells ce regions re cages ca metadata metaData title t author videos vd "
    "duration d settings solution global rules source norowcol foglight fogofwar triggereffect";

/// Takes a string in single quotes off the front, and returns it in double ones.
std::string take_quoted(std::string_view& text) {
  std::string json = "\"";
  std::size_t at = 1;
  for (; at < text.size() && text[at] != '\''; ++at) {
    if (text[at] == '\\' && at + 1 < text.size()) {
      // The shortening turned `"` into `'` after it had escaped every `'`, so both look the same.
      if (text[++at] != '\'') json += '\\';
    }
    json += text[at];
  }
  text.remove_prefix(std::min(at + 1, text.size()));
  return json + '"';
}

/// The shortened spelling has bare keys and colours, single quotes, `t` and `f`, and nothing in
/// place of an empty object.
std::string spelled_out(std::string_view text) {
  if (contains(text, '"')) return std::string(text);
  std::string json;
  while (!text.empty()) {
    const std::size_t length = std::min(text.find_first_of("{}[],:'"), text.size());
    if (text[0] == '\'') {
      json += take_quoted(text);
    } else if (length == 0) {
      if (!json.empty() && ((json.back() == ',' && contains(",]", text[0])) ||
                            (json.back() == '[' && text[0] == ',')))
        json += "{}";
      json += text[0];
      text.remove_prefix(1);
    } else {
      const std::string word(text.substr(0, length));
      text.remove_prefix(length);
      const bool is_key = text.starts_with(':');
      json += !is_key && word == "t"      ? "true"
              : !is_key && word == "f"    ? "false"
              : !is_key && word == "null" ? word
                                          : '"' + word + '"';
    }
  }
  return json;
}

std::vector<int> cells_at(const Json& places, int size) {
  std::vector<int> cells;
  for (const Json& place : items_of(places, "cells")) {
    if (!place.is_array() || place.size() != 2)
      throw Error("`cells` and `regions` must list rows and columns");
    cells.push_back(number_of(place[0], "cells", 0, size - 1) * size +
                    number_of(place[1], "cells", 0, size - 1));
  }
  return cells;
}

/// Reads the regions. One that overlaps an earlier one, or has another size, only forbids repeats.
void read_pad_regions(const Json& regions, Puzzle& puzzle) {
  const int size = puzzle.shape.size();
  std::vector<std::string> labels(puzzle.givens.size());
  for (const Json& region : items_of(regions, "regions")) {
    const std::vector<int> cells = cells_at(region, size);
    if (std::ssize(cells) == size && all(cells, [&](int cell) { return labels[cell].empty(); })) {
      for (const int cell : cells) labels[cell] = std::to_string(cells[0]);
    } else if (!cells.empty()) {
      add_rule(puzzle, {Rule::Kind::extra_region, cells});
    }
  }
  set_regions(puzzle, labels);
}

/// A cage may be a killer's, a hidden row, column or region, or a mere drawing. Returns whether it
/// is understood.
bool read_pad_cage(const Json& cage, Puzzle& puzzle) {
  const Geometry geometry(puzzle.shape);
  std::vector<int> cells = cells_at(either(cage, "cells", "ce"), geometry.size());
  std::sort(cells.begin(), cells.end());
  // SudokuPad gives every extra region a `sum` that it never shows: that of 1, 2, 3 and so on.
  const bool is_extra_region =
      member(cage, "style") == "extraregion" ||
      (!is_set(either(cage, "value", "v")) && std::ssize(cells) < geometry.size() &&
       member(cage, "sum") == cells.size() * (cells.size() + 1) / 2);
  if (is_extra_region && std::ssize(cells) <= geometry.size()) {
    add_rule(puzzle, {Rule::Kind::extra_region, cells});
    return true;
  }
  const std::string label(
      trim(text_of(cage.contains("sum") ? cage["sum"] : either(cage, "value", "v"), "value")));
  const int total = to_number(label).value_or(0);
  if ((total <= 0 && !label.empty()) || std::ssize(cells) > geometry.size()) return false;
  if (member(cage, "unique") == false) {
    if (total != 0) add_rule(puzzle, {Rule::Kind::sum, cells, total});
    return total != 0;
  }
  const auto is_it = [&](House house) { return cells == rules::cells_of(house, geometry); };
  if (any(geometry.houses_of(Cell(cells[0])), is_it) &&
      (total == 0 || is_set(member(cage, "hidden"))))
    return true;
  for (const int direction : {-1, 1})
    if (cells == rules::diagonal_cells(direction, geometry.size())) {
      add_rule(puzzle, {Rule::Kind::diagonal, {}, direction});
      return true;
    }
  if (total == 0 && !is_set(member(cage, "unique"))) return false;
  add_rule(puzzle, {total == 0 && std::ssize(cells) == geometry.size() ? Rule::Kind::extra_region
                                                                       : Rule::Kind::killer,
                    cells, total});
  return true;
}

/// Returns whether the cage is a drawing, and not the light of a fog.
bool draw_pad_cage(const Json& cage, Record& record) {
  return add_drawn_cage(record,
                        cells_at(either(cage, "cells", "ce"), record.position.puzzle.shape.size()),
                        text_of(either(cage, "value", "v"), "value"),
                        is_set(member(cage, "hidden"))
                            ? 0
                            : colour_of(member(cage, "outlineC"),
                                        colour_of(either(cage, "borderColor", "c1"), kBlackInk)));
}

/// The digits, and perhaps after a `*` a letter for each rule, and `tTITLE*` or `aAUTHOR*`.
Record read_packed_code(std::string_view code) {
  std::size_t length = 0;
  while (length < std::min<std::size_t>(code.size(), 81) && code[length] != '*' &&
         unpacked(code.substr(0, length)).size() < 81)
    ++length;
  Record record = read_nine(unpacked(code.substr(0, length)));
  for (std::string_view rest = code.substr(length); !rest.empty();) {
    const char kind = rest[0];
    rest.remove_prefix(1);
    if (kind == 'w' || kind == 'x')
      add_undrawn_rule(record.position.puzzle, kind == 'w' ? "windoku" : "diagonal");
    if (contains("*wx", kind)) continue;
    if (kind != 't' && kind != 'a')
      throw Error("the link is damaged: it holds " + quote({&kind, 1}));
    std::string text;
    for (; !rest.empty() && (rest[0] != '*' || rest.starts_with("**"));
         rest.remove_prefix(rest[0] == '*' ? 2 : 1))
      text += rest[0];
    set_about(record.about, kind == 't' ? "title" : "author", text);
  }
  return record;
}

}  // namespace

Record read_sudokupad_json(const Json& puzzle) {
  if (!puzzle.is_object()) throw Error("the link is damaged or cut short");
  // From the back to the front.
  const std::vector<std::string_view> known = words("underlays lines arrows overlays");
  std::vector<std::string> drawings;
  std::vector<std::string> unread;
  for (const auto& [key, value] : puzzle.items()) {
    if (!is_set(value) || is_among(key, kPlainKeys)) continue;
    const std::string_view spelling = key;
    const auto drawing = std::find_if(known.begin(), known.end(), [&](std::string_view name) {
      return spelling == name || spelling == name.substr(0, 1);
    });
    if (drawing == known.end()) {
      unread.emplace_back(unknown_rule(key).what());
    } else {
      drawings.emplace_back(*drawing);
    }
  }
  const Json& rows = either(puzzle, "cells", "ce");
  const std::vector<const Json*> cells = cells_of(rows, "cells");
  const int size = static_cast<int>(rows.size());
  Record record = {.position = {blank_of_size(size)}, .unread = std::move(unread)};
  read_pad_regions(either(puzzle, "regions", "re"), record.position.puzzle);
  const Shape shape = record.position.puzzle.shape;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    note_unknown_keys(*cells[i], "value v centremarks pencilMarks given", "a cell", record);
    if (const Json& value = either(*cells[i], "value", "v"); is_set(value))
      record.position.puzzle.givens[i] = number_of(value, "value", 1, size);
    record.play.centre.push_back(digits_of(member(*cells[i], "centremarks"), "centremarks", shape));
    record.play.corner.push_back(digits_of(member(*cells[i], "pencilMarks"), "pencilMarks", shape));
  }
  for (const std::string_view key : known)
    read_sudokupad_drawings(
        key, member(puzzle, puzzle.contains(std::string(key)) ? key : key.substr(0, 1)), record);
  for (const char* const key : {"fogofwar", "foglight"})
    if (puzzle.contains(key))
      light(record, cells_at(puzzle[key], size), key == std::string_view("fogofwar"));
  read_fog_triggers(member(puzzle, "triggereffect"), record);
  Json cages = Json::array();
  for (const Json& cage : either(puzzle, "cages", "ca")) {
    if (!is_set(either(cage, "cells", "ce"))) {
      cages.push_back({{"value", either(cage, "value", "v")}});
    } else if (!read_pad_cage(cage, record.position.puzzle) && draw_pad_cage(cage, record) &&
               !has(drawings, "cages")) {
      drawings.emplace_back("cages");
    }
  }
  for (const Json& name : items_of(member(puzzle, "global"), "global"))
    take_global_rule(text_of(name, "global"), record.position.puzzle);
  if (!drawings.empty()) record.unread.push_back(unread_drawings(listing(drawings)));
  take_caged_settings(record, cages);
  take_setting(record, "title", member(puzzle, "t"));
  for (const char* const key : {"title", "author", "source", "rules", "solution", "norowcol"})
    take_setting(record, key, member(puzzle, key));
  for (const auto& [key, value] : either(puzzle, "metadata", "metaData").items())
    take_setting(record, key == "t" ? "title" : key, value);
  if (is_set(member(member(puzzle, "settings"), "norowcol")))
    take_setting(record, "norowcol", true);
  recognise_groups(record.position.puzzle);
  return settled(std::move(record));
}

bool is_sudokupad_code(std::string_view id) {
  if (id.starts_with("scf"))
    return id.size() >= kShortestPackedCode && !contains(id.substr(0, kShortestPackedCode), '.');
  return id.size() >= kShortestCode && any(words("fpuz scl ctc"), [&](std::string_view prefix) {
           return id.starts_with(prefix);
         });
}

Record read_sudokupad_code(std::string_view id) {
  if (id.starts_with("scf")) return read_packed_code(id.substr(3));
  if (id.starts_with("fpuz"))
    return read_fpuzzles(parse_json(lz_decompress(id.substr(id.starts_with("fpuzzles") ? 8 : 4))));
  return read_sudokupad_json(parse_json(spelled_out(lz_decompress(id.substr(3)))));
}

}  // namespace ninefold::formats
