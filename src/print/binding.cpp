#include "print/binding.hpp"

#include <fmt/format.h>

#include "formats/characters.hpp"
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
        design_(design),
        page_count_(design.is_loose ? 1 : page_count),
        title_font_(design.font(page_count_ == 1 ? 16 : 12, true)),
        small_font_(design.font(9, false, design.labels)),
        subtitle_font_(design.font(10.5)),
        title_(head_lines(design.running_heads ? "" : design.title, title_font_)),
        subtitle_(head_lines(design.subtitle, subtitle_font_)) {}

  Box body(int number) const {
    const Box box = inside(number);
    const double text =
        title_.size() * title_font_.line_height() +
        (subtitle_.size() + (design_.write_ins.empty() ? 0 : 2)) * subtitle_font_.line_height();
    const double head = design_.running_heads ? 2 * small_font_.line_height()
                        : text == 0           ? 0
                                              : text + small_font_.size;
    const double foot = design_.is_loose ? 0 : 2 * small_font_.line_height();
    return {box.x, box.y + head, box.width, box.height - head - foot};
  }

  void draw(int number, const std::string& section) const {
    Box box = inside(number);
    const Box foot = {box.x, box.bottom() - small_font_.line_height(), box.width};
    box.y = draw_lines(canvas_, title_, box, title_font_, Align::centre);
    const double end = draw_lines(canvas_, subtitle_, box, subtitle_font_, Align::centre);
    draw_write_ins(canvas_, design_.write_ins,
                   {box.x, end + subtitle_font_.line_height(), box.width}, subtitle_font_);
    if (page_count_ == 1) return;
    const bool is_right_hand = number % 2 == 1;
    canvas_.text(std::to_string(number), foot, small_font_,
                 is_right_hand ? Align::right : Align::left);
    if (design_.running_heads) {
      // A head that would be cut short is left out: the page says as much elsewhere.
      const std::string& head = is_right_hand ? section : design_.title;
      if (canvas_.width_of(head, small_font_) < box.width)
        canvas_.text(head, box, small_font_, is_right_hand ? Align::right : Align::left);
    } else {
      canvas_.text(section, foot, small_font_, Align::centre);
    }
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
  const Design& design_;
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
    if (canvas.medium() == Medium::pdf && !design.is_loose && pages.size() > 1 &&
        pages.size() % 2 == 1)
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

Font fitted(const Canvas& canvas, const std::string& text, Font font, Size room, double smallest) {
  const auto fits = [&] {
    const auto is_narrow = [&](std::string_view word) {
      // Scripts without spaces break anywhere.
      return word.size() > 40 || canvas.width_of(std::string(word), font) < room.width - 1;
    };
    return canvas.wrap(text, font, room.width).size() * font.line_height() <= room.height &&
           formats::all(formats::words(text, " \n"), is_narrow);
  };
  while (font.size >= smallest + 1 && !fits()) --font.size;
  return font;
}

Box draw_paragraph(Canvas& canvas, const std::string& text, const Font& font, Box box,
                   Align align) {
  if (text.empty()) return box;
  std::vector<std::string> lines = canvas.wrap(text, font, box.width);
  // Centred lines look best at even lengths, so they are narrowed until one more would be needed.
  for (double share = 0.95; align == Align::centre && lines.size() > 1 && share > 0.5;
       share -= 0.05) {
    std::vector<std::string> narrower = canvas.wrap(text, font, share * box.width);
    const auto words_in = [](const std::vector<std::string>& list) {
      return formats::words(fmt::to_string(fmt::join(list, " "))).size();
    };
    if (narrower.size() > lines.size() || words_in(narrower) > words_in(lines)) break;
    lines = std::move(narrower);
  }
  const double end = draw_lines(canvas, lines, box, font, align);
  if (end > box.bottom() + 1) canvas.warn(formats::quote(text) + " is too long for its page");
  const double top = end + std::min(font.size, 14.0);
  return {box.x, top, box.width, box.bottom() - top};
}

void draw_write_ins(Canvas& canvas, std::span<const std::string> labels, Box box,
                    const Font& font) {
  // The first line is for a name, and so is twice as long as the others.
  const double share = box.width / static_cast<double>(labels.size() + 1);
  const double baseline = box.y + 1.15 * font.size;
  double right = box.x + 2 * share;
  for (const std::string& label : labels) {
    canvas.text(label, box, font, Align::left);
    canvas.line({box.x + canvas.width_of(label, font) + font.size / 2, baseline}, {right, baseline},
                {});
    box.x = right + font.size;
    right += share;
  }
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
