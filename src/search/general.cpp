// Depth-first search that learns where the trouble is. A truth gains weight each time it is
// left empty, and the search branches on the one with the fewest options for its weight. Restarts
// let those weights replace early guesses, which plain backtracking would keep for ever.
//
// A restart must not find a solution again. So it keeps the guesses that lead to solutions already
// counted, and undoes only those below them.
#include "search/general.hpp"

#include <algorithm>
#include <bit>

#include "grid/deadline.hpp"
#include "grid/random.hpp"
#include "rules/pencil_grid.hpp"
#include "search/variant/solver.hpp"

namespace ninefold {
namespace {

using rules::CandidateId, rules::PencilGrid, rules::TruthId;

constexpr std::uint64_t kFirstRestart = 50;
constexpr unsigned kStepsBetweenClockReads = 64;

class GeneralSearch {
 public:
  GeneralSearch(const Puzzle& puzzle, const SolveOptions& options, const VisitSolution& visit)
      : state_(rules::Table::of(puzzle.shape), puzzle),
        weights_(state_.table().truth_count(), 1),
        last_tried_(puzzle.givens.size()),
        options_(options),
        visit_(visit) {}

  Solutions run() {
    const Deadline deadline(options_.stop);
    for (unsigned step = 1;; ++step) {
      if (step % kStepsBetweenClockReads == 0 && deadline.passed()) return end(Ending::stopped);
      state_.write_singles();
      if (const std::optional<TruthId> emptied = state_.emptied()) {
        ++weights_[emptied->index];
        if (!backtrack()) return end(Ending::complete);
        if (++dead_ends_ > options_.patience.value_or(UINT64_MAX)) return end(Ending::stuck);
      } else if (dead_ends_ >= next_restart_) {
        restart();
      } else if (const auto truth = most_urgent_truth()) {
        guess(*truth);
      } else {
        count_solution();
        if ((visit_ && !visit_(state_.grid())) || found_.count >= options_.limit || !backtrack())
          return end(Ending::complete);
      }
    }
  }

 private:
  struct Guess {
    CandidateId candidate;
    PencilGrid::Checkpoint before;
  };

  /// The truth to branch on; none when the grid is full.
  std::optional<TruthId> most_urgent_truth() const {
    std::optional<TruthId> best;
    std::uint64_t best_options = 1;
    std::uint64_t best_weight = 0;
    for (const TruthId truth : state_.table().truths()) {
      const std::uint64_t options = state_.options(truth);
      const std::uint64_t weight = weights_[truth.index];
      // Most are settled, or could not win even with two options; that is cheaper than counting.
      if ((options & (options - 1)) == 0 || weight * best_options <= best_weight * 2) continue;
      const std::uint64_t count = std::popcount(options);
      if (weight * best_options <= best_weight * count) continue;
      best = truth;
      best_options = count;
      best_weight = weight;
    }
    return best;
  }

  /// Repeats an earlier guess where it can, so that a restart keeps the parts that fitted.
  void guess(TruthId truth) {
    CandidateId candidate;
    int seen = 0;
    for (std::uint64_t rest = state_.options(truth); rest != 0; rest &= rest - 1) {
      const CandidateId option = state_.table().candidate(truth, std::countr_zero(rest));
      const bool tried =
          last_tried_[state_.table().cell(option).index] == value_of(state_.table().digit(option));
      if (tried || random_.below(++seen) == 0) candidate = option;
      if (tried) break;
    }
    last_tried_[state_.table().cell(candidate).index] = value_of(state_.table().digit(candidate));
    guesses_.push_back({candidate, state_.checkpoint()});
    state_.write(candidate);
  }

  /// Replaces the last guess by its opposite. Returns false if there is none.
  bool backtrack() {
    if (guesses_.empty()) return false;
    const Guess last = guesses_.back();
    guesses_.pop_back();
    kept_guesses_ = std::min(kept_guesses_, guesses_.size());
    state_.undo_to(last.before);
    state_.strike(last.candidate);
    return true;
  }

  void restart() {
    next_restart_ = dead_ends_ + kFirstRestart + dead_ends_ / 8;
    if (guesses_.size() == kept_guesses_) return;
    state_.undo_to(guesses_[kept_guesses_].before);
    guesses_.resize(kept_guesses_);
  }

  void count_solution() {
    if (found_.count++ < options_.keep) found_.grids.push_back(state_.grid());
    kept_guesses_ = guesses_.size();
    dead_ends_ = 0;
    next_restart_ = kFirstRestart;
  }

  Solutions end(Ending ending) {
    found_.ending = ending;
    return std::move(found_);
  }

  PencilGrid state_;
  std::vector<std::uint64_t> weights_;
  Grid last_tried_;
  std::vector<Guess> guesses_;
  std::size_t kept_guesses_ = 0;
  std::uint64_t dead_ends_ = 0;  // since the last solution
  std::uint64_t next_restart_ = kFirstRestart;
  Random random_{0};
  SolveOptions options_;
  const VisitSolution& visit_;
  Solutions found_;
};

}  // namespace

Solutions search_generally(const Puzzle& puzzle, const SolveOptions& options,
                           const VisitSolution& visit) {
  if (!puzzle.is_classic())
    return variant::Solver(puzzle).solve(puzzle.givens, puzzle.candidates, options, visit);
  return GeneralSearch(puzzle, options, visit).run();
}

Solutions engines::general(const Puzzle& puzzle, const SolveOptions& options) {
  return search_generally(puzzle, options, nullptr);
}

}  // namespace ninefold
