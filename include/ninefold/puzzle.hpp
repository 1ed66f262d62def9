// Puzzles and positions of any size.
//
// Cells are numbered row by row from 0. Values count from 1, whatever alphabet shows them.
#pragma once

#include <compare>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

#include "ninefold/rule.hpp"

namespace ninefold {

/// What the library throws for bad input. The message names the cause.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The size of a box, which fixes the size of the grid: boxes of 2 by 3 make a 6×6.
class Shape {
 public:
  static constexpr int kMaxSize = 36;

  /// The classic 9×9.
  constexpr Shape() = default;
  /// Throws unless both sides of the box are at least 2, and the grid is at most 36×36.
  Shape(int box_rows, int box_columns);
  /// The usual shape for a size: the squarest box, wider than tall. Throws if there is none.
  static Shape of_size(int size);
  /// The shape of a jigsaw or a Latin square. Its boxes count as 1 row high, so they add nothing to
  /// the rows. Throws unless the size is from 4 to 16.
  static Shape without_boxes(int size);

  constexpr int box_rows() const { return box_rows_; }
  constexpr int box_columns() const { return box_columns_; }
  constexpr bool has_boxes() const { return box_rows_ > 1; }
  constexpr int size() const { return box_rows_ * box_columns_; }
  constexpr int cell_count() const { return size() * size(); }

  friend constexpr bool operator==(Shape, Shape) = default;

 private:
  int box_rows_ = 3;
  int box_columns_ = 3;
};

/// A value for each cell, 0 for a blank.
using Grid = std::vector<std::uint8_t>;

/// A set of values for each cell: bit 0 stands for 1.
using CandidateGrid = std::vector<std::uint64_t>;

/// A value in a cell.
struct Candidate {
  int cell = 0;
  int value = 0;

  friend bool operator==(Candidate, Candidate) = default;
  friend std::strong_ordering operator<=>(Candidate, Candidate) = default;
};

struct Puzzle {
  Shape shape;
  Grid givens = Grid(81);
  /// What each cell may hold, where that is part of the puzzle (Sukaku). Empty allows everything.
  CandidateGrid candidates = {};
  /// The symbols for 1, 2, 3, ... Empty means numbers with spaces between them.
  std::string alphabet = "123456789";
  /// The rules that a variant adds to those of rows, columns and boxes.
  std::vector<Rule> rules = {};

  /// Whether the puzzle's rules are just those of rows, columns and boxes.
  bool is_classic() const { return rules.empty() && shape.has_boxes(); }

  /// An empty grid, in the usual alphabet: 1-9, then A-Z; numbers above 35.
  static Puzzle blank(Shape shape);

  friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

/// A puzzle and a player's work on it.
struct Position {
  Puzzle puzzle;
  /// The player's digits. The grid is empty if there are none.
  Grid entries = {};
  /// The candidates that the player has not struck out. The grid is empty if none were struck.
  CandidateGrid marks = {};
  /// Whether givens can be told from entries. In a pencil-mark grid they cannot: its filled cells
  /// then stand as givens, and its marks as the puzzle's candidates.
  bool givens_known = true;

  friend bool operator==(const Position&, const Position&) = default;
};

}  // namespace ninefold
