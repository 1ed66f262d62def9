#include "rules/breaches.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "grid/words.hpp"
#include "rules/candidates.hpp"
#include "rules/equation.hpp"
#include "rules/kind.hpp"

namespace ninefold::rules {
namespace {

class BreachFinder {
 public:
  BreachFinder(const Puzzle& puzzle, const Grid& grid) : parts_(compile(puzzle)), grid_(grid) {}

  std::vector<Breach> find() {
    for (const Group& group : parts_.groups)
      if (group.rule != kClassicRule && !group.is_implied) find_repeats(group);
    for (const Limit& limit : parts_.limits)
      if ((digits_in(limit.cell) & limit.digits) == 0) blame(limit.rule, {limit.cell});
    for (const Tie& tie : parts_.ties)
      if ((tie.partners(digits_in(tie.first)) & digits_in(tie.second)) == 0)
        blame(tie.rule, {tie.first, tie.second});
    const std::vector<Cells> peers = peers_in(parts_);
    for (const Sum& sum : parts_.sums) {
      const Equation equation(sum, peers, parts_.size);
      if (std::vector<Mask> cells = digits_in(equation.cells()); !equation.narrow(cells))
        blame(sum.rule, equation.cells());
    }
    for (const Filter& filter : parts_.filters) {
      std::vector<Mask> cells = digits_in(filter.cells);
      if (Mask required = 0; !filter.narrow(cells, required))
        blame(filter.rule, without_repeats(filter.cells));
    }
    return std::move(found_);
  }

 private:
  Mask digits_in(int cell) const {
    return grid_[cell] == 0 ? up_to(parts_.size) : bit_of(grid_[cell]);
  }
  std::vector<Mask> digits_in(const std::vector<int>& cells) const {
    std::vector<Mask> digits(cells.size());
    std::transform(cells.begin(), cells.end(), digits.begin(),
                   [&](int cell) { return digits_in(cell); });
    return digits;
  }

  void find_repeats(const Group& group) {
    for (std::size_t i = 0; i < group.cells.size(); ++i)
      for (std::size_t j = 0; j < i; ++j)
        if (grid_[group.cells[i]] == grid_[group.cells[j]])
          blame(group.rule, {group.cells[j], group.cells[i]});
  }

  void blame(int rule, std::vector<int> cells) {
    std::erase_if(cells, [&](int cell) { return grid_[cell] == 0; });
    std::sort(cells.begin(), cells.end());
    if (!cells.empty() &&
        (found_.empty() || found_.back().rule != rule || found_.back().cells != cells))
      found_.push_back({rule, std::move(cells)});
  }

  Parts parts_;
  const Grid& grid_;
  std::vector<Breach> found_;
};

}  // namespace

std::vector<Breach> find_breaches(const Puzzle& puzzle, const Grid& grid) {
  return puzzle.rules.empty() ? std::vector<Breach>() : BreachFinder(puzzle, grid).find();
}

std::string describe(const Breach& breach, const Puzzle& puzzle, const Grid& grid) {
  const Geometry geometry(puzzle.shape);
  const auto digit = [&](int cell) {
    return fmt::format("the {} in {}", symbol_of(grid[cell], puzzle), geometry.name(Cell(cell)));
  };
  return fmt::format("{} {} {}", listing_of(breach.cells, digit),
                     breach.cells.size() == 1 ? "breaks" : "break",
                     name_of(puzzle.rules[breach.rule], geometry));
}

bool is_solution(const Grid& grid, const Puzzle& puzzle) {
  if (grid.size() != puzzle.givens.size()) return false;
  const CandidateGrid allowed = starting_candidates(puzzle);
  for (int cell = 0; cell < std::ssize(grid); ++cell)
    if (!is_inside({cell, grid[cell]}, puzzle.shape) ||
        (allowed[cell] >> (grid[cell] - 1) & 1) == 0)
      return false;
  return find_clashes(puzzle.shape, grid).empty() && find_breaches(puzzle, grid).empty();
}

}  // namespace ninefold::rules
