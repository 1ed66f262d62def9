#include "book/pages.hpp"
#include "book/prose.hpp"
#include "formats/links/links.hpp"
#include "ninefold/text.hpp"
#include "print/grid_pages.hpp"
#include "print/paper.hpp"
#include "print/symbols.hpp"

namespace ninefold::book {
namespace {

using print::Align;
using print::Box;
using print::Font;
using print::Page;

/// A finer code would take more than an inch from its puzzle.
constexpr int kMostQrDots = 77;

/// The page reads digits whatever the book shows. A plain 9×9 keeps its cells, which any program
/// reads.
std::string link_to(Puzzle puzzle, const std::string& host) {
  puzzle.alphabet = Puzzle::blank(puzzle.shape).alphabet;
  const bool is_plain = puzzle.is_classic() && puzzle.shape == Shape() && puzzle.candidates.empty();
  return host + "#puzzle=" + (is_plain ? to_line(puzzle) : formats::packed_text(puzzle));
}

void add_qr_code(print::Item& item, const std::string& host, print::Canvas& canvas) {
  item.link = link_to(item.position.puzzle, host);
  item.link_dots = canvas.qr_dots(item.link);
  if (item.link_dots > 0 && item.link_dots <= kMostQrDots) return;
  item.link.clear();
  canvas.warn(item.name + " is too large for a QR code that scans, and is printed without one");
}

/// `symbols` has those of each section.
std::vector<print::Item> items_of(const Plan& plan, const Stock& stock,
                                  const std::vector<std::vector<std::string>>& symbols,
                                  print::Canvas& canvas) {
  std::vector<print::Item> items;
  for (std::size_t i = 0; i < stock.size(); ++i) {
    const std::string& rules_text = plan.sections[i].rules_text;
    for (const Stocked& one : stock[i]) {
      print::Item item = {
          .position = {one.puzzle},
          .solution = one.solution,
          .name = plan.word("puzzle", {{"number", std::to_string(items.size() + 1)}}),
          .symbols = symbols[i]};
      for (int star = 0; star < one.stars; ++star) item.level += plan.word("star");
      if (!plan.qr_host.text.empty()) add_qr_code(item, plan.qr_host.text, canvas);
      if (!rules_text.empty()) {
        item.rules = {{rules_text}};
      } else if (!one.puzzle.is_classic()) {
        item.rules = printed_rules(item, *plan.language);
      }
      items.push_back(std::move(item));
    }
  }
  return items;
}

class Composer {
 public:
  Composer(print::Canvas& canvas, const print::Design& design, const Plan& plan, const Stock& stock,
           std::span<const print::Item> items, print::GridPages& grids)
      : canvas_(canvas),
        design_(design),
        plan_(plan),
        stock_(stock),
        items_(items),
        grids_(grids) {}

  std::vector<Page> paginate(print::Size body) {
    body_ = body;
    // The contents stand before the chapters, whose titles alone decide how many pages they take.
    chapters_ = {};
    for (const std::string& title : chapter_titles()) chapters_.push_back({title, 0});
    pages_ = {{[this](Box box) { draw_title_page(box); }, "", false},
              {[this](Box box) { draw_copyright(box); }, "", false}};
    const auto before_contents = std::ssize(pages_);
    append(contents_of(std::exchange(chapters_, {})), "");
    add_chapters();
    const std::vector<Page> contents = contents_of(chapters_);
    std::copy(contents.begin(), contents.end(), pages_.begin() + before_contents);
    return pages_;
  }

 private:
  struct Chapter {
    std::string title;
    std::size_t page;
  };

  std::vector<std::string> chapter_titles() const {
    std::vector<std::string> titles;
    for (const TextPage& text : plan_.texts)
      if (!text.at_the_back) titles.push_back(text.title);
    titles.push_back(plan_.word("how_to_play"));
    if (!plan_.lessons.empty()) titles.push_back(plan_.word("lessons"));
    for (const Section& section : plan_.sections) titles.push_back(section.title);
    if (plan_.hints) titles.push_back(plan_.word("hints"));
    titles.push_back(plan_.word("answers"));
    for (const TextPage& text : plan_.texts)
      if (text.at_the_back) titles.push_back(text.title);
    return titles;
  }

