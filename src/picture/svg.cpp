// Every style is an attribute, since a style sheet would reach the rest of a notebook.
#include "picture/svg.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/markup.hpp"
#include "picture/play_figures.hpp"
#include "picture/step_figures.hpp"
#include "picture/style.hpp"
#include "rules/candidates.hpp"

namespace ninefold::picture {
namespace {

constexpr double kSvgMargin = 20;
constexpr double kLabelSize = 12;
constexpr Colour kEntryColour = 0x1c5fb8;

std::string stroke_of(const Pen& pen, bool is_round) {
  std::string text =
      fmt::format(R"( stroke="#{:06x}" stroke-width="{:.2f}")", pen.colour, pen.width);
  if (pen.dashed)
    return text + fmt::format(R"( stroke-dasharray="{:.2f} {:.2f}")", 3 * pen.width, 2 * pen.width);
  if (pen.dotted) text += fmt::format(R"( stroke-dasharray="0 {:.2f}")", 2.5 * pen.width);
  return text + (is_round ? R"( stroke-linecap="round" stroke-linejoin="round")"
                          : R"( stroke-linecap="square")");
}

/// The attributes of a shape with an inside.
std::string paint_of(const Style& style) {
  return (style.fill ? fmt::format(R"( fill="#{:06x}")", *style.fill) : "") +
         (style.pen && style.is_outlined ? stroke_of(*style.pen, false) : "");
}

std::string text_element(const Figure& figure, Colour colour, std::string_view anchor) {
  // Not every viewer knows `dominant-baseline`; a digit is about 0.7 of its size high.
  return fmt::format(
      R"(<text x="{:.1f}" y="{:.1f}" font-size="{:.1f}" fill="#{:06x}" text-anchor="{}"{}>{}</text>)",
      figure.points[0].x, figure.points[0].y + 0.35 * figure.size, figure.size, colour, anchor,
      figure.role == Role::given ? R"( font-weight="bold")" : "",
      formats::escaped_markup(figure.text));
}

std::string element_of(const Figure& figure, Scale scale) {
  const Style style = style_of(figure, scale, kEntryColour);
  const auto [x, y] = figure.points[0];
  if (figure.form == Form::text) return text_element(figure, style.fill.value_or(kBlack), "middle");
  if (figure.form == Form::square || figure.form == Form::disc) {
    const std::string paint = paint_of(style);
    return figure.form == Form::disc
               ? fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{:.1f}"{}/>)", x, y, figure.size,
                             paint)
               : fmt::format(
                     R"(<rect x="{0:.1f}" y="{1:.1f}" width="{2:.1f}" height="{2:.1f}"{3}/>)",
                     x - figure.size, y - figure.size, 2 * figure.size, paint);
  }
  std::string path = fmt::format("M{:.1f} {:.1f}{}", x, y, figure.form == Form::curve ? 'Q' : 'L');
  for (const Point point : std::span(figure.points).subspan(1))
    path += fmt::format(" {:.1f} {:.1f}", point.x, point.y);
  if (figure.form == Form::area) return fmt::format(R"(<path d="{}Z"{}/>)", path, paint_of(style));
  return fmt::format(R"(<path d="{}"{}/>)", path,
                     stroke_of(style.pen.value_or(Pen()), figure.role != Role::thick));
}

class SvgSheet {
 public:
  explicit SvgSheet(const Puzzle& puzzle)
      : side_(48.0 * std::max(6, puzzle.shape.size())),
        grid_(puzzle, {kSvgMargin, kSvgMargin, side_, side_}) {}

  const GridLayout& grid() const { return grid_; }

  void add(const Figures& figures) {
    for (const Figure& figure : figures)
      body_ += element_of(figure, {grid_.cell_side(), grid_.candidate_radius()});
  }

  /// A line for each entry, since nothing here can measure text.
  void add_key(const std::vector<KeyEntry>& key) {
    for (const KeyEntry& entry : key) {
      key_height_ += 1.5 * kLabelSize;
      const double y = kSvgMargin + side_ + key_height_;
      for (const Figure& figure : sign_of(entry, {kSvgMargin + kLabelSize, y}, kLabelSize / 2))
        body_ += element_of(figure, {.badge = kLabelSize / 2});
      body_ += text_element(
          {Role::ruler, Form::text, {{kSvgMargin + 3 * kLabelSize, y}}, kLabelSize, entry.label},
          kBlack, "start");
    }
  }

  std::string finish() const {
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
        R"(font-family="sans-serif" fill="none"><rect width="{0}" height="{1}" fill="#fff"/>{2}</svg>)",
        side_ + 2 * kSvgMargin, side_ + 2 * kSvgMargin + key_height_, body_);
  }

 private:
  double side_;
  GridLayout grid_;
  double key_height_ = 0;
  std::string body_;
};

}  // namespace

std::string to_svg(const Position& position, const Play& play) {
  SvgSheet sheet(position.puzzle);
  const Grid filled = filled_cells(position);
  sheet.add(colour_figures(play, sheet.grid()));
  sheet.add(sheet.grid().lines());
  sheet.add(sheet.grid().digits(filled));
  // A player's own marks are shown as they were written, and then no others.
  const Figures marks = mark_figures(play, filled, sheet.grid());
  sheet.add(marks);
  if (marks.empty() && (!position.marks.empty() || !position.puzzle.candidates.empty()))
    sheet.add(sheet.grid().candidates(filled, current_candidates(position)));
  return sheet.finish();
}

std::string to_svg(const Position& before, const Step& step) {
  SvgSheet sheet(before.puzzle);
  sheet.add(step_on_position(step, before, sheet.grid(), kLabelSize));
  sheet.add_key(key_of(step));
  return sheet.finish();
}

}  // namespace ninefold::picture
