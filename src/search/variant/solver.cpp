#include "search/variant/solver.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace ninefold::variant {
namespace {

// Restarts help while the scores are new, and only waste work on a long proof.
constexpr std::uint64_t kFirstRestart = 60;
constexpr std::uint64_t kRestartGrowth = 3;
constexpr std::uint64_t kLastRestart = 5000;
constexpr std::uint64_t kDeadEndsPerReview = 256;
constexpr std::uint64_t kFewSolutions = 256;

/// Where most cells are in sums, filling a cell says more than placing a digit.
bool has_few_sums(const rules::Parts& parts) {
  rules::Cells summed;
  for (const rules::Sum& sum : parts.sums)
    for (const rules::Term term : sum.terms) summed.add(Cell(term.cell));
  return summed.size() * 3 < parts.cell_count();
}

}  // namespace

Solver::Solver(const Puzzle& puzzle)
    : network_(rules::compile(puzzle)),
      cell_count_(network_.cell_count()),
      branches_on_places_(has_few_sums(network_.parts())),
      sweeps_(!branches_on_places_ && can_sweep(network_.parts())),
      states_(cell_count_ * (cell_count_ * (network_.parts().classes.empty() ? 1UL : 2UL) + 1)),
      scores_(network_.weights()) {}

Solutions Solver::solve(const Grid& givens, const CandidateGrid& candidates,
                        const SolveOptions& options, const VisitSolution& visit, Random* random) {
  return search(starting_digits(givens, candidates, network_.size()), options, visit, random);
}

/// A draft with few solutions is quickest searched to its end. With more, each cell is asked for a
/// digit that no solution has shown so far, and the other cells try theirs first.
Solver::Survey Solver::survey(const Grid& givens, const CandidateGrid& candidates,
                              const SolveOptions& options) {
  const Deadline deadline(options.stop);
  std::vector<Mask> left = starting_digits(givens, candidates, network_.size());
  std::vector<Mask> seen(cell_count_);
  const VisitSolution note = [&](const Grid& grid) {
    for (int cell = 0; cell < cell_count_; ++cell) seen[cell] |= rules::bit_of(grid[cell]);
    return true;
  };
  const auto ask = [&](std::span<const Mask> cells, std::uint64_t limit) {
    return search(
        cells,
        {.limit = limit, .keep = 0, .stop = deadline.remaining(), .patience = options.patience},
        note, nullptr);
  };
  const Solutions first = ask(left, kFewSolutions);
  if (first.ending == Ending::complete && first.count < kFewSolutions)
    return {{seen.begin(), seen.end()}};

  bool is_exact = true;
  seen_ = seen;
  std::vector<int> order(cell_count_);
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](int a, int b) { return scores_[a] > scores_[b]; });
  network_.start(left.data());
  for (const int cell : order)
    while (const auto unseen = static_cast<Mask>(left[cell] & ~seen[cell])) {
      std::vector<Mask> tried = left;
      tried[cell] = unseen;
      const Solutions found = ask(tried, 1);
      if (found.ending != Ending::complete) {
        is_exact = false;
        break;
      }
      // What is refuted stays struck out, which makes the later questions easier.
      if (found.count == 0 && !network_.restrict(left.data(), cell, ~unseen))
        std::fill(left.begin(), left.end(), 0);
    }
  seen_ = {};
  return {{left.begin(), left.end()}, is_exact};
}

Solutions Solver::search(std::span<const Mask> cells, const SolveOptions& options,
                         const VisitSolution& visit, Random* random) {
  Quest quest = {options, visit, Deadline(options.stop)};
  guesses_.clear();
  kept_guesses_ = dead_ends_at_last_solution_ = 0;
  next_restart_ = kFirstRestart;
  scores_.begin_search();
  std::copy(cells.begin(), cells.end(), states_.begin());
  bool holds = network_.start(state());
  for (std::uint64_t round = 0;; ++round) {
    if (round % 64 == 0 && quest.deadline.passed()) {
      quest.found.ending = Ending::stopped;
      break;
    }
    if (!holds) {
      note_dead_end();
    } else if (const std::optional<Guess> guess = pick(random)) {
      holds = suppose(*guess);
      continue;
    } else {
      kept_guesses_ = guesses_.size();
      if (!take(grid_of(std::span(state(), cell_count_)), quest)) break;
    }
    if (guesses_.empty() || is_stuck(quest)) break;
    if (random == nullptr && dead_ends() >= kFirstRestart && sweeps_) {
      search_side_by_side(quest);
      break;
    }
    holds = take_back() && (!is_restart_due() || restart());
  }
  return std::move(quest.found);
}

/// Once there is a solution, a restart would find it again.
void Solver::search_side_by_side(Quest& quest) {
  deepen();
  if (!plan_) plan_ = plan_sweep(network_);
  const std::vector<Branches::State> open = open_states(quest.found.count == 0);
  const std::uint64_t count_at_start = quest.found.count;
  next_restart_ *= kRestartGrowth;
  for (Branches branches(*plan_, open);;) {
    for (Grid& solution : branches.advance(scores_))
      if (!take(std::move(solution), quest)) return;
    if (branches.is_over() || is_stuck(quest)) return;
    if (quest.deadline.passed()) {
      quest.found.ending = Ending::stopped;
      return;
    }
    if (quest.found.count == count_at_start && is_restart_due()) branches = Branches(*plan_, open);
  }
}