  Font display_font(const std::string& text, double size, Box box) const {
    return fitted(canvas_, text, design_.font(size, true), {box.width, box.height / 3},
                  design_.smallest_text());
  }

  static Box lower_part(Box box, double share) {
    return {box.x, box.y + (1 - share) * box.height, box.width, share * box.height};
  }

  void draw_title_page(Box page) const {
    Box box = draw_paragraph(canvas_, plan_.title, display_font(plan_.title, page.width / 10, page),
                             lower_part(page, 0.8), Align::centre);
    draw_paragraph(canvas_, plan_.subtitle, design_.font(15), box, Align::centre);
    draw_paragraph(canvas_, plan_.author, design_.font(15, true), lower_part(page, 0.2),
                   Align::centre);
  }

  void draw_copyright(Box page) const {
    const std::string notice =
        !plan_.copyright.empty()
            ? plan_.copyright
            : plan_.word("copyright",
                         {{"author", plan_.author.empty() ? plan_.title : plan_.author}});
    const std::string text = plan_.title + "\n\n" + notice;
    const Font font = design_.font(9);
    const double height = canvas_.wrap(text, font, page.width).size() * font.line_height();
    draw_paragraph(canvas_, text, font, lower_part(page, std::min(1.0, height / page.height)),
                   Align::left);
  }

  void append(const std::vector<Page>& pages, const std::string& section) {
    for (const Page& page : pages) pages_.push_back({page.draw, section});
  }

  std::vector<Page> contents_of(const std::vector<Chapter>& chapters) const {
    print::Flow flow(canvas_, body_);
    const Font font = design_.font(11.5);
    flow.start_page();
    flow.add_text(plan_.word("contents"), design_.heading_font());
    flow.skip(font.size);
    for (const Chapter& chapter : chapters) {
      const std::vector<std::string> lines =
          canvas_.wrap(chapter.title, font, body_.width - 4 * font.size);
      flow.add((lines.size() + 0.5) * font.line_height(),
               [this, lines, font, page = std::to_string(chapter.page)](Box box) {
                 box.y = draw_lines(canvas_, lines, box, font) - font.line_height();
                 canvas_.text(page, box, font, Align::right);
                 const double end = box.right() - canvas_.width_of(page, font) - font.size / 2;
                 for (double x = end;
                      x > box.x + canvas_.width_of(lines.back(), font) + font.size / 2; x -= 4)
                   canvas_.disc({x, box.y + font.size}, 0.5, print::kBlack);
               });
    }
    return flow.pages();
  }

  void open_chapter(const std::string& title, bool on_the_right) {
    if (on_the_right && pages_.size() % 2 == 1) pages_.emplace_back();
    chapters_.push_back({title, pages_.size() + 1});
  }

  void add_prose(const std::string& title, const std::function<void(Prose&)>& write) {
    open_chapter(title, false);
    Prose prose = {canvas_, design_, plan_, {canvas_, body_}, static_cast<int>(pages_.size()) + 1};
    prose.open(title);
    write(prose);
    append(prose.flow.pages(), title);
  }

  void add_texts(bool at_the_back) {
    for (const TextPage& text : plan_.texts)
      if (text.at_the_back == at_the_back)
        add_prose(text.title, [&](Prose& prose) { prose.add_paragraphs(text.body); });
  }

