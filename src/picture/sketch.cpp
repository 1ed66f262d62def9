#include "picture/sketch.hpp"

#include <algorithm>
#include <cmath>

#include "rules/compiler.hpp"

namespace ninefold::picture {
namespace {

/// Of a figure, in sizes of type.
constexpr double kFigureWidth = 0.62;

}  // namespace

std::vector<Point> Sketch::centres(std::span<const int> cells) const {
  std::vector<Point> points;
  points.reserve(cells.size());
  for (const int cell : cells) points.push_back(at(cell));
  return points;
}

Point Sketch::towards(Point from, Point to, double length) const {
  const double distance = std::max(std::hypot(to.x - from.x, to.y - from.y), 1e-9);
  return shifted(from, (to.x - from.x) * length / distance, (to.y - from.y) * length / distance);
}

void Sketch::shape(const Ink& ink, Form form, Point centre, double size) {
  figures_.push_back({ink.role, form, {centre}, size * cell_, "", ink.style});
}

void Sketch::path(const Ink& ink, std::vector<Point> points) {
  figures_.push_back({ink.role, Form::path, std::move(points), 0, "", ink.style});
}

void Sketch::area(const Ink& ink, std::vector<Point> corners) {
  figures_.push_back({ink.role, Form::area, std::move(corners), 0, "", ink.style});
}

void Sketch::chevron(const Ink& ink, Point tip, Point tail, double length, double half_width) {
  const Point base = towards(tip, tail, length);
  const Point aside = {base.x + (tip.y - base.y), base.y - (tip.x - base.x)};
  path(ink, {towards(base, aside, half_width), tip, towards(base, aside, -half_width)});
}

void Sketch::mark(const Ink& ink, rules::Mark mark, Point centre, Point behind, double radius) {
  const auto around = [&](std::initializer_list<Point> offsets) {
    std::vector<Point> corners;
    for (const Point offset : offsets)
      corners.push_back(shifted(centre, offset.x * radius, offset.y * radius));
    return corners;
  };
  const Point aside = {centre.x + (centre.y - behind.y), centre.y - (centre.x - behind.x)};
  using enum rules::Mark;
  switch (mark) {
    case none:
      return;
    case shade:
    case square:
    case frame:
      return shape(ink, Form::square, centre, radius);
    case diamond:
      return area(ink, around({{0, -1.2}, {1.2, 0}, {0, 1.2}, {-1.2, 0}}));
    case triangle:
      return area(ink, around({{0, -1.2}, {1.15, 0.8}, {-1.15, 0.8}}));
    case tick:
      return path(ink,
                  {towards(centre, aside, 1.5 * radius), towards(centre, aside, -1.5 * radius)});
    case cross:
      for (const double side : {-1, 1}) {
        const Point arm = towards(centre, aside, side * radius);
        const Point tip = {arm.x + towards(centre, behind, radius).x - centre.x,
                           arm.y + towards(centre, behind, radius).y - centre.y};
        path(ink, {tip, {2 * centre.x - tip.x, 2 * centre.y - tip.y}});
      }
      return;
    case onwards:
      return chevron(ink, towards(centre, behind, -radius / 2), behind, radius, radius);
    case backwards:
      return chevron(ink, towards(centre, behind, radius / 2), towards(centre, behind, -1), radius,
                     radius);
    default:
      return shape(ink, Form::disc, centre, radius);
  }
}

void Sketch::outline(const Ink& ink, std::span<const int> cells, double inset) {
  for (std::vector<Point>& corners : outlines_of(cells, grid_, inset * cell_))
    path(ink, std::move(corners));
}

double Sketch::width_of(const std::string& words) const {
  const auto starts_a_character = [](char byte) { return (byte & 0xc0) != 0x80; };
  return grid_.clue_size() / cell_ * kFigureWidth *
         static_cast<double>(std::count_if(words.begin(), words.end(), starts_a_character));
}

void Sketch::cage(const Ink& ink, std::span<const int> cells, std::string label,
                  const std::string& label_of_rest) {
  constexpr int kMostNested = 3;
  const std::vector<int> own = rules::without_repeats(cells);
  int depth = 0;
  for (const int cell : own) depth = std::max(depth, outlines_[cell]);
  for (const int cell : own) outlines_[cell] = depth + 1;
  const double inset = kCageInset * (1 + 0.8 * (depth % kMostNested));
  const double type = grid_.clue_size() / cell_;
  for (const std::vector<int>& part : connected_parts(own, grid_.puzzle().shape.size())) {
    std::vector<std::vector<Point>> outlines = outlines_of(part, grid_, inset * cell_);
    if (!label.empty()) {
      double& taken = label_widths_[part[0]];
      const double width = width_of(label);
      const Point corner = shifted(at(part[0]), -0.5, -0.5);
      text(label, shifted(corner, 0.06 + taken + width / 2, 0.06 + 0.42 * type));
      taken += width + 0.06;
      outlines[0].front().x = std::min(corner.x + (0.03 + taken) * cell_, outlines[0][1].x);
      outlines[0].back().y = corner.y + (0.09 + 0.84 * type) * cell_;
    }
    for (std::vector<Point>& corners : outlines) path(ink, std::move(corners));
    label = label_of_rest;
  }
}

Figure& Sketch::text(std::string words, Point centre, double scale) {
  return figures_.emplace_back(
      Figure{Role::clue, Form::text, {centre}, grid_.clue_size(scale), std::move(words)});
}

void Sketch::tag(int cell, const std::string& words) {
  if (words.empty()) return;
  double& taken = tag_widths_[cell];
  text(words, shifted(at(cell), 0.44 - taken - width_of(words) / 2, -0.31));
  taken += width_of(words) + 0.03;
}

}  // namespace ninefold::picture
