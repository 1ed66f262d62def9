// The rules that hold all over the grid, and its regions.
#include <set>

#include "grid/geometry.hpp"
#include "proof/law.hpp"

namespace ninefold::proof {
namespace {

Shape usual_boxes(const Puzzle& puzzle) {
  return puzzle.shape.has_boxes() ? puzzle.shape : Shape::of_size(puzzle.shape.size());
}

void differ_by_moves(int down, int across, Law& law) {
  const int size = law.size;
  for (int row = 0; row + down < size; ++row)
    for (int column = 0; column + across < size; ++column) {
      const int corner = row * size + column;
      law.groups.push_back({corner, corner + down * size + across});
      law.groups.push_back({corner + across, corner + down * size});
    }
}

void read_windows(Shape boxes, Law& law) {
  const int height = boxes.box_rows();
  const int width = boxes.box_columns();
  for (int top = 1; top + height < law.size; top += height + 1)
    for (int left = 1; left + width < law.size; left += width + 1) {
      std::vector<int>& cells = law.groups.emplace_back();
      for (int row = top; row < top + height; ++row)
        for (int column = left; column < left + width; ++column)
          cells.push_back(row * law.size + column);
    }
}

void read_disjoint_groups(Shape boxes, Law& law) {
  const int height = boxes.box_rows();
  const int width = boxes.box_columns();
  law.groups.resize(law.size);
  for (int cell = 0; cell < law.size * law.size; ++cell)
    law.groups[cell / law.size % height * width + cell % law.size % width].push_back(cell);
}

template <class Allows>
void between_neighbours(const Rule& rule, Law& law, const Allows& allows) {
  const int size = law.size;
  std::set<std::pair<int, int>> exempt;
  for (std::size_t i = 1; i < rule.cells.size(); i += 2)
    exempt.insert(std::minmax(rule.cells[i - 1], rule.cells[i]));
  for (int cell = 0; cell < size * size; ++cell)
    for (const int next : {cell % size + 1 < size ? cell + 1 : size * size, cell + size})
      if (next < size * size && !exempt.contains({cell, next})) law.relate(cell, next, allows);
}

void read_taxicab_distances(Law& law) {
  const int size = law.size;
  for (int cell = 0; cell < size * size; ++cell)
    for (int other = 0; other < cell; ++other)
      if (const int steps = cell / size - other / size + std::abs(cell % size - other % size);
          steps <= size)
        law.relate(cell, other, [&](int a, int b) { return a != b || a != steps; });
}

/// In each square, a case for each way to give the three classes a cell.
void read_squares(bool is_by_height, Law& law) {
  const int size = law.size;
  std::array<Digits, 3> classes = {};
  for (int digit = 1; digit <= size; ++digit)
    classes[is_by_height ? third_of(digit, size) : digit % 3] |= just(digit);
  for (int corner = 0; corner + size < size * size; ++corner) {
    if (corner % size == size - 1) continue;
    const std::vector<int> cells = {corner, corner + 1, corner + size, corner + size + 1};
    law.test(cells, [classes](std::span<const Digits> digits) {
      std::array order = {0, 1, 2, 3};
      for (bool more = true; more; more = std::next_permutation(order.begin(), order.end()))
        if ((digits[order[0]] & classes[0]) != 0 && (digits[order[1]] & classes[1]) != 0 &&
            (digits[order[2]] & classes[2]) != 0)
          return true;
      return false;
    });
  }
}

/// In each column, a case for each place of the middle digit and each mate that it may have there.
void read_mates(Law& law) {
  const int size = law.size;
  for (int column = 0; column < size; ++column) {
    std::vector<int> cells;
    for (int cell = column; cell < size * size; cell += size) cells.push_back(cell);
    law.clauses.push_back({cells, [cells, size] {
                             const Digits middle = just((size + 1) / 2);
                             Condition cases;
                             for (int row = 1; row < size; ++row) {
                               cases.push_back({{{cells[row - 1], just(1)}, {cells[row], middle}}});
                               cases.push_back(
                                   {{{cells[row - 1], middle}, {cells[row], just(size)}}});
                             }
                             return cases;
                           }});
  }
}

}  // namespace

std::vector<int> region_around(int cell, const Puzzle& puzzle) {
  const Geometry geometry(puzzle.shape);
  std::vector<int> cells;
  if (puzzle.shape.has_boxes()) {
    for (const Cell other : geometry.cells())
      if (geometry.box(other) == geometry.box(Cell(cell))) cells.push_back(other.index);
    return cells;
  }
  for (const Rule& region : puzzle.rules)
    if (region.kind == Rule::Kind::jigsaw &&
        std::count(region.cells.begin(), region.cells.end(), cell) != 0)
      cells = region.cells;
  std::sort(cells.begin(), cells.end());
  return cells;
}

bool read_grid_rule(const Rule& rule, const Puzzle& puzzle, Law& law) {
  const int value = rule.value;
  using enum Rule::Kind;
  switch (rule.kind) {
    case jigsaw:
      law.groups = {rule.cells};
      break;
    case diagonal:
      law.groups.emplace_back();
      for (int i = 0; i < law.size; ++i)
        law.groups[0].push_back(value < 0 ? i * (law.size + 1) : (i + 1) * (law.size - 1));
      break;
    case windoku:
      read_windows(usual_boxes(puzzle), law);
      break;
    case disjoint:
      read_disjoint_groups(usual_boxes(puzzle), law);
      break;
    case antiknight:
      differ_by_moves(1, 2, law);
      differ_by_moves(2, 1, law);
      break;
    case antiking:
      differ_by_moves(1, 1, law);
      break;
    case antitaxicab:
      read_taxicab_distances(law);
      break;
    case nonconsecutive:
      between_neighbours(rule, law, [&](int a, int b) { return a - b != value && b - a != value; });
      break;
    case no_ratio:
      between_neighbours(rule, law, [&](int a, int b) { return a * value != b && b * value != a; });
      break;
    case no_xv:
      between_neighbours(rule, law, [&](int a, int b) {
        return a + b != value && (value != 0 || (a + b != 5 && a + b != 10));
      });
      break;
    case global_entropy:
    case global_mod:
      read_squares(rule.kind == global_entropy, law);
      break;
    case flatmates:
      read_mates(law);
      break;
    default:
      return false;
  }
  return true;
}

}  // namespace ninefold::proof