  void draw_opener(const Section& section, int first, int last, Box page) const {
    Box box =
        draw_paragraph(canvas_, section.title, display_font(section.title, page.width / 11, page),
                       lower_part(page, 0.72), Align::centre);
    canvas_.line({box.x + 0.35 * box.width, box.y - 6}, {box.x + 0.65 * box.width, box.y - 6},
                 {1.5});
    const std::string range = first == last
                                  ? plan_.word("puzzle", {{"number", std::to_string(first)}})
                                  : plan_.word("puzzles", {{"first", std::to_string(first)},
                                                           {"last", std::to_string(last)}});
    box = draw_paragraph(canvas_, range, design_.font(13),
                         {box.x, box.y + 4, box.width, box.height - 4}, Align::centre);
    box = {box.x + box.width / 10, box.y + 8, 0.8 * box.width, box.height - 8};
    for (const std::string& paragraph : paragraphs_of(section.intro))
      box = draw_paragraph(canvas_, paragraph, design_.font(10.5), box, Align::centre);
  }

  void add_chapters() {
    add_texts(false);
    add_prose(plan_.word("how_to_play"),
              [this](Prose& prose) { add_how_to_play(prose, stock_, items_); });
    LessonPages lessons;
    if (!plan_.lessons.empty())
      add_prose(plan_.word("lessons"), [&](Prose& prose) { lessons = add_lessons(prose); });
    int first = 0;
    for (std::size_t i = 0; i < stock_.size(); ++i) {
      const Section& section = plan_.sections[i];
      const int end = first + static_cast<int>(stock_[i].size());
      open_chapter(section.title, true);
      pages_.push_back(
          {[=, this, &section](Box box) { draw_opener(section, first + 1, end, box); }, "", false});
      blaming(section.line, [&] {
        grids_.add_puzzles(pages_, body_, first, end, section.per_page, section.title);
      });
      first = end;
    }
    // Hints and answers must not face the last puzzles.
    if (pages_.size() % 2 == 0) pages_.emplace_back();
    if (plan_.hints)
      add_prose(plan_.word("hints"),
                [&](Prose& prose) { add_hints(prose, stock_, items_, lessons); });
    open_chapter(plan_.word("answers"), false);
    grids_.add_answers(pages_, body_, plan_.word("answers"), plan_.word("answers"));
    add_texts(true);
  }

  print::Canvas& canvas_;
  const print::Design& design_;
  const Plan& plan_;
  const Stock& stock_;
  std::span<const print::Item> items_;
  print::GridPages& grids_;
  print::Size body_;
  std::vector<Page> pages_;
  std::vector<Chapter> chapters_;
};

}  // namespace

std::unique_ptr<print::Canvas> open_pdf(const Plan& plan, print::Size paper) {
  std::unique_ptr<print::Canvas> canvas = open_canvas(print::Medium::pdf, paper);
  canvas->use_language(plan.language->tag());
  if (!plan.font.text.empty())
    blaming(plan.font.line, [&] { canvas->use_typeface(plan.font.text); });
  return canvas;
}

Interior draw_interior(const Plan& plan, const Stock& stock, const Stop& stop) {
  const auto canvas = open_pdf(plan, plan.trim);
  std::vector<std::vector<std::string>> symbols;
  symbols.reserve(plan.sections.size());
  for (const Section& section : plan.sections)
    symbols.push_back(define_all(*canvas, section.symbols));
  const std::vector<print::Item> items = items_of(plan, stock, symbols, *canvas);
  const print::Design design = {.title = plan.title,
                                .large_print = plan.large_print,
                                .stop = stop,
                                .running_heads = true,
                                .labels = print::kBlack,
                                .language = plan.language.get()};
  const print::BookOptions options = {.answers = print::Answers::back};
  print::GridPages grids(*canvas, items, design, options);
  Composer composer(*canvas, design, plan, stock, items, grids);
  const int page_count =
      bind(*canvas, design, [&](print::Size body) { return composer.paginate(body); });
  for (const std::string& rule : broken_rules(plan.trim, page_count, plan.cream_paper))
    canvas->warn(rule);
  if (const std::string lack = plan.language->shortfall(); !lack.empty()) canvas->warn(lack);
  return {canvas->finish(), {page_count, grids.places()}};
}

}  // namespace ninefold::book
