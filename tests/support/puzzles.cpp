#include "support/puzzles.hpp"

#include <algorithm>
#include <fstream>
#include <numeric>
#include <sstream>
#include <utility>

#include "ninefold/solve.hpp"

namespace ninefold::test {
namespace {

bool fits(const Grid& grid, const Puzzle& puzzle, int cell, int value) {
  const Shape shape = puzzle.shape;
  const int size = shape.size();
  const int row = cell / size;
  const int column = cell % size;
  const int corner = (row - row % shape.box_rows()) * size + column - column % shape.box_columns();
  for (int i = 0; i < size; ++i)
    for (const int peer : {row * size + i, i * size + column,
                           corner + i / shape.box_columns() * size + i % shape.box_columns()})
      if (peer != cell && grid[peer] == value) return false;
  return puzzle.candidates.empty() || (puzzle.candidates[cell] >> (value - 1) & 1) != 0;
}

void fill(Grid& grid, const Puzzle& puzzle, std::size_t limit, std::vector<Grid>& found) {
  int best = -1;
  std::vector<int> best_values;
  for (int cell = 0; cell < puzzle.shape.cell_count(); ++cell) {
    if (grid[cell] != 0) continue;
    std::vector<int> values;
    for (int value = 1; value <= puzzle.shape.size(); ++value)
      if (fits(grid, puzzle, cell, value)) values.push_back(value);
    if (best >= 0 && values.size() >= best_values.size()) continue;
    best = cell;
    best_values = values;
    if (values.size() <= 1) break;
  }
  if (best < 0) found.push_back(grid);
  for (const int value : best_values) {
    grid[best] = value;
    if (found.size() < limit) fill(grid, puzzle, limit, found);
    grid[best] = 0;
  }
}

std::vector<int> shuffled(int count, Random& random) {
  std::vector<int> order(count);
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
  return order;
}

std::vector<int> shuffled_lines(int groups, int group_size, Random& random) {
  std::vector<int> lines;
  for (const int group : shuffled(groups, random))
    for (const int line : shuffled(group_size, random)) lines.push_back(group * group_size + line);
  return lines;
}

}  // namespace

Puzzle puzzle_of(const std::string& text) { return parse(text).puzzle; }

std::vector<Grid> naive_solutions(const Puzzle& puzzle, std::size_t limit) {
  Grid grid = puzzle.givens;
  for (int cell = 0; cell < puzzle.shape.cell_count(); ++cell)
    if (grid[cell] != 0 && !fits(grid, puzzle, cell, grid[cell])) return {};
  std::vector<Grid> found;
  fill(grid, puzzle, limit, found);
  std::sort(found.begin(), found.end());
  return found;
}

bool is_solution(const Grid& grid, const Puzzle& puzzle) {
  if (grid.size() != puzzle.givens.size()) return false;
  for (int cell = 0; cell < puzzle.shape.cell_count(); ++cell) {
    const int value = grid[cell];
    if (value < 1 || value > puzzle.shape.size() || !fits(grid, puzzle, cell, value)) return false;
    if (puzzle.givens[cell] != 0 && puzzle.givens[cell] != value) return false;
  }
  return true;
}

Grid random_solution(Shape shape, Random& random) {
  Puzzle puzzle = Puzzle::blank(shape);
  const int size = shape.size();
  for (int cell = 0; cell < shape.cell_count(); ++cell) {
    const int row = cell / size;
    puzzle.givens[cell] = (row * shape.box_columns() + row / shape.box_rows() + cell) % size + 1;
  }
  // That pattern is too regular; solving a part of it again gives an ordinary grid.
  if (size <= 16) {
    for (std::uint8_t& value : puzzle.givens)
      if (random.below(6) != 0) value = 0;
    puzzle.givens = solve(puzzle, {.limit = 1}).grids.at(0);
  }
  return random_isomorph(puzzle, random).givens;
}

Puzzle random_puzzle(Shape shape, int clues, Random& random) {
  Puzzle puzzle = Puzzle::blank(shape);
  const Grid solution = random_solution(shape, random);
  const std::vector<int> order = shuffled(shape.cell_count(), random);
  for (int i = 0; i < clues; ++i) puzzle.givens[order[i]] = solution[order[i]];
  return puzzle;
}

Puzzle random_unique_puzzle(Shape shape, Random& random, int fewest_clues) {
  Puzzle puzzle = random_puzzle(shape, shape.cell_count(), random);
  int clues = shape.cell_count();
  for (const int cell : shuffled(shape.cell_count(), random)) {
    if (clues <= fewest_clues) break;
    const std::uint8_t value = std::exchange(puzzle.givens[cell], 0);
    if (solve(puzzle).count == 1) {
      --clues;
    } else {
      puzzle.givens[cell] = value;
    }
  }
  return puzzle;
}

Puzzle random_isomorph(const Puzzle& puzzle, Random& random) {
  const Shape shape = puzzle.shape;
  const int size = shape.size();
  const std::vector<int> rows = shuffled_lines(shape.box_columns(), shape.box_rows(), random);
  const std::vector<int> columns = shuffled_lines(shape.box_rows(), shape.box_columns(), random);
  const std::vector<int> digits = shuffled(size, random);
  const bool transpose = shape.box_rows() == shape.box_columns() && random.below(2) == 0;
  Puzzle copy = puzzle;
  for (int cell = 0; cell < shape.cell_count(); ++cell) {
    const int value = puzzle.givens[rows[cell / size] * size + columns[cell % size]];
    copy.givens[transpose ? cell % size * size + cell / size : cell] =
        value == 0 ? 0 : digits[value - 1] + 1;
  }
  return copy;
}

std::string shared_file(const std::string& path) {
  const std::ifstream file(NINEFOLD_SHARED "/" + path, std::ios::binary);
  if (!file) throw Error("cannot read " + path);
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

std::vector<Puzzle> corpus_puzzles(const std::string& path, std::size_t stride) {
  const std::vector<Record> records = read(shared_file("corpus/" + path));
  std::vector<Puzzle> puzzles;
  for (std::size_t i = 0; i < records.size(); i += stride == 1 ? 1 : stride * kThinning) {
    if (!records[i].error.empty()) throw Error(path + ": " + records[i].error);
    puzzles.push_back(records[i].position.puzzle);
  }
  return puzzles;
}

}  // namespace ninefold::test
