#include <fmt/core.h>

#include <utility>

#include "grid/puzzle.hpp"
#include "rules/kind.hpp"
#include "symmetry/order.hpp"
#include "symmetry/rule_moves.hpp"
#include "symmetry/shuffle.hpp"

namespace ninefold {
namespace {

void require_permutation(const Order& order, int size, std::string_view what) {
  std::uint64_t seen = 0;
  for (const int item : order)
    if (item >= 0 && item < size) seen |= std::uint64_t{1} << item;
  if (static_cast<int>(order.size()) != size || seen + 1 != std::uint64_t{1} << size)
    throw Error(fmt::format("the order must name each of the {} {} once", size, what));
}

void require_line_order(const Order& order, int size, int width, std::string_view lines,
                        std::string_view group) {
  require_permutation(order, size, lines);
  for (int i = 1; i < size; ++i)
    if (i % width != 0 && order[i] / width != order[i - 1] / width)
      throw Error(fmt::format("the {} {} of a {} must stay together", width, lines, group));
}

void require_same(Shape own, Shape other) {
  if (own != other)
    throw Error(fmt::format("the transform is for boxes of {}×{}, not {}×{}", own.box_rows(),
                            own.box_columns(), other.box_rows(), other.box_columns()));
}

std::vector<Rule> moved_rules(const Puzzle& puzzle, bool transposes, const Order& rows,
                              const Order& columns, const Order& digits) {
  rules::require_sound_rules(puzzle);
  for (const Order* const lines : {&rows, &columns})
    if (!std::is_sorted(lines->begin(), lines->end()) &&
        !std::is_sorted(lines->rbegin(), lines->rend()))
      throw Error(
          "a variant can be turned and flipped, but other moves of its rows or columns would "
          "change its rules");
  std::vector<Rule> moved;
  for (const Rule& rule : puzzle.rules) {
    std::optional<Rule> image = turned(rule, {transposes, rows[0] != 0, columns[0] != 0}, puzzle);
    if (!image || !RenamingTest(rule, puzzle).is_passed_by(digits))
      throw Error(fmt::format("this {} would change the meaning of {}",
                              image ? "renaming of the digits" : "turn or flip",
                              rules::name_of(rule, Geometry(puzzle.shape))));
    moved.push_back(std::move(*image));
  }
  put_in_order(moved);
  return moved;
}

}  // namespace

Transform::Transform(Shape shape)
    : shape_(shape), rows_(identity_order(shape.size())), columns_(rows_), digits_(rows_) {}

Transform::Transform(Shape shape, bool transposes, Order rows, Order columns, Order digits)
    : shape_(shape),
      transposes_(transposes),
      rows_(std::move(rows)),
      columns_(std::move(columns)),
      digits_(std::move(digits)) {
  if (transposes && shape.has_boxes() && shape.box_rows() != shape.box_columns())
    throw Error(
        fmt::format("rows and columns cannot change places, as boxes of {}×{} are not square",
                    shape.box_rows(), shape.box_columns()));
  require_line_order(rows_, shape.size(), shape.box_rows(), "rows", "band");
  require_line_order(columns_, shape.size(), shape.box_columns(), "columns", "stack");
  require_permutation(digits_, shape.size(), "digits");
}

Transform Transform::then(const Transform& next) const {
  require_same(shape_, next.shape_);
  return {shape_, transposes_ != next.transposes_,
          composed(next.transposes_ ? columns_ : rows_, next.rows_),
          composed(next.transposes_ ? rows_ : columns_, next.columns_),
          composed(next.digits_, digits_)};
}

Transform Transform::inverse() const {
  return {shape_, transposes_, inverted(transposes_ ? columns_ : rows_),
          inverted(transposes_ ? rows_ : columns_), inverted(digits_)};
}

int Transform::source_of(int cell) const {
  const int size = shape_.size();
  const int row = rows_[cell / size];
  const int column = columns_[cell % size];
  return transposes_ ? column * size + row : row * size + column;
}

Grid Transform::apply(const Grid& grid) const {
  return apply(Puzzle{.shape = shape_, .givens = grid, .alphabet = {}}).givens;
}

Puzzle Transform::apply(const Puzzle& puzzle) const {
  require_same(shape_, puzzle.shape);
  require_well_formed(puzzle);
  Puzzle image = puzzle;
  if (!puzzle.rules.empty())
    image.rules = moved_rules(puzzle, transposes_, rows_, columns_, digits_);
  for (int cell = 0; cell < shape_.cell_count(); ++cell) {
    const int source = source_of(cell);
    const int value = puzzle.givens[source];
    image.givens[cell] = value == 0 ? 0 : digits_[value - 1] + 1;
    if (puzzle.candidates.empty()) continue;
    image.candidates[cell] = 0;
    for (int digit = 0; digit < shape_.size(); ++digit)
      image.candidates[cell] |= (puzzle.candidates[source] >> digit & 1) << digits_[digit];
  }
  return image;
}

}  // namespace ninefold
