#include "support/variants.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>

#include "ninefold/solve.hpp"
#include "rules/kind.hpp"

namespace ninefold::test {
namespace {

/// By king's moves, without a repeat. It may end early.
std::vector<int> random_line(int length, int size, Random& random) {
  std::vector<int> line = {random.below(size * size)};
  for (int tries = 0; std::ssize(line) < length && tries < 50; ++tries) {
    const int row = line.back() / size + random.below(3) - 1;
    const int column = line.back() % size + random.below(3) - 1;
    if (row >= 0 && row < size && column >= 0 && column < size &&
        std::count(line.begin(), line.end(), row * size + column) == 0)
      line.push_back(row * size + column);
  }
  return line;
}

std::vector<int> random_cells(const rules::Kind& kind, int size, Random& random) {
  std::vector<int> cells =
      random_line(std::min(kind.cells.most, kind.cells.fewest + random.below(4)), size, random);
  switch (kind.layout) {
    case rules::Layout::grid:
    case rules::Layout::ban:
    case rules::Layout::nest:
      return {};
    case rules::Layout::region:
      return random_line(size, size, random);
    case rules::Layout::corner:
      return {cells[0], cells[0] + 1, cells[0] + size, cells[0] + size + 1};
    case rules::Layout::outside:
      cells = rules::cells_of(House(random.below(2 * size)), Geometry(Shape::without_boxes(size)));
      if (!kind.setting.is_one_sided && random.below(2) == 0)
        std::reverse(cells.begin(), cells.end());
      return cells;
    case rules::Layout::diagonal:
      cells = {random.below(size)};
      while (cells.back() % size < size - 1) cells.push_back(cells.back() + size + 1);
      return cells;
    default:
      return cells;
  }
}

void exempt_what_breaks(Rule& ban, const Grid& grid, int size) {
  for (const rules::Pair& edge : rules::edge_pairs(size)) {
    const int a = std::max(grid[edge.first], grid[edge.second]);
    const int b = std::min(grid[edge.first], grid[edge.second]);
    if (ban.kind == Rule::Kind::no_xv ? (a + b) % 5 == 0 : a - b == ban.value || a == b * ban.value)
      ban.cells.insert(ban.cells.end(), {edge.first, edge.second});
  }
}

/// Gives a rule the fields of its kind, besides a value. They may be unsound.
void fill_fields(Rule& rule, const Grid& grid, const Puzzle& puzzle, Random& random) {
  const int size = puzzle.shape.size();
  const int count = static_cast<int>(rule.cells.size());
  const auto some = [&](int length, int least, int most) {
    std::vector<int> numbers(length);
    for (int& number : numbers) number = least + random.below(most - least + 1);
    return numbers;
  };
  const auto any_part = [&] {
    for (;;) {
      const Rule::Kind kind = all_rule_kinds()[random.below(Rule::kKindCount)];
      const rules::Layout layout = rules::kind_of(kind).layout;
      if (layout > rules::Layout::region) return random_rule(kind, grid, puzzle, random);
    }
  };
  using enum Rule::Kind;
  switch (rule.kind) {
    case quadruple:
    case contain_exact:
    case contain_at_least:
    case one_of:
      rule.digits = some(1 + random.below(3), 1, size);
      break;
    case pair:
    case all_pairs:
      rule.digits = some(2 * size * size, 1, size);
      break;
    case look_and_say:
      rule.digits = some(1 + random.below(2), 1, size);
      rule.numbers = some(static_cast<int>(rule.digits.size()), 0, 2);
      break;
    case weighted_sum:
      rule.numbers = some(count, -2, 3);
      break;
    case equal_sums:
      rule.numbers = some(1, 1, count);
      rule.numbers.push_back(count - rule.numbers[0]);
      break;
    case same_values:
      rule.numbers = {count / 2, count / 2};
      break;
    case automaton:
      // ISS's codes for "the total is a multiple of 3".
      rule.pattern = size == 4 ? "RNPsPw3jAA" : size == 6 ? "RVP7DH8MP4ww" : "RhP_YYY_8MMP_GGG";
      break;
    case regex:
      rule.pattern = std::array{"[12].*", "(1|2|4)+3?.*[^1]", ".*(12|34|[23]{2}).*",
                                "([13][24]?){1,3}|4.*"}[random.below(4)];
      break;
    case any_of:
    case all_of:
      rule.parts = {any_part(), any_part()};
      break;
    default:
      if (rules::kind_of(rule).layout == rules::Layout::ban) exempt_what_breaks(rule, grid, size);
  }
}

int random_value(Rule::Kind kind, int size, Random& random) {
  const auto is_among = [&](std::initializer_list<Rule::Kind> kinds) {
    return std::count(kinds.begin(), kinds.end(), kind) != 0;
  };
  using enum Rule::Kind;
  if (kind == diagonal) return 2 * random.below(2) - 1;
  if (kind == arrow) return 1 + random.below(2);
  if (kind == no_xv) return 5 * random.below(size > 4 ? 3 : 2);
  if (is_among({difference, whispers, nonconsecutive, lockout})) return 1 + random.below(3);
  if (is_among({ratio, no_ratio, modular})) return 2 + random.below(2);
  if (is_among({skyscraper, hidden_skyscraper, numbered_room})) return 1 + random.below(size);
  const bool has_total = is_among({killer, sum, xv, little_killer, sandwich, sum_line, sum_loop,
                                   lunchbox, x_sum, rellik, weighted_sum});
  return has_total ? random.below(3 * size) : 0;
}

}  // namespace

std::vector<Rule::Kind> all_rule_kinds() {
  return {rules::all_kinds().begin(), rules::all_kinds().end()};
}

Rule random_rule(Rule::Kind kind, const Grid& grid, const Puzzle& puzzle, Random& random) {
  const int size = puzzle.shape.size();
  for (int tries = 0;; ++tries) {
    Puzzle tried = puzzle;
    tried.rules = {
        {kind, random_cells(rules::kind_of(kind), size, random), random_value(kind, size, random)}};
    Rule& rule = tried.rules[0];
    fill_fields(rule, grid, puzzle, random);
    try {
      rules::require_sound_rules(tried);
    } catch (const Error&) {
      continue;
    }
    if (tries >= 100 || keeps(grid, rule, puzzle)) return rule;
  }
}

Grid random_solution(const Puzzle& puzzle, Random& random) {
  Puzzle seeded = puzzle;
  for (int i = 0; i < puzzle.shape.size(); ++i) {
    Puzzle tried = seeded;
    tried.givens[random.below(puzzle.shape.cell_count())] = 1 + random.below(puzzle.shape.size());
    if (solve(tried, {.limit = 1}).count != 0) seeded = tried;
  }
  return solve(seeded, {.limit = 1}).grids.at(0);
}

std::set<Grid> every_solution(const Puzzle& puzzle) {
  std::set<Grid> grids;
  const Solutions found =
      for_each_solution(puzzle, [&](const Grid& grid) { return grids.insert(grid).second; });
  EXPECT_EQ(found.count, grids.size());
  return grids;
}

Puzzle with_random_rules(Shape shape, const std::vector<Rule::Kind>& kinds, Random& random) {
  Puzzle puzzle = Puzzle::blank(shape);
  const Grid grid = random_solution(puzzle, random);
  for (const Rule::Kind kind : kinds)
    puzzle.rules.push_back(random_rule(kind, grid, puzzle, random));
  for (int i = 0; i < (shape.size() == 4 ? 0 : 9); ++i) {
    const int cell = 4 * i + random.below(4);
    puzzle.givens[cell] = grid[cell];
  }
  return puzzle;
}

}  // namespace ninefold::test
