// Draws pages into PDF, SVG or PNG.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "picture/style.hpp"
#include "print/space.hpp"

namespace ninefold::print {

/// The limits of print-on-demand services. Sizes of text are in points.
constexpr double kSmallestText = 7;
constexpr double kSmallestLargePrint = 16;
constexpr double kFewestDotsPerInch = 300;

using picture::Colour, picture::Pen;
using picture::kBlack, picture::kGrey, picture::kThinnestLine, picture::kWhite;

struct Font {
  double size = 10;
  bool bold = false;
  Colour colour = kBlack;

  constexpr double line_height() const { return size * 1.45; }
};

enum class Align : std::uint8_t { left, centre, right };
enum class Medium : std::uint8_t { pdf, svg, png };

/// The medium that a file's extension names. Throws for any other extension.
Medium medium_of(std::string_view path);

struct Printed {
  /// One PDF, or a picture for each page.
  std::vector<std::string> files;
  std::vector<std::string> warnings;
};

class Canvas {
 public:
  Canvas() = default;
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;
  virtual ~Canvas() = default;

  virtual Medium medium() const = 0;
  virtual Size paper() const = 0;

  /// Chooses the typeface, before any text is measured. Throws if it is not installed.
  virtual void use_typeface(const std::string& family) = 0;
  /// Reads a CSS name, #rgb or #rrggbb. Throws for other text.
  virtual Colour parse_colour(const std::string& text) const = 0;
  virtual double width_of(const std::string& text, const Font& font) const = 0;
  virtual std::vector<std::string> wrap(const std::string& text, const Font& font,
                                        double width) const = 0;

  /// All drawing stands between these two.
  virtual void begin_page() = 0;
  virtual void end_page() = 0;

  virtual void fill(Box box, Colour colour) = 0;
  virtual void outline(Box box, const Pen& pen) = 0;
  virtual void line(Point from, Point to, const Pen& pen) = 0;
  /// Draws a line through the corners, with round corners and ends.
  virtual void path(const std::vector<Point>& corners, const Pen& pen) = 0;
  virtual void fill(const std::vector<Point>& corners, Colour colour) = 0;
  /// Draws a curve that bends towards `pull`.
  virtual void curve(Point from, Point pull, Point to, const Pen& pen) = 0;
  virtual void disc(Point centre, double radius, Colour colour) = 0;
  virtual void ring(Point centre, double radius, const Pen& pen) = 0;
  /// A grid's digit, centred by the height of a figure. It is quick for few different texts.
  virtual void symbol(const std::string& text, Point centre, const Font& font) = 0;
  /// The same, turned clockwise by so many degrees.
  virtual void turned_symbol(const std::string& text, Point centre, const Font& font,
                             double degrees) = 0;
  /// Draws one line of text from the top of the box. What is too wide for it ends in an ellipsis.
  virtual void text(const std::string& text, Box box, const Font& font, Align align) = 0;
  /// Draws one line of text, centred on a line that runs down from `top`, as on a spine.
  virtual void text_downwards(const std::string& text, Point top, double length,
                              const Font& font) = 0;
  /// A PNG or JPEG, as large as fits in the box, flattened onto a colour. Throws.
  virtual void picture(std::string_view bytes, Box box, Colour behind) = 0;
  /// Draws a QR code without its quiet zone. Throws if the text is too long.
  virtual void qr_code(const std::string& text, Box square) = 0;

  /// Each different warning is kept once.
  virtual void warn(const std::string& warning) = 0;
  virtual Printed finish() = 0;
};

/// Throws if the module that draws is missing, or a PNG would be too large.
std::unique_ptr<Canvas> open_canvas(Medium medium, Size paper, double dots_per_inch = 150);

/// The module's entry for drawing.
extern "C" Canvas* ninefold_new_canvas(Medium medium, Size paper, double dots_per_inch);

}  // namespace ninefold::print
