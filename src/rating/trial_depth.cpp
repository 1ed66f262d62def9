// Where T&E(n) ends depends on no order, so the order is chosen for speed: shallow trials before
// deep ones, and first the candidates whose loss leaves a single.
#include "rating/trial_depth.hpp"

#include <algorithm>
#include <vector>

#include "grid/index_set.hpp"
#include "rating/solution.hpp"

namespace ninefold::rating {
namespace {

class Trials {
 public:
  Trials(const Grid& solution, const Deadline& deadline)
      : solution_(solution), deadline_(deadline) {}

  /// Takes a grid on which T&E(depth − 1) has ended to where T&E(depth) ends. Only a grid with
  /// no assumption on it is `sound`.
  void deepen(PencilGrid& grid, int depth, bool sound) const {
    const std::vector<CandidateId> suspects = suspects_on(grid, sound);
    // By candidate: how many had been struck out when it was last known to survive its trial.
    std::vector<int> survived(grid.table().candidate_count(), -1);
    int struck = 0;
    PencilGrid trial = grid;
    for (int before = -1; before != struck && !deadline_.passed();) {
      before = struck;
      for (const CandidateId suspect : suspects) {
        if (survived[suspect.index] == struck || !grid.is_open(suspect)) continue;
        trial = grid;
        trial.write(suspect);
        run(trial, depth - 1, false);
        if (trial.broken()) {
          ++struck;
          grid.strike(suspect);
          run(grid, depth - 1, sound);
          if (grid.finished()) return;
        } else {
          // Whatever follows from a survivor would survive too.
          survived[suspect.index] = struck;
          for (const TruthId truth : trial.singles().subspan(grid.singles().size()))
            survived[trial.first(truth).index] = struck;
        }
        if (depth > 1 && deadline_.passed()) return;
      }
    }
  }

 private:
  void run(PencilGrid& grid, int depth, bool sound) const {
    grid.write_singles();
    for (int level = 1; level <= depth && !grid.finished(); ++level) deepen(grid, level, sound);
  }

  /// The candidates worth a trial, those in a two-way truth first. On a sound grid a true one
  /// cannot lead to a contradiction.
  std::vector<CandidateId> suspects_on(const PencilGrid& grid, bool sound) const {
    const Table& table = grid.table();
    std::vector<CandidateId> likely;
    std::vector<CandidateId> others;
    for (const Cell cell : table.geometry().cells()) {
      for (const Digit digit : DigitSet::from_bits(grid.options(Table::truth(cell)))) {
        const CandidateId candidate = table.candidate(cell, digit);
        if (sound && table.is_in(candidate, solution_)) continue;
        const std::span<const Seat> seats = table.seats(candidate);
        const bool two_way = std::any_of(seats.begin(), seats.end(), [&](Seat seat) {
          return count_bits(grid.options(seat.truth)) == 2;
        });
        (two_way ? likely : others).push_back(candidate);
      }
    }
    likely.insert(likely.end(), others.begin(), others.end());
    return likely;
  }

  const Grid& solution_;
  const Deadline& deadline_;
};

}  // namespace

std::optional<int> trial_depth(const Puzzle& puzzle, const Deadline& deadline, int ceiling) {
  const std::optional<Grid> solution = solution_of(puzzle, deadline);
  if (!solution) return std::nullopt;
  const Table& table = Table::of(puzzle.shape);
  const Trials trials(*solution, deadline);
  PencilGrid grid(table, puzzle);
  grid.write_singles();
  int depth = 0;
  while (!grid.finished()) {
    if (deadline.passed()) return std::nullopt;
    if (depth >= ceiling) return depth + 1;
    trials.deepen(grid, ++depth, true);
  }
  return depth;
}

}  // namespace ninefold::rating
