#include "formats/drawings/drawings.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>

#include "formats/characters.hpp"

namespace ninefold::formats {
namespace {

constexpr double kFarthest = 720;
constexpr std::size_t kLongestDrawnText = 200;
constexpr Drawing::Colour kUnknownColour = 0x808080ff;
constexpr std::string_view kForms = "line arrow rectangle oval text cage";

constexpr auto kColourNames = std::to_array<std::pair<std::string_view, Drawing::Colour>>({
    {"none", 0},
    {"transparent", 0},
    {"black", kBlackInk},
    {"white", 0xffffffff},
    {"red", 0xff0000ff},
    {"green", 0x008000ff},
    {"blue", 0x0000ffff},
    {"yellow", 0xffff00ff},
    {"orange", 0xffa500ff},
    {"purple", 0x800080ff},
});

/// SudokuPad also shortens a grey of one figure to that figure.
std::optional<Drawing::Colour> hex_colour(std::string_view figures) {
  std::string whole;
  for (const char figure : figures)
    whole.append(figures.size() == 1 ? 6 : figures.size() <= 4 ? 2 : 1, figure);
  if (whole.size() == 6) whole += "ff";
  Drawing::Colour colour = 0;
  const char* const end = whole.data() + whole.size();
  if (whole.size() != 8 || std::from_chars(whole.data(), end, colour, 16).ptr != end)
    return std::nullopt;
  return colour;
}

/// "rgba(0, 0, 0, 0.5)"
Drawing::Colour functional_colour(std::string_view text) {
  const std::vector<std::string_view> parts = words(text, "(), /");
  Drawing::Colour colour = 0;
  for (std::size_t i = 1; i <= 4; ++i) {
    const double share = i < parts.size() ? real_of(parts[i]) * (i == 4 ? 255 : 1) : 255;
    colour = colour << 8 | static_cast<Drawing::Colour>(std::clamp(share, 0.0, 255.0));
  }
  return colour;
}

/// "r1c1r1c2", with any signs between the names; "r1c1-r2c3" is all that lie from one to the other.
std::vector<int> cells_run_together(const std::string& text, int size) {
  std::vector<int> cells;
  const std::string lower = lower_case(text);
  for (bool is_range = false; const std::string_view piece : words(lower, "r")) {
    const int cell = cell_named("r" + std::string(trim(piece, " ,-")), size);
    const int from = is_range ? cells.back() : cell;
    for (int row = from / size; row <= cell / size; ++row)
      for (int column = from % size; column <= cell % size; ++column)
        cells.push_back(row * size + column);
    cells = rules::without_repeats(cells);
    is_range = piece.ends_with('-');
  }
  return cells;
}

}  // namespace

double real_of(const Json& value, double absent) {
  const Json number =
      value.is_string() ? Json::parse(value.get_ref<const std::string&>(), nullptr, false) : Json();
  const Json& chosen = value.is_string() ? number : value;
  return chosen.is_number() ? std::clamp(chosen.get<double>(), -kFarthest, kFarthest) : absent;
}

Drawing::Colour colour_of(const Json& value, Drawing::Colour absent) {
  const std::string text =
      value.is_string() ? lower_case(trim(value.get_ref<const std::string&>())) : "";
  if (text.empty()) return absent;
  if (text.starts_with("rgb")) return functional_colour(text);
  for (const auto& [name, colour] : kColourNames)
    if (text == name) return colour;
  return hex_colour(trim(text, "#")).value_or(kUnknownColour);
}

Drawing::Point centre_of(int cell, int size) {
  const int row = cell / size;
  return {cell % size + 0.5, row + 0.5};
}

void add_drawing(Record& record, Drawing drawing) {
  if (record.drawings.size() == Drawing::kMaxCount)
    throw Error(fmt::format("the puzzle has more than {} drawings", Drawing::kMaxCount));
  if (drawing.points.size() > Drawing::kMaxPoints)
    throw Error(fmt::format("a drawing has more than {} points", Drawing::kMaxPoints));
  drawing.text = printable(drawing.text.substr(0, kLongestDrawnText));
  for (double* const length : {&drawing.thickness, &drawing.width, &drawing.height})
    *length = std::min(std::abs(*length), 2.0 * Rule::kMaxSize);
  const bool is_line = drawing.form == Drawing::Form::line || drawing.form == Drawing::Form::arrow;
  if (drawing.points.size() < (is_line ? 2 : 1) || ((drawing.fill | drawing.stroke) & 0xff) == 0 ||
      (drawing.form == Drawing::Form::text && trim(drawing.text).empty()))
    return;
  record.drawings.push_back(std::move(drawing));
}

void add_cell_colour(Record& record, int cell, Drawing::Colour colour) {
  // SudokuPad halves the strength of an opaque colour, so that digits stay legible on it.
  if ((colour & 0xff) == 0xff) colour -= 0x7f;
  add_drawing(record, {.form = Drawing::Form::rectangle,
                       .points = {centre_of(cell, record.position.puzzle.shape.size())},
                       .fill = colour,
                       .width = 1,
                       .height = 1});
}

bool add_drawn_cage(Record& record, std::span<const int> cells, std::string_view label,
                    Drawing::Colour colour) {
  const std::string word = lower_case(trim(label));
  if (word == "fow" || word == "foglight") light(record, cells, word == "fow");
  const bool is_setting = contains(label, ": ") && is_letter(label[0]);
  if (word == "fow" || word == "foglight" || is_setting || cells.empty()) return false;
  Drawing cage = {.form = Drawing::Form::cage,
                  .fill = kBlackInk,
                  .stroke = colour,
                  .text = std::string(label),
                  .is_on_top = true};
  for (const int cell : rules::without_repeats(cells))
    cage.points.push_back(centre_of(cell, record.position.puzzle.shape.size()));
  add_drawing(record, std::move(cage));
  return true;
}

std::vector<int> cells_around(int cell, int size, bool (*is_move)(int down, int across)) {
  std::vector<int> cells;
  for (int other = 0; other < size * size; ++other)
    if (is_move(std::abs(other / size - cell / size), std::abs(other % size - cell % size)))
      cells.push_back(other);
  return cells;
}

void light(Record& record, std::span<const int> cells, bool and_around) {
  std::vector<int>& lit = (record.fog ? *record.fog : record.fog.emplace()).lit;
  for (const int cell : rules::without_repeats(cells))
    for (const int near :
         cells_around(cell, record.position.puzzle.shape.size(),
                      [](int down, int across) { return down <= 1 && across <= 1; }))
      if ((and_around || near == cell) && !has(lit, near)) lit.push_back(near);
  std::sort(lit.begin(), lit.end());
}

void read_fog_triggers(const Json& triggers, Record& record) {
  if (items_of(triggers, "triggereffect").empty()) return;
  const int size = record.position.puzzle.shape.size();
  std::vector<Fog::Reveal> reveals;
  for (const Json& item : triggers) {
    const Json& trigger = member(item, "trigger");
    const Json& effect = member(item, "effect");
    if (member(trigger, "type") != "cellvalue" || member(effect, "type") != "foglight") {
      record.unread.emplace_back(unknown_rule("triggereffect").what());
      return;
    }
    reveals.push_back({cells_run_together(text_of(member(trigger, "cell"), "cell"), size),
                       cells_run_together(text_of(member(effect, "cells"), "cells"), size)});
  }
  (record.fog ? *record.fog : record.fog.emplace()).reveals = std::move(reveals);
}

Json drawings_to_json(std::span<const Drawing> drawings) {
  Json list = Json::array();
  for (const Drawing& drawing : drawings) {
    Json object = {{"form", words(kForms)[static_cast<int>(drawing.form)]}};
    for (const Drawing::Point point : drawing.points)
      object["points"].push_back({point.x, point.y});
    for (const auto& [key, colour] : {std::pair{"fill", drawing.fill}, {"stroke", drawing.stroke}})
      if ((colour & 0xff) != 0) object[key] = fmt::format("#{:08x}", colour);
    for (const auto& [key, number] : {std::pair{"thickness", drawing.thickness},
                                      {"width", drawing.width},
                                      {"height", drawing.height},
                                      {"angle", drawing.angle}})
      if (number != 0) object[key] = number;
    if (!drawing.text.empty()) object["text"] = drawing.text;
    if (drawing.is_on_top) object["on_top"] = true;
    list.push_back(std::move(object));
  }
  return list;
}

Json fog_to_json(const Fog& fog) {
  Json object = {{"lit", fog.lit}};
  if (!fog.guesses.empty()) object["guesses"] = fog.guesses;
  if (!fog.reveals) return object;
  object["reveals"] = Json::array();
  for (const Fog::Reveal& reveal : *fog.reveals)
    object["reveals"].push_back({{"when", reveal.when}, {"cells", reveal.cells}});
  return object;
}

void read_drawings_and_fog(const Json& game, Record& record) {
  const std::vector<std::string_view> forms = words(kForms);
  for (const Json& object : items_of(member(game, "drawings"), "drawings")) {
    const std::string form = text_of(member(object, "form"), "form");
    if (!has(forms, form)) throw not_one_of(form, forms);
    const auto point_of = [](const Json& pair) {
      if (!pair.is_array() || pair.size() != 2) throw Error("`points` must list pairs of numbers");
      return Drawing::Point{real_of(pair[0]), real_of(pair[1])};
    };
    add_drawing(record, {static_cast<Drawing::Form>(std::find(forms.begin(), forms.end(), form) -
                                                    forms.begin()),
                         list_at(object, "points", point_of), colour_of(member(object, "fill")),
                         colour_of(member(object, "stroke")), real_of(member(object, "thickness")),
                         real_of(member(object, "width")), real_of(member(object, "height")),
                         real_of(member(object, "angle")), text_of(member(object, "text"), "text"),
                         member(object, "on_top") == true});
  }
  const Json& fog = member(game, "fog");
  if (!fog.is_object()) return;
  const int size = record.position.puzzle.shape.size();
  record.fog = {cells_numbered(member(fog, "lit"), size)};
  record.fog->guesses = list_at(
      fog, "guesses", [&](const Json& digit) { return number_of(digit, "guesses", 0, size); });
  if (fog.contains("guesses") && std::ssize(record.fog->guesses) != size * size)
    throw Error("`guesses` must have a number for each cell");
  if (fog.contains("reveals"))
    record.fog->reveals = list_at(fog, "reveals", [&](const Json& reveal) {
      return Fog::Reveal{cells_numbered(member(reveal, "when"), size),
                         cells_numbered(member(reveal, "cells"), size)};
    });
}

}  // namespace ninefold::formats
