// Where the lines, digits and candidates of a grid stand.
#pragma once

#include <span>

#include "ninefold/drawing.hpp"
#include "ninefold/puzzle.hpp"
#include "picture/figure.hpp"

namespace ninefold::picture {

class GridLayout {
 public:
  /// The outer lines are centred on the edges of the frame, unless clues outside the grid need
  /// room.
  GridLayout(const Puzzle& puzzle, Box frame, std::span<const Drawing> drawings = {});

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
  /// The size of type for a cage's total, and the other small clues.
  double clue_size() const { return 0.27 * cell_side(); }

  /// The grid's lines, with its rules and its setter's drawings.
  Figures lines() const;
  Figures digits(const Grid& filled, bool question_marks = false) const;
  /// The candidates of the cells that are not filled.
  Figures candidates(const Grid& filled, const CandidateGrid& candidates) const;
  /// The numbers of the rows and columns, outside the frame.
  Figures rulers(double size) const;

 private:
  bool has_wide_symbols() const { return puzzle_.alphabet.empty() && puzzle_.shape.size() > 9; }

  double candidate_area() const;

  const Puzzle& puzzle_;
  std::span<const Drawing> drawings_;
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
