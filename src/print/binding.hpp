// Turns the contents of pages into a document: margins, heads, numbers and an even page count.
#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "grid/language.hpp"
#include "ninefold/stop.hpp"
#include "print/canvas.hpp"

namespace ninefold::print {

/// What all pages of a document share.
struct Design {
  std::string title = {};
  /// A line below the title, such as a player and a source.
  std::string subtitle = {};
  bool large_print = false;
  /// The one page to draw, counted from 1, if not all are wanted.
  std::optional<int> only_page = {};
  Stop stop = {};
  /// Whether left-hand pages show the title, and right-hand ones the section, in small type.
  bool running_heads = false;
  /// The colour of page numbers and the smaller captions.
  Colour labels = kGrey;
  const Language* language = &english();
  /// The labels of lines to write on, below the title.
  std::vector<std::string> write_ins = {};
  /// Whether the pages stay loose sheets, without a gutter, numbers or an even count.
  bool is_loose = false;

  constexpr double smallest_text() const {
    return large_print ? kSmallestLargePrint : kSmallestText;
  }
  /// A font of this size, enlarged for large print.
  constexpr Font font(double size, bool bold = false, Colour colour = kBlack) const {
    return {large_print ? std::max(size, kSmallestLargePrint) : size, bold, colour};
  }
  constexpr Font heading_font() const { return font(large_print ? 24 : 20, true); }
};

struct Page {
  /// Draws within the box. A page without it is blank.
  std::function<void(Box)> draw = {};
  /// The section that the page's foot or running head names.
  std::string section = {};
  bool has_head_and_foot = true;
};

/// The pages for a body of that size. It may be called again with a narrower one, since more pages
/// need a wider gutter.
using Paginate = std::function<std::vector<Page>(Size body)>;

/// Draws the document, and returns its number of pages. Throws if the design's `stop` ends it.
int bind(Canvas& canvas, const Design& design, const Paginate& paginate);

/// The font, made smaller until the text fits the size in whole words, or is as small as it may be.
Font fitted(const Canvas& canvas, const std::string& text, Font font, Size room, double smallest);

/// Wraps and draws the text from the top of the box, and returns the box below it.
Box draw_paragraph(Canvas& canvas, const std::string& text, const Font& font, Box box, Align align);

/// Draws lines to write on side by side, each after its label, at the top of the box.
void draw_write_ins(Canvas& canvas, std::span<const std::string> labels, Box box, const Font& font);

/// Draws lines one below another from the top of the box, and returns where they end.
double draw_lines(Canvas& canvas, const std::vector<std::string>& lines, Box box, const Font& font,
                  Align align = Align::left);

}  // namespace ninefold::print
