// One grid on a page: its lines, digits and candidates.
#pragma once

#include "ninefold/puzzle.hpp"
#include "print/canvas.hpp"

namespace ninefold::print {

class GridPicture {
 public:
  /// The outer lines are centred on the edges of the square.
  GridPicture(Canvas& canvas, const Puzzle& puzzle, Box square)
      : canvas_(canvas), puzzle_(puzzle), square_(square) {}

  /// The sizes of type in a grid of that side.
  static double digit_size(const Puzzle& puzzle, double side);
  static double candidate_size(const Puzzle& puzzle, double side);

  Box box_of(int cell) const;
  Point centre_of(Candidate candidate) const;
  /// Of a circle around a candidate.
  double candidate_radius() const;

  void draw_lines() const;
  /// The givens in bold black, and the other digits of `filled` in a colour.
  void draw_digits(const Grid& filled, Colour colour, bool question_marks = false) const;
  /// Those of the cells that are not filled.
  void draw_candidates(const Grid& filled, const CandidateGrid& candidates) const;
  /// The numbers of the rows and columns, outside the square.
  void draw_rulers(const Font& font) const;

 private:
  double cell_side() const { return square_.width / puzzle_.shape.size(); }

  Canvas& canvas_;
  const Puzzle& puzzle_;
  Box square_;
};

}  // namespace ninefold::print
