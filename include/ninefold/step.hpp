// A deduction with its premises, and the checker that proves it. docs/proofs.md has the rules.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ninefold/puzzle.hpp"
#include "ninefold/stop.hpp"

namespace ninefold {

/// A premise: a cell holds one of its candidates, or a value has a place in a house.
struct Truth {
  enum class Kind : std::uint8_t { row, column, box, cell };

  Kind kind = Kind::cell;
  /// The number of the house or cell, from 0. Boxes count row by row, and a variant's further
  /// houses follow.
  int index = 0;
  int value = 0;  ///< 0 for a cell.

  friend bool operator==(Truth, Truth) = default;
};

/// Conclusions, and the truths that leave no alternative to them.
struct Deduction {
  std::string technique = {};
  std::vector<Candidate> place = {};
  std::vector<Candidate> eliminate = {};
  std::vector<Truth> truths = {};
};

/// What a deduction takes from the rules of a variant, by their indices in Puzzle::rules.
struct Citation {
  /// The most rules that one deduction may name; a step with a proof may name twice as many.
  static constexpr std::size_t kMostRules = 24;

  /// The rules that are used. The one that the deduction is about comes first.
  std::vector<int> rules = {};
  /// Innies and outies rest on the total of these houses (truths whose `value` is 0), less the sums
  /// of the rules in `less`, and plus those in `plus`.
  std::vector<Truth> houses = {};
  std::vector<int> less = {};
  std::vector<int> plus = {};
  /// For set equivalence, the total of these houses is taken away too.
  std::vector<Truth> other_houses = {};

  friend bool operator==(const Citation&, const Citation&) = default;
};

/// Assumes that a candidate holds, or does not, and follows that until a truth has no candidate.
struct Refutation {
  struct Line;

  Candidate assume = {};
  bool holds = true;
  std::vector<Line> then;
  Truth empty = {};
};

/// A line is a deduction under the assumptions so far, or else the refutation of a further
/// assumption.
struct Refutation::Line {
  Deduction deduction = {};
  std::optional<Refutation> refutation = {};
  Citation cites = {};
};

struct Link {
  /// Each end is a candidate, or a group of which one is meant.
  std::vector<Candidate> from = {};
  std::vector<Candidate> to = {};
  /// At least one end of a strong link is true, and at most one of a weak link.
  bool strong = false;
};

/// What to draw of a step, besides its conclusions. Highlights are no part of the proof.
struct Highlights {
  std::vector<int> cells = {};
  /// The pattern's candidates; under a supposition, those that turn true; or one colour.
  std::vector<Candidate> on = {};
  /// Under a supposition, the candidates that turn false; in colouring, the other colour.
  std::vector<Candidate> off = {};
  /// Fins, guardians and the extra digits of a deadly pattern.
  std::vector<Candidate> extras = {};
  std::vector<Link> links = {};
  /// Closed loops of cells, such as those of an oddagon.
  std::vector<std::vector<int>> loops = {};
  /// What the text supposes, to see where it leads.
  std::vector<Candidate> supposed = {};
  /// The filled cells that leave a single no other choice.
  std::vector<Candidate> blockers = {};

  /// What `on`, `off` and `extras` stand for in this step, in a few words each.
  struct Legend {
    std::string on = {};
    std::string off = {};
    std::string extras = {};
  };
  Legend legend = {};
};

/// A deduction as a reader gets it, with its words and its picture.
struct Step : Deduction {
  /// A large net has no truths, but one refutation for each conclusion.
  std::vector<Refutation> proof = {};
  /// The cells of a deadly pattern, whose digits could be exchanged. The list is empty unless the
  /// step assumes one solution.
  std::vector<int> deadly = {};
  std::string text = {};
  Highlights highlights = {};
  Citation cites = {};
  /// A step that finds equal cells gives the cells of this house the colours 1, 2, 3 and so on. The
  /// steps of its `colouring` carry those on as if they were digits, by the rules that treat all
  /// digits alike.
  std::optional<Truth> palette = {};
  std::vector<Step> colouring = {};
};

/// The position after a step, with the candidates of every cell in `marks`.
Position apply(const Position& position, const Deduction& step);

struct Verification {
  enum class Verdict : std::uint8_t { verified, rejected, stopped };

  Verdict verdict = Verdict::verified;
  /// The number of steps that were proved: the index of the first that was not.
  std::size_t proved = 0;
  std::string cause = {};
  /// Whether the grid is full after the proved steps.
  bool solved = false;
};

/// Proves a path from its premises alone, without knowing any technique. It takes the start on
/// trust, and the one solution that some steps assume; audit() in <ninefold/explain.hpp> tests
/// those too. Throws for a malformed position.
Verification verify(const Position& start, std::span<const Step> steps, const Stop& stop = {});

}  // namespace ninefold
