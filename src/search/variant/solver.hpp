// The engine for variants: depth-first search that branches where the dead ends were. It starts
// on the network, one branch at a time. A long search among sums goes on with many side by side.
#pragma once

#include "grid/deadline.hpp"
#include "grid/random.hpp"
#include "ninefold/solve.hpp"
#include "search/variant/branches.hpp"

namespace ninefold::variant {

class Solver {
 public:
  /// The solver keeps just the puzzle's shape and rules, so that it can answer many questions.
  explicit Solver(const Puzzle& puzzle);

  /// Shows each solution to `visit`, unless that is empty. With `random`, digits are tried in its
  /// order.
  Solutions solve(const Grid& givens, const CandidateGrid& candidates, const SolveOptions& options,
                  const VisitSolution& visit = nullptr, Random* random = nullptr);

  /// How many dead ends the last search met.
  std::uint64_t dead_ends() const { return scores_.dead_ends(); }

  struct Survey {
    /// Each cell's digits that occur in some solution.
    CandidateGrid candidates;
    /// Whether every search ran to its end. If not, there may be too many candidates.
    bool is_exact = true;
  };
  /// Of the options it reads `stop`, and the `patience` for each of its searches.
  Survey survey(const Grid& givens, const CandidateGrid& candidates, const SolveOptions& options);

 private:
  struct Guess {
    int cell;
    Mask digits;
  };

  /// A search under way.
  struct Quest {
    const SolveOptions& options;
    const VisitSolution& visit;
    Deadline deadline;
    Solutions found = {};
  };

  Solutions search(std::span<const Mask> cells, const SolveOptions& options,
                   const VisitSolution& visit, Random* random);
  void search_side_by_side(Quest& quest);
  std::vector<Branches::State> open_states(bool starts_anew) const;
  bool take(Grid solution, Quest& quest);
  bool is_stuck(Quest& quest) const;
  bool is_restart_due();
  bool deepen();
  Mask* state() { return &states_[guesses_.size() * cell_count_]; }
  std::optional<Guess> pick(Random* random);
  std::optional<Guess> pick_a_class();
  void prefer_a_digit_with_two_places(Guess& guess);
  bool suppose(Guess guess);
  bool take_back();
  void note_dead_end();
  bool restart();

  Network network_;
  int cell_count_;
  bool branches_on_places_;
  bool sweeps_;
  bool is_deep_ = false;
  /// The cells at each depth.
  std::vector<Mask> states_;
  Scores scores_;
  std::optional<SweepPlan> plan_;
  std::vector<Guess> guesses_;
  /// During a survey, each cell's digits in the solutions so far.
  std::span<const Mask> seen_;
  /// The guesses above the last solution, which a restart must keep.
  std::size_t kept_guesses_ = 0;
  int last_cell_ = 0;
  std::uint64_t dead_ends_at_last_solution_ = 0;
  /// In dead ends since then.
  std::uint64_t next_restart_ = 0;
};

}  // namespace ninefold::variant
