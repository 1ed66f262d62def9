// Where the lines, digits and candidates of a grid stand.
#pragma once

#include <span>

#include "ninefold/drawing.hpp"
#include "ninefold/puzzle.hpp"
#include "picture/figure.hpp"

namespace ninefold::picture {

/// What a printed page asks of a grid's type.
struct Lettering {
  /// The texts that stand for 1, 2, 3 and so on, in place of the puzzle's alphabet.
  std::span<const std::string> symbols = {};
  /// Small clues grow to this size, as far as their cells have room.
  double smallest = 0;
};

class GridLayout {
 public:
  /// The outer lines are centred on the edges of the frame, unless clues outside the grid need
  /// room.
  GridLayout(const Puzzle& puzzle, Box frame, std::span<const Drawing> drawings = {},
             Lettering lettering = {});

  /// Gives up the fixed place of each candidate, so that a few in each cell can have type of the
  /// lettering's smallest size. A cell may then show no more than packed_capacity() of them.
  void pack(CandidateGrid shown) { packed_ = std::move(shown); }
  int packed_capacity() const { return packed_side() * packed_side() - (has_cages_ ? 1 : 0); }

  const Puzzle& puzzle() const { return puzzle_; }
  std::span<const Drawing> drawings() const { return drawings_; }
  Box square() const { return square_; }
  double cell_side() const { return square_.width / puzzle_.shape.size(); }
  Point centre_of(int cell) const;
  Point centre_of(Candidate candidate) const;
  /// The radius of a circle around a candidate.
  double candidate_radius() const;
  /// The sizes of type.
  double digit_size() const;
  double candidate_size() const;
  /// The size of type for a cage's total, and the other small clues, times their `scale`.
  double clue_size(double scale = 1) const;

  /// The grid's lines, with its rules and its setter's drawings.
  Figures lines() const;
  Figures digits(const Grid& filled, bool question_marks = false) const;
  /// The candidates of the cells that are not filled.
  Figures candidates(const Grid& filled, const CandidateGrid& candidates) const;
  /// The numbers of the rows and columns, outside the frame.
  Figures rulers(double size) const;

 private:
  bool has_wide_symbols() const { return puzzle_.alphabet.empty() && puzzle_.shape.size() > 9; }

  std::string symbol(int value) const;
  double candidate_area() const;
  /// How many packed candidates fit side by side.
  int packed_side() const;
  Point packed_centre_of(Candidate candidate) const;

  const Puzzle& puzzle_;
  std::span<const Drawing> drawings_;
  Lettering lettering_;
  CandidateGrid packed_;
  Box frame_;
  Box square_;
  bool has_cages_;
  /// The rows and columns in which a cell's candidates are set out.
  int slot_rows_;
  int slot_columns_;
};

/// The puzzle as its answer shows it, without the rules that would only clutter a full grid.
Puzzle without_marks(Puzzle puzzle);

}  // namespace ninefold::picture
