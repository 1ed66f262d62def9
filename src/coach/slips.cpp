#include "coach/slips.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "grid/geometry.hpp"
#include "grid/words.hpp"

namespace ninefold {
namespace {

/// Whole houses that do not overlap, so that their digits have a known total.
struct HouseRun {
  std::string name;
  int houses = 0;
  std::vector<bool> has_cell;
};

HouseRun run_of(const Geometry& geometry, HouseType type, int first, int houses) {
  HouseRun run = {geometry.name(geometry.house(type, first)), houses,
                  std::vector<bool>(geometry.shape().cell_count())};
  if (houses > 1)
    run.name = fmt::format("{} {} {} {}", type == HouseType::row ? "rows" : "columns", first + 1,
                           houses == 2 ? "and" : "to", first + houses);
  if (houses == geometry.size()) run.name = "the grid";
  for (int number = first; number < first + houses; ++number)
    for (int place = 0; place < geometry.size(); ++place)
      run.has_cell[geometry.cell_in(geometry.house(type, number), place).index] = true;
  return run;
}

/// The finding, if the cages inside the run fill it exactly, and their totals are not its own.
std::optional<std::string> wrong_total_in(const HouseRun& run, const Puzzle& puzzle) {
  std::vector<bool> is_caged(run.has_cell.size());
  int total = 0;
  for (const Rule& cage : puzzle.rules) {
    const auto is_free = [&](int cell) { return run.has_cell[cell] && !is_caged[cell]; };
    if ((cage.kind != Rule::Kind::killer && cage.kind != Rule::Kind::sum) || cage.value == 0 ||
        !std::all_of(cage.cells.begin(), cage.cells.end(), is_free))
      continue;
    for (const int cell : cage.cells) is_caged[cell] = true;
    total += cage.value;
  }
  const int size = puzzle.shape.size();
  const int due = run.houses * size * (size + 1) / 2;
  if (is_caged != run.has_cell || total == due) return std::nullopt;
  return fmt::format("The totals of the cages that fill {} come to {} in place of {}.", run.name,
                     total, due);
}

/// The smallest such run says best where to look.
std::optional<std::string> first_wrong_total(const Puzzle& puzzle) {
  const Geometry geometry(puzzle.shape);
  for (int houses = 1; houses < geometry.size(); ++houses)
    for (const HouseType type : {HouseType::box, HouseType::row, HouseType::column}) {
      if (type == HouseType::box && (houses > 1 || !puzzle.shape.has_boxes())) continue;
      for (int first = 0; first + houses <= geometry.size(); ++first)
        if (auto found = wrong_total_in(run_of(geometry, type, first, houses), puzzle))
          return found;
    }
  return std::nullopt;
}

std::vector<int> cells_outside(Rule::Kind kind, const Puzzle& puzzle) {
  std::vector<bool> is_inside(puzzle.givens.size());
  for (const Rule& rule : puzzle.rules)
    if (rule.kind == kind)
      for (const int cell : rule.cells) is_inside[cell] = true;
  std::vector<int> outside;
  for (int cell = 0; cell < puzzle.shape.cell_count(); ++cell)
    if (!is_inside[cell]) outside.push_back(cell);
  return outside;
}

}  // namespace

std::vector<std::string> find_slips(const Puzzle& puzzle) {
  if (puzzle.rules.empty()) return {};
  const Geometry geometry(puzzle.shape);
  const int size = geometry.size();
  std::vector<std::string> slips;

  const int missing = static_cast<int>(cells_outside(Rule::Kind::jigsaw, puzzle).size()) / size;
  if (missing > 0 && missing < size)
    slips.push_back(
        fmt::format("{} of its {} regions {} missing.", missing, size, missing > 1 ? "are" : "is"));

  // Many puzzles have cages on just a part of the grid, but hardly one on all except a few cells.
  const std::vector<int> uncaged = cells_outside(Rule::Kind::killer, puzzle);
  if (!uncaged.empty() && static_cast<int>(uncaged.size()) <= size)
    slips.push_back(fmt::format(
        "No cage holds {}.",
        listing_of(uncaged, [&](int cell) { return geometry.name(Cell(cell)); }, "or")));

  for (const auto& total : {wrong_total_in(run_of(geometry, HouseType::row, 0, size), puzzle),
                            first_wrong_total(puzzle)})
    if (total) slips.push_back(*total);
  return slips;
}

}  // namespace ninefold
