// The lessons: each technique with its example as a picture and in words.
#include "book/prose.hpp"
#include "formats/characters.hpp"
#include "logic/path/logic.hpp"
#include "ninefold/text.hpp"
#include "picture/packed_step.hpp"
#include "print/language/names.hpp"
#include "print/language/retelling.hpp"
#include "print/painter.hpp"
#include "rules/candidates.hpp"

namespace ninefold::book {
namespace {

/// Adds a picture with rulers, and its key. `draw` is given the grid's square.
void add_picture(Prose& prose, double side, const Step& step,
                 const std::function<void(print::Box)>& draw) {
  const print::Font small = prose.design.font(8);
  const double ruler = 1.7 * small.size;
  const double left = (prose.flow.body().width - side + ruler) / 2;
  const std::vector<picture::KeyEntry> key = print::key_in_words(step, *prose.plan.language);
  const double key_height =
      draw_key(prose.canvas, key, {0, 0, prose.flow.body().width - left}, small, false);
  prose.flow.add(ruler + side + 4 + key_height, [=, &canvas = prose.canvas](print::Box box) {
    draw({box.x + left, box.y + ruler, side, side});
    draw_key(canvas, key, {box.x + left, box.y + ruler + side + 4, box.width - left}, small, true);
  });
  prose.flow.skip(prose.text_font().size / 2);
}

/// Where the page is too narrow for all candidates in type of the smallest size, only some are
/// drawn.
void add_packed_picture(Prose& prose, double side, const Step& step, const Position& before) {
  prose.add_paragraphs(prose.plan.word("few_candidates"));
  const picture::PackedStep packed = picture::packed_step(
      step, before, {0, 0, side, side}, {.smallest = prose.design.smallest_text()});
  add_picture(prose, side, packed.shown, [&canvas = prose.canvas, packed](print::Box square) {
    picture::Figures figures = packed.figures;
    picture::shift(figures, {square.x, square.y});
    paint(canvas, figures, picture::Scale{packed.cell_side, packed.candidate_radius},
          print::kBlack);
  });
  const Language& language = *prose.plan.language;
  const print::Names names(before.puzzle, language);
  const CandidateGrid candidates = current_candidates(before);
  std::string text;
  for (const int cell : packed.crowded)
    text += " " + prose.plan.word("candidates",
                                  {{"cell", names.cell(cell)},
                                   {"digits", language.each_of(names.digits(candidates[cell]))}});
  prose.add_paragraphs(std::string(formats::trim(text)));
}

void add_example(Prose& prose, const Technique& technique) {
  const Explanation example =
      hint(parse(technique.example), {.techniques = {technique.id}, .needed = false});
  const Step& step = example.steps[0];
  const print::Font small = prose.design.font(8);
  const print::Size body = prose.flow.body();
  const double room =
      std::min(body.width, body.height - 4 * small.line_height()) - 1.7 * small.size - 4;
  const print::GridLayout unit(example.start.puzzle, {.width = 1});
  const double legible =
      1.001 * prose.design.smallest_text() /
      std::min(unit.candidate_size(), example.start.puzzle.is_classic() ? 1 : unit.clue_size());
  if (room < legible) {
    // Two candidates side by side serve a classic step, and a rule's steps want three.
    const double cell =
        (example.start.puzzle.is_classic() ? 2.3 : 3.15) * prose.design.smallest_text();
    add_packed_picture(prose, std::min(room, cell * example.start.puzzle.shape.size()), step,
                       example.start);
  } else {
    add_picture(prose, std::min(room, std::max(legible, 0.62 * body.width)), step,
                [&canvas = prose.canvas, example, small](print::Box square) {
                  print::paint_step(canvas, example.start, example.steps[0], square, small.size,
                                    print::kBlack);
                });
  }
  const auto own = prose.plan.own_teaching.find({technique.id, "example"});
  if (own != prose.plan.own_teaching.end() && !own->second.empty())
    return prose.add_paragraphs(own->second);
  const std::string told = print::step_in_words(step, example.start, *prose.plan.language);
  prose.add_paragraphs(told.substr(0, told.find("\nEureka:")));
}

}  // namespace

LessonPages add_lessons(Prose& prose) {
  const Plan& plan = prose.plan;
  prose.add_paragraphs(plan.word("notation"));
  for (const std::string& id : plan.lessons)
    prose.flow.add_text("• " + plan.teach(*logic::technique_named(id), "name"), prose.text_font());
  LessonPages pages;
  for (const std::string& id : plan.lessons) {
    const Technique& technique = *logic::technique_named(id);
    // In large print a lesson runs over pages anyway, and would often leave one nearly empty.
    prose.flow.skip(prose.text_font().size);
    prose.flow.keep_together((prose.design.large_print ? 0.5 : 1) * prose.flow.body().height);
    pages.emplace(id, prose.page());
    prose.add_subheading(plan.teach(technique, "name"));
    prose.add_paragraphs(plan.teach(technique, "idea"));
    for (const char* const part : {"spotting", "reason"})
      prose.add_paragraphs(plan.word(part, {{"text", plan.teach(technique, part)}}));
    if (!technique.example.empty()) add_example(prose, technique);
  }
  return pages;
}

}  // namespace ninefold::book
