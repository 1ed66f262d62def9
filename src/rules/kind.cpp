// The table of kinds, and whether a rule is sound.
#include "rules/kind.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "grid/puzzle.hpp"
#include "grid/words.hpp"

namespace ninefold::rules {
namespace {

/// A pass over a puzzle's automata takes at most this many moves.
constexpr std::size_t kMostEffort = 5'000'000;

template <int... kIndex>
std::vector<Kind> described_kinds(std::integer_sequence<int, kIndex...> /*all*/) {
  std::vector<Kind> kinds;
  kinds.reserve(sizeof...(kIndex));
  for (Kind (*const describer)() : {&describe<static_cast<Rule::Kind>(kIndex)>...})
    kinds.push_back(describer());
  return kinds;
}

bool is_whole_line(std::vector<int> cells, const Geometry& geometry) {
  if (cells.front() > cells.back()) std::reverse(cells.begin(), cells.end());
  const auto houses = geometry.houses_of(Cell(cells[0]));
  return cells == cells_of(houses[0], geometry) || cells == cells_of(houses[1], geometry);
}

bool is_whole_diagonal(std::span<const int> cells, int size) {
  const auto is_inside = [&](int row, int column) {
    return row >= 0 && row < size && column >= 0 && column < size;
  };
  for (const int down : {-1, 1})
    for (const int right : {-1, 1}) {
      int row = cells[0] / size;
      int column = cells[0] % size;
      if (is_inside(row - down, column - right)) continue;
      std::vector<int> diagonal;
      for (; is_inside(row, column); row += down, column += right)
        diagonal.push_back(row * size + column);
      if (std::equal(cells.begin(), cells.end(), diagonal.begin(), diagonal.end())) return true;
    }
  return false;
}

std::string fault_in_count(const Rule& rule, const Geometry& geometry) {
  const Count wanted = kind_of(rule).cells;
  const auto count = std::ssize(rule.cells);
  if (count < wanted.fewest || count > wanted.most)
    return fmt::format("it has {}, but needs at {} {}", counted(count, "cell"),
                       count < wanted.fewest ? "least" : "most",
                       count < wanted.fewest ? wanted.fewest : wanted.most);
  Cells seen;
  for (const int cell : rule.cells) {
    if (!wanted.may_revisit && seen.has(Cell(cell)))
      return fmt::format("it has {} twice", geometry.name(Cell(cell)));
    seen.add(Cell(cell));
  }
  return wanted.all_differ && seen.size() > geometry.size()
             ? "it has more cells than there are digits"
             : "";
}

std::string fault_in_layout(const Rule& rule, const Geometry& geometry) {
  const std::vector<int>& cells = rule.cells;
  const int size = geometry.size();
  switch (kind_of(rule).layout) {
    case Layout::ban:
      return cells.size() % 2 == 0 ? "" : "its exempt cells must come in pairs";
    case Layout::corner:
      return cells[0] % size < size - 1 && cells == square_at(cells[0], size)
                 ? ""
                 : "its cells are not a square of four";
    case Layout::cages:
      return rule.numbers.size() < 2 ? "it needs two sets or more" : unless_segmented(rule, 1);
    case Layout::shapes:
      return cells.size() % 2 == 0 ? "" : "its two shapes differ in size";
    case Layout::outside:
      return is_whole_line(cells, geometry) ? ""
                                            : "its cells are not a whole row or column, in order";
    case Layout::diagonal:
      return is_whole_diagonal(cells, size) ? "" : "its cells are not a whole diagonal";
    default:
      return "";
  }
}

std::string fault_in_fields(const Rule& rule) {
  const Kind& kind = kind_of(rule);
  for (const auto& [is_set, field] :
       {std::pair{!rule.numbers.empty(), "numbers"}, {!rule.pattern.empty(), "pattern"}})
    if (is_set && kind.fields.find(field) == std::string_view::npos)
      return fmt::format("it takes no `{}`", field);
  if (kind.layout != Layout::nest) return rule.parts.empty() ? "" : "it takes no `parts`";
  if (rule.parts.empty()) return "it has no parts";
  for (const Rule& part : rule.parts)
    if (const Layout layout = kind_of(part).layout;
        layout == Layout::grid || layout == Layout::ban || layout == Layout::region)
      return fmt::format("a `{}` rule cannot be one of its parts", kind_of(part).id);
  return "";
}

/// Returns the rule's effort.
std::size_t require_sound(const Rule& rule, const Puzzle& puzzle) {
  const Kind& kind = kind_of(rule);
  std::size_t effort = 0;
  for (const Rule& part : rule.parts) effort += require_sound(part, puzzle);
  if (const std::string fault = fault_of(rule, puzzle); !fault.empty())
    throw Error(fmt::format("{}: {}",
                            rule.cells.empty() && kind.cells.fewest > 0
                                ? fmt::format("a `{}` rule", kind.id)
                                : name_of(rule, Geometry(puzzle.shape)),
                            fault));
  return effort + (kind.effort == nullptr ? 0 : kind.effort(rule, puzzle.shape.size()));
}

}  // namespace

const Kind& kind_of(Rule::Kind kind) {
  static const std::vector<Kind> kKinds =
      described_kinds(std::make_integer_sequence<int, Rule::kKindCount>());
  return kKinds[static_cast<int>(kind)];
}

std::span<const Rule::Kind> all_kinds() {
  static constexpr auto kAll = [] {
    std::array<Rule::Kind, Rule::kKindCount> kinds = {};
    for (std::size_t i = 0; i < kinds.size(); ++i) kinds[i] = static_cast<Rule::Kind>(i);
    return kinds;
  }();
  return kAll;
}

std::optional<Rule::Kind> kind_named(std::string_view id) {
  for (const Rule::Kind kind : all_kinds())
    if (kind_of(kind).id == id) return kind;
  return std::nullopt;
}

std::string fault_of(const Rule& rule, const Puzzle& puzzle) {
  const Geometry geometry(puzzle.shape);
  std::string fault = fault_in_count(rule, geometry);
  if (fault.empty()) fault = fault_in_fields(rule);
  if (fault.empty()) fault = fault_in_layout(rule, geometry);
  return fault.empty() && kind_of(rule).fault != nullptr ? kind_of(rule).fault(rule, puzzle)
                                                         : fault;
}

void require_sound_rules(const Puzzle& puzzle) {
  require_well_formed(puzzle);
  std::size_t effort = 0;
  for (const Rule& rule : puzzle.rules) {
    effort += require_sound(rule, puzzle);
    if (effort > kMostEffort)
      throw Error(fmt::format(
          "the rules are too large: the moves of their automata and the pairs of their tables, "
          "counted at each cell, are more than {}",
          kMostEffort));
  }
}

std::string unless_within(const Rule& rule, std::string_view what, int least, int most) {
  if (rule.value >= least && rule.value <= most) return "";
  return least == most ? fmt::format("its {} must be {}", what, least)
                       : fmt::format("its {} must be from {} to {}", what, least, most);
}

std::string unless_total(const Rule& rule, const Puzzle& puzzle) {
  const int count = static_cast<int>(rule.cells.size());
  return unless_within(rule, "total", count, count * puzzle.shape.size());
}

std::string unless_difference(const Rule& rule, const Puzzle& puzzle) {
  return unless_within(rule, "difference", 1, puzzle.shape.size() - 1);
}

std::string unless_boxed(const Rule& /*rule*/, const Puzzle& puzzle) {
  return boxes_of(puzzle.shape)
             ? ""
             : fmt::format("no boxes divide a {0}×{0} grid", puzzle.shape.size());
}

std::string unless_segmented(const Rule& rule, int shortest) {
  const std::vector<int>& lengths = rule.numbers;
  if (std::any_of(lengths.begin(), lengths.end(), [&](int length) { return length < shortest; }))
    return "one of its sets has no cells";
  return std::ssize(lengths) <= kMostCells &&
                 std::accumulate(lengths.begin(), lengths.end(), std::int64_t{0}) ==
                     std::ssize(rule.cells)
             ? ""
             : "the lengths of its sets do not add up to its cells";
}

std::string unless_in_regions(const Rule& rule, const Puzzle& puzzle) {
  const std::vector<int> regions = regions_of(puzzle);
  for (const int cell : rule.cells)
    if (regions[cell] < 0) return "it has a cell that is in no region";
  return "";
}

Relation relation_of(const Rule& rule, int size) {
  const auto relates = kind_of(rule).relates;
  Relation allowed = {};
  for (int a = 1; a <= size; ++a)
    for (int b = 1; b <= size; ++b)
      if (relates(a, b, rule)) allowed[a - 1] |= bit_of(b);
  return allowed;
}

void tie_related(const Rule& rule, Compiler& compiler) {
  const Relation allowed = relation_of(rule, compiler.size());
  if (kind_of(rule).layout == Layout::ban) {
    compiler.tie_neighbours(rule.cells, allowed);
  } else if (kind_of(rule).relates_all) {
    compiler.clique(rule.cells, allowed);
  } else {
    compiler.chain(rule.cells, allowed);
  }
}

bool has_kind(const Puzzle& puzzle, Rule::Kind kind) {
  return std::any_of(puzzle.rules.begin(), puzzle.rules.end(),
                     [&](const Rule& rule) { return rule.kind == kind; });
}

}  // namespace ninefold::rules
