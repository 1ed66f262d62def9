#include "print/book.hpp"

#include <fmt/format.h>

#include "grid/words.hpp"
#include "print/grid_pages.hpp"
#include "print/painter.hpp"
#include "print/paper.hpp"

namespace ninefold::print {
namespace {

void draw_title_page(Canvas& canvas, const Design& design, const std::string& contents, Box box) {
  const std::string title = design.title.empty() ? "Sudoku" : design.title;
  const Font font = fitted(canvas, title, design.font(box.width / 13, true),
                           {box.width, box.height / 2}, design.smallest_text());
  box.y += box.height / 4;
  box = draw_paragraph(canvas, title, font, box, Align::centre);
  draw_paragraph(canvas, contents, design.font(14, false, kGrey), box, Align::centre);
}

void draw_rules(Canvas& canvas, const Design& design, Box box) {
  box.y += box.height / 4;
  box = draw_paragraph(canvas, "How to play", design.font(14, true), box, Align::left);
  draw_paragraph(
      canvas,
      "Fill the grid so that each row, each column and each box with a heavy outline holds every "
      "symbol exactly once.",
      design.font(11), box, Align::left);
}

}  // namespace

std::vector<picture::RuleLine> printed_rules(const Puzzle& puzzle) {
  return puzzle.is_classic() ? std::vector<picture::RuleLine>()
                             : picture::rule_lines(puzzle, kSampleCell);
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
    if (options.answers != Answers::only)
      grids.add_puzzles(pages, body, 0, static_cast<int>(items.size()), options.per_page);
    if (options.answers == Answers::only || options.answers == Answers::back)
      grids.add_answers(pages, body, "Answers");
    return pages;
  };
  const std::string contents =
      counted(items.size(), "puzzle") + (options.answers == Answers::none ? "" : " with answers");
  const std::vector<Page> front_matter = {
      {[&](Box box) { draw_title_page(canvas, design, contents, box); }, "", false},
      {[&](Box box) { draw_rules(canvas, design, box); }, "", false}};
  const int page_count = bind(canvas, design, [&](Size body) {
    std::vector<Page> pages = with_grids({}, body);
    if (options.front_matter && pages.size() + front_matter.size() >= kShortestBoundBook)
      return with_grids(front_matter, body);
    return pages;
  });
  return {page_count, grids.places()};
}

}  // namespace ninefold::print
