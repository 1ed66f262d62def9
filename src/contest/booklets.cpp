#include "contest/booklets.hpp"

#include <fmt/core.h>

#include <numeric>

#include "contest/short_key.hpp"
#include "formats/codecs.hpp"
#include "grid/puzzle.hpp"
#include "ninefold/text.hpp"
#include "print/book.hpp"
#include "print/paper.hpp"

namespace ninefold::contest {
namespace {

constexpr double kChampionshipSide = 4.5 * print::kInch;

std::string label_of(const Manifest& manifest, std::size_t seat, const Language& language) {
  const bool is_seat = manifest.unit == "seat";
  return language.say(is_seat ? N_("Seat {number}") : N_("Sitting {number}"),
                      {{"number", std::to_string(seat + 1)}});
}

std::string point_count(std::size_t count, const Language& language) {
  return language.say_for(count, "{count} point", "{count} points");
}

std::unique_ptr<print::Canvas> open_pdf(const BookletStyle& style) {
  std::unique_ptr<print::Canvas> canvas = open_canvas(print::Medium::pdf, style.paper);
  canvas->use_language(style.language->tag());
  return canvas;
}

print::Item item_of(Solved copy, std::string name) {
  return {.position = {copy.puzzle},
          .solution = std::move(copy.solution),
          .name = std::move(name),
          .marked_rows = key_rows(copy.puzzle)};
}

/// Draws a booklet's cover, whose back is blank so that no puzzle shows through.
void draw_cover_leaf(print::Canvas& canvas, const Manifest& manifest, std::size_t seat,
                     const Language& language) {
  const print::Box page = inside_margins(canvas.paper(), 1, 1);
  print::Box box = {page.x, page.y + page.height / 8, page.width, page.height * 7 / 8};
  const auto put = [&](const std::string& text, print::Font font) {
    font = fitted(canvas, text, font, {box.width, page.height / 6}, print::kSmallestText);
    box = draw_paragraph(canvas, text, font, box, print::Align::centre);
  };
  std::string contents = print::puzzle_count(manifest.round.size(), language);
  if (!manifest.points.empty())
    contents += ", " + point_count(std::accumulate(manifest.points.begin(), manifest.points.end(),
                                                   std::size_t{0}),
                                   language);
  canvas.begin_page();
  put(manifest.title, {26, true});
  put(label_of(manifest, seat, language), {40, true});
  put(contents, {14});
  put(fmt::format("\n{} ______________________________\n\n{} ____________", language.say("Name"),
                  language.say("Time")),
      {13});
  put("\n" + language.say("Do not turn this page until you are told to."), {13, true});
  put(language.say("Fill each grid so that every row, column and box holds each symbol once. The "
                   "rows marked A "
                   "and B are checked."),
      {11});
  canvas.end_page();
  canvas.begin_page();
  canvas.end_page();
}

void draw_booklet(print::Canvas& canvas, const Manifest& manifest, std::size_t seat,
                  const Language& language) {
  std::vector<print::Item> items;
  for (std::size_t i = 0; i < manifest.round.size(); ++i) {
    print::Item& item = items.emplace_back(
        item_of(manifest.copy(seat, i),
                language.say(print::kPuzzleName, {{"number", std::to_string(i + 1)}})));
    if (!manifest.points.empty()) item.name += " · " + point_count(manifest.points[i], language);
    if (!item.position.puzzle.is_classic()) item.rules = printed_rules(item, language);
    item.level = language.say("Time") + " ____________";
  }
  draw_book(canvas, items,
            {.title = titled(manifest, label_of(manifest, seat, language)),
             .language = &language,
             .write_ins = {language.say("Name")}},
            {.per_page = 1, .side = kChampionshipSide, .front_matter = false});
}

}  // namespace

std::string titled(const Manifest& manifest, const std::string& part) {
  return manifest.title.empty() ? part : manifest.title + " · " + part;
}

print::Printed draw_booklets(const Manifest& manifest, std::size_t first, std::size_t end,
                             const BookletStyle& style) {
  const auto canvas = open_pdf(style);
  for (std::size_t seat = first; seat < end; ++seat) {
    if (style.has_cover) draw_cover_leaf(*canvas, manifest, seat, *style.language);
    draw_booklet(*canvas, manifest, seat, *style.language);
    // Printed on both sides, the next booklet must start on a sheet of its own.
    if (manifest.round.size() > 1 || (end - first == 1 && !style.has_cover)) continue;
    canvas->begin_page();
    canvas->end_page();
  }
  return canvas->finish();
}

print::Printed draw_answer_key(const Manifest& manifest, const BookletStyle& style) {
  const Language& language = *style.language;
  std::vector<print::Item> items;
  for (std::size_t seat = 0; seat < manifest.seats.size(); ++seat)
    for (std::size_t i = 0; i < manifest.round.size(); ++i)
      items.push_back(item_of(
          manifest.copy(seat, i),
          language.say("{seat}, puzzle {number}", {{"seat", label_of(manifest, seat, language)},
                                                   {"number", std::to_string(i + 1)}})));
  const auto canvas = open_pdf(style);
  draw_book(*canvas, items,
            {.title = titled(manifest, language.say("Answer key")), .language = &language},
            {.answers = print::Answers::only, .front_matter = false});
  return canvas->finish();
}

std::string answer_table(const Manifest& manifest) {
  std::string table = manifest.unit + ",number,puzzle,solution,rows,key\n";
  for (std::size_t seat = 0; seat < manifest.seats.size(); ++seat)
    for (std::size_t i = 0; i < manifest.round.size(); ++i) {
      const Solved copy = manifest.copy(seat, i);
      // A spreadsheet rounds a line of digits as a number, but keeps this as text.
      std::string rows;
      const int size = copy.puzzle.shape.size();
      for (int cell = 0; cell < size * size; ++cell) {
        if (cell > 0) rows += cell % size == 0 ? " | " : copy.puzzle.alphabet.empty() ? " " : "";
        rows += symbol_of(copy.solution[cell], copy.puzzle);
      }
      const std::string line = to_line(copy.puzzle);
      table += fmt::format("{},{},{},{},{},{}\n", seat + 1, i + 1,
                           line.find(',') == line.npos ? line : formats::quote_field(line),
                           to_line(copy.solution, copy.puzzle), rows, key_text(copy));
    }
  return table;
}

}  // namespace ninefold::contest
