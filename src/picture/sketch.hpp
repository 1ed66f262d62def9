// A list of figures in the making, with lengths in cells.
#pragma once

#include <map>

#include "picture/outline.hpp"
#include "rules/look.hpp"

namespace ninefold::picture {

/// A role, and the colours that take the place of its own.
struct Ink {
  Role role;
  std::optional<Style> style = {};
};

class Sketch {
 public:
  /// How far an outline lies inside its cells.
  static constexpr double kCageInset = 0.08;

  explicit Sketch(const GridLayout& grid) : grid_(grid), cell_(grid.cell_side()) {}

  Figures take() { return std::move(figures_); }

  Point at(int cell) const { return grid_.centre_of(cell); }
  std::vector<Point> centres(std::span<const int> cells) const;
  Point shifted(Point point, double right, double down) const {
    return {point.x + right * cell_, point.y + down * cell_};
  }
  Point towards(Point from, Point to, double length) const;
  Pen pen(double width, Colour colour) const { return {width * cell_, colour}; }

  /// A square or a disc, of half this side or of this radius.
  void shape(const Ink& ink, Form form, Point centre, double size);
  void path(const Ink& ink, std::vector<Point> points);
  void area(const Ink& ink, std::vector<Point> corners);
  /// The head of an arrow that comes from `tail`.
  void chevron(const Ink& ink, Point tip, Point tail, double length, double half_width);
  /// A mark of this radius. Those that have a direction look away from `behind`.
  void mark(const Ink& ink, rules::Mark mark, Point centre, Point behind, double radius);
  void outline(const Ink& ink, std::span<const int> cells, double inset);
  /// An outline that leaves a gap for the label in its first corner. Further parts get
  /// `label_of_rest`.
  void cage(const Ink& ink, std::span<const int> cells, std::string label,
            const std::string& label_of_rest);

  /// A clue; `scale` is its size beside that of a cage's total.
  Figure& text(std::string words, Point centre, double scale = 1);
  /// Small texts gather in a cell from its top right corner leftwards.
  void tag(int cell, const std::string& words);

 private:
  /// The width of a small text.
  double width_of(const std::string& words) const;

  const GridLayout& grid_;
  double cell_;
  Figures figures_;
  /// By cell: the outlines around it, and the room that texts have taken in its two top corners.
  std::map<int, int> outlines_;
  std::map<int, double> label_widths_;
  std::map<int, double> tag_widths_;
};

}  // namespace ninefold::picture
