// What braids up to one length can strike depends on no order, and only grows with that length and
// with what is struck already. So the length is raised only when nothing is left to find, and no
// work is ever undone.
#include "rating/braids.hpp"

#include "rating/braid_screen.hpp"
#include "rating/braid_search.hpp"

namespace ninefold::rating {
namespace {

constexpr int kAnyLength = INT_MAX;

class Braider {
 public:
  Braider(const Table& table, const Deadline& deadline)
      : deadline_(deadline),
        narrow_(table, deadline),
        wide_(table, deadline),
        widest_(table, deadline) {}

  bool has_given_up() const { return has_given_up_ || deadline_.passed(); }

  /// Writes singles and strikes the targets of braids, until nothing changes. A search that fails
  /// costs far more than one that succeeds, so long ones wait until the short ones are spent.
  void reduce(PencilGrid& grid, int length) {
    constexpr int kShort = 4;
    constexpr int kStride = 3;
    grid.write_singles();
    const int first = length == kAnyLength ? length : std::min(length, kShort);
    for (int now = first; !grid.finished() && !has_given_up();) {
      if (sweep(grid, now, now > first)) {
        now = first;
      } else if (now == length) {
        return;
      } else {
        now = std::min(length, now + kStride);
      }
    }
  }

 private:
  bool sweep(PencilGrid& grid, int length, bool one_is_enough) {
    bool changed = false;
    for (const CandidateId suspect : screen_.suspects(grid, length)) {
      if (!grid.is_open(suspect) || !has_braid(grid, suspect, length)) continue;
      grid.strike(suspect);
      grid.write_singles();
      changed = true;
      if (grid.finished() || one_is_enough) break;
    }
    return changed;
  }

  bool has_braid(const PencilGrid& grid, CandidateId target, int length) {
    if (length == 1 || length == kAnyLength) return true;  // the screen is exact
    if (has_given_up()) return false;
    Braid found = narrow_.run(grid, target, length);
    if (found == Braid::too_wide) found = wide_.run(grid, target, length);
    if (found == Braid::too_wide) found = widest_.run(grid, target, length);
    has_given_up_ |= found == Braid::too_wide || found == Braid::given_up;
    return found == Braid::found;
  }

  const Deadline& deadline_;
  BraidScreen screen_;
  BraidSearch<64> narrow_;
  BraidSearch<256> wide_;
  BraidSearch<2048> widest_;
  bool has_given_up_ = false;
};

/// Trial and error with braids inside. Each trial is kept, and goes on from where it ended.
class BraidTrials {
 public:
  BraidTrials(PencilGrid& grid, const Grid& solution, Braider& braider)
      : grid_(grid), braider_(braider) {
    braider_.reduce(grid_, kAnyLength);
    const Table& table = grid.table();
    for (const CandidateId candidate : IndexRange<CandidateId>(table.candidate_count()))
      if (grid.is_open(candidate) && !table.is_in(candidate, solution))
        trials_.emplace_back(Trial{candidate, grid}).grid.write(candidate);
  }

  void reduce(int length) {
    for (bool changed = true; changed && !grid_.finished() && !braider_.has_given_up();) {
      changed = false;
      for (Trial& trial : trials_) {
        if (!grid_.is_open(trial.assumed) || !fails(trial, length)) continue;
        grid_.strike(trial.assumed);
        braider_.reduce(grid_, kAnyLength);
        if (grid_.finished()) return;
        ++version_;
        changed = true;
      }
    }
  }

 private:
  struct Trial {
    CandidateId assumed;
    PencilGrid grid;
    /// Up to which no braid is left in it.
    int length = 0;
    /// Of the outer grid, when it last caught up.
    int version = 0;
    /// Not even braids of any length would break it.
    bool is_hopeless = false;
  };

  bool fails(Trial& trial, int length) {
    if (trial.version != version_ && !catch_up(trial)) return true;
    if (trial.length == length || trial.is_hopeless) return false;
    trial.length = length;
    if (length > kLengthWorthACheck) {
      PencilGrid copy = trial.grid;
      braider_.reduce(copy, kAnyLength);
      trial.is_hopeless = !copy.broken();
      if (trial.is_hopeless) return false;
    }
    braider_.reduce(trial.grid, length);
    return trial.grid.broken();
  }

  /// Strikes what the outer grid has lost. Returns false if the trial has written one of those.
  bool catch_up(Trial& trial) const {
    trial.version = version_;
    const Table& table = grid_.table();
    for (const Trial& other : trials_) {
      if (grid_.is_open(other.assumed)) continue;
      const TruthId cell = Table::truth(table.cell(other.assumed));
      if (trial.grid.broken() ||
          (trial.grid.filled(cell) && trial.grid.first(cell) == other.assumed))
        return false;
      if (!trial.grid.is_open(other.assumed)) continue;
      trial.grid.strike(other.assumed);
      trial.length = 0;
      trial.is_hopeless = false;
    }
    return true;
  }

  static constexpr int kLengthWorthACheck = 3;

  PencilGrid& grid_;
  Braider& braider_;
  std::vector<Trial> trials_;
  int version_ = 0;
};

}  // namespace

std::optional<int> braid_length(const Puzzle& puzzle, int depth, const Deadline& deadline,
                                int ceiling) {
  if (depth == 0) return 0;
  const Table& table = Table::of(puzzle.shape);
  PencilGrid grid(table, puzzle);
  Braider braider(table, deadline);
  std::optional<BraidTrials> trials;
  if (depth == 2) {
    const std::optional<Grid> solution = solution_of(puzzle, deadline);
    if (!solution) return std::nullopt;
    trials.emplace(grid, *solution, braider);
  }
  for (int length = 1;; ++length) {
    if (length > ceiling) return length;
    if (trials) {
      trials->reduce(length);
    } else {
      braider.reduce(grid, length);
    }
    if (grid.finished()) return length;
    if (braider.has_given_up()) return std::nullopt;
  }
}

}  // namespace ninefold::rating
