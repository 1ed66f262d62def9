#include "book/prose.hpp"

#include "formats/characters.hpp"
#include "grid/puzzle.hpp"
#include "logic/path/logic.hpp"
#include "ninefold/text.hpp"
#include "print/painter.hpp"
#include "print/phrase.hpp"
#include "step/folding.hpp"

namespace ninefold::book {
namespace {

using print::Box;
using print::Font;
using print::GridLayout;
using print::phrase;

Explanation example_of(const Technique& technique) {
  return hint(parse(technique.example), {.techniques = {technique.id}, .needed = false});
}

/// A hidden single in a box, as a beginner finds it: by striking through lines.
void draw_first_move(print::Canvas& canvas, const Explanation& example, Box square) {
  constexpr print::Colour kShade = 0xe4e4e4;
  const Step& step = example.steps[0];
  const Puzzle& puzzle = example.start.puzzle;
  const GridLayout grid(puzzle, square);
  const double cell = grid.cell_side();
  const Geometry geometry(puzzle.shape);
  const int target = step.place[0].cell;
  const House box = geometry.houses_of(Cell(target))[2];
  const print::Point first = grid.centre_of(geometry.cell_in(box, 0).index);
  const print::Point last = grid.centre_of(geometry.cell_in(box, 8).index);
  canvas.fill({first.x - cell / 2, first.y - cell / 2, 3 * cell, 3 * cell}, kShade);
  for (const Candidate blocker : step.highlights.blockers) {
    const print::Point from = grid.centre_of(blocker.cell);
    print::Point to = from;
    const auto farther = [](double at, double low, double high) { return at < low ? high : low; };
    if (from.y >= first.y && from.y <= last.y) {
      to.x = farther(from.x, first.x - cell / 3, last.x + cell / 3);
    } else {
      to.y = farther(from.y, first.y - cell / 3, last.y + cell / 3);
    }
    canvas.line(from, to, {1.2, print::kGrey, true});
    canvas.disc(from, 0.42 * cell, print::kWhite);
    canvas.ring(from, 0.42 * cell, {1.2});
  }
  print::paint_grid(canvas, puzzle, filled_cells(apply(example.start, step)), square,
                    print::kBlack);
}

std::string phrase_about(const std::string& wording, Candidate placed, const Puzzle& puzzle,
                         int number = 0, const std::string& technique = "") {
  const int size = puzzle.shape.size();
  return phrase(wording, {{"row", std::to_string(placed.cell / size + 1)},
                          {"column", std::to_string(placed.cell % size + 1)},
                          {"digit", symbol_of(placed.value, puzzle)},
                          {"number", std::to_string(number)},
                          {"technique", technique}});
}

}  // namespace

std::vector<std::string> paragraphs_of(const std::string& text) {
  std::vector<std::string> paragraphs;
  bool is_open = false;
  for (const std::string_view line : formats::split(text, "\n")) {
    if (is_open && !line.empty()) {
      paragraphs.back().append(line.starts_with("- ") ? "\n" : " ") += line;
    } else if (!line.empty()) {
      paragraphs.emplace_back(line);
    }
    is_open = !line.empty();
  }
  return paragraphs;
}

Prose::Prose(print::Canvas& canvas, const print::Design& design, const Plan& plan, print::Size body,
             const std::string& heading)
    : canvas_(canvas), design_(design), plan_(plan), flow_(canvas, body) {
  flow_.start_page();
  flow_.add_text(heading, design.heading_font());
  flow_.skip(text_font().size);
}

void Prose::add_paragraphs(const std::string& text) {
  for (const std::string& paragraph : paragraphs_of(text)) {
    flow_.keep_together(2 * text_font().line_height());
    flow_.add_text(paragraph, text_font());
    flow_.skip(0.7 * text_font().size);
  }
}

void Prose::add_how_to_play() {
  const Explanation example = example_of(*logic::technique_named("hidden-single"));
  const double side = std::min({flow_.body().width - 4, flow_.body().height - 12,
                                (design_.large_print ? 4.5 : 3.3) * print::kInch});
  add_paragraphs(plan_.words.at("rules"));
  flow_.add(side + 12, [&canvas = canvas_, example, side](Box box) {
    draw_first_move(canvas, example, {box.x + (box.width - side) / 2, box.y + 4, side, side});
  });
  flow_.skip(text_font().size);
  add_paragraphs(phrase_about(plan_.words.at("worked_example"), example.steps[0].place[0],
                              example.start.puzzle));
  add_paragraphs(plan_.words.at("stars"));
  if (!plan_.qr_host.text.empty()) add_paragraphs(plan_.words.at("qr_codes"));
}

void Prose::add_example(const Explanation& example) {
  const Font small = design_.font(8);
  const double ruler = 1.7 * small.size;
  const double legible = 1.001 * design_.smallest_text() /
                         GridLayout(example.start.puzzle, {.width = 1}).candidate_size();
  std::vector<picture::KeyEntry> key = picture::key_of(example.steps[0]);
  for (picture::KeyEntry& entry : key)
    if (plan_.key_labels.contains(entry.label)) entry.label = plan_.key_labels.at(entry.label);
  const print::Size body = flow_.body();
  const double room = std::min(body.width, body.height - 3 * small.line_height()) - ruler - 4;
  const double side = std::min(room, std::max(legible, 0.62 * body.width));
  const double left = (body.width - side + ruler) / 2;
  const double key_height = draw_key(canvas_, key, {0, 0, body.width - left}, small, false);
  flow_.add(ruler + side + 4 + key_height, [=, &canvas = canvas_,
                                            smallest = design_.smallest_text()](Box box) {
    if (room < legible)
      canvas.warn("a lesson's candidates are smaller than " +
                  std::to_string(std::lround(smallest)) + " pt; use a larger trim, or no lessons");
    print::paint_step(canvas, example.start, example.steps[0],
                      {box.x + left, box.y + ruler, side, side}, small.size, print::kBlack);
    draw_key(canvas, key, {box.x + left, box.y + ruler + side + 4, box.width - left}, small, true);
  });
  flow_.skip(text_font().size / 2);
}

void Prose::add_lesson(const Teaching& teaching) {
  const Technique& technique = teaching.technique;
  flow_.keep_together(flow_.body().height);
  flow_.add_text(technique.name, design_.font(design_.large_print ? 19 : 14, true));
  flow_.skip(text_font().size / 3);
  add_paragraphs(technique.lesson.idea);
  add_paragraphs(phrase(plan_.words.at("spotting"), {{"text", technique.lesson.spotting}}));
  add_paragraphs(phrase(plan_.words.at("reason"), {{"text", technique.lesson.reason}}));
  if (technique.example.empty()) return;
  const Explanation example = example_of(technique);
  add_example(example);
  const std::string told = folded(example.steps[0].text);
  add_paragraphs(teaching.example_text.empty() ? told.substr(0, told.find("\nEureka:"))
                                               : teaching.example_text);
}

void Prose::add_lessons() {
  add_paragraphs(plan_.words.at("notation"));
  for (const std::string& id : plan_.lessons)
    flow_.add_text("• " + plan_.teachings.at(id).technique.name, text_font());
  for (const std::string& id : plan_.lessons) add_lesson(plan_.teachings.at(id));
}

void Prose::add_hints(const Stock& stock) {
  add_paragraphs(plan_.words.at("about_hints"));
  int number = 0;
  for (const std::vector<Stocked>& section : stock)
    for (const Stocked& one : section)
      flow_.add_text(phrase_about(plan_.words.at("hint"), one.hint, one.puzzle, ++number,
                                  plan_.teachings.at(one.hardest).technique.name),
                     design_.font(9.5));
}

}  // namespace ninefold::book
