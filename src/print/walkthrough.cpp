#include "print/walkthrough.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "grid/puzzle.hpp"
#include "logic/path/logic.hpp"
#include "ninefold/text.hpp"
#include "print/flow.hpp"
#include "print/language/names.hpp"
#include "print/language/retelling.hpp"
#include "print/painter.hpp"
#include "step/wording.hpp"

namespace ninefold::print {
namespace {

using Tier = Technique::Tier;

const Technique& technique_of(const Step& step) { return *logic::technique_named(step.technique); }
Tier tier_of(const Step& step) { return technique_of(step).tier; }

class WalkMaker {
 public:
  WalkMaker(Canvas& canvas, const Design& design, Colour entries, Flow& flow, const Walk& walk)
      : canvas_(canvas),
        language_(*design.language),
        entries_(entries),
        flow_(flow),
        walk_(walk),
        heading_font_(design.font(11, true)),
        text_font_(design.font(9.5)),
        small_font_(design.font(8, false, kGrey)),
        smallest_text_(design.smallest_text()),
        side_(choose_side()) {}

  void make() {
    add_opening();
    const std::vector<Step>& steps = walk_.explanation.steps;
    Tier hardest = Tier::single;
    for (const Step& step : steps) hardest = std::max(hardest, tier_of(step));
    Position position = walk_.explanation.start;
    std::size_t told = 0;
    for (std::size_t i = 0; i < steps.size(); ++i) {
      // A path of singles has no hard step, so it shows its first.
      if (hardest == Tier::single ? i == 0 : tier_of(steps[i]) == hardest) {
        add_easy_steps(told, i);
        add_step(i, position);
        told = i + 1;
      }
      position = apply(position, steps[i]);
    }
    add_easy_steps(told, steps.size());
    const bool is_solved = walk_.explanation.outcome == Explanation::Outcome::solved;
    const double small =
        1.3 * smallest_text_ / GridLayout(position.puzzle, {.width = 1}).digit_size() + kInch / 2;
    add_grid(language_.say(is_solved ? N_("Solved") : N_("No known technique goes on from here")),
             position, is_solved || position.puzzle.is_classic() ? std::min(side_, small) : side_);
  }

 private:
  double ruler() const { return 1.7 * small_font_.size; }

  std::string step_name(std::size_t index) const {
    return language_.say("Step {number}", {{"number", std::to_string(index + 1)}});
  }

  double choose_side() const {
    const Puzzle& puzzle = walk_.item.position.puzzle;
    const Size body = flow_.body();
    const double legible =
        1.001 * smallest_text_ / GridLayout(puzzle, {.width = 1}).candidate_size();
    const double room =
        std::min(body.width, body.height - heading_font_.line_height() - 4) - ruler() - 2;
    if (room < legible)
      canvas_.warn(
          fmt::format("some digits are smaller than {} pt; use larger paper", smallest_text_));
    return std::min(room, std::max(legible, body.width * 0.54));
  }

  void add_opening() {
    const Item& item = walk_.item;
    flow_.start_page();
    flow_.add_text(item.level.empty() ? item.name : item.name + " · " + item.level, heading_font_);
    if (!item.credit.empty()) flow_.add_text(item.credit, text_font_);
    if (item.rules.empty()) {
      flow_.add_text(to_line(item.position.puzzle), small_font_);
    } else {
      for (const picture::RuleLine& line : item.rules) flow_.add_text(line.text, text_font_);
      add_grid("", item.position, side_);
    }
    flow_.skip(text_font_.size);
  }

