#include "print/painter.hpp"

#include <algorithm>

namespace ninefold::print {
namespace {

using picture::Figure;
using picture::Form;
using picture::Role;
using picture::Scale;
using picture::Style;

void paint_figure(Canvas& canvas, const Figure& figure, const Style& style) {
  const std::vector<Point>& at = figure.points;
  const Pen pen = style.pen.value_or(Pen());
  const bool has_outline = style.pen && style.is_outlined;
  switch (figure.form) {
    case Form::square:
      if (style.fill) canvas.fill(square_around(at[0], figure.size), *style.fill);
      if (has_outline) canvas.outline(square_around(at[0], figure.size), pen);
      break;
    case Form::disc:
      if (style.fill) canvas.disc(at[0], figure.size, *style.fill);
      if (has_outline) canvas.ring(at[0], figure.size, pen);
      break;
    case Form::line:
      canvas.line(at[0], at[1], pen);
      break;
    case Form::curve:
      canvas.curve(at[0], at[1], at[2], pen);
      break;
    case Form::path:
      canvas.path(at, pen);
      break;
    case Form::area: {
      std::vector<Point> closed = at;
      closed.push_back(at[0]);
      if (style.fill) canvas.fill(at, *style.fill);
      if (has_outline) canvas.path(closed, pen);
      break;
    }
    case Form::text: {
      const Font font = {figure.size, figure.role == Role::given, style.fill.value_or(kBlack)};
      const auto draw = [&] { canvas.symbol(figure.text, at[0], font); };
      figure.angle == 0 ? draw() : canvas.turned(at[0], figure.angle, draw);
      break;
    }
  }
}

}  // namespace

void paint(Canvas& canvas, const picture::Figures& figures, const GridLayout& grid,
           Colour entries) {
  paint(canvas, figures, Scale{grid.cell_side(), grid.candidate_radius()}, entries);
}

void paint(Canvas& canvas, const picture::Figures& figures, Scale scale, Colour entries) {
  for (const Figure& figure : figures)
    paint_figure(canvas, figure, style_of(figure, scale, entries));
}

void paint_grid(Canvas& canvas, const Puzzle& puzzle, const Grid& filled, Box square,
                Colour entries, Lettering lettering) {
  const bool is_full = std::find(filled.begin(), filled.end(), 0) == filled.end();
  const Puzzle shown = is_full ? picture::without_marks(puzzle) : puzzle;
  const GridLayout grid(shown, square, {}, lettering);
  paint(canvas, grid.lines(), grid, entries);
  paint(canvas, grid.digits(filled), grid, entries);
}

void paint_step(Canvas& canvas, const Position& before, const Step& step, Box square,
                double ruler_size, Colour entries) {
  const GridLayout grid(before.puzzle, square);
  paint(canvas, picture::step_on_position(step, before, grid, ruler_size), grid, entries);
}

double draw_rule_lines(Canvas& canvas, std::span<const picture::RuleLine> lines, Box box,
                       const Font& font, bool draws) {
  const bool has_samples = std::any_of(lines.begin(), lines.end(),
                                       [](const auto& line) { return !line.sample.empty(); });
  const double indent = has_samples ? (picture::RuleLine::kSampleWidth + 0.5) * kSampleCell : 0;
  double y = box.y;
  for (const picture::RuleLine& line : lines) {
    picture::Figures sample = draws ? line.sample : picture::Figures();
    picture::shift(
        sample, {box.x + picture::RuleLine::kSampleWidth * kSampleCell / 2, y + font.size * 0.7});
    paint(canvas, sample, Scale{.cell = kSampleCell}, kBlack);
    for (const std::string& text : canvas.wrap(line.text, font, box.width - indent)) {
      if (draws) canvas.text(text, {box.x + indent, y, box.width - indent}, font, Align::left);
      y += font.line_height();
    }
  }
  return y - box.y;
}

double draw_key(Canvas& canvas, const std::vector<picture::KeyEntry>& key, Box box,
                const Font& font, bool draws) {
  const double radius = font.size / 2;
  Point at = {box.x, box.y};
  for (const picture::KeyEntry& entry : key) {
    const std::string& label = entry.label;
    const double sign = entry.width * radius;
    const double width = sign + radius + canvas.width_of(label, font) + 1;
    if (at.x + width > box.right()) at = {box.x, at.y + font.line_height()};
    if (draws) {
      paint(canvas, sign_of(entry, {at.x + sign / 2, at.y + font.size * 0.7}, radius),
            Scale{.badge = radius}, kBlack);
      canvas.text(label, {at.x + sign + radius, at.y, width}, font, Align::left);
    }
    at.x += width + font.size;
  }
  return at.y + font.line_height() - box.y;
}

}  // namespace ninefold::print