/// What is left to search: the first state whole, or each state without its guess.
std::vector<Branches::State> Solver::open_states(bool starts_anew) const {
  std::vector<Branches::State> open(starts_anew ? 1 : guesses_.size());
  for (std::size_t depth = 0; depth < open.size(); ++depth) {
    const auto [cell, digits] = guesses_[depth];
    std::copy_n(&states_[depth * cell_count_], cell_count_, open[depth].cells.begin());
    open[depth].guessed = cell;
    if (!starts_anew) open[depth].cells[cell] &= ~digits;
  }
  return open;
}

/// Returns whether more solutions are wanted.
bool Solver::take(Grid solution, Quest& quest) {
  dead_ends_at_last_solution_ = dead_ends();
  next_restart_ = kFirstRestart;
  const bool goes_on = !quest.visit || quest.visit(solution);
  if (quest.found.count++ < quest.options.keep) quest.found.grids.push_back(std::move(solution));
  return goes_on && quest.found.count != quest.options.limit;
}

bool Solver::is_stuck(Quest& quest) const {
  const auto patience = quest.options.patience;
  if (patience && dead_ends() - dead_ends_at_last_solution_ > *patience)
    quest.found.ending = Ending::stuck;
  return quest.found.ending == Ending::stuck;
}

bool Solver::is_restart_due() {
  const std::uint64_t in_vain = dead_ends() - dead_ends_at_last_solution_;
  if (in_vain < next_restart_) return false;
  next_restart_ = in_vain > kLastRestart ? UINT64_MAX : in_vain * kRestartGrowth;
  return true;
}

/// Returns false if it was done before.
bool Solver::deepen() {
  if (std::exchange(is_deep_, true)) return false;
  const std::vector<int> before = network_.weights();
  network_.deepen(states_.data());
  for (int cell = 0; cell < cell_count_; ++cell)
    scores_.add_weight(cell, network_.weights()[cell] - before[cell]);
  return true;
}

/// The next guess; none if the grid is full.
std::optional<Solver::Guess> Solver::pick(Random* random) {
  const Mask* const cells = state();
  if (const std::optional<Guess> by_class = random == nullptr ? pick_a_class() : std::nullopt)
    return by_class;
  const int best = scores_.best_cell(cells);
  if (best < 0) return std::nullopt;
  Mask digits = cells[best];
  if (const auto unseen = static_cast<Mask>(seen_.empty() ? 0 : digits & ~seen_[best]))
    return Guess{best, static_cast<Mask>(unseen & -unseen)};
  for (auto skipped = random == nullptr ? 0 : random->below(digit_count(digits)); skipped > 0;
       --skipped)
    digits &= digits - 1;
  Guess guess = {best, static_cast<Mask>(digits & -digits)};
  if (branches_on_places_ && random == nullptr && digit_count(digits) > 2)
    prefer_a_digit_with_two_places(guess);
  return guess;
}

std::optional<Solver::Guess> Solver::pick_a_class() {
  const std::vector<Mask>& classes = network_.parts().classes;
  std::optional<Guess> best;
  std::uint64_t best_score = 0;
  for (int cell = 0; !classes.empty() && cell < cell_count_; ++cell) {
    const auto is_open = [digits = state()[cell]](Mask one) { return (digits & one) != 0; };
    const auto count = std::count_if(classes.begin(), classes.end(), is_open);
    const std::uint64_t score = scores_.worth(cell, count);
    if (score <= best_score) continue;
    best_score = score;
    best = {cell, *std::find_if(classes.begin(), classes.end(), is_open)};
  }
  return best;
}

void Solver::prefer_a_digit_with_two_places(Guess& guess) {
  const Mask* const cells = state();
  std::uint64_t best = std::uint64_t{scores_[guess.cell]} * 14 / 5 / digit_count(cells[guess.cell]);
  for (int house = 0; house < network_.houses().size(); ++house) {
    const std::span<const int> members = network_.houses()[house];
    unsigned once = 0;
    unsigned twice = 0;
    unsigned thrice = 0;
    for (const int cell : members) {
      thrice |= twice & cells[cell];
      twice |= once & cells[cell];
      once |= cells[cell];
    }
    for (const Digit digit : DigitSet::from_bits(twice & ~thrice)) {
      const auto has_it = [&](int cell) { return (cells[cell] >> digit.index & 1) != 0; };
      const int first = *std::find_if(members.begin(), members.end(), has_it);
      const int second = *std::find_if(members.rbegin(), members.rend(), has_it);
      if (scores_[first] + scores_[second] <= best) continue;
      best = scores_[first] + scores_[second];
      guess = {scores_[second] > scores_[first] ? second : first, rules::bit_of(value_of(digit))};
    }
  }
}

bool Solver::suppose(Guess guess) {
  guesses_.push_back(guess);
  std::copy_n(state() - cell_count_, cell_count_, state());
  last_cell_ = guess.cell;
  return network_.restrict(state(), guess.cell, guess.digits);
}

bool Solver::take_back() {
  const Guess last = guesses_.back();
  guesses_.pop_back();
  kept_guesses_ = std::min(kept_guesses_, guesses_.size());
  last_cell_ = last.cell;
  return network_.restrict(state(), last.cell, ~last.digits);
}

void Solver::note_dead_end() {
  scores_.blame(last_cell_, network_.culprits());
  if (dead_ends() % kDeadEndsPerReview == 0) network_.review();
}

/// What was learnt about the cells may make better first guesses. Returns whether a solution may be
/// left.
bool Solver::restart() {
  guesses_.resize(kept_guesses_);
  return !deepen() || network_.start(state());
}

}  // namespace ninefold::variant
