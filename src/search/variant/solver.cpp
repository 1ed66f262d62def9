#include "search/variant/solver.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "grid/deadline.hpp"

namespace ninefold::variant {
namespace {

// A dead end adds to the score of the last guess, and more to the cells of the check that failed.
constexpr std::uint32_t kScoreOfGuess = 16;
constexpr std::uint32_t kScoreOfCulprits = 64;
constexpr int kPlainWeight = 27;
// Restarts help while the scores are new, and only waste work on a long proof.
constexpr std::uint64_t kFirstRestart = 60;
constexpr std::uint64_t kLastRestart = 5000;
constexpr std::uint64_t kDeadEndsPerReview = 256;
constexpr std::uint64_t kFewSolutions = 256;

/// A cell's share, by its number of digits: 65536 / count^1.5. A filled cell has none.
constexpr std::array<std::uint32_t, 17> kShares = {0,    0,    23170, 12612, 8192, 5862,
                                                   4459, 3539, 2896,  2427,  2072, 1796,
                                                   1577, 1398, 1251,  1128,  1024};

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
      states_(cell_count_ * (cell_count_ * (network_.parts().classes.empty() ? 1UL : 2UL) + 1)),
      scores_(cell_count_) {
  for (int cell = 0; cell < cell_count_; ++cell)
    scores_[cell] = (kPlainWeight + network_.weights()[cell]) * kScoreOfGuess;
}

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
  const Deadline deadline(options.stop);
  guesses_.clear();
  kept_guesses_ = dead_ends_ = all_dead_ends_ = 0;
  next_restart_ = kFirstRestart;
  next_decay_ = kDeadEndsPerReview;
  std::copy(cells.begin(), cells.end(), states_.begin());
  Solutions found;
  bool holds = network_.start(state());
  for (std::uint64_t round = 0;; ++round) {
    if (round % 64 == 0 && deadline.passed()) {
      found.ending = Ending::stopped;
      return found;
    }
    if (!holds) {
      note_dead_end();
    } else if (const std::optional<Guess> guess = pick(random)) {
      holds = suppose(*guess);
      continue;
    } else {
      kept_guesses_ = guesses_.size();
      dead_ends_ = 0;
      next_restart_ = kFirstRestart;
      if (found.count++ < options.keep) found.grids.push_back(grid());
      if ((visit && !visit(grid())) || found.count == options.limit) return found;
    }
    if (guesses_.empty()) return found;
    if (options.patience && dead_ends_ > *options.patience) {
      found.ending = Ending::stuck;
      return found;
    }
    holds = take_back() && (dead_ends_ < next_restart_ || restart());
  }
}

/// The next guess; none if the grid is full.
std::optional<Solver::Guess> Solver::pick(Random* random) {
  const Mask* const cells = state();
  if (const std::optional<Guess> by_class = random == nullptr ? pick_a_class() : std::nullopt)
    return by_class;
  int best = -1;
  std::uint64_t best_score = 0;
  for (int cell = 0; cell < cell_count_; ++cell) {
    const std::uint64_t score =
        std::uint64_t{scores_[cell] + 1} * kShares[digit_count(cells[cell])];
    best = score > best_score ? cell : best;
    best_score = std::max(score, best_score);
  }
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
    const std::uint64_t score = std::uint64_t{scores_[cell] + 1} * kShares[count];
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
  ++dead_ends_;
  scores_[last_cell_] += kScoreOfGuess;
  const std::span<const int> culprits = network_.culprits();
  for (const int cell : culprits) scores_[cell] += kScoreOfCulprits / culprits.size();
  if (++all_dead_ends_ % kDeadEndsPerReview == 0) network_.review();
  if (all_dead_ends_ < next_decay_) return;
  // The longer the search, the longer its memory; but the scores must not overflow.
  next_decay_ += std::clamp<std::uint64_t>(all_dead_ends_ / 8, kDeadEndsPerReview, 1 << 14);
  for (std::uint32_t& score : scores_) score /= 2;
}

/// What was learnt about the cells may make better first guesses. Returns whether a solution may be
/// left.
bool Solver::restart() {
  next_restart_ = dead_ends_ > kLastRestart ? UINT64_MAX : dead_ends_ * 3;
  guesses_.resize(kept_guesses_);
  if (std::exchange(is_deep_, true)) return true;
  const std::vector<int> before = network_.weights();
  network_.deepen(states_.data());
  for (int cell = 0; cell < cell_count_; ++cell)
    scores_[cell] += (network_.weights()[cell] - before[cell]) * kScoreOfGuess;
  return network_.start(state());
}

Grid Solver::grid() {
  Grid digits(cell_count_);
  std::transform(state(), state() + cell_count_, digits.begin(), rules::lowest);
  return digits;
}

}  // namespace ninefold::variant
