#include "formats/text/drawn_grids.hpp"

#include "formats/characters.hpp"
#include "formats/variants/maps.hpp"
#include "rules/table.hpp"

namespace ninefold::formats {
namespace {

bool has_only_givens(const Position& position) {
  return position.givens_known && position.entries.empty();
}

bool continues(const Position& next, const Position& last) {
  return has_only_givens(last) && !is_unused(last.puzzle.givens) &&
         next.puzzle.shape == last.puzzle.shape && extends(next.puzzle.givens, last.puzzle);
}

/// The cells that pencil marks show as filled, where no other grid tells: a lone digit is an entry
/// unless a peer still lists it.
Grid solved_cells(const Puzzle& marks) {
  const rules::Table& table = rules::Table::of(marks.shape);
  Grid solved = marks.givens;
  for (const Cell cell : table.geometry().cells())
    for (const Cell peer : table.peers(cell))
      if ((marks.candidates[peer.index] & marks.candidates[cell.index]) != 0)
        solved[cell.index] = 0;
  return solved;
}

}  // namespace

void add_drawn_grid(Record grid, Output& output) {
  std::vector<Record>& held = output.held;
  const Puzzle& puzzle = grid.position.puzzle;
  const std::optional<Puzzle> last = std::exchange(output.drawn, std::nullopt);
  grid.about = std::exchange(output.heading, {});
  output.found_puzzle = true;
  output.tagged.reset();
  if (!held.empty() && awaits_givens(held.back()) && puzzle.is_classic() &&
      held.back().position.puzzle.givens.size() == puzzle.givens.size() && has(puzzle.givens, 0)) {
    Puzzle& mapped = held.back().position.puzzle;
    mapped.givens = puzzle.givens;
    mapped.candidates = puzzle.candidates;
    output.drawn = mapped;
    return;
  }

  const bool goes_on = !held.empty() && continues(grid.position, held.back().position);
  if (goes_on && !grid.position.givens_known) {
    Position& position = held.front().position;
    position.entries = held.size() == 2 ? held.back().position.puzzle.givens : solved_cells(puzzle);
    position.marks = puzzle.candidates;
    held.front() = settled(std::move(held.front()));
    held.resize(1);
    output.release();
    return;
  }
  if (last && has_only_givens(grid.position) && is_answer_to(*last, puzzle.givens)) {
    if (!held.empty()) held.back().solution = puzzle.givens;
    output.release();
    return;
  }
  if (!goes_on) output.release();
  if (held.size() == 2) {
    output.pass(std::move(held.front()));
    held.erase(held.begin());
  }
  output.drawn = puzzle;
  output.put_under_heading(grid);
  held.push_back(std::move(grid));
}

}  // namespace ninefold::formats
