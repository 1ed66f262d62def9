// Draws pages into PDF, SVG or PNG.
#pragma once

#include <cstdint>
#include <functional>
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
  /// A typeface other than the document's.
  std::string_view family = {};
  /// The distance between lines, in sizes of the type.
  double leading = 1.45;

  constexpr double line_height() const { return size * leading; }
};

/// A shape or a picture that is set like a letter.
struct Glyph {
  /// A shape's corners, in a square from -1 to 1. Bold type fills it with the colour.
  std::vector<Point> outline = {};
  Colour colour = kBlack;
  /// Without an outline, the bytes of a picture.
  std::string picture = {};
};

/// Whether a picture keeps all of itself within a box, or is cropped to fill all of the box.
enum class Fit : std::uint8_t { within, over };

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

  /// Chooses the language and the typeface, before any text is measured.
  virtual void use_language(const std::string& tag) = 0;
  virtual void use_typeface(const std::string& family) = 0;
  /// Throws if it is not installed.
  virtual void require_typeface(const std::string& family) const = 0;
  /// Returns the character that stands for the glyph in any text. Throws for a bad picture.
  virtual std::string define(const Glyph& glyph) = 0;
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
  /// Draws one line of text from the top of the box. What is too wide for it ends in an ellipsis.
  virtual void text(const std::string& text, Box box, const Font& font, Align align) = 0;
  /// A picture, flattened onto a colour. Throws.
  virtual void picture(std::string_view bytes, Box box, Colour behind, Fit fit) = 0;
  /// The dots along a side of the text's QR code; 0 if no code can hold it.
  virtual int qr_dots(const std::string& text) const = 0;
  /// Draws a QR code without its quiet zone.
  virtual void qr_code(const std::string& text, Box square) = 0;

  /// What `draw` draws is turned clockwise about a point by so many degrees, or cut off at a box.
  virtual void turned(Point pivot, double degrees, const std::function<void()>& draw) = 0;
  virtual void clipped(Box box, const std::function<void()>& draw) = 0;

  /// Each different warning is kept once.
  virtual void warn(const std::string& warning) = 0;
  virtual Printed finish() = 0;
};

/// Throws if the module that draws is missing, or a PNG would be too large.
std::unique_ptr<Canvas> open_canvas(Medium medium, Size paper, double dots_per_inch = 150);

/// The module's entry for drawing.
extern "C" Canvas* ninefold_new_canvas(Medium medium, Size paper, double dots_per_inch);

}  // namespace ninefold::print
