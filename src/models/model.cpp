#include "models/model.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "grid/puzzle.hpp"

namespace ninefold::models {

Model::Model(const Puzzle& puzzle) : geometry_(puzzle.shape), starts_(constraint_count() + 1) {
  const CandidateGrid candidates = starting_candidates(puzzle);
  variables_.reserve(candidates.size() * geometry_.size() / 2);
  for (const Cell cell : geometry_.cells()) {
    const auto [row, column, box] = geometry_.houses_of(cell);
    for (std::uint64_t left = candidates[cell.index]; left != 0; left &= left - 1) {
      const Digit digit(std::countr_zero(left));
      const auto in = [&](House house) {
        return puzzle.shape.cell_count() + house.index * geometry_.size() + digit.index;
      };
      variables_.push_back({cell, digit, {cell.index, in(row), in(column), in(box)}});
      for (const int constraint : variables_.back().constraints) ++starts_[constraint];
    }
  }
  // A counting sort: each entry goes down from its constraint's end to its start.
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  members_.resize(starts_.back());
  for (int index = variable_count() - 1; index >= 0; --index)
    for (const int constraint : variables_[index].constraints)
      members_[--starts_[constraint]] = index;
}

int Model::cost(int variable) const {
  // Sums of sizes would cost the same for every solution, so the tightest constraint decides.
  std::size_t fewest = geometry_.size();
  for (const int constraint : variables_[variable].constraints)
    fewest = std::min(fewest, members(constraint).size());
  return static_cast<int>(fewest) - 1;
}

bool Model::is_solution(std::span<const int> chosen) const {
  std::vector<int> sums(constraint_count());
  for (const int index : chosen)
    for (const int constraint : variables_[index].constraints) ++sums[constraint];
  return std::all_of(sums.begin(), sums.end(), [](int sum) { return sum == 1; });
}

Grid Model::grid_of(std::span<const int> chosen) const {
  Grid grid(geometry_.shape().cell_count());
  for (const int index : chosen)
    grid[variables_[index].cell.index] = value_of(variables_[index].digit);
  return grid;
}

}  // namespace ninefold::models
