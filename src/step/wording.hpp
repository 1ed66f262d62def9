// The parts of a grid in English and in Eureka notation, in the puzzle's own alphabet.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "grid/index_set.hpp"
#include "step/notation.hpp"

namespace ninefold {

class Wording {
 public:
  explicit Wording(const Puzzle& puzzle);

  std::string name(Digit digit) const;
  std::string name(Cell cell) const { return notation(truth_of(cell), geometry_); }
  std::string name(House house) const;
  /// "row", "region"
  std::string_view noun(House house) const;
  /// "the 15 cage at r1c1"
  std::string rule(int index) const;
  /// "5 in r1c2"
  std::string name(Candidate candidate) const;
  /// "r4c5", "5 in row 1"
  std::string name(Truth truth) const;
  /// "rows 2 and 7 and box 3"
  std::string houses(std::span<const House> sorted) const;
  std::string houses_of(const Citation& cites) const;
  /// "5 in r1c2 and r1c3, and 7 in r2c2", with `link` for "in".
  std::string candidates(std::vector<Candidate> list, std::string_view link = "in",
                         std::string_view last = "and") const;

  /// Says that one candidate of the group is true: "4 is in r1c1 or r2c2", "r1c1 is 4, or r2c2 is
  /// 5".
  std::string one_of(std::span<const Candidate> group) const;
  /// Says that no candidate of the group is true: "r1c1 is not 4", "4 is not in r1c1 or r2c2".
  std::string none_of(std::span<const Candidate> group) const;

  /// "r4c5 is 3", "remove 5 from r1c2 and r1c3"
  std::string conclusion(const Deduction& deduction) const;
  /// Where to look for a step, without giving it away.
  std::string whereabouts(const Step& step) const;

  /// "r5c456", "r789c3"
  std::string eureka(std::vector<Cell> cells) const;
  /// "264"
  std::string eureka(DigitSet digits) const;
  /// "(1)r5c456"; several digits are joined by "|".
  std::string eureka(std::span<const Candidate> group) const;
  /// "r5c4<>1, r2c2=3"
  std::string eureka(const Deduction& deduction) const;

 private:
  Geometry geometry_;
  std::string alphabet_;
  std::vector<Rule> rules_;
  /// The names of a variant's houses after the rows, columns and boxes.
  std::vector<std::string> further_houses_;
};

}  // namespace ninefold
