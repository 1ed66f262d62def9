#include "grid/puzzle.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string_view>

namespace ninefold {
namespace {

template <class Values>
void require_fit(const Values& values, std::string_view what, Shape shape, std::uint64_t largest) {
  const Geometry geometry(shape);
  if (static_cast<int>(values.size()) != shape.cell_count())
    throw Error(fmt::format("{0} has {1} cells, but a {2}×{2} grid has {3}", what, values.size(),
                            shape.size(), shape.cell_count()));
  // Without branches first, since every call of the library comes here.
  typename Values::value_type highest = 0;
#pragma GCC unroll 4
  for (const auto value : values) highest = std::max(highest, value);
  if (highest <= largest) return;
  for (const Cell cell : geometry.cells())
    if (values[cell.index] > largest)
      throw Error(
          fmt::format("{} has a value above {} at {}", what, shape.size(), geometry.name(cell)));
}

/// Holds a puzzle's rules, with all their parts, to the grid and to the limits.
class RuleCensus {
 public:
  explicit RuleCensus(Shape shape) : shape_(shape) {}

  /// `number` is that of the outermost rule, from 1.
  void add(const Rule& rule, std::size_t number, int depth) {
    if (++rules_ > Rule::kMaxCount)
      throw Error(fmt::format("the puzzle has more than {} rules", Rule::kMaxCount));
    cells_ += rule.cells.size();
    if (cells_ > Rule::kMaxCells)
      throw Error(fmt::format("the rules list more than {} cells", Rule::kMaxCells));
    text_ += rule.pattern.size() + rule.name.size();
    if (text_ > Rule::kMaxText)
      throw Error(fmt::format("the rules' patterns have more than {} characters", Rule::kMaxText));
    if (depth > Rule::kMaxDepth)
      throw Error(fmt::format("rule {} nests more than {} deep", number, Rule::kMaxDepth));
    if (static_cast<int>(rule.kind) >= Rule::kKindCount)
      throw Error(fmt::format("rule {} is of no known kind", number));
    for (const int cell : rule.cells)
      if (!is_inside({cell, 1}, shape_))
        throw Error(fmt::format("rule {} has a cell off the grid", number));
    for (const int digit : rule.digits)
      if (!is_inside({0, digit}, shape_))
        throw Error(
            fmt::format("rule {} has a digit that is not from 1 to {}", number, shape_.size()));
    for (const Rule& part : rule.parts) add(part, number, depth + 1);
  }

 private:
  Shape shape_;
  std::size_t rules_ = 0;
  std::size_t cells_ = 0;
  std::size_t text_ = 0;
};

void require_rules_inside(const Puzzle& puzzle) {
  const int size = puzzle.shape.size();
  if (size > Rule::kMaxSize)
    throw Error(fmt::format("a variant can be at most {0}×{0}, and this grid is {1}×{1}",
                            Rule::kMaxSize, size));
  RuleCensus census(puzzle.shape);
  for (std::size_t i = 0; i < puzzle.rules.size(); ++i) census.add(puzzle.rules[i], i + 1, 0);
}

}  // namespace

Puzzle Puzzle::blank(Shape shape) {
  constexpr std::string_view kSymbols = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  const auto size = static_cast<std::size_t>(shape.size());
  return {.shape = shape,
          .givens = Grid(shape.cell_count()),
          .alphabet = std::string(kSymbols.substr(0, size <= kSymbols.size() ? size : 0))};
}

void require_well_formed(const Puzzle& puzzle) {
  const Shape shape = puzzle.shape;
  require_fit(puzzle.givens, "`givens`", shape, shape.size());
  if (!puzzle.candidates.empty())
    require_fit(puzzle.candidates, "`candidates`", shape, Geometry(shape).all_digits());
  if (!puzzle.alphabet.empty() && static_cast<int>(puzzle.alphabet.size()) != shape.size())
    throw Error(fmt::format("`alphabet` has {} symbols, but the grid needs {}",
                            puzzle.alphabet.size(), shape.size()));
  if (!puzzle.rules.empty()) require_rules_inside(puzzle);
}

void require_classic(const Puzzle& puzzle, std::string_view why) {
  if (!puzzle.is_classic()) throw Error(fmt::format("this is a variant, and {}", why));
}

void require_well_formed(const Position& position) {
  require_well_formed(position.puzzle);
  const Shape shape = position.puzzle.shape;
  if (!position.entries.empty()) require_fit(position.entries, "`entries`", shape, shape.size());
  if (!position.marks.empty())
    require_fit(position.marks, "`marks`", shape, Geometry(shape).all_digits());
}

Grid filled_cells(const Position& position) {
  Grid filled = position.puzzle.givens;
  for (std::size_t cell = 0; cell < position.entries.size(); ++cell)
    if (filled[cell] == 0) filled[cell] = position.entries[cell];
  return filled;
}

std::string symbol_of(int value, const Puzzle& puzzle) {
  return puzzle.alphabet.empty() ? std::to_string(value) : puzzle.alphabet.substr(value - 1, 1);
}

}  // namespace ninefold
