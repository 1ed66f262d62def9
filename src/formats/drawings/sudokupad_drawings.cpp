// The drawings of SudokuPad's own JSON. Places are a row and then a column, in cells; thicknesses
// and type are in pixels, of which a cell has 64. Most keys also have a short spelling.
#include "formats/drawings/drawings.hpp"

namespace ninefold::formats {
namespace {

constexpr double kPixelsInACell = 64;

Drawing::Point pad_point(const Json& place) {
  if (!place.is_array() || place.size() != 2)
    throw Error("a drawing's place must be a row and a column");
  return {real_of(place[1]), real_of(place[0])};
}

void read_pad_line(const Json& item, Drawing::Form form, Record& record) {
  Drawing line = {.form = form,
                  .fill = colour_of(member(item, "fill")),
                  .stroke = colour_of(either(item, "color", "c"), kBlackInk),
                  .thickness = real_of(either(item, "thickness", "th"), 2) / kPixelsInACell,
                  .is_on_top = member(item, "target") == "overlay"};
  for (const Json& place : items_of(either(item, "wayPoints", "wp"), "wayPoints"))
    line.points.push_back(pad_point(place));
  add_drawing(record, std::move(line));
}

void read_pad_shape(const Json& item, bool is_on_top, Record& record) {
  if (!is_set(either(item, "center", "ct"))) return;
  Drawing shape = {
      is_set(either(item, "rounded", "r")) ? Drawing::Form::oval : Drawing::Form::rectangle,
      {pad_point(either(item, "center", "ct"))},
      colour_of(either(item, "backgroundColor", "c2")),
      colour_of(either(item, "borderColor", "c1")),
      real_of(member(item, "borderSize"), real_of(either(item, "thickness", "th"), 2)) /
          kPixelsInACell,
      real_of(either(item, "width", "w")),
      real_of(either(item, "height", "h")),
      real_of(member(item, "angle")),
      "",
      is_on_top};
  // SudokuPad halves the strength of an opaque fill, unless it is black or white.
  if ((shape.fill & 0xff) == 0xff && shape.fill != kBlackInk && shape.fill != 0xffffffff)
    shape.fill -= 0x7f;
  if (shape.width > 0 && shape.height > 0) add_drawing(record, shape);
  add_drawing(record, {.form = Drawing::Form::text,
                       .points = shape.points,
                       .fill = colour_of(member(item, "textColor"),
                                         colour_of(either(item, "color", "c"), kBlackInk)),
                       .height = real_of(either(item, "fontSize", "fs"), 24) / kPixelsInACell,
                       .angle = shape.angle,
                       .text = text_of(either(item, "text", "te"), "text"),
                       .is_on_top = true});
}

}  // namespace

void read_sudokupad_drawings(std::string_view key, const Json& items, Record& record) {
  for (const Json& item : items_of(items, key)) {
    if (key == "lines" || key == "arrows") {
      read_pad_line(item, key == "lines" ? Drawing::Form::line : Drawing::Form::arrow, record);
    } else {
      read_pad_shape(item, key == "overlays", record);
    }
  }
}

}  // namespace ninefold::formats
