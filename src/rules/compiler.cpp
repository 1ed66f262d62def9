#include "rules/compiler.hpp"

#include <algorithm>
#include <set>

#include "rules/kind.hpp"

namespace ninefold::rules {

void Compiler::classic_houses() {
  for (const House house : geometry_.houses()) group(cells_of(house, geometry_));
}

void Compiler::add(const Rule& rule) {
  ++rule_;
  kind_of(rule).compile(rule, *this);
}

void Compiler::tie(int first, int second, const Relation& allowed) {
  if (first != second) {
    parts_.ties.push_back({first, second, allowed, rule_});
    return;
  }
  Mask digits = 0;
  for (int value = 1; value <= size(); ++value) digits |= allowed[value - 1] & bit_of(value);
  limit(first, digits);
}

void Compiler::sum(const std::vector<Term>& terms, int total) {
  Sum merged = {{}, total, rule_};
  for (const Term term : terms) {
    const auto known = std::find_if(merged.terms.begin(), merged.terms.end(),
                                    [&](Term other) { return other.cell == term.cell; });
    if (known == merged.terms.end()) {
      merged.terms.push_back(term);
    } else {
      known->weight += term.weight;
    }
  }
  std::erase_if(merged.terms, [](Term term) { return term.weight == 0; });
  if (!merged.terms.empty()) {
    parts_.sums.push_back(std::move(merged));
  } else if (total != 0) {
    limit(terms[0].cell, 0);
  }
}

void Compiler::chain(std::span<const int> cells, const Relation& allowed) {
  for (std::size_t i = 1; i < cells.size(); ++i) tie(cells[i - 1], cells[i], allowed);
}

void Compiler::clique(std::span<const int> cells, const Relation& allowed) {
  for (std::size_t i = 1; i < cells.size(); ++i)
    for (std::size_t j = 0; j < i; ++j) tie(cells[j], cells[i], allowed);
}

void Compiler::balance(std::span<const int> left, std::span<const int> right) {
  std::vector<Term> terms = terms_of(left);
  for (const int cell : right) terms.push_back({cell, -1});
  sum(terms, 0);
}

void Compiler::equal_sums(const Segments& segments) {
  // Comparing each with the one before would do, but more let the engine see sooner.
  constexpr std::size_t kCompared = 5;
  for (std::size_t i = 1; i < segments.size(); ++i)
    for (std::size_t j = i - std::min(i, kCompared); j < i; ++j) balance(segments[j], segments[i]);
}

void Compiler::point(int pointer, std::span<const int> house, int digit) {
  // The house has the digit once, so it is in a cell just if the pointer names that cell.
  for (int place = 1; place <= size(); ++place)
    tie(pointer, house[place - 1],
        relation([&](int a, int b) { return (a == place) == (b == digit); }));
}

void Compiler::tie_neighbours(std::span<const int> exempt, const Relation& allowed) {
  std::set<Pair> spared;
  for (std::size_t i = 1; i < exempt.size(); i += 2)
    spared.insert(std::minmax(exempt[i - 1], exempt[i]));
  for (const Pair& pair : edge_pairs(size()))
    if (!spared.contains(pair)) tie(pair.first, pair.second, allowed);
}

std::vector<int> cells_of(House house, const Geometry& geometry) {
  std::vector<int> cells(geometry.size());
  for (int place = 0; place < geometry.size(); ++place)
    cells[place] = geometry.cell_in(house, place).index;
  return cells;
}

std::vector<Pair> pairs_apart(std::initializer_list<Pair> moves, int size) {
  std::vector<Pair> pairs;
  for (int cell = 0; cell < size * size; ++cell)
    for (const auto& [down, right] : moves) {
      const int row = cell / size + down;
      const int column = cell % size + right;
      if (row < size && column >= 0 && column < size) pairs.emplace_back(cell, row * size + column);
    }
  return pairs;
}

bool share_an_edge(int first, int second, int size) {
  return std::abs(first / size - second / size) + std::abs(first % size - second % size) == 1;
}

bool is_unbroken(std::span<const int> line, int size) {
  return std::adjacent_find(line.begin(), line.end(), [&](int a, int b) {
           return std::max(std::abs(a / size - b / size), std::abs(a % size - b % size)) != 1;
         }) == line.end();
}

std::vector<int> without_repeats(std::span<const int> cells) {
  std::vector<int> once;
  for (const int cell : cells)
    if (std::find(once.begin(), once.end(), cell) == once.end()) once.push_back(cell);
  return once;
}

std::vector<Term> terms_of(std::span<const int> cells, int weight) {
  std::vector<Term> terms;
  terms.reserve(cells.size());
  for (const int cell : cells) terms.push_back({cell, weight});
  return terms;
}

Segments segments_of(const Rule& rule) {
  if (rule.numbers.empty()) return {rule.cells};
  Segments segments;
  auto next = rule.cells.begin();
  for (const int length : rule.numbers) {
    segments.emplace_back(next, next + length);
    next += length;
  }
  return segments;
}

std::optional<Shape> boxes_of(Shape shape) {
  if (shape.has_boxes()) return shape;
  return is_grid_size(shape.size()) ? std::optional(Shape::of_size(shape.size())) : std::nullopt;
}

std::vector<int> regions_of(const Puzzle& puzzle) {
  const Geometry geometry(puzzle.shape);
  std::vector<int> regions(puzzle.shape.cell_count(), -1);
  if (puzzle.shape.has_boxes()) {
    for (const Cell cell : geometry.cells()) regions[cell.index] = geometry.box(cell);
    return regions;
  }
  int count = 0;
  for (const Rule& rule : puzzle.rules) {
    if (kind_of(rule).layout != Layout::region) continue;
    for (const int cell : rule.cells) regions[cell] = count;
    ++count;
  }
  return regions;
}

}  // namespace ninefold::rules
