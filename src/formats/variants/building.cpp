// What the readers of variants share.
#include <fmt/format.h>

#include <map>
#include <set>

#include "formats/characters.hpp"
#include "formats/variants/variants.hpp"

namespace ninefold::formats {
namespace {

std::optional<Shape> boxes_among(const std::vector<std::string>& labels, int size) {
  for (int rows = 2; rows * 2 <= size; ++rows) {
    if (size % rows != 0) continue;
    const Geometry geometry(Shape(rows, size / rows));
    std::set<std::pair<int, std::string>> pairs;
    for (const Cell cell : geometry.cells()) pairs.emplace(geometry.box(cell), labels[cell.index]);
    if (std::ssize(pairs) == size &&
        std::set(labels.begin(), labels.end()).size() == pairs.size() && !has(labels, ""))
      return geometry.shape();
  }
  return std::nullopt;
}

}  // namespace

std::vector<Spelled> spelled_as(std::vector<rules::Spelling> rules::Spellings::* format,
                                std::string_view name) {
  const auto is_same = [](char a, char b) { return to_lower(a) == to_lower(b); };
  std::vector<Spelled> found;
  for (const Rule::Kind kind : rules::all_kinds())
    for (const rules::Spelling& spelling : rules::kind_of(kind).spellings.*format)
      if (const std::string_view own = spelling.name();
          std::equal(own.begin(), own.end(), name.begin(), name.end(), is_same))
        found.push_back({kind, spelling});
  return found;
}

UnknownRule unknown_rule(std::string_view name) {
  return UnknownRule(
      fmt::format("this variant has a rule that Ninefold does not know: {}", quote(name)));
}

std::string unread_drawings(std::string_view which) {
  return fmt::format(
      "it has drawings without a meaning ({}); a rule that they stand for is not read", which);
}

Puzzle blank_of_size(int size) {
  return Puzzle::blank(is_grid_size(size) || size < 4 || size > Rule::kMaxSize
                           ? Shape::of_size(size)
                           : Shape::without_boxes(size));
}

void set_regions(Puzzle& puzzle, const std::vector<std::string>& labels) {
  const int size = puzzle.shape.size();
  if (labels.size() != puzzle.givens.size())
    throw Error(fmt::format("the regions have {} cells, but the grid has {}", labels.size(),
                            puzzle.givens.size()));
  if (const std::optional<Shape> boxes = boxes_among(labels, size)) {
    puzzle.shape = *boxes;
    return;
  }
  puzzle.shape = Shape::without_boxes(size);
  std::vector<Rule> regions;
  std::map<std::string, std::size_t> places;
  for (int cell = 0; cell < std::ssize(labels); ++cell) {
    if (labels[cell].empty()) continue;
    const auto [place, is_new] = places.emplace(labels[cell], regions.size());
    if (is_new) regions.push_back({Rule::Kind::jigsaw});
    regions[place->second].cells.push_back(cell);
  }
  // A grid without boxes is often written with its rows or columns as the regions.
  const Geometry geometry(puzzle.shape);
  const auto is_line = [&](const Rule& region) {
    return any(geometry.houses_of(Cell(region.cells[0])),
               [&](House house) { return region.cells == rules::cells_of(house, geometry); });
  };
  if (!all(regions, is_line))
    puzzle.rules.insert(puzzle.rules.begin(), regions.begin(), regions.end());
}

void add_rule(Puzzle& puzzle, Rule rule) {
  if (puzzle.rules.size() == Rule::kMaxCount)
    throw Error(fmt::format("the puzzle has more than {} rules", Rule::kMaxCount));
  if (!has(puzzle.rules, rule)) puzzle.rules.push_back(std::move(rule));
}

void add_cages(const std::vector<int>& areas, const std::vector<int>& totals, Puzzle& puzzle) {
  for (const int area : rules::without_repeats(areas)) {
    Rule cage = {Rule::Kind::killer};
    for (int cell = 0; cell < std::ssize(areas); ++cell) {
      if (areas[cell] != area) continue;
      if (cage.value != 0 && totals[cell] != 0)
        throw Error("the cage of " + Geometry(puzzle.shape).name(Cell(cell)) + " has two totals");
      cage.cells.push_back(cell);
      cage.value += totals[cell];
    }
    add_rule(puzzle, std::move(cage));
  }
}

void add_diagonals(Puzzle& puzzle) {
  for (const int direction : {-1, 1}) add_rule(puzzle, {Rule::Kind::diagonal, {}, direction});
}

std::string rule_id(std::string_view name) {
  std::string id = lower_case(name);
  std::erase_if(id, [](char c) { return contains("-_/", c); });
  return id;
}

std::vector<std::string_view> undrawn_rules() {
  std::vector<std::string_view> ids;
  for (const Rule::Kind one : rules::all_kinds())
    if (const rules::Kind& kind = rules::kind_of(one);
        kind.layout == rules::Layout::grid ||
        (kind.layout == rules::Layout::ban && !kind.setting.names.empty()))
      ids.push_back(kind.id);
  return ids;
}

void add_undrawn_rule(Puzzle& puzzle, std::string_view name) {
  const std::optional<Rule::Kind> kind = rules::kind_named(name);
  if (!kind || !has(undrawn_rules(), name)) throw not_one_of(name, undrawn_rules());
  const bool spares_dots = rules::kind_of(*kind).layout == rules::Layout::ban;
  for (const int value : rules::kind_of(*kind).setting.values)
    add_rule(puzzle,
             {*kind, spares_dots ? strict_kropki(puzzle)[0].cells : std::vector<int>(), value});
}

int cell_at(int row, int column, int size, std::string_view spelling) {
  if (row < 0 || row >= size || column < 0 || column >= size)
    throw Error(fmt::format("{0} is not a cell of a {1}×{1} grid", quote(spelling), size));
  return row * size + column;
}

int cell_named(std::string_view name, int size) {
  const std::vector<std::string_view> parts = split(name, "rRcC");
  const auto number = [&](std::size_t i) {
    return parts.size() == 3 && parts[0].empty() && to_lower(name[0]) == 'r'
               ? std::max(to_number(parts[i]).value_or(0), 0)
               : 0;
  };
  return cell_at(number(1) - 1, number(2) - 1, size, name);
}

std::vector<int> ray_from(int row, int column, int down, int right, int size) {
  std::vector<int> cells;
  for (; row >= 0 && row < size && column >= 0 && column < size; row += down, column += right)
    cells.push_back(row * size + column);
  return cells;
}

std::vector<int> marked_pairs(const Puzzle& puzzle, std::initializer_list<Rule::Kind> kinds) {
  std::set<rules::Pair> pairs;
  for (const Rule& rule : puzzle.rules)
    if (has(kinds, rule.kind) && rule.cells.size() == 2 &&
        rules::share_an_edge(rule.cells[0], rule.cells[1], puzzle.shape.size()))
      pairs.insert(std::minmax(rule.cells[0], rule.cells[1]));
  std::vector<int> cells;
  for (const auto& [first, second] : pairs) cells.insert(cells.end(), {first, second});
  return cells;
}

std::vector<Rule> strict_kropki(const Puzzle& puzzle) {
  const std::vector<int> dots = marked_pairs(puzzle, {Rule::Kind::difference, Rule::Kind::ratio});
  return {{Rule::Kind::nonconsecutive, dots, 1}, {Rule::Kind::no_ratio, dots, 2}};
}

std::vector<Rule> strict_xv(const Puzzle& puzzle) {
  return {{Rule::Kind::no_xv, marked_pairs(puzzle, {Rule::Kind::xv})}};
}

void add_marked(Puzzle& puzzle, Rule::Kind kind, std::span<const int> marked) {
  const int size = puzzle.shape.size();
  const rules::Layout layout = rules::kind_of(kind).layout;
  const std::vector<int> cells = rules::without_repeats(marked);
  if (layout == rules::Layout::cells) return add_line(puzzle, {kind, cells});
  for (const int cell : cells) {
    Rule rule = {kind, {cell}};
    for (const int other : {cell - size, cell - 1, cell + 1, cell + size})
      if (layout == rules::Layout::neighbours && other >= 0 && other < size * size &&
          rules::share_an_edge(cell, other, size) && !has(cells, other))
        rule.cells.push_back(other);
    add_rule(puzzle, std::move(rule));
  }
}

void add_line(Puzzle& puzzle, Rule line) {
  if (std::ssize(line.cells) >= rules::kind_of(line).cells.fewest)
    add_rule(puzzle, std::move(line));
}

void add_arrow(Puzzle& puzzle, Rule::Kind kind, std::vector<int> circle,
               std::span<const int> line) {
  if (line.size() < 2) return;
  if (!has(circle, line[0])) throw Error("its line does not start in its circle");
  std::sort(circle.begin(), circle.end());
  Rule rule = {kind, circle, static_cast<int>(circle.size())};
  rule.cells.insert(rule.cells.end(), line.begin() + 1, line.end());
  add_rule(puzzle, std::move(rule));
}

std::vector<int> line_seen_from(int row, int column, int size) {
  const auto inwards = [&](int at) { return at == -1 ? 1 : at == size ? -1 : 0; };
  const int down = inwards(row);
  const int right = inwards(column);
  return (down == 0) == (right == 0) ? std::vector<int>()
                                     : ray_from(row + down, column + right, down, right, size);
}

std::vector<int> diagonal_seen_from(int row, int column, bool is_rising, int size) {
  const int down = is_rising ? -1 : 1;
  const std::vector<int> rightwards = ray_from(row + down, column + 1, down, 1, size);
  return rightwards.empty() ? ray_from(row - down, column - 1, -down, -1, size) : rightwards;
}

std::vector<int> cells_at_corner(int corner, int size) {
  const int row = corner / (size + 1);
  const int column = corner % (size + 1);
  if (std::min(row, column) < 1 || std::max(row, column) >= size)
    throw Error("a circle on the grid's border has no four cells");
  return rules::square_at((row - 1) * size + column - 1, size);
}

void read_look_and_say(std::string_view clue, int size, Rule& rule) {
  for (std::string_view rest = clue; !rest.empty(); rest.remove_prefix(2)) {
    if (rest.size() < 2 || !is_digit(rest[0]) || rest[1] < '1' || rest[1] > '0' + std::min(size, 9))
      throw Error(quote(clue) + " is not pairs of a count and a digit");
    rule.numbers.push_back(rest[0] - '0');
    rule.digits.push_back(rest[1] - '0');
  }
}

std::string rule_name(std::string_view text) {
  constexpr std::size_t kLongestName = 100;
  return printable(trim(text).substr(0, kLongestName));
}

std::vector<std::vector<int>> groups_of(Rule::Kind kind, Shape shape) {
  const Puzzle puzzle = Puzzle::blank(shape);
  std::vector<std::vector<int>> groups;
  if (!rules::fault_of({kind}, puzzle).empty()) return groups;
  for (rules::Group& group : rules::compile_alone({kind}, puzzle).groups) {
    std::sort(group.cells.begin(), group.cells.end());
    if (!group.is_implied) groups.push_back(group.cells);
  }
  return groups;
}

void recognise_groups(Puzzle& puzzle) {
  const auto cells_of = [](const Rule& rule) {
    std::vector<int> cells =
        rule.kind == Rule::Kind::extra_region ? rule.cells : std::vector<int>();
    std::sort(cells.begin(), cells.end());
    return cells;
  };
  std::set<std::vector<int>> regions;
  for (const Rule& rule : puzzle.rules) regions.insert(cells_of(rule));
  regions.erase(std::vector<int>());
  if (regions.empty()) return;
  for (const Rule::Kind kind : rules::all_kinds()) {
    // The kinds that the generator knows are all made of groups, and quick to compile.
    if (rules::kind_of(kind).layout != rules::Layout::grid ||
        rules::kind_of(kind).setting.names.empty())
      continue;
    const std::vector<std::vector<int>> groups = groups_of(kind, puzzle.shape);
    if (groups.empty() || !all(groups, [&](const auto& group) { return regions.contains(group); }))
      continue;
    std::erase_if(puzzle.rules, [&](const Rule& rule) { return has(groups, cells_of(rule)); });
    add_rule(puzzle, {kind});
  }
}

void add_disjoint_by_regions(Puzzle& puzzle) {
  if (puzzle.shape.has_boxes()) return add_rule(puzzle, {Rule::Kind::disjoint});
  std::vector<Rule> groups(puzzle.shape.size(), {Rule::Kind::extra_region});
  for (Rule region : puzzle.rules) {
    std::sort(region.cells.begin(), region.cells.end());
    if (region.kind == Rule::Kind::jigsaw)
      for (std::size_t i = 0; i < std::min(region.cells.size(), groups.size()); ++i)
        groups[i].cells.push_back(region.cells[i]);
  }
  for (Rule& group : groups)
    if (group.cells.size() > 1) add_rule(puzzle, std::move(group));
}

}  // namespace ninefold::formats
