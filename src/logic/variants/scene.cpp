#include "logic/variants/scene.hpp"

#include <algorithm>

#include "grid/words.hpp"
#include "logic/variants/outcome.hpp"
#include "rules/kind.hpp"

namespace ninefold::logic::variants {
namespace {

/// The candidates of its truths in empty cells.
Sheet options_in(const Scene& scene, std::span<const Truth> truths) {
  Sheet options = {};
  for (const Truth truth : truths) {
    if (truth.kind == Truth::Kind::cell) {
      options[truth.index] = scene.sheet[truth.index];
      continue;
    }
    const Digit digit = digit_of(truth.value);
    for (const Cell cell : scene.places(scene.cells_of(house_of(truth, scene.geometry())), digit))
      options[cell.index] |= mask_of(digit);
  }
  return options;
}

}  // namespace

Mask Scene::digits_of(const Cells& cells) const {
  Mask digits = 0;
  for (const Cell cell : cells) digits |= at(cell);
  return digits;
}

Cells Scene::places(const Cells& among, Digit digit) const {
  Cells found;
  for (const Cell cell : among)
    if ((at(cell) & mask_of(digit)) != 0) found.add(cell);
  return found;
}

Cells Scene::seen_by_all(const Cells& cells) const {
  Cells seen = open;
  for (const Cell cell : cells) seen &= book.peers(cell.index);
  return seen;
}

std::string Scene::name(const Cells& cells, std::string_view last) const {
  return listing_of(cells, [this](Cell cell) { return wording.name(cell); }, last);
}

std::string Scene::name(Mask digits, std::string_view last) const {
  return listing_of(digits_in(digits), [this](Digit digit) { return wording.name(digit); }, last);
}

std::string Scene::name(const Unit& unit) const {
  if (!unit.cites().other_houses.empty()) return "that balance";
  return unit.is_total() ? "the total of " + wording.houses_of(unit.cites())
                         : wording.rule(unit.cites().rules[0]);
}

std::string Scene::short_name(int rule) const {
  std::string text = wording.rule(rule);
  for (const std::string_view place : {" from r", " at r", " between r", " of r", " in r"})
    text.resize(std::min(text.size(), text.find(place)));
  return text;
}

std::string Scene::noun(int rule) const {
  const std::string text = short_name(rule);
  return text.substr(text.find(' ') + 1);
}

std::string Scene::meaning(int rule) const {
  const std::string insight = rules::insight_of(puzzle.rules[rule], geometry());
  return rules::meaning_of(puzzle.rules[rule], geometry()) + (insight.empty() ? "" : " ") +
         insight + "\n";
}

bool is_sought(const Sink& sink, const Citation& subject) {
  const Step* const like = sink.bounds().like;
  return like == nullptr ||
         (like->cites.houses == subject.houses &&
          like->cites.other_houses == subject.other_houses &&
          (!subject.houses.empty() ||
           (!like->cites.rules.empty() && like->cites.rules[0] == subject.rules[0])));
}

std::string capitalised(std::string text) {
  text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
  return text;
}

void cite_rivals(const Scene& scene, const Deduction& deduction, bool with_ties, Citation& cites) {
  Sheet involved = options_in(scene, deduction.truths);
  for (const Candidate gone : deduction.eliminate) involved[gone.cell] |= rules::bit_of(gone.value);
  scene.book.cite(deduction.truths, involved, with_ties, cites);
}

Finding::Finding(const Scene& scene, std::string_view technique, Citation cites) : scene_(scene) {
  step_.technique = technique;
  step_.cites = std::move(cites);
}

Finding& Finding::strike(Cell cell, Mask digits) {
  if (!scene_.open.has(cell)) return *this;
  for (const Digit digit : digits_in(digits & scene_.at(cell)))
    if (const Candidate target = candidate_at(cell, digit);
        std::find(targets().begin(), targets().end(), target) == targets().end())
      step_.eliminate.push_back(target);
  return *this;
}

Finding& Finding::strike(const Cells& cells, Mask digits) {
  for (const Cell cell : cells) strike(cell, digits);
  return *this;
}

Finding& Finding::keep(const Unit& unit, std::span<const Mask> kept) {
  for (std::size_t i = 0; i < kept.size(); ++i) strike(Cell(unit.cells()[i]), ~kept[i]);
  return *this;
}

Finding& Finding::rests_on(const Cells& cells) {
  shown_ |= cells;
  for (const Cell cell : cells.meets(scene_.open) ? cells& scene_.open : Cells{cells.first()})
    if (std::count(step_.truths.begin(), step_.truths.end(), truth_of(cell)) == 0)
      step_.truths.push_back(truth_of(cell));
  return *this;
}

Finding& Finding::rests_on(House house, Digit digit) {
  step_.truths.push_back(truth_of(house, digit, scene_.geometry()));
  return *this;
}

Finding& Finding::with_ties() {
  with_ties_ = true;
  return *this;
}

std::string Finding::conclusion() const { return " So " + outcome_of(scene_, targets()) + "."; }

void Finding::finish(std::string reason) {
  cite_rivals(scene_, step_, with_ties_, step_.cites);
  step_.text = std::move(reason);
  Highlights& highlights = step_.highlights;
  const Sheet options = options_in(scene_, step_.truths);
  for (const Cell cell : scene_.open)
    for (const Digit digit : digits_in(options[cell.index])) {
      shown_.add(cell);
      if (!std::binary_search(targets().begin(), targets().end(), candidate_at(cell, digit)))
        highlights.on.push_back(candidate_at(cell, digit));
    }
  for (const Cell cell : shown_) highlights.cells.push_back(cell.index);
  highlights.legend.on = "in the pattern";
}

}  // namespace ninefold::logic::variants
