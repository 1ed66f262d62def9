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
    return (unit.members() & open).size() <=
           (unit.is_total() ? kMostOpenInATotal : kMostOpenInAUnit);
  }

  std::string name(const Cells& cells, std::string_view last = "and") const;
  std::string name(Mask digits, std::string_view last = "and") const;
  /// "the 15 cage at r1c1", "the total of rows 1 and 2"
  std::string name(const Unit& unit) const;
  /// What the rule means, as a sentence.
  std::string meaning(int rule) const;
};

using Finder = Flow(const Scene& scene, Sink& sink);

/// A step under construction.
class Finding {
 public:
  Finding(const Scene& scene, const Sink& sink, std::string_view technique, Citation cites = {});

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
  const Step* like_;
  Step step_;
  Cells shown_;
  bool with_ties_ = false;
};

std::string capitalised(std::string text);

/// Adds the rules of the deduction's houses, and those by which its candidates exclude each other.
void cite_rivals(const Scene& scene, const Deduction& deduction, bool with_ties, Citation& cites);

}  // namespace ninefold::logic::variants
