// Tries many candidates of one grid, each in a lane of its own, with propagation and no search.
#include "search/lanes.hpp"
#include "search/slices/loading.hpp"

namespace ninefold::slices::NINEFOLD_WIDTH {
namespace {

/// Returns the lanes that meet no contradiction.
Slice try_some(const CandidateGrid9& grid, std::span<const Candidate> trials) {
  std::array<Allowed, 9> allowed;
  for (int box = 0; box < 9; ++box)
    for (int cell = 0; cell < 9; ++cell) NINEFOLD_UNROLL for (int digit = 0; digit < 9; ++digit) {
        allowed[box][digit][cell] = kNone - (grid[cell_at(box, cell)] >> digit & 1U);
      }
  Slice alive = kNone;
  for (unsigned lane = 0; lane < trials.size(); ++lane) {
    const auto [cell, value] = trials[lane];
    for (unsigned others = grid[cell] & ~(1U << (value - 1)); others != 0; others &= others - 1)
      flip(allowed[box_of(cell)][__builtin_ctz(others)][place_in_box(cell)], lane);
    flip(alive, lane);
  }
  Board board;
  board.allowed = allowed.data();
  load_blanks(kAll, board);
  // A hidden single in a line can take two passes to show.
  for (int quiet = 0; quiet < 2;) {
    const Verdict& verdict = board.propagate();
    alive &= verdict.alive;
    quiet = any(alive & verdict.moved) ? 0 : quiet + 1;
  }
  return alive;
}

}  // namespace

void try_each(const CandidateGrid9& grid, std::span<const Candidate> trials,
              std::span<std::uint8_t> survives) {
  for (std::size_t first = 0; first < trials.size(); first += kLanes) {
    const std::size_t count = trials.size() - first < kLanes ? trials.size() - first : kLanes;
    const Slice alive = try_some(grid, trials.subspan(first, count));
    for (std::size_t lane = 0; lane < count; ++lane)
      survives[first + lane] = alive[lane / 64] >> lane % 64 & 1;
  }
}

}  // namespace ninefold::slices::NINEFOLD_WIDTH
