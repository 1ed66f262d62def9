#include "rules/candidates.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "rules/breaches.hpp"
#include "rules/parts.hpp"

namespace ninefold {

std::vector<Clash> find_clashes(Shape shape, const Grid& grid) {
  const rules::Table& table = rules::Table::of(shape);
  std::vector<Clash> clashes;
  for (const House house : table.houses()) {
    std::array<std::optional<Cell>, Shape::kMaxSize + 1> holder_of;
    for (const Cell cell : table.cells(house)) {
      if (grid[cell.index] == 0) continue;
      std::optional<Cell>& holder = holder_of[grid[cell.index]];
      if (!holder) {
        holder = cell;
        continue;
      }
      const bool met_in_a_line = std::any_of(clashes.begin(), clashes.end(), [&](const Clash& c) {
        return c.first == holder && c.second == cell;
      });
      if (!met_in_a_line) clashes.push_back({*holder, cell, house});
    }
  }
  return clashes;
}

// Each value counts in four bits of its own, so a house is one sum.
bool has_clash(const std::array<std::uint8_t, 81>& grid) {
  constexpr std::uint64_t kAboveOne = 0xeeeeeeeee0;
  std::array<std::uint64_t, 9> columns = {};
  std::uint64_t sums = 0;
  for (int band = 0; band < 3; ++band) {
    std::array<std::uint64_t, 3> boxes = {};
    for (int row = 3 * band; row < 3 * band + 3; ++row) {
      std::uint64_t in_row = 0;
#pragma GCC unroll 9
      for (int column = 0; column < 9; ++column) {
        const std::uint64_t one = std::uint64_t{1} << 4 * grid[9 * row + column];
        in_row += one;
        columns[column] += one;
        boxes[column / 3] += one;
      }
      sums |= in_row;
    }
    sums |= boxes[0] | boxes[1] | boxes[2];
  }
  for (const std::uint64_t sum : columns) sums |= sum;
  return (sums & kAboveOne) != 0;
}

std::string describe(const Clash& clash, const Puzzle& puzzle) {
  const Geometry geometry(puzzle.shape);
  return fmt::format(
      "{} and {} both hold {} in {}", geometry.name(clash.first), geometry.name(clash.second),
      symbol_of(puzzle.givens[clash.first.index], puzzle), geometry.name(clash.house));
}

std::string first_clash(const Puzzle& puzzle) {
  // A run that solves one puzzle then needs no table.
  if (puzzle.is_classic() && puzzle.shape == Shape()) {
    std::array<std::uint8_t, 81> givens;
    std::copy_n(puzzle.givens.begin(), givens.size(), givens.begin());
    if (!has_clash(givens)) return "";
  }
  if (const std::vector<Clash> clashes = find_clashes(puzzle.shape, puzzle.givens);
      !clashes.empty())
    return describe(clashes[0], puzzle);
  const std::vector<rules::Breach> breaches = rules::find_breaches(puzzle, puzzle.givens);
  return breaches.empty() ? "" : describe(breaches[0], puzzle, puzzle.givens);
}

CandidateGrid starting_candidates(const Puzzle& puzzle) {
  CandidateGrid candidates = starting_candidates(puzzle, rules::Table::of(puzzle.shape));
  if (puzzle.rules.empty()) return candidates;
  const std::vector<rules::Cells> peers = rules::peers_in(rules::compile(puzzle));
  for (std::size_t cell = 0; cell < peers.size(); ++cell)
    for (const Cell peer : puzzle.givens[cell] == 0 ? rules::Cells() : peers[cell])
      if (puzzle.givens[peer.index] == 0)
        candidates[peer.index] &= ~std::uint64_t{rules::bit_of(puzzle.givens[cell])};
  return candidates;
}

CandidateGrid starting_candidates(const Puzzle& puzzle, const rules::Table& table) {
  const auto given_in = [&](Cell cell) {
    return std::uint64_t{1} << puzzle.givens[cell.index] >> 1;
  };
  CandidateGrid candidates = puzzle.candidates;
  if (candidates.empty()) candidates.assign(puzzle.givens.size(), table.geometry().all_digits());
  for (const House house : table.houses()) {
    std::uint64_t used = 0;
    for (const Cell cell : table.cells(house)) used |= given_in(cell);
    for (const Cell cell : table.cells(house))
      candidates[cell.index] &= given_in(cell) != 0 ? given_in(cell) : ~used;
  }
  return candidates;
}

bool candidates_matter(const Puzzle& puzzle) {
  return !puzzle.candidates.empty() &&
         starting_candidates(puzzle) != starting_candidates({.shape = puzzle.shape,
                                                             .givens = puzzle.givens,
                                                             .alphabet = "",
                                                             .rules = puzzle.rules});
}

CandidateGrid current_candidates(const Position& position) {
  Puzzle now = position.puzzle;
  now.givens = filled_cells(position);
  CandidateGrid candidates = starting_candidates(now);
  for (std::size_t cell = 0; cell < position.marks.size(); ++cell)
    if (now.givens[cell] == 0) candidates[cell] &= position.marks[cell];
  return candidates;
}

int touched_cells(const Position& position) {
  const Grid filled = filled_cells(position);
  const CandidateGrid marked = current_candidates(position);
  const CandidateGrid unmarked = current_candidates({position.puzzle, position.entries});
  int count = 0;
  for (std::size_t cell = 0; cell < filled.size(); ++cell)
    if (filled[cell] != position.puzzle.givens[cell] || marked[cell] != unmarked[cell]) ++count;
  return count;
}

}  // namespace ninefold
