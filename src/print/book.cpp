#include "print/book.hpp"

#include <fmt/format.h>

#include "formats/characters.hpp"
#include "print/grid_pages.hpp"
#include "print/language/names.hpp"
#include "print/painter.hpp"
#include "print/paper.hpp"

namespace ninefold::print {
namespace {

void draw_title_page(Canvas& canvas, const Design& design, const std::string& contents, Box box) {
  const std::string title = design.title.empty() ? design.language->say("Sudoku") : design.title;
  const Font font = fitted(canvas, title, design.font(box.width / 13, true),
                           {box.width, box.height / 2}, design.smallest_text());
  box.y += box.height / 4;
  box = draw_paragraph(canvas, title, font, box, Align::centre);
  draw_paragraph(canvas, contents, design.font(14, false, kGrey), box, Align::centre);
}

void draw_rules(Canvas& canvas, const Design& design, Box box) {
  box.y += box.height / 4;
  box = draw_paragraph(canvas, design.language->say(kHowToPlay), design.font(14, true), box,
                       Align::left);
  draw_paragraph(canvas,
                 design.language->say("Fill the grid so that each row, each column and each box "
                                      "with a heavy outline holds every "
                                      "symbol exactly once."),
                 design.font(11), box, Align::left);
}

}  // namespace

std::string puzzle_count(std::size_t count, const Language& language) {
  return language.say_for(count, "{count} puzzle", "{count} puzzles");
}

std::string symbols_of(const Item& item) {
  const Puzzle& puzzle = item.position.puzzle;
  // A short list is kept on one line.
  const char* const gap = puzzle.shape.size() <= 9 ? "\u00a0" : " ";
  return fmt::to_string(fmt::join(
      Names(puzzle, english(), item.symbols).digits(Geometry(puzzle.shape).all_digits()), gap));
}

bool has_own_symbols(const Item& item) {
  const Puzzle& puzzle = item.position.puzzle;
  return !item.symbols.empty() || (formats::any(puzzle.alphabet, formats::is_letter) &&
                                   puzzle.alphabet != Puzzle::blank(puzzle.shape).alphabet);
}

std::vector<picture::RuleLine> printed_rules(const Item& item, const Language& language) {
  if (item.position.puzzle.is_classic() && has_own_symbols(item))
    return {{language.say(kBasicRule, {{"symbols", symbols_of(item)}})}};
  return picture::rule_lines(item.position.puzzle, kSampleCell, language);
}

void draw_bare(Canvas& canvas, const Item& item, const BookOptions& options) {
  constexpr double kHalfOfTheFrame = 1.5;
  const double side = canvas.paper().width - 2 * kHalfOfTheFrame;
  const Design design;
  canvas.begin_page();
  GridPages(canvas, {}, design, options)
      .draw_puzzle(item, {kHalfOfTheFrame, kHalfOfTheFrame, side, side});
  canvas.end_page();
}

Book draw_book(Canvas& canvas, std::span<const Item> items, const Design& design,
               const BookOptions& options) {
  GridPages grids(canvas, items, design, options);
  const auto with_grids = [&](std::vector<Page> pages, Size body) {
    if (options.answers == Answers::next) {
      grids.add_days(pages, body);
    } else if (options.answers != Answers::only) {
      grids.add_puzzles(pages, body, 0, static_cast<int>(items.size()), options.per_page);
    }
    if (options.answers == Answers::only || options.answers == Answers::back)
      grids.add_answers(pages, body, design.language->say(kAnswers));
    return pages;
  };
  const std::string contents =
      options.answers == Answers::none
          ? puzzle_count(items.size(), *design.language)
          : design.language->say_for(items.size(), "{count} puzzle with its answer",
                                     "{count} puzzles with answers");
  const std::vector<Page> front_matter = {
      {[&](Box box) { draw_title_page(canvas, design, contents, box); }, "", false},
      {[&](Box box) { draw_rules(canvas, design, box); }, "", false}};
  const int page_count = bind(canvas, design, [&](Size body) {
    std::vector<Page> pages = with_grids({}, body);
    if (options.front_matter && !design.is_loose &&
        pages.size() + front_matter.size() >= kShortestBoundBook)
      return with_grids(front_matter, body);
    return pages;
  });
  return {page_count, grids.places()};
}

}  // namespace ninefold::print
