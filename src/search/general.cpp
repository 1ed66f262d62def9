// Depth-first search that learns where the trouble is. A constraint gains weight each time it is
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
#include "search/cover_state.hpp"

namespace ninefold {
namespace {

constexpr std::uint64_t kFirstRestart = 50;
constexpr unsigned kStepsBetweenClockReads = 64;

class GeneralSearch {
 public:
  GeneralSearch(const Puzzle& puzzle, const SolveOptions& options, std::uint64_t patience)
      : state_(puzzle),
        weights_(state_.constraint_count(), 1),
        last_tried_(puzzle.givens.size()),
        options_(options),
        patience_(patience) {}

  Solutions run() {
    const Deadline deadline(options_.stop);
    for (unsigned step = 1;; ++step) {
      if (step % kStepsBetweenClockReads == 0 && deadline.passed()) return end(Ending::stopped);
      if (const auto emptied = state_.propagate()) {
        ++weights_[*emptied];
        if (!backtrack()) return end(Ending::complete);
        if (++dead_ends_ > patience_) return end(Ending::stuck);
      } else if (dead_ends_ >= next_restart_) {
        restart();
      } else if (const auto constraint = most_urgent_constraint()) {
        guess(*constraint);
      } else {
        count_solution();
        if (found_.count >= options_.limit || !backtrack()) return end(Ending::complete);
      }
    }
  }

 private:
  struct Guess {
    CoverState::Choice choice;
    std::size_t mark;
  };

  /// None when the grid is full.
  std::optional<int> most_urgent_constraint() const {
    std::optional<int> best;
    std::uint64_t best_options = 1;
    std::uint64_t best_weight = 0;
    for (int constraint = 0; constraint < state_.constraint_count(); ++constraint) {
      const std::uint64_t options = state_.options(constraint);
      const std::uint64_t weight = weights_[constraint];
      // Most are settled, or could not win even with two options; that is cheaper than counting.
      if ((options & (options - 1)) == 0 || weight * best_options <= best_weight * 2) continue;
      const std::uint64_t count = std::popcount(options);
      if (weight * best_options <= best_weight * count) continue;
      best = constraint;
      best_options = count;
      best_weight = weight;
    }
    return best;
  }

  /// Repeats an earlier guess where it can, so that a restart keeps the parts that fitted.
  void guess(int constraint) {
    CoverState::Choice choice;
    int seen = 0;
    for (std::uint64_t rest = state_.options(constraint); rest != 0; rest &= rest - 1) {
      const CoverState::Choice option = state_.choice(constraint, std::countr_zero(rest));
      const bool tried = last_tried_[option.cell.index] == value_of(option.digit);
      if (tried || random_.below(++seen) == 0) choice = option;
      if (tried) break;
    }
    last_tried_[choice.cell.index] = value_of(choice.digit);
    guesses_.push_back({choice, state_.mark()});
    state_.take(choice);
  }

  /// Replaces the last guess by its opposite. Returns false if there is none.
  bool backtrack() {
    if (guesses_.empty()) return false;
    const Guess last = guesses_.back();
    guesses_.pop_back();
    kept_guesses_ = std::min(kept_guesses_, guesses_.size());
    state_.undo_to(last.mark);
    state_.remove(last.choice);
    return true;
  }

  void restart() {
    next_restart_ = dead_ends_ + kFirstRestart + dead_ends_ / 8;
    if (guesses_.size() == kept_guesses_) return;
    state_.undo_to(guesses_[kept_guesses_].mark);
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

  CoverState state_;
  std::vector<std::uint64_t> weights_;
  Grid last_tried_;
  std::vector<Guess> guesses_;
  std::size_t kept_guesses_ = 0;
  std::uint64_t dead_ends_ = 0;  // since the last solution
  std::uint64_t next_restart_ = kFirstRestart;
  Random random_{0};
  SolveOptions options_;
  std::uint64_t patience_;
  Solutions found_;
};

}  // namespace

Solutions search_generally(const Puzzle& puzzle, const SolveOptions& options,
                           std::uint64_t patience) {
  return GeneralSearch(puzzle, options, patience).run();
}

Solutions engines::general(const Puzzle& puzzle, const SolveOptions& options) {
  return search_generally(puzzle, options);
}

}  // namespace ninefold
