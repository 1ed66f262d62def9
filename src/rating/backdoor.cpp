#include "rating/backdoor.hpp"

#include "rating/solution.hpp"

namespace ninefold::rating {
namespace {

/// Whether giving `size` of these true candidates lets singles finish.
bool has_backdoor(const PencilGrid& grid, std::span<const CandidateId> truths, int size,
                  const Deadline& deadline) {
  if (size == 0 || grid.finished()) return grid.finished();
  PencilGrid trial = grid;
  for (std::size_t i = 0; i < truths.size() && (size == 1 || !deadline.passed()); ++i) {
    if (!grid.is_open(truths[i])) continue;
    trial = grid;
    trial.write(truths[i]);
    trial.write_singles();
    if (has_backdoor(trial, truths.subspan(i + 1), size - 1, deadline)) return true;
  }
  return false;
}

}  // namespace

std::optional<int> backdoor_size(const Puzzle& puzzle, const Deadline& deadline, int ceiling) {
  const std::optional<Grid> solution = solution_of(puzzle, deadline);
  if (!solution) return std::nullopt;
  const Table& table = Table::of(puzzle.shape);
  PencilGrid grid(table, puzzle);
  grid.write_singles();
  std::vector<CandidateId> truths;
  for (const CandidateId candidate : IndexRange<CandidateId>(table.candidate_count()))
    if (grid.is_open(candidate) && table.is_in(candidate, *solution)) truths.push_back(candidate);
  for (int size = 0; !deadline.passed(); ++size)
    if (size > ceiling || has_backdoor(grid, truths, size, deadline)) return size;
  return std::nullopt;
}

}  // namespace ninefold::rating
