// The moment of a puzzle at which its solver is likeliest to want a hint.
#pragma once

#include "grid/deadline.hpp"
#include "ninefold/explain.hpp"

namespace ninefold::book {

struct Stall {
  /// The cells that are still empty then.
  int empty = 0;
  /// The hardest step on the way to the next digit, and that digit.
  Step idea = {};
  Candidate digit = {};
};

/// The way on is by singles and the `taught` techniques, if they find one. The puzzle must have one
/// solution. Throws if the deadline passes.
Stall likeliest_stall(const Puzzle& puzzle, const std::vector<std::string>& taught,
                      const Deadline& deadline);

}  // namespace ninefold::book
