#include "print/binding.hpp"

#include <fmt/core.h>

#include "grid/deadline.hpp"
#include "grid/words.hpp"
#include "ninefold/puzzle.hpp"
#include "print/paper.hpp"

namespace ninefold::print {
namespace {

/// The head and foot of each page, for a document of a certain length.
class Frame {
 public:
  Frame(Canvas& canvas, const Design& design, int page_count)
      : canvas_(canvas),
        page_count_(page_count),
        title_font_(design.font(page_count == 1 ? 16 : 12, true)),
        small_font_(design.font(9, false, kGrey)),
        subtitle_font_(design.font(10.5)),
        title_(head_lines(design.title, title_font_)),
        subtitle_(head_lines(design.subtitle, subtitle_font_)) {}

  Box body(int number) const {
    const Box box = inside(number);
    const double text =
        title_.size() * title_font_.line_height() + subtitle_.size() * subtitle_font_.line_height();
    const double head = text == 0 ? 0 : text + small_font_.size;
    return {box.x, box.y + head, box.width, box.height - head - 2 * small_font_.line_height()};
  }

  void draw(int number, const std::string& section) const {
    Box box = inside(number);
    const Box foot = {box.x, box.bottom() - small_font_.line_height(), box.width};
    box.y = draw_lines(canvas_, title_, box, title_font_, Align::centre);
    draw_lines(canvas_, subtitle_, box, subtitle_font_, Align::centre);
    if (page_count_ == 1) return;
    const bool is_right_hand = number % 2 == 1;
    canvas_.text(std::to_string(number), foot, small_font_,
                 is_right_hand ? Align::right : Align::left);
    canvas_.text(section, foot, small_font_, Align::centre);
  }

 private:
  Box inside(int number) const { return inside_margins(canvas_.paper(), number, page_count_); }

  std::vector<std::string> head_lines(const std::string& text, const Font& font) const {
    constexpr std::size_t kMostLines = 3;
    if (text.empty()) return {};
    std::vector<std::string> lines = canvas_.wrap(text, font, inside(1).width);
    if (lines.size() <= kMostLines) return lines;
    lines[kMostLines - 1] += " " + lines[kMostLines];  // to be shortened, with a warning
    lines.resize(kMostLines);
    return lines;
  }

  Canvas& canvas_;
  int page_count_;
  Font title_font_;
  Font small_font_;
  Font subtitle_font_;
  std::vector<std::string> title_;
  std::vector<std::string> subtitle_;
};

}  // namespace

int bind(Canvas& canvas, const Design& design, const Paginate& paginate) {
  std::vector<Page> pages;
  int count = 1;
  for (int assumed = 0; assumed < count;) {
    assumed = count;
    const Box body = Frame(canvas, design, assumed).body(1);
    if (body.height < kInch) throw Error("the paper has no room left below the title");
    pages = paginate({body.width, body.height});
    if (canvas.medium() == Medium::pdf && pages.size() > 1 && pages.size() % 2 == 1)
      pages.emplace_back();
    count = std::max(count, static_cast<int>(pages.size()));
  }
  if (design.only_page > pages.size())
    throw Error(
        fmt::format("there is no page {}, only {}", *design.only_page, counted(count, "page")));

  const Frame frame(canvas, design, count);
  const Deadline deadline({.cancel = design.stop.cancel});
  int number = 0;
  for (const Page& page : pages) {
    if (++number; design.only_page && design.only_page != number) continue;
    if (deadline.passed()) throw Error("interrupted");
    canvas.begin_page();
    if (page.draw && page.has_head_and_foot) frame.draw(number, page.section);
    if (page.draw) page.draw(frame.body(number));
    canvas.end_page();
  }
  return design.only_page ? 1 : number;
}

double draw_lines(Canvas& canvas, const std::vector<std::string>& lines, Box box, const Font& font,
                  Align align) {
  for (const std::string& line : lines) {
    canvas.text(line, box, font, align);
    box.y += font.line_height();
  }
  return box.y;
}

}  // namespace ninefold::print
