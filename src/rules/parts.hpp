// What every rule of a variant comes down to. Each part knows the rule that it came from.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "grid/index_set.hpp"
#include "ninefold/puzzle.hpp"

namespace ninefold::rules {

/// A set of digits: bit 0 stands for 1.
using Mask = std::uint16_t;
constexpr int kMostCells = Rule::kMaxSize * Rule::kMaxSize;
using Cells = IndexSet<Cell, kMostCells>;

constexpr Mask bit_of(int value) { return static_cast<Mask>(1U << (value - 1)); }
/// The digits from 1 to `value`, which may be out of range.
constexpr Mask up_to(int value) {
  return value <= 0 ? 0 : value >= 16 ? 0xffff : static_cast<Mask>((1U << value) - 1);
}
constexpr int lowest(Mask digits) { return std::countr_zero(unsigned{digits}) + 1; }
constexpr int highest(Mask digits) { return static_cast<int>(std::bit_width(unsigned{digits})); }
/// Whether a set has at most one digit.
constexpr bool is_single(Mask digits) { return (digits & (digits - 1)) == 0; }

/// Rows, columns and boxes have this number in place of a rule's index.
constexpr int kClassicRule = -1;

/// Cells whose digits all differ. With a cell for each digit, it is a house.
struct Group {
  std::vector<int> cells;
  int rule = kClassicRule;
  /// Whether the group only follows from the rule by counting. Only the engine uses such a group.
  bool is_implied = false;
};

/// The digits that one cell may hold.
struct Limit {
  int cell;
  Mask digits;
  int rule;
};

/// For each digit of one cell, the digits that another may then hold.
using Relation = std::array<Mask, Rule::kMaxSize>;

/// Two cells, some of whose candidates are rivals.
struct Tie {
  int first;
  int second;
  Relation allowed;
  int rule;

  /// This tie, seen from its second cell.
  Tie reversed() const;
  /// What the tie allows, given that peers differ.
  Relation among(std::span<const Cells> peers) const;
  /// What the second cell may hold, if the first holds one of these.
  Mask partners(Mask digits) const;
};

struct Term {
  int cell;
  int weight;
};

/// The weighted digits add up to the total. No cell comes twice.
struct Sum {
  std::vector<Term> terms;
  int total = 0;
  int rule = kClassicRule;
};

/// Strikes digits that are in no filling of a rule's cells, and returns whether one may be left.
/// Where each cell has one digit, that answer is exact. It may add to `required` the digits that
/// every filling has.
using Narrow = std::function<bool(std::span<Mask> cells, Mask& required)>;

/// A rule whose fillings are too many to list. A line that crosses itself lists a cell twice.
struct Filter {
  std::vector<int> cells;
  Narrow narrow;
  int rule;
};

struct Parts {
  int size = 0;
  /// The rows, columns and boxes come first.
  std::vector<Group> groups;
  std::vector<Limit> limits;
  std::vector<Tie> ties;
  std::vector<Sum> sums;
  std::vector<Filter> filters;
  /// What follows from a rule and the houses together. Only the search uses these.
  std::vector<Filter> implied_filters;
  /// Sets of digits that a rule treats alike all over the grid. The search decides between those
  /// before it decides between digits.
  std::vector<Mask> classes;

  int cell_count() const { return size * size; }
  bool is_house(const Group& group) const { return std::ssize(group.cells) == size; }
};

/// Throws for a malformed rule, with its name and the cause.
Parts compile(const Puzzle& puzzle);
/// The parts of one sound rule on the puzzle's grid, without its rows, columns and boxes.
Parts compile_alone(const Rule& rule, const Puzzle& puzzle);

Cells set_of(std::span<const int> cells);
/// For each cell, the others of its groups.
std::vector<Cells> peers_in(const Parts& parts);
/// The houses that a step can name, as indices of Parts::groups, in the order of their numbers.
std::vector<int> houses_in(const Parts& parts);

}  // namespace ninefold::rules
