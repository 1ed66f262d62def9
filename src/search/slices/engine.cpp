// The slice engine's search: a depth-first search in each bit of a vector.
//
//     grids --exchange--> propagate --solved--> exchange --> results
//                          ^     |
//                          |     +-- stalled or dead --> branch: pick, push or pop, rewind, place
//                          +-------------------------------+
//
// An exchange or a branch costs the same for one lane as for all, so each runs once the lanes that
// wait for it have wasted about what it costs. When there is no puzzle for an idle lane, it takes
// the alternatives of another's guess, so that one hard puzzle does not hold up the rest.
//
// Branching before a stall, or at the last conflict, takes longer. This file is compiled once for
// each instruction set.
#include <algorithm>
#include <cassert>
#include <memory>

#include "search/lanes.hpp"
#include "search/slices/loading.hpp"
#include "search/slices/mirror.hpp"
#include "search/slices/stacks.hpp"

namespace ninefold::slices::NINEFOLD_WIDTH {
namespace {

// These costs are in passes of one lane.
constexpr int kBranchCost = kLanes * 10 / 16;
constexpr int kExchangeCost = kLanes * 15 / 16;

constexpr unsigned kBranchesBetweenReviews = 64;
// A guess and its alternative take about three rounds of branching, with the waits between them.
constexpr std::uint64_t kRoundsForAGuess = 3;
// At the end of a batch, a puzzle has many lanes at work.
constexpr std::uint64_t kWeightOfASharedRound = 4;

class Search {
 public:
  explicit Search(const lanes::Job& job)
      : job_(job), seeks_mirrors_(job.limit > 2 && job.on_solution == nullptr) {
    if (job.givens != nullptr && job.struck == nullptr) return;
    allowed_ = std::make_unique<std::array<Allowed, 9>>();
    board_.allowed = allowed_->data();
  }

  void run() {
    int exchange_waste = 0;
    int branch_waste = 0;
    for (exchange(kNone); any(busy_) || next_puzzle_ < job_.count;) {
      const Verdict& verdict = board_.propagate();
      dead_ |= but(busy_, verdict.alive);
      Slice solved = but(busy_, dead_ | verdict.unfinished);
      Slice stalled = but(busy_ & verdict.unfinished, dead_ | verdict.moved);
      // A solution that need not be read is counted at once.
      if (const Slice further = solved & has_solution_; any(further)) {
        count_solutions(further, [](unsigned /*lane*/, Result9& /*result*/) {});
        solved ^= further;
      }
      retire(dead_ & stacks_.empty());
      const bool all_wait = !any(but(busy_, either(dead_, solved, stalled)));

      exchange_waste += count(solved | ~busy_);
      if (exchange_waste >= kExchangeCost) {
        exchange_waste = 0;
        stalled = but(stalled, exchange(solved));
      }
      stalled &= busy_;
      branch_waste += count(stalled | dead_);
      if (branch_waste >= kBranchCost || (branch_waste > 0 && (all_wait || is_starved()))) {
        branch_waste = 0;
        branch(stalled);
        if (++branches_ % kBranchesBetweenReviews == 0) review();
      }
    }
  }

 private:
  /// What a review needs to tell whether a lane's puzzle still gets anywhere.
  struct Patience {
    std::uint64_t solutions_seen;
    std::uint64_t rounds_left;
  };

  bool is_starved() const { return next_puzzle_ == job_.count; }
  bool is_decided(const Result9& result) const {
    return result.count == job_.limit || result.ending != Ending::complete;
  }
  Patience full_patience(std::uint64_t solutions) const {
    return {solutions, job_.patience * kRoundsForAGuess};
  }

  void retire(Slice lanes) {
    busy_ = but(busy_, lanes);
    dead_ = but(dead_, lanes);
  }

  /// Empties the stacks of the idle lanes, and returns those lanes.
  Slice free_lanes() {
    if (const Slice abandoned = ~(busy_ | stacks_.empty()); any(abandoned))
      stacks_.clear(abandoned);
    return ~busy_;
  }

  template <class Read>
  NINEFOLD_INLINE void count_solutions(Slice solved, Read read) {
    const Slice decided = lanes_where(solved, [&](unsigned lane) {
      Result9& result = *results_[lane];
      if (result.count == job_.limit) return true;
      read(lane, result);
      result.count += std::min(std::uint64_t{1} << doublings_[lane], job_.limit - result.count);
      return result.count == job_.limit;
    });
    dead_ |= solved;
    retire(decided | (solved & stacks_.empty()));
    if (is_starved() && any(decided))
      retire(lanes_where(busy_, [&](unsigned lane) { return is_decided(*results_[lane]); }));
  }