  void add_easy_steps(std::size_t first, std::size_t end) {
    if (first == end) return;
    const Wording wording(walk_.item.position.puzzle);
    const Names names(walk_.item.position.puzzle, language_);
    std::vector<std::string> parts;
    const std::vector<Step>& steps = walk_.explanation.steps;
    for (std::size_t i = first; i < end; ++i) {
      const bool is_single = tier_of(steps[i]) == Tier::single;
      const std::string conclusion = language_.is_english()
                                         ? wording.eureka(steps[i])
                                         : fmt::to_string(fmt::join(names.claims(steps[i]), ", "));
      if (is_single && i > first && tier_of(steps[i - 1]) == Tier::single) {
        parts.back() += ", " + conclusion;
      } else {
        parts.push_back(language_.say(
            "{technique}: {claims}",
            {{"technique", language_.say(is_single ? N_("Singles") : technique_of(steps[i]).name)},
             {"claims", conclusion}}));
      }
    }
    const std::string numbers =
        end - first == 1
            ? step_name(first)
            : language_.say("Steps {first}–{last}",
                            {{"first", std::to_string(first + 1)}, {"last", std::to_string(end)}});
    flow_.add_text(fmt::format("{}. {}.", numbers, fmt::join(parts, ". ")), small_font_);
    flow_.skip(text_font_.size);
  }

  /// The words stand beside the grid if they fit there, and otherwise below it.
  void add_step(std::size_t index, const Position& before) {
    const Step& step = walk_.explanation.steps[index];
    const std::string words = step_in_words(step, before, language_, walk_.unfolds);
    const std::vector<picture::KeyEntry> key = key_in_words(step, language_);
    const double key_height =
        draw_key(canvas_, key, {0, 0, flow_.body().width - ruler()}, small_font_, false);
    const double height = ruler() + side_ + 2;
    const double indent = height + text_font_.size;
    const double column = flow_.body().width - indent;
    std::vector<std::string> beside;
    if (column > 14 * text_font_.size) beside = canvas_.wrap(words, text_font_, column);
    if (beside.size() * text_font_.line_height() > side_) beside.clear();

    flow_.keep_together(heading_font_.line_height() + height + key_height +
                        (beside.empty() ? 4 * text_font_.line_height() : 0));
    flow_.add_text(step_name(index) + ". " + language_.say(technique_of(step).name), heading_font_);
    flow_.add(height, [*this, before, &step, beside, indent, column](Box box) {
      const Box square = {box.x + ruler(), box.y + ruler(), side_, side_};
      paint_step(canvas_, before, step, square, small_font_.size, entries_);
      draw_lines(canvas_, beside, {box.x + indent, square.y, column}, text_font_);
    });
    flow_.add(key_height, [&canvas = canvas_, key, font = small_font_, left = ruler()](Box box) {
      draw_key(canvas, key, {box.x + left, box.y, box.width - left}, font, true);
    });
    flow_.skip(text_font_.size / 2);
    if (beside.empty()) flow_.add_text(words, text_font_);
    flow_.skip(text_font_.size / 2);
  }

  void add_grid(const std::string& heading, const Position& position, double side) {
    flow_.keep_together(heading_font_.line_height() + side + 6);
    if (!heading.empty()) flow_.add_text(heading, heading_font_);
    flow_.add(side + 6, [*this, position, side](Box box) {
      paint_grid(canvas_, position.puzzle, filled_cells(position),
                 {box.x + ruler(), box.y + 4, side, side}, entries_);
    });
  }

  Canvas& canvas_;
  const Language& language_;
  Colour entries_;
  Flow& flow_;
  const Walk& walk_;
  Font heading_font_;
  Font text_font_;
  Font small_font_;
  double smallest_text_;
  double side_;
};

}  // namespace

Book draw_walkthroughs(Canvas& canvas, std::span<const Walk> walks, const Design& design,
                       Colour entries) {
  Book book;
  book.page_count = bind(canvas, design, [&](Size body) {
    Flow flow(canvas, body);
    book.places.clear();
    for (const Walk& walk : walks) {
      const int first_page = flow.page_number() + 1;
      WalkMaker(canvas, design, entries, flow, walk).make();
      book.places.push_back({first_page, flow.page_number()});
    }
    return flow.pages();
  });
  return book;
}

}  // namespace ninefold::print
