#include "print/grid_pages.hpp"

#include <fmt/format.h>
#include <set>

#include <algorithm>

#include "formats/characters.hpp"
#include "picture/rule_figures.hpp"
#include "print/painter.hpp"
#include "rules/candidates.hpp"
#include "symmetry/canonical.hpp"

namespace ninefold::print {
namespace {

/// Digits of this size leave room to write beside them.
constexpr double kComfortableDigits = 15;
constexpr double kSmallestQrSide = 0.65 * kInch;
/// A phone scans dots of a third of a millimetre.
constexpr double kQrDot = 1;
constexpr double kQrQuietZone = 5;

/// A word's letters cannot be guessed, and need not all be among the clues. The rules
/// above a puzzle may list them already.
bool lists_symbols(const Item& item) {
  return has_own_symbols(item) &&
         (item.rules.empty() || !item.rules[0].text.ends_with(symbols_of(item)));
}

}  // namespace

double GridPages::qr_side(const Item& item) const {
  return item.link.empty() ? 0 : std::max(kSmallestQrSide, kQrDot * item.link_dots);
}

double GridPages::text_height(Items items) const {
  const bool has_second_line =
      options_.answers == Answers::back ||
      formats::any(items, [](const Item& item) { return !item.credit.empty(); });
  const int details = (has_second_line ? 1 : 0) + (formats::any(items, lists_symbols) ? 1 : 0);
  return name_font().line_height() + details * detail_font().line_height() + 3;
}

double GridPages::rules_height(Items items, double width) const {
  // Most puzzles of a book have the same rules, and measuring text is slow.
  std::set<std::vector<std::string>> measured;
  double height = 0;
  for (const Item& item : items) {
    std::vector<std::string> texts;
    texts.reserve(item.rules.size());
    for (const picture::RuleLine& line : item.rules) texts.push_back(line.text);
    if (measured.insert(std::move(texts)).second)
      height = std::max(
          height, draw_rule_lines(canvas_, item.rules, {.width = width}, detail_font(), false));
  }
  return height;
}

bool GridPages::shows_candidates(const Item& item) const {
  return options_.answers != Answers::inside &&
         (options_.candidates || candidates_matter(item.position.puzzle));
}

/// Whether the digits of every grid reach a size, and candidates the smallest that may be printed.
bool GridPages::is_legible(Items items, double side, double digits, bool with_candidates) const {
  return formats::all(items, [&](const Item& item) {
    const GridLayout grid(item.position.puzzle, {.width = side}, {}, lettering_of(item));
    const auto is_too_small = [&](const picture::Figure& figure) {
      return figure.role == picture::Role::clue && figure.size < design_.smallest_text();
    };
    // Answers have neither candidates nor marks.
    if (with_candidates && formats::any(picture::rule_figures(grid), is_too_small)) return false;
    return grid.digit_size() >= std::max(digits, design_.smallest_text()) &&
           (!with_candidates || !shows_candidates(item) ||
            grid.candidate_size() >= design_.smallest_text());
  });
}

void GridPages::warn_if_illegible(Items items, const Slots& slots, bool with_candidates) const {
  if (is_legible(items, slots.side(), 0, with_candidates)) return;
  warn_of_small_digits(slots.count() > grids_per_item() ? "fewer grids a page, or " : "");
}

void GridPages::warn_of_small_digits(std::string_view other_remedy) const {
  canvas_.warn(fmt::format("some digits are smaller than {} pt; use {}larger paper",
                           design_.smallest_text(), other_remedy));
}

Slots GridPages::puzzle_slots(Items items, Size body, int per_page) const {
  double caption = text_height(items);
  for (const Item& item : items) caption = std::max(caption, qr_side(item) + kQrQuietZone + 2);
  const auto slots_for = [&](int count) {
    // The rules take room from the grids, and narrower grids wrap them into more lines.
    for (double rules = 0;;) {
      const Slots slots(body, count * grids_per_item(), caption + rules, grids_per_item());
      const double width =
          options_.side == 0 ? slots.side() : std::min(options_.side, slots.side());
      const double needed = width < kInch / 2 ? 0 : rules_height(items, width);
      if (needed <= rules) return slots;
      rules = needed;
    }
  };
  for (const int choice : {4, 2})
    if (per_page == 0 && 2 * items.size() > static_cast<std::size_t>(choice) &&
        is_legible(items, slots_for(choice).side(),
                   kComfortableDigits * (design_.large_print ? 1.4 : 1), true))
      per_page = choice;
  Slots slots = slots_for(std::max(per_page, 1));
  if (const double least = std::max(options_.side, kInch / 2); slots.side() < least)
    throw Error(fmt::format("the paper has no room for grids of {} in", least / kInch));
  if (options_.side != 0) slots.shrink_to(options_.side);
  return slots;
}

Slots GridPages::answer_slots(Size body) const {
  for (const int count : {12, 6, 4, 2}) {
    const Slots slots(body, count, answer_caption());
    if (2 * items_.size() > static_cast<std::size_t>(count) &&
        is_legible(items_, slots.side(), 9, false))
      return slots;
  }
  return {body, 1, answer_caption()};
}

/// The right text keeps its room, and the left takes the rest.
void GridPages::draw_caption(const std::string& left, const Font& left_font,
                             const std::string& right, Box line) const {
  const Font font = detail_font();
  const double taken = right.empty() ? 0 : canvas_.width_of(right, font) + font.size / 2;
  canvas_.text(left, {line.x, line.y, std::max(line.width - taken, 1.0)}, left_font, Align::left);
  line.y += left_font.size - font.size;
  canvas_.text(right, line, font, Align::right);
}

void GridPages::draw_labels(int index, Box square, double height, double rules_height) const {
  const Item& item = items_[index];
  square.y -= rules_height;
  draw_rule_lines(canvas_, item.rules, {square.x, square.y - 3, square.width}, design_.font(8.5),
                  true);
  Box line = {square.x, square.y - height, square.width};
  if (!item.link.empty()) {
    const double side = qr_side(item);
    canvas_.qr_code(item.link,
                    {square.right() - side, square.y - side - kQrQuietZone - 2, side, side});
    line.width -= side + 2 * kQrQuietZone;
  }
  draw_caption(item.name, name_font(), item.level, line);
  line.y += name_font().line_height();
  const bool refers = options_.answers == Answers::back;
  draw_caption(
      item.credit, detail_font(),
      refers ? say(kAnswerReference, {{"page", std::to_string(places_[index].answer_page)}}) : "",
      line);
  if (!lists_symbols(item)) return;
  line.y = square.y - 3 - detail_font().line_height();
  canvas_.text(say(item.symbols.empty() ? kLetterList : kSymbolList,
                   {{"letters", symbols_of(item)}, {"symbols", symbols_of(item)}}),
               line, design_.font(8.5, true), Align::left);
}

void GridPages::draw_row_marks(const Item& item, Box square) const {
  const GridLayout grid(item.position.puzzle, square);
  char name = 'A';
  for (const int row : item.marked_rows) {
    const Point tip = {square.x - 4, grid.centre_of(row * item.position.puzzle.shape.size()).y};
    for (const Point from : {Point{-11, 0}, Point{-4, -3}, Point{-4, 3}})
      canvas_.line({tip.x + from.x, tip.y + from.y}, tip, {1.2});
    canvas_.symbol({name++}, {tip.x - 17, tip.y}, name_font());
  }
}

/// Answers stand too close together for arrows.
void GridPages::shade_marked_rows(const Item& item, Box square) const {
  constexpr Colour kShade = 0xdcdcdc;
  const double height = square.height / item.position.puzzle.shape.size();
  const Font font = design_.font(8.5, true);
  char name = 'A';
  for (const int row : item.marked_rows) {
    const Box band = {square.x, square.y + row * height, square.width, height};
    canvas_.fill(band, kShade);
    canvas_.symbol({name++}, {band.x - 0.8 * font.size, band.centre().y}, font);
  }
}

void GridPages::draw_answer(int index, Box square) const {
  const Item& item = items_[index];
  shade_marked_rows(item, square);
  paint_grid(canvas_, item.position.puzzle, item.solution, square, options_.answer_colour,
             lettering_of(item));
}

void GridPages::draw_puzzle(const Item& item, Box square) const {
  const GridLayout grid(item.position.puzzle, square, item.drawings, lettering_of(item));
  const Grid filled =
      options_.answers == Answers::inside ? item.solution : filled_cells(item.position);
  const bool candidates = shows_candidates(item);
  paint(canvas_, grid.lines(), grid, options_.answer_colour);
  paint(canvas_, grid.digits(filled, options_.question_marks && !candidates), grid,
        options_.answer_colour);
  if (candidates)
    paint(canvas_, grid.candidates(filled, current_candidates(item.position)), grid,
          options_.answer_colour);
}

void GridPages::add_puzzles(std::vector<Page>& pages, Size body, int first, int end, int per_page,
                            const std::string& section) {
  const Items items = items_.subspan(first, end - first);
  const Slots slots = puzzle_slots(items, body, per_page);
  const double height = text_height(items);
  for (int from = first, to = 0; from < end; from = to) {
    to = std::min(end, from + slots.count() / grids_per_item());
    const double rules = rules_height(items_.subspan(from, to - from), slots.side());
    const auto draw = [=, this](Box box) {
      if (from == first) warn_if_illegible(items, slots, true);
      for (int i = from; i < to; ++i) {
        const int slot = (i - from) * grids_per_item();
        const Box square = slots.square(slot, box);
        draw_labels(i, square, height, rules);
        draw_puzzle(items_[i], square);
        draw_row_marks(items_[i], square);
        if (options_.answers != Answers::beside) continue;
        const Box beside = slots.square(slot + 1, box);
        canvas_.text(say("Answer"), {beside.x, beside.y - height, beside.width}, name_font(),
                     Align::left);
        draw_answer(i, beside);
      }
    };
    pages.push_back({draw, section});
    const int number = static_cast<int>(pages.size());
    for (int i = from; i < to; ++i)
      places_[i] = {number, options_.answers == Answers::none ? 0 : number};
  }
}

void GridPages::add_answers(std::vector<Page>& pages, Size body, const std::string& section,
                            const std::string& heading) {
  const int count = static_cast<int>(items_.size());
  for (int from = 0, to = 0; from < count; from = to) {
    const Font font = design_.heading_font();
    const double head = from == 0 && !heading.empty() ? font.line_height() + 4 : 0;
    const Slots slots = answer_slots({body.width, body.height - head});
    to = std::min(count, from + slots.count());
    const auto draw = [=, this](Box box) {
      if (from == 0) warn_if_illegible(items_, slots, false);
      if (head > 0) canvas_.text(heading, box, font, Align::left);
      box.y += head;
      for (int i = from; i < to; ++i) {
        const Box square = slots.square(i - from, box);
        const int page = places_[i].page;
        draw_caption(items_[i].name, design_.font(8.5, true),
                     page == 0 ? "" : say(kPuzzleReference, {{"page", std::to_string(page)}}),
                     {square.x, square.y - answer_caption(), square.width});
        draw_answer(i, square);
      }
    };
    pages.push_back({draw, section});
    for (int i = from; i < to; ++i) places_[i].answer_page = static_cast<int>(pages.size());
  }
}

}  // namespace ninefold::print
