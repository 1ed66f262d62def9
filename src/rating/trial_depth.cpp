// Where T&E(n) ends depends on no order, so the order is chosen for speed: shallow trials before
// deep ones, and first the candidates whose loss leaves a single.
#include "rating/trial_depth.hpp"

#include <algorithm>
#include <vector>

#include "grid/index_set.hpp"
#include "rating/solution.hpp"
#include "search/lanes.hpp"

namespace ninefold::rating {
namespace {

class Trials {
 public:
  Trials(const Grid& solution, Shape shape, const Deadline& deadline)
      : is_nine_(shape == Shape()), solution_(solution), deadline_(deadline) {}

  /// Takes a grid on which T&E(depth − 1) has ended to where T&E(depth) ends. Only a grid with
  /// no assumption on it is `sound`.
  void deepen(PencilGrid& grid, int depth, bool sound) const {
    const std::vector<CandidateId> suspects = suspects_on(grid, sound);
    // By candidate: how many had been struck out when it was last known to survive its trial.
    std::vector<int> survived(grid.table().candidate_count(), -1);
    const bool is_sifted = is_nine_ && depth == 1 && !sound;
    int struck = 0;
    PencilGrid trial = grid;
    for (int before = -1; before != struck && !deadline_.passed();) {
      before = struck;
      for (const CandidateId suspect : is_sifted ? doubtful(grid, suspects) : suspects) {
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

  /// Under an assumption nearly all trials lead nowhere, and the slices show that for all at once.
  /// Their rules are stronger than singles, so the others must still be tried.
  static std::vector<CandidateId> doubtful(const PencilGrid& grid,
                                           std::vector<CandidateId> suspects) {
    const Table& table = grid.table();
    CandidateGrid9 digits;
    for (int cell = 0; cell < 81; ++cell) {
      const TruthId truth = Table::truth(Cell(cell));
      digits[cell] =
          grid.filled(truth) ? 1U << table.digit(grid.first(truth)).index : grid.options(truth);
    }
    std::erase_if(suspects, [&](CandidateId suspect) { return !grid.is_open(suspect); });
    std::vector<Candidate> trials;
    trials.reserve(suspects.size());
    for (const CandidateId suspect : suspects)
      trials.push_back({table.cell(suspect).index, value_of(table.digit(suspect))});
    std::vector<std::uint8_t> survives(trials.size());
    lanes::try_each(digits, trials, survives);
    std::vector<CandidateId> rest;
    for (std::size_t i = 0; i < suspects.size(); ++i)
      if (survives[i] == 0) rest.push_back(suspects[i]);
    return rest;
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

  bool is_nine_;
  const Grid& solution_;
  const Deadline& deadline_;
};

}  // namespace

std::optional<int> trial_depth(const Puzzle& puzzle, const Deadline& deadline, int ceiling) {
  const std::optional<Grid> solution = solution_of(puzzle, deadline);
  if (!solution) return std::nullopt;
  const Table& table = Table::of(puzzle.shape);
  const Trials trials(*solution, puzzle.shape, deadline);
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
