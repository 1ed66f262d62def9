// The drawings of Sudoku Maker, and its constraints that are not read as rules. Lengths are in
// cells.
#include <cmath>
#include <numbers>
#include <utility>

#include "formats/drawings/drawings.hpp"

namespace ninefold::formats {
namespace {

constexpr Drawing::Colour kPlainGrey = 0xaaaaaaff;

Drawing::Point maker_point(const Json& place, int size) {
  if (place.is_number()) return centre_of(number_of(place, "lines", 0, size * size - 1), size);
  return {real_of(member(place, "x")), real_of(member(place, "y"))};
}

/// A symbol without a layer lies over the grid's lines if it stands near one.
void read_maker_symbol(Drawing::Point at, const Json& look, const Json& layer, Record& record) {
  const auto is_near_a_line = [](double along) {
    return std::abs(along - std::round(along)) < 0.25;
  };
  const Json& type = member(look, "type");
  Drawing symbol = {.form = Drawing::Form::rectangle,
                    .points = {at},
                    .fill = colour_of(member(look, "fill")),
                    .stroke = colour_of(member(look, "stroke")),
                    .thickness = real_of(member(look, "strokeWidth")),
                    .width = real_of(member(look, "width"), 2 * real_of(member(look, "rx"))),
                    .height = real_of(member(look, "height"), 2 * real_of(member(look, "ry"))),
                    .angle = real_of(member(look, "angle")),
                    .is_on_top = layer.is_string() ? layer == "foreground" || layer == "grid"
                                                   : is_near_a_line(at.x) || is_near_a_line(at.y)};
  if (type == "ellipse") symbol.form = Drawing::Form::oval;
  if (type == "text") {
    symbol.form = Drawing::Form::text;
    symbol.height = real_of(member(look, "size"), 0.5);
    symbol.text = text_of(member(look, "text"), "text");
  } else if (type == "arrow") {
    const double reach = real_of(member(look, "length"), 0.5) / 2;
    const double turn = std::exchange(symbol.angle, 0) * std::numbers::pi / 180;
    symbol.form = Drawing::Form::arrow;
    symbol.fill = 0;
    symbol.points = {{at.x - reach * std::cos(turn), at.y - reach * std::sin(turn)},
                     {at.x + reach * std::cos(turn), at.y + reach * std::sin(turn)}};
  }
  add_drawing(record, std::move(symbol));
}

/// In the short form a symbol is x, y, the index of its look in `params`, and its layer.
void read_maker_symbols(const Json& constraint, Record& record) {
  const Json& looks = items_of(member(constraint, "params"), "params");
  for (const Json& symbol : items_of(member(constraint, "symbols"), "symbols")) {
    if (!symbol.is_array()) {
      read_maker_symbol(
          maker_point(member(symbol, "position"), record.position.puzzle.shape.size()),
          member(symbol, "params"), member(symbol, "layer"), record);
      continue;
    }
    if (symbol.size() < 2 || looks.empty()) throw Error("a symbol needs a place and a look");
    const int look = symbol.size() > 2 && !symbol[2].is_null()
                         ? number_of(symbol[2], "symbols", 0, static_cast<int>(looks.size()) - 1)
                         : 0;
    read_maker_symbol({real_of(symbol[0]), real_of(symbol[1])}, looks[look],
                      symbol.size() > 3 ? symbol[3] : Json(), record);
  }
}

}  // namespace

void read_sudoku_maker_drawings(const Json& constraint, Record& record) {
  const int size = record.position.puzzle.shape.size();
  const Json& style = member(constraint, "style");
  const Json& pen = style.is_object() && style.contains("lines") ? style["lines"] : style;
  const Drawing::Colour colour = colour_of(member(pen, "color"), kPlainGrey);
  for (const char* const key : {"lines", "thermometers"})
    for (const Json& places : items_of(member(constraint, key), key)) {
      Drawing line = {
          .stroke = colour,
          .thickness = real_of(member(pen, "thickness"), 0.15),
          .is_on_top = member(pen, "layer") == "foreground" || member(pen, "layer") == "grid"};
      for (const Json& place : items_of(places, key))
        line.points.push_back(maker_point(place, size));
      add_drawing(record, std::move(line));
    }
  for (const Json& cage : items_of(member(constraint, "cages"), "cages"))
    add_drawn_cage(record, cells_numbered(member(cage, "cells"), size),
                   text_of(member(cage, "value"), "value"),
                   colour_of(member(member(style, "cage"), "color"), kBlackInk));
  for (const int cell : cells_numbered(member(constraint, "cells"), size))
    add_cell_colour(record, cell, colour);
  read_maker_symbols(constraint, record);
}

}  // namespace ninefold::formats
