// The hints. One may name only a technique that the book has taught: in a lesson, or else in the
// list of terms that opens the chapter.
#include <set>

#include "book/prose.hpp"
#include "formats/characters.hpp"
#include "logic/path/logic.hpp"
#include "print/language/names.hpp"

namespace ninefold::book {
namespace {

const Technique& technique_of(const Stall& stall) {
  return *logic::technique_named(stall.idea.technique);
}

/// A single and a supposition are told in plain words.
bool needs_a_name(const Stall& stall) {
  return technique_of(stall).tier != Technique::Tier::single && stall.idea.proof.empty();
}

/// Where to look for a step that has a name.
std::string where_to_look(const Step& step, const print::Names& names) {
  constexpr std::size_t kMostNamed = 4;
  const Language& language = names.language();
  if (step.palette)
    return language.say("Start {in_house}.", {{"in_house", names.in_house(*step.palette)}});
  if (!step.cites.houses.empty())
    return language.say("Add up the digits {in_houses}.",
                        {{"in_houses", names.in_houses(step.cites.houses)}});
  std::vector<int> cells = step.deadly;
  std::vector<Truth> houses;
  std::uint64_t digits = 0;
  for (const Truth truth : step.truths) {
    if (truth.kind == Truth::Kind::cell) {
      if (step.deadly.empty()) cells.push_back(truth.index);
    } else {
      houses.push_back(truth);
      digits |= std::uint64_t{1} << (truth.value - 1);
    }
  }
  std::sort(cells.begin(), cells.end());
  const bool is_compact = step.truths.size() <= kMostNamed || step.highlights.links.empty();
  if (cells.empty() && !houses.empty() && is_compact)
    return language.say("Look at {digits} {in_houses}.",
                        {{"digits", language.each_of(names.digits(digits))},
                         {"in_houses", names.in_houses(houses)}});
  if (step.highlights.links.empty() && !step.cites.rules.empty())
    return language.say("{Rule} is the key.", {{"rule", names.rule(step.cites.rules[0])}});
  if (!cells.empty() && (houses.empty() || !step.deadly.empty()) && cells.size() <= kMostNamed)
    return language.say("Look at {cells}.", {{"cells", language.each_of(names.cells(cells))}});
  const Candidate target = step.place.empty() ? step.eliminate[0] : step.place[0];
  const Candidate start = step.highlights.links.empty() ? target : step.highlights.links[0].from[0];
  return language.say("Start from {digit} in {cell}.",
                      {{"digit", names.digit(start.value)}, {"cell", names.cell(start.cell)}});
}

std::string idea_of(const Stall& stall, const print::Names& names, const Plan& plan,
                    const LessonPages& lessons) {
  const Language& language = names.language();
  const Step& step = stall.idea;
  const int size = names.geometry().size();
  if (!step.proof.empty()) {
    const Candidate tried = step.proof[0].assume;
    return language.say(
        step.proof[0].holds
            ? N_("Try {digit} in row {row}, column {column}, and see what goes wrong.")
            : N_("See what goes wrong without {digit} in row {row}, column {column}."),
        {{"digit", names.digit(tried.value)},
         {"row", std::to_string(tried.cell / size + 1)},
         {"column", std::to_string(tried.cell % size + 1)}});
  }
  if (!needs_a_name(stall))
    return step.truths[0].kind == Truth::Kind::cell
               ? language.say("Which cell {in_house} has only one choice left?",
                              {{"in_house",
                                names.in_house({Truth::Kind::row, step.truths[0].index / size})}})
               : language.say("Where can {digit} go {in_house}?",
                              {{"digit", names.digit(step.truths[0].value)},
                               {"in_house", names.in_house(step.truths[0])}});
  std::string name = plan.teach(technique_of(stall), "name");
  if (const auto lesson = lessons.find(step.technique); lesson != lessons.end())
    name += " (" + plan.word("puzzle_reference", {{"page", std::to_string(lesson->second)}}) + ")";
  return name + ". " + where_to_look(step, names);
}

void add_terms(Prose& prose, const Stock& stock, const LessonPages& lessons) {
  // The catalogue is an array, so these are from the easiest on.
  std::set<const Technique*> named;
  for (const std::vector<Stocked>& section : stock)
    for (const Stocked& one : section)
      if (needs_a_name(one.stall)) named.insert(&technique_of(one.stall));
  if (named.empty()) return;
  prose.add_paragraphs(prose.plan.word("terms"));
  for (const Technique* const technique : named) {
    if (lessons.contains(technique->id)) continue;
    const std::string term =
        prose.plan.word("term", {{"technique", prose.plan.teach(*technique, "name")},
                                 {"text", prose.plan.teach(*technique, "idea")}});
    if (term.empty()) continue;
    prose.flow.add_text(term, prose.design.font(9.5));
    prose.flow.skip(prose.text_font().size / 2);
  }
  prose.flow.skip(prose.text_font().size);
}

/// A hint stays on one page, and its further lines are indented so that the numbers stand out.
void add_hint(Prose& prose, const std::string& text) {
  const print::Font font = prose.design.font(9.5);
  const double indent = 1.5 * font.size;
  const std::vector<std::string> lines =
      prose.canvas.wrap(text, font, prose.flow.body().width - indent);
  prose.flow.keep_together(lines.size() * font.line_height());
  for (std::size_t i = 0; i < lines.size(); ++i)
    prose.flow.add(font.line_height(), [&canvas = prose.canvas, line = lines[i], font,
                                        left = i == 0 ? 0 : indent](print::Box box) {
      canvas.text(line, {box.x + left, box.y, box.width - left}, font, print::Align::left);
    });
  prose.flow.skip(font.size / 4);
}

}  // namespace

void add_hints(Prose& prose, const Stock& stock, std::span<const print::Item> items,
               const LessonPages& lessons) {
  const Plan& plan = prose.plan;
  prose.add_paragraphs(plan.word("about_hints"));
  add_terms(prose, stock, lessons);
  const bool names_techniques =
      formats::contains(formats::lower_case(plan.word("hint")), "{technique}");
  std::size_t number = 0;
  for (const std::vector<Stocked>& section : stock)
    for (const Stocked& one : section) {
      const print::Names names(one.puzzle, *plan.language, items[number++].symbols);
      const Stall& stall = one.stall;
      const std::string idea = idea_of(stall, names, plan, lessons);
      // An author's own wording may end a sentence with the technique. A supposition has no name
      // here.
      const std::string technique = !names_techniques ? ""
                                    : stall.idea.proof.empty()
                                        ? plan.teach(technique_of(stall), "name")
                                        : idea.substr(0, idea.rfind('.'));
      const int size = one.puzzle.shape.size();
      add_hint(prose, plan.word("hint", {{"number", std::to_string(number)},
                                         {"empty", std::to_string(stall.empty)},
                                         {"idea", idea},
                                         {"technique", technique},
                                         {"row", std::to_string(stall.digit.cell / size + 1)},
                                         {"column", std::to_string(stall.digit.cell % size + 1)},
                                         {"digit", names.digit(stall.digit.value)}}));
    }
}

}  // namespace ninefold::book
