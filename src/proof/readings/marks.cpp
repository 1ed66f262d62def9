// The rules that are marked in cells, on edges and on corners.
#include "proof/law.hpp"

namespace ninefold::proof {
namespace {

/// A case for each way to give the listed digits a cell each.
Condition corner_cases(const Rule& rule) {
  Condition cases;
  std::vector<int> cells = rule.cells;
  for (bool more = true; more; more = std::next_permutation(cells.begin(), cells.end())) {
    Case& way = cases.emplace_back();
    for (std::size_t i = 0; i < rule.digits.size(); ++i)
      way.limits.emplace_back(cells[i], just(rule.digits[i]));
  }
  return cases;
}

void read_index(int cell, std::span<const int> house, Law& law) {
  const auto place = std::find(house.begin(), house.end(), cell) - house.begin();
  read_pointer(cell, house, static_cast<int>(place) + 1, law);
}

std::vector<int> cells_in_steps(int first, int step, int count) {
  std::vector<int> cells(count);
  for (int i = 0; i < count; ++i) cells[i] = first + i * step;
  return cells;
}

/// Whether so many circles can hold the digit: that needs as many rows, columns and boxes.
bool may_occur_as_often(int digit, std::span<const Digits> circles, const Rule& rule, Shape shape) {
  const int size = shape.size();
  std::array<unsigned, 3> houses = {};
  for (std::size_t i = 0; i < circles.size(); ++i) {
    if ((circles[i] & just(digit)) == 0) continue;
    const int row = rule.cells[i] / size;
    const int column = rule.cells[i] % size;
    houses[0] |= 1U << row;
    houses[1] |= 1U << column;
    houses[2] |= 1U << (row - row % shape.box_rows() + column / shape.box_columns());
  }
  return std::count(circles.begin(), circles.end(), just(digit)) <= digit &&
         std::all_of(houses.begin(), houses.end(),
                     [&](unsigned set) { return std::popcount(set) >= digit; });
}

/// Whether some of `spare` can join `chosen`, so that they fill just the circles that are left.
bool may_fill_circles(std::span<const Digits> circles, Digits chosen, Digits spare, int left) {
  if (left == 0)
    return std::all_of(circles.begin(), circles.end(),
                       [&](Digits circle) { return (circle & chosen) != 0; });
  for (; spare != 0 && left > 0; spare &= spare - 1) {
    const int digit = std::countr_zero(spare) + 1;
    if (may_fill_circles(circles, chosen | just(digit), spare & ~just(digit), left - digit))
      return true;
  }
  return false;
}

bool circles_may_count(std::span<const Digits> circles, const Rule& rule, Shape shape) {
  Digits certain = 0;
  Digits spare = 0;
  int left = static_cast<int>(circles.size());
  for (int digit = 1; digit <= shape.size(); ++digit) {
    const bool is_there = std::count(circles.begin(), circles.end(), just(digit)) != 0;
    const bool may_be = may_occur_as_often(digit, circles, rule, shape);
    if (is_there && !may_be) return false;
    if (may_be) (is_there ? certain : spare) |= just(digit);
    if (is_there) left -= digit;
  }
  return may_fill_circles(circles, certain, spare, left);
}

}  // namespace

bool read_mark(const Rule& rule, const Puzzle& puzzle, Law& law) {
  const std::span<const int> cells = rule.cells;
  const int value = rule.value;
  const int size = law.size;
  using enum Rule::Kind;
  switch (rule.kind) {
    case extra_region:
      law.groups = {rule.cells};
      break;
    case odd:
    case even:
      law.limits = {{cells[0], rule.kind == odd ? 0x5555 : 0xaaaa}};
      break;
    case one_of:
      law.limits = {{cells[0], 0}};
      for (const int digit : rule.digits) law.limits[0].second |= just(digit);
      break;
    case difference:
      law.along(cells, [&](int a, int b) { return a - b == value || b - a == value; });
      break;
    case ratio:
      law.along(cells, [&](int a, int b) { return a * value == b || b * value == a; });
      break;
    case xv:
      law.sums = {plain_sum(cells, value)};
      break;
    case greater_than:
    case maximum:
      for (const int lower : cells.subspan(1)) law.relate(cells[0], lower, std::greater());
      break;
    case minimum:
      for (const int higher : cells.subspan(1)) law.relate(cells[0], higher, std::less());
      break;
    case clone:
      for (std::size_t i = 0; i < cells.size() / 2; ++i)
        law.relate(cells[i], cells[i + cells.size() / 2], std::equal_to());
      break;
    case quadruple:
      law.clauses = {{rule.cells, [&rule] { return corner_cases(rule); }}};
      break;
    case column_index:
      read_index(cells[0], cells_in_steps(cells[0] - cells[0] % size, 1, size), law);
      break;
    case row_index:
      read_index(cells[0], cells_in_steps(cells[0] % size, size, size), law);
      break;
    case box_index:
      read_index(cells[0], region_around(cells[0], puzzle), law);
      break;
    case counting_circles:
      law.test(rule.cells, [&rule, shape = puzzle.shape](std::span<const Digits> circles) {
        return circles_may_count(circles, rule, shape);
      });
      break;
    default:
      return false;
  }
  return true;
}

}  // namespace ninefold::proof
