// A setter's own drawings, in the colours that they came with.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "picture/rule_figures.hpp"
#include "picture/sketch.hpp"

namespace ninefold::picture {
namespace {

std::optional<Colour> colour_from(Drawing::Colour colour) {
  const Colour alpha = colour & 255;
  return alpha == 0 ? std::nullopt : std::optional(colour >> 8 | (255 - alpha) << 24);
}

class DrawingArtist {
 public:
  explicit DrawingArtist(const GridLayout& grid) : grid_(grid), sketch_(grid) {}

  Figures draw_all() {
    for (const Drawing& drawing : grid_.drawings()) draw(drawing);
    return sketch_.take();
  }

 private:
  Point placed(Drawing::Point point) const {
    return sketch_.shifted({grid_.square().x, grid_.square().y}, point.x, point.y);
  }

  /// A point of a shape, from its centre, before the shape is turned.
  Point turned(const Drawing& shape, double right, double down) const {
    const double angle = shape.angle * std::numbers::pi / 180;
    return sketch_.shifted(placed(shape.points[0]),
                           right * std::cos(angle) - down * std::sin(angle),
                           right * std::sin(angle) + down * std::cos(angle));
  }

  void draw(const Drawing& drawing) {
    Style style = {colour_from(drawing.fill)};
    if (const std::optional<Colour> stroke = colour_from(drawing.stroke);
        stroke && drawing.thickness > 0)
      style.pen = sketch_.pen(drawing.thickness, *stroke);
    const Ink ink = {drawing.is_on_top ? Role::overlay : Role::underlay, style};
    const double right = drawing.width / 2;
    const double down = drawing.height / 2;
    switch (drawing.form) {
      case Drawing::Form::line:
      case Drawing::Form::arrow:
        return draw_line(drawing, ink);
      case Drawing::Form::rectangle:
        return sketch_.area(ink, {turned(drawing, -right, -down), turned(drawing, right, -down),
                                  turned(drawing, right, down), turned(drawing, -right, down)});
      case Drawing::Form::oval: {
        const double radius = std::min(right, down);
        if (right == down) return sketch_.shape(ink, Form::disc, placed(drawing.points[0]), radius);
        return sketch_.area(ink, pill_between(turned(drawing, radius - right, radius - down),
                                              turned(drawing, right - radius, down - radius),
                                              radius * grid_.cell_side()));
      }
      case Drawing::Form::text: {
        Figure& text = sketch_.text(drawing.text, placed(drawing.points[0]));
        text = {ink.role,     Form::text,        text.points,  drawing.height * grid_.cell_side(),
                drawing.text, Style{style.fill}, drawing.angle};
        return;
      }
      case Drawing::Form::cage:
        return draw_cage(drawing);
    }
  }

  void draw_line(const Drawing& drawing, const Ink& ink) {
    std::vector<Point> points;
    points.reserve(drawing.points.size());
    for (const Drawing::Point point : drawing.points) points.push_back(placed(point));
    if (ink.style && ink.style->fill) return sketch_.area(ink, std::move(points));
    if (!ink.style || !ink.style->pen) return;
    if (drawing.form == Drawing::Form::arrow)
      sketch_.chevron(ink, points.back(), points[points.size() - 2], 0.16, 0.14);
    sketch_.path(ink, std::move(points));
  }

  /// A cage without an outline shows only its text.
  void draw_cage(const Drawing& drawing) {
    const int size = grid_.puzzle().shape.size();
    std::vector<int> cells;
    for (const auto& [x, y] : drawing.points)
      if (std::min(x, y) >= 0 && std::max(x, y) < size)
        cells.push_back(static_cast<int>(y) * size + static_cast<int>(x));
    Pen pen = sketch_.pen(0.025, colour_from(drawing.stroke).value_or(0xffffffff));
    pen.dashed = true;
    if (size <= Rule::kMaxSize)
      sketch_.cage({Role::overlay, Style{.pen = pen}}, cells, drawing.text, "");
  }

  const GridLayout& grid_;
  Sketch sketch_;
};

}  // namespace

Figures drawing_figures(const GridLayout& grid) { return DrawingArtist(grid).draw_all(); }

}  // namespace ninefold::picture
