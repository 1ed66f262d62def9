#include "picture/grid_layout.hpp"

#include <algorithm>
#include <cmath>

#include "grid/puzzle.hpp"
#include "picture/rule_figures.hpp"
#include "rules/kind.hpp"

namespace ninefold::picture {
namespace {

/// The share of a cell's side that its candidates use.
constexpr double kCandidateArea = 0.94;
/// In cages they keep clear of the outline, and stand lower, below the total.
constexpr double kCandidateAreaInCages = 0.64;
constexpr double kDropInCages = 0.1;
/// With fewer to a row, candidates would look like digits.
constexpr int kFewestSlots = 3;

bool has_cages(const Puzzle& puzzle) {
  return std::any_of(puzzle.rules.begin(), puzzle.rules.end(), [](const Rule& rule) {
    return rules::kind_of(rule).layout == rules::Layout::cage ||
           rules::kind_of(rule).layout == rules::Layout::cages;
  });
}

Box square_in(Box frame, int size, Margins margins) {
  if (margins.before + margins.after == 0) return frame;
  const double cell = frame.width / (size + margins.before + margins.after);
  return {frame.x + margins.before * cell, frame.y + margins.before * cell, size * cell,
          size * cell};
}

}  // namespace

Puzzle without_marks(Puzzle puzzle) {
  std::erase_if(puzzle.rules, [](const Rule& rule) {
    return rules::kind_of(rule).layout != rules::Layout::region;
  });
  return puzzle;
}

GridLayout::GridLayout(const Puzzle& puzzle, Box frame, std::span<const Drawing> drawings)
    : puzzle_(puzzle),
      drawings_(drawings),
      frame_(frame),
      square_(square_in(frame, puzzle.shape.size(), margins_of(puzzle, drawings))),
      has_cages_(has_cages(puzzle)),
      slot_rows_(puzzle.shape.box_rows()),
      slot_columns_(puzzle.shape.box_columns()) {
  if (puzzle.shape.has_boxes()) return;
  slot_columns_ = static_cast<int>(std::ceil(std::sqrt(puzzle.shape.size())));
  slot_rows_ = (puzzle.shape.size() + slot_columns_ - 1) / slot_columns_;
}

double GridLayout::candidate_area() const {
  return cell_side() * (has_cages_ ? kCandidateAreaInCages : kCandidateArea);
}

Point GridLayout::centre_of(int cell) const {
  const int row = cell / puzzle_.shape.size();
  const int column = cell % puzzle_.shape.size();
  return {square_.x + (column + 0.5) * cell_side(), square_.y + (row + 0.5) * cell_side()};
}

Point GridLayout::centre_of(Candidate candidate) const {
  const int row = (candidate.value - 1) / slot_columns_;
  const int column = (candidate.value - 1) % slot_columns_;
  Box area = square_around(centre_of(candidate.cell), candidate_area() / 2);
  if (has_cages_) area.y += kDropInCages * cell_side();
  return {area.x + area.width * (column + 0.5) / slot_columns_,
          area.y + area.height * (row + 0.5) / slot_rows_};
}

double GridLayout::candidate_radius() const {
  return candidate_area() / std::max({slot_rows_, slot_columns_, kFewestSlots}) / 2;
}

double GridLayout::digit_size() const {
  return cell_side() * (has_cages_ ? 0.56 : has_wide_symbols() ? 0.6 : 0.64);
}

double GridLayout::candidate_size() const {
  return 2 * candidate_radius() * (has_wide_symbols() ? 0.72 : has_cages_ ? 1.1 : 0.94);
}

Figures GridLayout::lines() const {
  const Shape shape = puzzle_.shape;
  Figures figures = rule_figures(*this);
  for (Figure& figure : drawing_figures(*this)) figures.push_back(std::move(figure));
  for (const Role role : {Role::thin, Role::thick})
    for (int i = 1; i < shape.size(); ++i) {
      const double x = square_.x + i * cell_side();
      const double y = square_.y + i * cell_side();
      if ((shape.has_boxes() && i % shape.box_columns() == 0) == (role == Role::thick))
        figures.push_back({role, Form::line, {{x, square_.y}, {x, square_.bottom()}}});
      if ((shape.has_boxes() && i % shape.box_rows() == 0) == (role == Role::thick))
        figures.push_back({role, Form::line, {{square_.x, y}, {square_.right(), y}}});
    }
  figures.push_back({Role::thick, Form::square, {square_.centre()}, square_.width / 2});
  sort_for_painting(figures);
  return figures;
}

Figures GridLayout::digits(const Grid& filled, bool question_marks) const {
  Figures figures;
  for (int cell = 0; cell < puzzle_.shape.cell_count(); ++cell) {
    if (filled[cell] != 0) {
      figures.push_back({puzzle_.givens[cell] != 0 ? Role::given : Role::entry,
                         Form::text,
                         {centre_of(cell)},
                         digit_size(),
                         symbol_of(filled[cell], puzzle_)});
    } else if (question_marks) {
      figures.push_back({Role::unknown, Form::text, {centre_of(cell)}, digit_size(), "?"});
    }
  }
  return figures;
}

Figures GridLayout::candidates(const Grid& filled, const CandidateGrid& candidates) const {
  Figures figures;
  for (int cell = 0; cell < puzzle_.shape.cell_count(); ++cell)
    for (int value = 1; filled[cell] == 0 && value <= puzzle_.shape.size(); ++value)
      if ((candidates[cell] >> (value - 1) & 1) != 0)
        figures.push_back({Role::candidate,
                           Form::text,
                           {centre_of({cell, value})},
                           candidate_size(),
                           symbol_of(value, puzzle_)});
  return figures;
}

Figures GridLayout::rulers(double size) const {
  Figures figures;
  for (int i = 0; i < puzzle_.shape.size(); ++i) {
    const double along = (i + 0.5) * cell_side();
    for (const Point at :
         {Point{square_.x + along, frame_.y - size}, Point{frame_.x - size, square_.y + along}})
      figures.push_back({Role::ruler, Form::text, {at}, size, std::to_string(i + 1)});
  }
  return figures;
}

}  // namespace ninefold::picture
