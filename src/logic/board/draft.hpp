// A step under construction. A finder states conclusions, truths and a reason; the draft drops
// what is not a candidate, and adds the highlights and the closing sentences.
//
// A text is for a reader who knows only singles and pairs. It names rows, columns and boxes, leaves
// terms such as fin and guardian to the lessons, and says why each target goes.
#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>

#include "grid/words.hpp"
#include "logic/board/board.hpp"
#include "logic/board/sight.hpp"
#include "logic/board/sink.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

/// Wraps a set so that it is named with "or".
template <class Set>
struct Either {
  Set set;
};
template <class Set>
Either<Set> either(const Set& set) {
  return {set};
}

/// Formats text in which cells, digits, houses and their sets appear by name.
class Phrase {
 public:
  explicit Phrase(const Board& board) : wording_(board.layout().wording()) {}

  template <class... Items>
  std::string operator()(std::string_view pattern, const Items&... items) const {
    return format(pattern, name(items)...);
  }

 private:
  template <class... Names>
  static std::string format(std::string_view pattern, const Names&... names) {
    return fmt::vformat(pattern, fmt::make_format_args(names...));
  }

  std::string name(Cell cell) const { return wording_.name(cell); }
  std::string name(Digit digit) const { return wording_.name(digit); }
  std::string name(House house) const { return wording_.name(house); }
  std::string name(Candidate candidate) const { return wording_.name(candidate); }
  std::string name(Truth truth) const { return wording_.name(truth); }
  std::string name(const CellSet& cells, std::string_view last = "and") const;
  std::string name(DigitSet digits, std::string_view last = "and") const;
  std::string name(const HouseSet& houses) const { return wording_.houses(to_vector(houses)); }
  std::string name(const std::vector<Candidate>& list, std::string_view last = "and") const {
    return wording_.candidates(list, "in", last);
  }
  template <class Set>
  std::string name(const Either<Set>& choice) const {
    return name(choice.set, "or");
  }
  static std::string name(std::string_view text) { return std::string(text); }
  static std::string name(int number) { return std::to_string(number); }

  const Wording& wording_;
};

class Draft {
 public:
  Draft(const Board& board, std::string_view technique) : board_(board) {
    step_.technique = technique;
  }

  Draft& place(Cell cell, Digit digit);
  Draft& eliminate(Digit digit, const CellSet& cells);
  Draft& eliminate(DigitSet digits, const CellSet& cells);
  Draft& eliminate(Candidate candidate) {
    return eliminate(digit_of(candidate), {cell_of(candidate)});
  }
  bool has_effect() const { return !step_.place.empty() || !step_.eliminate.empty(); }

  Draft& truth(Truth truth);
  /// Filled cells need none.
  Draft& truths(const CellSet& cells);
  Draft& truths(const HouseSet& houses, Digit digit);
  /// The cells are truths too.
  Draft& deadly(const CellSet& cells);

  /// `on` and `off` highlight candidates. If neither is called, those of the truths are
  /// highlighted.
  Draft& on(Digit digit, const CellSet& cells) { return mark(step_.highlights.on, {digit}, cells); }
  Draft& off(Digit digit, const CellSet& cells) {
    return mark(step_.highlights.off, {digit}, cells);
  }
  Draft& supposed(Digit digit, const CellSet& cells) {
    return mark(step_.highlights.supposed, {digit}, cells);
  }
  /// The candidates that spoil a pattern, and what the key calls them.
  Draft& extras(std::span<const Candidate> spoilers, std::string_view label);
  Step& step() { return step_; }
  /// The cells that lose a candidate.
  CellSet targets() const;

  /// One of the group is true. The text goes on from the reason to say so, and how each target
  /// that this rules out meets the group. A further group starts a sentence with its `lead`.
  Draft& certain(std::vector<Candidate> group, std::string lead = "Likewise,");
  /// Each of the digits is in one of the cells.
  Draft& certain(DigitSet digits, const CellSet& cells, const std::string& lead = "Likewise,");
  /// Gives the step in Eureka notation, for experts, on a line of its own. The conclusion is added.
  Draft& eureka(std::string notation) {
    eureka_ = std::move(notation);
    return *this;
  }
  bool needs_words() const { return board_.needs_words(); }

  /// Finishes the step: its text is the reason, then the conclusion.
  template <class... Items>
  Step because(std::string_view reason, const Items&... items) {
    return finish(board_.needs_words() ? Phrase(board_)(reason, items...) : "");
  }

 private:
  Draft& mark(std::vector<Candidate>& list, DigitSet digits, const CellSet& cells);
  void highlight_truths();
  void tell_certainties(std::string& text) const;
  Step finish(std::string reason);

  struct Certainty {
    std::vector<Candidate> group;
    std::string lead;
  };

  const Board& board_;
  Step step_;
  std::vector<Certainty> certainties_;
  std::string eureka_;
};

/// The candidates of a truth.
std::vector<Candidate> options(const Board& board, Truth truth);
/// The candidates of a truth as a sentence: "r1c1 is 1, 2 or 3.", "In row 1, 5 is in r1c1 or r1c2."
std::string choices_of(const Board& board, Truth truth);
/// The candidates among these digits in these cells.
std::vector<Candidate> candidates_in(const Board& board, DigitSet digits, const CellSet& cells);

}  // namespace ninefold::logic::NINEFOLD_WIDTH