  /// Reads the solved lanes, and gives the idle ones new puzzles. Returns the lanes that got one.
  [[gnu::noinline]] Slice exchange(Slice solved) {
    if (any(solved)) {
      unload_solutions(board_, nibbles_);
      count_solutions(solved, [&](unsigned lane, Result9& result) {
        if (result.count == 0) nibbles_.read_line(lane, result.solution);
        if (job_.on_solution != nullptr) show_solution(lane);
      });
      if (job_.on_solution == nullptr) has_solution_ |= solved;
    }
    if (is_starved()) return kNone;
    const Slice fresh = hand_out_puzzles(free_lanes());
    has_solution_ = but(has_solution_, fresh);
    forget_doublings(fresh);
    busy_ |= but(fresh, job_.givens != nullptr ? start_givens(fresh) : start_candidates(fresh));
    return fresh;
  }

  [[gnu::noinline]] void show_solution(unsigned lane) const {
    Grid9 solution;
    nibbles_.read_line(lane, solution);
    job_.on_solution(job_.context, solution);
  }

  NINEFOLD_INLINE Slice hand_out_puzzles(Slice idle) {
    Result9* next = job_.results + next_puzzle_;
    Result9* const end = job_.results + job_.count;
    const Patience patience = full_patience(0);
    const Slice fresh = lanes_where(idle, [&](unsigned lane) {
      if (next == end) return false;
      next->count = 0;
      next->ending = Ending::complete;
      results_[lane] = next++;
      patience_[lane] = patience;
      return true;
    });
    first_fresh_ = std::exchange(next_puzzle_, next - job_.results);
    return fresh;
  }

  /// These two start the puzzles that were just handed out, and return the lanes of those that
  /// cannot have a solution.
  NINEFOLD_INLINE Slice start_givens(Slice fresh) {
    const Grid9* givens = job_.givens + first_fresh_;
    for_each_lane(fresh, [&](unsigned lane) { nibbles_.write_line(lane, *givens++); });
    const Slice faulty = load_givens(nibbles_, fresh, board_);
    if (job_.struck == nullptr) return faulty;
    for (Allowed& box : *allowed_)
      for (Nine& digit : box)
        for (Slice& cell : digit) cell |= fresh;
    return faulty | strike(fresh);
  }

  Slice start_candidates(Slice fresh) {
    load_blanks(fresh, board_);
    Slice faulty = kNone;
    for (int first = 0; first < 9; first += 4) {
      const CandidateGrid9* candidates = job_.candidates + first_fresh_;
      for_each_lane(fresh, [&](unsigned lane) {
        nibbles_.write_line(lane, nibbles_of(*candidates++, first));
      });
      faulty |= load_candidates(nibbles_, first, fresh, board_);
    }
    return faulty;
  }

  /// Returns the lanes whose struck candidate is a given.
  Slice strike(Slice fresh) {
    std::size_t puzzle = first_fresh_;
    return lanes_where(fresh, [&](unsigned lane) {
      const auto [cell, value] = job_.struck[puzzle];
      flip((*allowed_)[box_of(cell)][value - 1][place_in_box(cell)], lane);
      return job_.givens[puzzle++][cell] == value;
    });
  }

  [[gnu::noinline]] void branch(Slice stalled) {
    Guess guess = {};
    if (any(stalled)) {
      const Slice mirrored = seeks_mirrors_ ? mirrored_lanes(board_, stalled) : kNone;
      pick(board_, stalled, guess);
      if (any(mirrored)) take_half(guess, mirrored);
      if (is_starved()) stalled |= share(guess);
    }
    forget_doublings(dead_);
    stacks_.branch(board_, guess, stalled, std::exchange(dead_, kNone));
  }

  /// Keeps one of the cell's two digits and counts double, since the other has as many solutions.
  /// All that follows is mirrored too, so the doublings last until the lane goes back.
  void take_half(Guess& guess, Slice mirrored) {
    Slice seen = kNone;
    NINEFOLD_UNROLL for (int d = 0; d < 9; ++d) {
      guess.digit(d) = without_both(guess.digit(d), seen, mirrored);
      seen |= guess.digit(d);
    }
    for_each_lane(mirrored, [&](unsigned lane) { ++doublings_[lane]; });
    doubled_ |= mirrored;
  }

