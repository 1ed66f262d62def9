// Making puzzles to order. docs/generating.md explains each part of an order.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ninefold/puzzle.hpp"
#include "ninefold/range.hpp"
#include "ninefold/stop.hpp"

namespace ninefold {

/// A puzzle meets every part that is set, and has exactly one solution.
struct Order {
  Shape shape = {};
  /// Stars, by their name or number: "hard" or "3"; a range such as "hard..expert", "..3" or "4..";
  /// or "K/N" for the Kth of N parts of that scale.
  std::string level = {};
  std::optional<Range> se = {};
  std::optional<Range> effort = {};
  std::optional<Range> di = {};
  std::optional<Range> te_depth = {};
  /// The id of a technique that the path of explain() must use.
  std::string technique = {};

  std::optional<Range> clues = {};
  /// Names as in Diagnosis::symmetries.
  std::vector<std::string> symmetries = {};
  /// No single clue can be taken away.
  bool minimal = false;
  /// For each cell, whether it is a clue. Empty allows any.
  std::vector<bool> pattern = {};
  /// Puzzles to start from, by exchanging clues. They are not returned themselves.
  std::vector<Puzzle> near = {};
  /// Neither these nor their isomorphs are returned.
  std::vector<Puzzle> exclude = {};

  /// A `level` of one number, from 1 to 6; 0 allows any.
  int stars = 0;
  /// The id of a technique that solves it with the basics, while all easier ones together do not.
  std::string needs = {};
  /// The symbols to write it in, such as the letters of a word. Empty takes the usual ones.
  std::string alphabet = {};
  /// Kinds of rule for a variant, such as "killer" and "antiknight". The puzzle needs each.
  std::vector<std::string> rules = {};

  /// These are the scales of Rating::braid and Rating::backdoor.
  std::optional<Range> b = {};
  std::optional<Range> bxb = {};
  std::optional<Range> backdoor = {};
};

/// Makes puzzles of which no two are isomorphs. Within one release, a seed always gives the same
/// ones. There are fewer than `count` if the order runs out of puzzles or `stop` ends the call; its
/// timeout is for all of them together. Throws for an order that is known to be impossible.
std::vector<Puzzle> generate(const Order& order, std::size_t count, std::uint64_t seed,
                             const Stop& stop = {});

}  // namespace ninefold
