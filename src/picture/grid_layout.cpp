#include "picture/grid_layout.hpp"

#include <algorithm>
#include <bit>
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
/// The usual type of a small clue, as a share of a cell.
constexpr double kClueSize = 0.27;
/// The distance between packed candidates, in sizes of their type.
constexpr double kPackedPitch = 1.04;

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

GridLayout::GridLayout(const Puzzle& puzzle, Box frame, std::span<const Drawing> drawings,
                       Lettering lettering)
    : puzzle_(puzzle),
      drawings_(drawings),
      lettering_(lettering),
      frame_(frame),
      square_(square_in(frame, puzzle.shape.size(), margins_of(puzzle, drawings))),
      has_cages_(has_cages(puzzle)),
      slot_rows_(puzzle.shape.box_rows()),
      slot_columns_(puzzle.shape.box_columns()) {
  if (puzzle.shape.has_boxes()) return;
  slot_columns_ = static_cast<int>(std::ceil(std::sqrt(puzzle.shape.size())));
  slot_rows_ = (puzzle.shape.size() + slot_columns_ - 1) / slot_columns_;
}

std::string GridLayout::symbol(int value) const {
  return lettering_.symbols.empty() ? symbol_of(value, puzzle_) : lettering_.symbols[value - 1];
}

int GridLayout::packed_side() const {
  return std::max(1, static_cast<int>(cell_side() / (kPackedPitch * lettering_.smallest)));
}

/// Packed candidates fill their cell from the lower right, which leaves a cage's total its corner.
Point GridLayout::packed_centre_of(Candidate candidate) const {
  const std::uint64_t shown = packed_[candidate.cell];
  const int count = std::popcount(shown);
  const int columns = std::min(count, packed_side());
  const int rows = (count + columns - 1) / columns;
  const int slot = rows * columns - std::popcount(shown >> (candidate.value - 1));
  const int row = slot / columns;
  const double pitch = kPackedPitch * lettering_.smallest;
  const Point centre = centre_of(candidate.cell);
  const double drop = has_cages_ ? (packed_side() - rows) * pitch / 2 : 0;
  return {centre.x + (slot % columns - (columns - 1) / 2.0) * pitch,
          centre.y + (row - (rows - 1) / 2.0) * pitch + drop};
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
  if (!packed_.empty()) return packed_centre_of(candidate);
  const int row = (candidate.value - 1) / slot_columns_;
  const int column = (candidate.value - 1) % slot_columns_;
  Box area = square_around(centre_of(candidate.cell), candidate_area() / 2);
  if (has_cages_) area.y += kDropInCages * cell_side();
  return {area.x + area.width * (column + 0.5) / slot_columns_,
          area.y + area.height * (row + 0.5) / slot_rows_};
}

double GridLayout::candidate_radius() const {
  if (!packed_.empty()) return 0.49 * lettering_.smallest;
  return candidate_area() / std::max({slot_rows_, slot_columns_, kFewestSlots}) / 2;
}

double GridLayout::digit_size() const {
  const double usual = cell_side() * (has_cages_ ? 0.56 : has_wide_symbols() ? 0.6 : 0.64);
  return packed_.empty() ? usual : std::max(usual, lettering_.smallest);
}

double GridLayout::clue_size(double scale) const {
  const double most = packed_.empty() ? scale * 0.36 * cell_side() : cell_side();
  return std::max(scale * kClueSize * cell_side(), std::min(lettering_.smallest, most));
}

double GridLayout::candidate_size() const {
  if (!packed_.empty()) return lettering_.smallest;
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
  // A cage's total that has grown pushes the digits away from its corner.
  const double push =
      has_cages_ ? std::min(clue_size() - kClueSize * cell_side(), 0.13 * cell_side()) : 0;
  for (int cell = 0; cell < puzzle_.shape.cell_count(); ++cell) {
    if (filled[cell] != 0) {
      figures.push_back({puzzle_.givens[cell] != 0 ? Role::given : Role::entry,
                         Form::text,
                         {{centre_of(cell).x + push, centre_of(cell).y + push}},
                         digit_size(),
                         symbol(filled[cell])});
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
                           symbol(value)});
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