  void forget_doublings(Slice lanes) {
    if (!any(doubled_ & lanes)) return;
    for_each_lane(doubled_ & lanes, [&](unsigned lane) { doublings_[lane] = 0; });
    doubled_ = but(doubled_, lanes);
  }

  /// Gives every lane a partner, another each time. A guessing lane whose partner is idle gives it
  /// a copy of its grid, and all digits of the guess but the first. Returns the lanes that got
  /// work.
  [[gnu::noinline]] Slice share(Guess& guess) {
    const Pairing pairing = {branches_ * 23 % 63 + 1};
    Guess first = guess;
    Guess later;
    const Slice heirs = but(pairing.to_partners(first.split(later)), busy_);
    if (!any(heirs)) return kNone;
    free_lanes();
    forget_doublings(heirs);
    const Slice donors = pairing.from_partners(heirs);
    for (int i = 0; i < Guess::kSlices; ++i)
      guess.slices[i] = with_both(choose(donors, first.slices[i], guess.slices[i]),
                                  pairing.to_partners(later.slices[i]), heirs);
    const auto hand_on = [&](auto& slices) __attribute__((always_inline)) {
      NINEFOLD_UNROLL for (Slice& slice : slices) {
        slice = choose(heirs, pairing.to_partners(slice), slice);
      }
    };
    for (Box& box : board_.boxes) {
      hand_on(box.vacant);
      for (Digit& digit : box.digits) {
        hand_on(digit.rows);
        hand_on(digit.columns);
        digit.open = choose(heirs, pairing.to_partners(digit.open), digit.open);
      }
    }
    if (allowed_)
      for (Allowed& box : *allowed_)
        for (Nine& digit : box) hand_on(digit);
    has_solution_ = choose(heirs, pairing.to_partners(has_solution_), has_solution_);
    for_each_lane(donors, [&](unsigned lane) {
      results_[pairing.partner_of(lane)] = results_[lane];
      patience_[pairing.partner_of(lane)] = patience_[lane];
    });
    busy_ |= heirs;
    return heirs;
  }

  /// Ends the puzzles that have gone too long without a new solution, and all at the deadline.
  [[gnu::noinline]] void review() {
    const bool stops = job_.deadline != nullptr && job_.deadline->passed();
    const std::uint64_t rounds =
        kBranchesBetweenReviews * (is_starved() ? kWeightOfASharedRound : 1);
    for_each_lane(busy_, [&](unsigned lane) {
      Result9& result = *results_[lane];
      Patience& patience = patience_[lane];
      if (result.count != patience.solutions_seen) patience = full_patience(result.count);
      if (stops || patience.rounds_left < rounds)
        result.ending = stops ? Ending::stopped : Ending::stuck;
      patience.rounds_left -= rounds;
    });
    retire(lanes_where(busy_, [&](unsigned lane) { return is_decided(*results_[lane]); }));
    for (; stops && next_puzzle_ < job_.count; ++next_puzzle_)
      job_.results[next_puzzle_] = {.count = 0, .ending = Ending::stopped, .solution = {}};
  }

  Board board_;
  Nibbles nibbles_;
  Stacks stacks_;
  Slice busy_ = kNone;
  /// The busy lanes that wait to go back.
  Slice dead_ = kNone;
  Slice has_solution_ = kNone;
  Slice doubled_ = kNone;
  /// In each lane, a solution stands for two to this power.
  std::array<std::uint8_t, kLanes> doublings_ = {};
  std::array<Result9*, kLanes> results_;
  std::array<Patience, kLanes> patience_;
  std::unique_ptr<std::array<Allowed, 9>> allowed_;
  const lanes::Job job_;
  std::size_t first_fresh_ = 0;
  std::size_t next_puzzle_ = 0;
  unsigned branches_ = 0;
  /// A proof of uniqueness does not pay for the test.
  bool seeks_mirrors_;
};

}  // namespace

void run(const lanes::Job& job) {
  assert(!job.repeatable && (job.struck == nullptr || job.givens != nullptr));
  std::make_unique<Search>(job)->run();
}

}  // namespace ninefold::slices::NINEFOLD_WIDTH
