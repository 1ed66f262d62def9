#include "generate/variants/places.hpp"

#include <set>

#include "generate/variants/areas.hpp"

namespace ninefold::generator {
namespace {

using rules::Layout;
using rules::Pair;

/// Clockwise, so that a bend is a step or two along the list. The even ones are no diagonals.
constexpr std::array<Pair, 8> kHeadings = {
    {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}};
constexpr int kSmallPlacesPerCell = 4;

/// The next cell in that direction, or -1 at the edge.
int beyond(int cell, Pair heading, int size) {
  const int row = cell / size + heading.first;
  const int column = cell % size + heading.second;
  return std::min(row, column) < 0 || std::max(row, column) >= size ? -1 : row * size + column;
}

/// The lines from one edge of the grid to another, along every second heading from the first.
std::vector<Place> lines_across(int first_heading, int size) {
  std::vector<Place> lines;
  for (int way = first_heading; way < std::ssize(kHeadings); way += 2)
    for (int start = 0; start < size * size; ++start) {
      if (beyond(start, kHeadings[(way + 4) % 8], size) >= 0) continue;
      Place line;
      for (int cell = start; cell >= 0; cell = beyond(cell, kHeadings[way], size))
        line.push_back(cell);
      if (line.size() > 1) lines.push_back(std::move(line));
    }
  return lines;
}

bool is_a_line(Layout layout) {
  return layout == Layout::line || layout == Layout::arrow || layout == Layout::loop;
}

/// Each step of a line by its middle, which two diagonal steps that cross have in common.
std::set<Pair> middles_of(const Place& line, int size) {
  std::set<Pair> middles;
  for (std::size_t i = 1; i < line.size(); ++i)
    middles.emplace(line[i - 1] / size + line[i] / size, line[i - 1] % size + line[i] % size);
  return middles;
}

}  // namespace

Place simple_line(int length, int size, Random& random) {
  constexpr std::array kBends = {0, 0, 0, 2, 2, 6, 6, 1, 7};
  int way = 2 * random.below(4);
  way += random.below(4) == 0 ? 1 : 0;
  const int bend = kBends[random.below(std::ssize(kBends))];
  const int corner = (length + 1 + random.below(2)) / 2;
  Place line = {random.below(size * size)};
  while (std::ssize(line) < length) {
    if (std::ssize(line) == corner) way = (way + bend) % 8;
    line.push_back(beyond(line.back(), kHeadings[way], size));
    if (line.back() < 0) return {};
  }
  return line;
}

std::vector<Place> places_for(Layout layout, Shape shape, Random& random) {
  const int size = shape.size();
  if (layout == Layout::outside) return lines_across(0, size);
  if (layout == Layout::diagonal) return lines_across(1, size);
  const Areas areas(size);
  std::set<Place> places;
  for (const Cell cell : areas.all()) {
    if (layout == Layout::cell) places.insert({cell.index});
    if (layout == Layout::corner && beyond(cell.index, {1, 1}, size) >= 0)
      places.insert(rules::square_at(cell.index, size));
    if (layout == Layout::neighbours) {
      Place around = list_of(areas.beside(cell));
      around.insert(around.begin(), cell.index);
      places.insert(std::move(around));
    }
    for (const Cell next : areas.beside(cell)) {
      if (layout == Layout::edge) places.insert({cell.index, next.index});
      if (layout != Layout::cage) continue;
      const Cells domino = {cell, next};
      places.insert({list_of(domino), list_of(domino | any_of(areas.around(domino), random))});
    }
    for (int i = 0; is_a_line(layout) && i < kSmallPlacesPerCell; ++i)
      places.insert(simple_line(3 + random.below(2), size, random));
  }
  places.erase(Place());
  return {places.begin(), places.end()};
}

std::vector<int> digits_at(const Place& place, const Grid& grid) {
  std::vector<int> digits;
  digits.reserve(place.size());
  for (const int cell : place) digits.push_back(grid[cell]);
  return digits;
}

bool collide(const Rule& one, const Rule& other, int size) {
  const Layout layout = rules::kind_of(one).layout;
  const Layout other_layout = rules::kind_of(other).layout;
  const auto runs_over_edges = [](Layout any) { return is_a_line(any) || any == Layout::edge; };
  if (runs_over_edges(layout) && runs_over_edges(other_layout)) {
    const std::set<Pair> middles = middles_of(one.cells, size);
    for (const Pair& middle : middles_of(other.cells, size))
      if (middles.contains(middle)) return true;
  }
  if (layout == Layout::edge || other_layout == Layout::edge) return false;
  const auto is_in_cells = [](Layout any) { return is_a_line(any) || any == Layout::cell; };
  if (is_in_cells(layout) && is_in_cells(other_layout))
    return rules::set_of(one.cells).meets(rules::set_of(other.cells));
  if (layout != other_layout) return false;
  return layout == Layout::cage ? rules::set_of(one.cells).meets(rules::set_of(other.cells))
                                : one.cells == other.cells;
}

Trial::Trial(Rule rule, const Puzzle& frame)
    : rule_(std::move(rule)),
      parts_(std::make_shared<rules::Conjunction>(rules::compile_alone(rule_, frame))) {}

bool Trial::holds_in(const Grid& grid) const {
  rules::Sheet sheet;
  for (const Cell cell : parts_->members()) sheet[cell.index] = rules::bit_of(grid[cell.index]);
  return parts_->narrow(sheet);
}

}  // namespace ninefold::generator
