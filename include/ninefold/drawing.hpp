// What a setter has drawn on a puzzle, and its fog of war. They are shown to the player, and
// nothing is reasoned from them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace ninefold {

struct Drawing {
  /// The most drawings of a puzzle, and the most points of one.
  static constexpr std::size_t kMaxCount = 5000;
  static constexpr std::size_t kMaxPoints = 1000;

  enum class Form : std::uint8_t {
    line,       ///< Points: its corners. With a fill, it is closed.
    arrow,      ///< A line with a head at its end.
    rectangle,  ///< Points: its centre.
    oval,       ///< A circle, or a rectangle with round ends.
    text,  ///< Points: its centre. The height is the size of its type, and the fill its colour.
    cage,  ///< Points: the centres of its cells. The text stands in its corner.
  };

  /// Points and lengths are in cells, from the grid's top left corner.
  struct Point {
    double x = 0;
    double y = 0;

    friend bool operator==(Point, Point) = default;
  };

  /// 0xRRGGBBAA, where an alpha of 0 is not drawn.
  using Colour = std::uint32_t;

  Form form = Form::line;
  std::vector<Point> points = {};
  Colour fill = 0;
  Colour stroke = 0;
  double thickness = 0;
  double width = 0;
  double height = 0;
  /// In degrees, clockwise.
  double angle = 0;
  std::string text = {};
  /// Whether it covers the grid's lines.
  bool is_on_top = false;

  friend bool operator==(const Drawing&, const Drawing&) = default;
};

/// Cells are hidden until right digits light them.
struct Fog {
  /// Once all of `when` hold their right digits, `cells` are lit.
  struct Reveal {
    std::vector<int> when;
    std::vector<int> cells;

    friend bool operator==(const Reveal&, const Reveal&) = default;
  };

  /// The cells that are lit from the start.
  std::vector<int> lit = {};
  /// Without these, a right digit lights its own cell and the eight around it.
  std::optional<std::vector<Reveal>> reveals = {};
  /// For each cell, the digit that the player has entered over a given that the fog hid, or 0.
  /// Empty if there is none.
  std::vector<int> guesses = {};

  friend bool operator==(const Fog&, const Fog&) = default;
};

}  // namespace ninefold
