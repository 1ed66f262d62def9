// A position as the finders of a variant's rules see it. Such a grid is at most 16×16, so these
// finders are compiled only once.
#pragma once

#include <fmt/core.h>
#include <algorithm>

#include "logic/board/sink.hpp"
#include "rules/rulebook.hpp"
#include "step/wording.hpp"

namespace ninefold::logic::variants {

using rules::Cells;
using rules::Mask;
using rules::Sheet;
using rules::Unit;

/// People do not add up more empty cells than this for a total of houses.
constexpr int kMostOpenInATotal = 5;
/// A unit's empty cells become a step's truths, and a step may list no more than this.
constexpr int kMostOpenInAUnit = 40;

inline DigitSet digits_in(Mask mask) { return DigitSet::from_bits(mask); }
/// Without a special instruction, std::popcount is a call.
constexpr int count_of(Mask digits) {
  unsigned count = digits - (digits >> 1 & 0x5555);
  count = (count & 0x3333) + (count >> 2 & 0x3333);
  return static_cast<int>(((count + (count >> 4)) & 0x0f0f) * 0x0101 >> 8 & 0x1f);
}
inline Mask mask_of(Digit digit) { return rules::bit_of(value_of(digit)); }

struct Scene {
  const rules::Rulebook& book;
  const Wording& wording;
  const Puzzle& puzzle;
  Sheet sheet = {};
  Cells open = {};
  bool needs_words = true;

  const Geometry& geometry() const { return book.table().geometry(); }
  Mask at(Cell cell) const { return sheet[cell.index]; }
  Mask digits_of(const Cells& cells) const;
  const Cells& cells_of(House house) const { return book.members(house); }
  /// The cells of `among` that have the digit, filled or not.
  Cells places(const Cells& among, Digit digit) const;
  Cells seen_by_all(const Cells& cells) const;
  const Rule& rule_of(const Unit& unit) const { return puzzle.rules[unit.cites().rules[0]]; }
  bool is_in_reach(const Unit& unit) const {
    const bool is_plain_total = unit.is_total() && unit.cites().other_houses.empty();
    return (unit.members() & open).size() <=
           (is_plain_total ? kMostOpenInATotal : kMostOpenInAUnit);
  }
  /// Whether the unit may have a filling within these digits, cell by cell.
  template <class Allowed>
  bool fits_within(const Unit& unit, const Allowed& allowed) const {
    Sheet space;
    const Unit::Masks cells = unit.read(sheet, space);
    for (std::size_t i = 0; i < cells.size(); ++i) cells[i] &= allowed(i);
    return unit.narrow_by_trying(cells);
  }

  std::string name(const Cells& cells, std::string_view last = "and") const;
  std::string name(Mask digits, std::string_view last = "and") const;
  /// "the 15 cage at r1c1", "the total of rows 1 and 2"
  std::string name(const Unit& unit) const;
  /// "the whispers line", where the sentence names its cells anyway.
  std::string short_name(int rule) const;
  /// The same without its article.
  std::string noun(int rule) const;
  /// What the rule means, as a fact: a line that a path tells only once.
  std::string meaning(int rule) const;
};

using Finder = Flow(const Scene& scene, Sink& sink);

/// Whether a step about this rule or total is sought.
bool is_sought(const Sink& sink, const Citation& subject);

/// A step under construction.
class Finding {
 public:
  Finding(const Scene& scene, std::string_view technique, Citation cites = {});

  /// Removes digits from cells. Only candidates of empty cells count.
  Finding& strike(Cell cell, Mask digits);
  Finding& strike(const Cells& cells, Mask digits);
  /// Removes the candidates of the unit's cells that are not among `kept`.
  Finding& keep(const Unit& unit, std::span<const Mask> kept);
  bool has_effect() const { return !step_.eliminate.empty(); }
  const std::vector<Candidate>& targets() const { return step_.eliminate; }

  /// Makes the empty cells truths of the step; if all are filled, the first cell.
  Finding& rests_on(const Cells& cells);
  Finding& rests_on(House house, Digit digit);
  /// Lets the step use ties: what rules say of two cells, besides that they differ.
  Finding& with_ties();

  /// " So r1c1 is 1 or 2."
  std::string conclusion() const;
  /// Finishes the step. `reason` gives its text, and is called only if words are needed.
  template <class Reason>
  Step because(const Reason& reason) {
    std::sort(step_.eliminate.begin(), step_.eliminate.end());
    if (scene_.needs_words) finish(reason());
    return std::move(step_);
  }

 private:
  void finish(std::string reason);

  const Scene& scene_;
  Step step_;
  Cells shown_;
  bool with_ties_ = false;
};

std::string capitalised(std::string text);

/// Adds the rules of the deduction's houses, and those by which its candidates exclude each other.
void cite_rivals(const Scene& scene, const Deduction& deduction, bool with_ties, Citation& cites);

}  // namespace ninefold::logic::variants
