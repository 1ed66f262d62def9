// The parts of a grid in any language. Each name comes in the form that its place in a sentence
// needs, since a translation cannot decline what it is given: a house with its "in", and a rule as
// a subject.
#pragma once

#include <span>
#include <vector>

#include "grid/geometry.hpp"
#include "grid/language.hpp"
#include "ninefold/step.hpp"
#include "rules/parts.hpp"

namespace ninefold::print {

class Names {
 public:
  /// `symbols` stand for 1, 2, 3 and so on, if the puzzle's alphabet does not.
  Names(const Puzzle& puzzle, const Language& language, std::span<const std::string> symbols = {});

  const Language& language() const { return language_; }
  const Geometry& geometry() const { return geometry_; }
  /// What a variant's rules come to; empty for a classic puzzle.
  const rules::Parts& parts() const { return parts_; }

  std::string digit(int value) const;
  /// The digits of a set, in which bit 0 stands for 1.
  std::vector<std::string> digits(std::uint64_t set) const;
  std::string cell(int index) const;
  std::vector<std::string> cells(std::span<const int> indices) const;
  /// "r1c2 = 5", or "r1c2 ≠ 5".
  std::string claim(Candidate candidate, bool holds) const;
  /// A claim() for each conclusion.
  std::vector<std::string> claims(const Deduction& deduction) const;
  /// "in row 3"; and "in rows 3 and 7 and in box 4", for the houses of these truths.
  std::string in_house(Truth house) const { return in_houses({&house, 1}); }
  std::string in_houses(std::span<const Truth> houses) const;
  /// "the 15 cage at r1c1"
  std::string rule(int index) const;

  /// The cell of a truth, or the cells of its house.
  std::vector<int> cells_of(Truth truth) const;

 private:
  /// The house of a variant that is no row, column or box; null for those.
  const rules::Group* further_house(Truth truth) const;

  const Puzzle& puzzle_;
  const Language& language_;
  std::span<const std::string> symbols_;
  Geometry geometry_;
  rules::Parts parts_;
};

}  // namespace ninefold::print
