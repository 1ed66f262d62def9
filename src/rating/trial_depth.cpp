// Where T&E(n) ends depends on no order, so the order is chosen for speed: shallow trials before
// deep ones, and first the candidates whose loss leaves a single.
#include "rating/trial_depth.hpp"

#include <algorithm>
#include <vector>

#include "grid/index_set.hpp"
#include "rating/sheet.hpp"

namespace ninefold::rating {
namespace {

class Trials {
 public:
  Trials(const Grid& solution, const Deadline& deadline)
      : solution_(solution), deadline_(deadline) {}

  /// Takes a sheet on which T&E(depth − 1) has ended to where T&E(depth) ends. Only a sheet with
  /// no assumption on it is `sound`.
  void deepen(Sheet& sheet, int depth, bool sound) const {
    const std::vector<Choice> suspects = suspects_on(sheet, sound);
    // By choice: how many had been struck out when it was last known to survive its trial.
    std::vector<int> survived(sheet.ruling().choice_count(), -1);
    int struck = 0;
    Sheet trial = sheet;
    for (int before = -1; before != struck && !deadline_.passed();) {
      before = struck;
      for (const Choice suspect : suspects) {
        if (survived[suspect.index] == struck || !sheet.is_open(suspect)) continue;
        trial = sheet;
        trial.write(suspect);
        run(trial, depth - 1, false);
        if (trial.broken()) {
          ++struck;
          sheet.strike(suspect);
          run(sheet, depth - 1, sound);
          if (sheet.finished()) return;
        } else {
          // Whatever follows from a survivor would survive too.
          survived[suspect.index] = struck;
          for (const Spot spot : trial.singles().subspan(sheet.singles().size()))
            survived[trial.first(spot).index] = struck;
        }
        if (depth > 1 && deadline_.passed()) return;
      }
    }
  }

 private:
  void run(Sheet& sheet, int depth, bool sound) const {
    sheet.write_singles();
    for (int level = 1; level <= depth && !sheet.finished(); ++level) deepen(sheet, level, sound);
  }

  /// The candidates worth a trial, those in a two-way spot first. On a sound sheet a true one
  /// cannot lead to a contradiction.
  std::vector<Choice> suspects_on(const Sheet& sheet, bool sound) const {
    const Ruling& ruling = sheet.ruling();
    std::vector<Choice> likely;
    std::vector<Choice> others;
    for (const Cell cell : ruling.geometry().cells()) {
      for (const Digit digit : DigitSet::from_bits(sheet.options(Ruling::spot(cell)))) {
        const Choice choice = ruling.choice(Ruling::spot(cell), digit.index);
        if (sound && ruling.is_in(choice, solution_)) continue;
        const Ruling::Seats& seats = ruling.seats(choice);
        const bool two_way = std::any_of(seats.begin(), seats.end(), [&](Ruling::Seat seat) {
          return count_bits(sheet.options(seat.spot)) == 2;
        });
        (two_way ? likely : others).push_back(choice);
      }
    }
    likely.insert(likely.end(), others.begin(), others.end());
    return likely;
  }

  const Grid& solution_;
  const Deadline& deadline_;
};

}  // namespace

std::optional<int> trial_depth(const Puzzle& puzzle, const Deadline& deadline) {
  const std::optional<Grid> solution = solution_of(puzzle, deadline);
  if (!solution) return std::nullopt;
  const Ruling ruling(puzzle.shape);
  const Trials trials(*solution, deadline);
  Sheet sheet(ruling, puzzle);
  sheet.write_singles();
  int depth = 0;
  while (!sheet.finished()) {
    if (deadline.passed()) return std::nullopt;
    trials.deepen(sheet, ++depth, true);
  }
  return depth;
}

}  // namespace ninefold::rating
