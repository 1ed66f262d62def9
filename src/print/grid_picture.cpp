#include "print/grid_picture.hpp"

#include <algorithm>

#include "formats/record.hpp"
#include "grid/puzzle.hpp"

namespace ninefold::print {
namespace {

/// The share of a cell's side that its candidates use.
constexpr double kCandidateArea = 0.94;

bool has_wide_symbols(const Puzzle& puzzle) {
  return puzzle.alphabet.empty() && puzzle.shape.size() > 9;
}

double candidate_pitch(const Puzzle& puzzle, double side) {
  const Shape shape = puzzle.shape;
  return side / shape.size() * kCandidateArea / std::max(shape.box_rows(), shape.box_columns());
}

}  // namespace

double GridPicture::digit_size(const Puzzle& puzzle, double side) {
  return side / puzzle.shape.size() * (has_wide_symbols(puzzle) ? 0.6 : 0.64);
}

double GridPicture::candidate_size(const Puzzle& puzzle, double side) {
  return candidate_pitch(puzzle, side) * (has_wide_symbols(puzzle) ? 0.72 : 0.94);
}

Box GridPicture::box_of(int cell) const {
  const int row = cell / puzzle_.shape.size();
  const int column = cell % puzzle_.shape.size();
  const double side = cell_side();
  return {square_.x + column * side, square_.y + row * side, side, side};
}

Point GridPicture::centre_of(Candidate candidate) const {
  const int columns = puzzle_.shape.box_columns();
  const int row = (candidate.value - 1) / columns;
  const int column = (candidate.value - 1) % columns;
  const Box area = square_around(box_of(candidate.cell).centre(), cell_side() * kCandidateArea / 2);
  return {area.x + area.width * (column + 0.5) / columns,
          area.y + area.height * (row + 0.5) / puzzle_.shape.box_rows()};
}

double GridPicture::candidate_radius() const { return candidate_pitch(puzzle_, square_.width) / 2; }

void GridPicture::draw_lines() const {
  const Shape shape = puzzle_.shape;
  const Pen thin = {kThinnestLine, 0x8c8c8c};
  const Pen thick = {std::clamp(cell_side() / 14, 1.5, 3.0), kBlack};
  for (const bool is_thick : {false, true})
    for (int i = 1; i < shape.size(); ++i) {
      const double x = square_.x + i * cell_side();
      const double y = square_.y + i * cell_side();
      const Pen& pen = is_thick ? thick : thin;
      if ((i % shape.box_columns() == 0) == is_thick)
        canvas_.line({x, square_.y}, {x, square_.bottom()}, pen);
      if ((i % shape.box_rows() == 0) == is_thick)
        canvas_.line({square_.x, y}, {square_.right(), y}, pen);
    }
  canvas_.outline(square_, thick);
}

void GridPicture::draw_digits(const Grid& filled, Colour colour, bool question_marks) const {
  const double size = digit_size(puzzle_, square_.width);
  for (int cell = 0; cell < puzzle_.shape.cell_count(); ++cell) {
    const Point centre = box_of(cell).centre();
    const bool is_given = puzzle_.givens[cell] != 0;
    if (filled[cell] != 0) {
      canvas_.symbol(symbol_of(filled[cell], puzzle_), centre,
                     {size, is_given, is_given ? kBlack : colour});
    } else if (question_marks) {
      canvas_.symbol("?", centre, {size, false, 0xa0a0a0});
    }
  }
}

void GridPicture::draw_candidates(const Grid& filled, const CandidateGrid& candidates) const {
  const Font font = {candidate_size(puzzle_, square_.width), false, 0x303030};
  for (int cell = 0; cell < puzzle_.shape.cell_count(); ++cell) {
    if (filled[cell] != 0) continue;
    for (const int value : formats::values_in(candidates[cell]))
      canvas_.symbol(symbol_of(value, puzzle_), centre_of({cell, value}), font);
  }
}

void GridPicture::draw_rulers(const Font& font) const {
  for (int i = 0; i < puzzle_.shape.size(); ++i) {
    const double along = (i + 0.5) * cell_side();
    canvas_.symbol(std::to_string(i + 1), {square_.x + along, square_.y - font.size}, font);
    canvas_.symbol(std::to_string(i + 1), {square_.x - font.size, square_.y + along}, font);
  }
}

}  // namespace ninefold::print
