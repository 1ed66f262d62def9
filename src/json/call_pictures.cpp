// Pictures for the page, in which a cell is 100 wide.
#include <fmt/core.h>

#include "formats/drawings/drawings.hpp"
#include "json/call_steps.hpp"
#include "json/explanation.hpp"
#include "picture/rule_figures.hpp"
#include "picture/step_figures.hpp"
#include "rules/kind.hpp"

namespace ninefold::json {
namespace {

constexpr double kCellSide = 100;

/// With the clues and drawings outside the grid.
double side_of(const Record& blank) {
  const picture::Margins margins = picture::margins_of(blank.position.puzzle, blank.drawings);
  return kCellSide * (blank.position.puzzle.shape.size() + margins.before + margins.after);
}

picture::GridLayout layout_of(const Record& blank) {
  const double side = side_of(blank);
  return {blank.position.puzzle, {0, 0, side, side}, blank.drawings};
}

Record blank_in(const Json& request) {
  const auto box = list_at(
      request, "box", [](const Json& side) { return number_of(side, "box", 1, Shape::kMaxSize); });
  Record blank = {{Puzzle::blank(shape_of_box(box.at(0), box.at(1)))}};
  formats::read_rules(member(request, "rules"), blank.position.puzzle);
  formats::read_drawings_and_fog(request, blank);
  blank.position.puzzle.alphabet = text_at(request, "alphabet");
  return blank;
}

Json colour_of(picture::Colour colour) {
  return {{"rgb", fmt::format("#{:06x}", colour & 0xffffff)},
          {"strength", 1 - (colour >> 24) / 255.0}};
}

Json own_style(const picture::Style& style) {
  Json own = Json::object();
  if (style.fill) own["fill"] = colour_of(*style.fill);
  if (!style.pen) return own;
  own["stroke"] = colour_of(style.pen->colour);
  own["width"] = style.pen->width;
  if (style.pen->dashed || style.pen->dotted)
    own["pattern"] = style.pen->dashed ? "dashed" : "dotted";
  return own;
}

Json point_of(picture::Point point) { return {{"x", point.x}, {"y", point.y}}; }

Json figures_of(const picture::Figures& figures) {
  return array_of(figures, [](const picture::Figure& figure) {
    Json object = {{"role", name_of(figure.role)},
                   {"form", name_of(figure.form)},
                   {"points", array_of(figure.points, point_of)},
                   {"size", figure.size},
                   {"text", figure.text}};
    if (figure.style) object["style"] = own_style(*figure.style);
    if (figure.angle != 0) object["angle"] = figure.angle;
    return object;
  });
}

}  // namespace

/// The page sets the digits itself, in these places, so that a keystroke waits for no worker.
Json grid_picture(const Json& request) {
  const Record blank = blank_in(request);
  const Puzzle& puzzle = blank.position.puzzle;
  const picture::GridLayout grid = layout_of(blank);
  Json cells = Json::array();
  for (int cell = 0; cell < puzzle.shape.cell_count(); ++cell)
    cells.push_back(point_of(grid.centre_of(cell)));
  Json slots = Json::array();
  for (int value = 1; value <= puzzle.shape.size(); ++value) {
    const picture::Point at = grid.centre_of({0, value});
    slots.push_back(point_of({at.x - grid.centre_of(0).x, at.y - grid.centre_of(0).y}));
  }
  return {
      {"side", side_of(blank)},
      {"margin", grid.square().x},
      {"cell_side", kCellSide},
      {"cells", cells},
      {"slots", slots},
      {"candidate_radius", grid.candidate_radius()},
      {"candidate_size", grid.candidate_size()},
      {"digit_size", grid.digit_size()},
      {"lines", figures_of(grid.lines())},
      {"names",
       array_of(puzzle.rules,
                [&](const Rule& rule) { return rules::name_of(rule, Geometry(puzzle.shape)); })},
      {"rules", array_of(picture::rule_lines(puzzle, kCellSide), [](const picture::RuleLine& line) {
         return Json{{"text", line.text}, {"sample", figures_of(line.sample)}};
       })}};
}

Json step_picture(const Json& request) {
  const Record blank = blank_in(request);
  const Puzzle& puzzle = blank.position.puzzle;
  const Step shown = read_step(formats::dump(required(request, "step")), puzzle.shape);
  const auto key_entry = [](const picture::KeyEntry& entry) {
    constexpr double kRadius = 15;
    return Json{{"label", entry.label},
                {"width", entry.width * kRadius},
                {"figures", figures_of(sign_of(entry, {}, kRadius))}};
  };
  return {{"figures", figures_of(picture::step_figures(shown, layout_of(blank)))},
          {"in_play", picture::cells_in_play(shown, puzzle.shape.cell_count())},
          {"key", array_of(picture::key_of(shown), key_entry)}};
}

}  // namespace ninefold::json
