// The lane engine's search. Each lane runs a depth-first search on a stack of its own:
//
//     +--> transpose the top of every stack into the board
//     |    propagate until most lanes are dead, solved or stalled
//     |    transpose back, and serve each lane:
//     |        stalled  split a cell's candidates between this frame and a new one
//     |        solved   count the solution, then pop
//     |        dead     pop
//     +--------idle     take the next puzzle, or else the oldest open branch of another lane
//
// The last rule keeps the lanes busy at a batch's end, and spreads a lone puzzle over all of them.
// With 16 lanes, such a puzzle starts in lone.hpp.
//
// It branches on cells alone, since a digit with two places takes more guesses. Cells are not
// scored by the digits that they share with their peers: that saves a seventh of the guesses, and
// costs a fifth more time. Lanes are judged once a pass, empty cells included; judging them more
// often, or looking for empty cells only at a branch, gains nothing.
//
// This file is compiled once for each vector width.
#include <algorithm>
#include <memory>

#include "search/lanes.hpp"
#include "search/lanes/board.hpp"
#include "search/lanes/branching.hpp"
#include "search/lanes/mirror.hpp"
#if NINEFOLD_LANES == 16
#include "search/lanes/lone.hpp"
#endif

namespace ninefold::lanes::NINEFOLD_WIDTH {
namespace {

constexpr LaneSet kAllLanes = ~LaneSet{0} >> (32 - kLanes);
// Serving costs about as much as two passes, so it waits until most lanes need it.
constexpr int kMovingLanesWorthAPass = kLanes * 7 / 16;
constexpr unsigned kRoundsBetweenClockReads = 256;

constexpr LaneSet only(int lane) { return LaneSet{1} << lane; }

template <class Visit>
NINEFOLD_INLINE void for_each_lane(LaneSet lanes, Visit visit) {
  for (; lanes != 0; lanes &= lanes - 1) visit(__builtin_ctz(lanes));
}

NINEFOLD_INLINE void begin(const Job& job, std::size_t puzzle, Frame& frame) {
  if (job.givens != nullptr) {
    frame.assign(job.givens[puzzle]);
  } else {
    frame.assign(job.candidates[puzzle]);
  }
  frame.doublings() = 0;
  if (job.struck != nullptr)
    frame.cells[job.struck[puzzle].cell] &= ~(1U << (job.struck[puzzle].value - 1));
  job.results[puzzle].count = 0;
  job.results[puzzle].ending = Ending::complete;
}

/// Counts a solution, and returns whether the job's limit is reached.
NINEFOLD_INLINE bool count(const Job& job, const Frame& solved, Result9& result) {
  if (result.count == 0) solved.write_solution(result.solution);
  if (job.on_solution != nullptr) {
    Grid9 solution;
    solved.write_solution(solution);
    job.on_solution(job.context, solution);
  }
  result.count += std::min(std::uint64_t{1} << solved.doublings(), job.limit - result.count);
  return result.count == job.limit;
}

class Search {
 public:
  explicit Search(const Job& job) : job_(job) {
    for (int lane = 0; lane < kLanes; ++lane) {
      stacks_[lane][0] = {};  // an idle lane is transposed too
      open_stack(lane);
    }
  }

  /// Goes on with the job's only puzzle, from the branches that another search left open.
  template <class Other>
  void take_over(const Other& other) {
    for (int i = 0; i < other.open_count(); ++i) other.write_open(i, stacks_[0][i] = {});
    move_top(0, &stacks_[0][other.open_count() - 1]);
    employ(0);
  }

  void run() {
    for (unsigned round = 1; employ_idle_lanes(); ++round) {
      if (round % kRoundsBetweenClockReads == 0 && job_.deadline != nullptr &&
          job_.deadline->passed()) {
        stop_all();
        return;
      }
      assert_invariants();
      board_.load(rows_);
      const Verdict verdict = propagate();
      const Vector branch_cells =
          verdict.stalled != 0 ? pick_branch_cells(board_.cells()) : Vector{};
      const LaneSet mirrored =
          seeks_mirrors_ && verdict.stalled != 0 ? mirrored_lanes(board_.cells()) : 0;
      board_.store(rows_);

      // `busy_` is asked again each time, because finishing a puzzle frees all its lanes.
      for_each_lane(verdict.stalled & mirrored,
                    [&](int lane) { take_half(lane, branch_cells[lane]); });
      for_each_lane(verdict.stalled & ~mirrored,
                    [&](int lane) { branch(lane, branch_cells[lane]); });
      for_each_lane(verdict.solved, [&](int lane) {
        if ((busy_ & only(lane)) != 0) count_solution(lane);
      });
      for_each_lane((verdict.dead | verdict.solved) & busy_, [&](int lane) { pop(lane); });
    }
  }

 private:
  struct Lane {
    Frame* top;
    Frame* bottom;  // the frames below were handed to other lanes
    Result9* result;
    std::uint32_t branches_left;
  };

  /// Asserts what holds of the lanes between two rounds.
  void assert_invariants() const {
    assert((busy_ & ~kAllLanes) == 0 && next_puzzle_ <= job_.count);
    for (int lane = 0; lane < kLanes; ++lane) {
      [[maybe_unused]] const Lane& state = lanes_[lane];
      // A lane's frames lie in its own stack, with room for one more, and the board sees the top.
      assert(stacks_[lane].data() <= state.bottom && state.bottom <= state.top);
      assert(state.top < &stacks_[lane].back() && rows_[lane] == state.top->cells.data());
      // A busy lane works on a puzzle that has been started, and has not been ended.
      assert((busy_ & only(lane)) == 0 ||
             (state.result >= job_.results && state.result < job_.results + next_puzzle_ &&
              state.result->ending == Ending::complete));
    }
  }

  Verdict propagate() {
    for (;;) {
      Verdict verdict = job_.repeatable ? board_.propagate_exactly() : board_.propagate();
      verdict.dead &= busy_;
      verdict.solved &= busy_ & ~verdict.dead;
      verdict.stalled &= busy_ & ~verdict.dead & ~verdict.solved;
      const int moving =
          __builtin_popcount(busy_ ^ verdict.dead ^ verdict.solved ^ verdict.stalled);
      if (moving * kLanes < kMovingLanesWorthAPass * __builtin_popcount(busy_)) return verdict;
    }
  }

  /// Returns false when all work is done.
  bool employ_idle_lanes() {
    LaneSet idle = kAllLanes & ~busy_;
    for (; idle != 0 && next_puzzle_ < job_.count; idle &= idle - 1)
      start_puzzle(__builtin_ctz(idle));
    if (idle != 0 && !job_.repeatable) {
      for_each_lane(busy_, [&](int donor) {
        if (idle == 0 || lanes_[donor].top == lanes_[donor].bottom) return;
        take_branch(__builtin_ctz(idle), donor);
        idle &= idle - 1;
      });
    }
    return busy_ != 0;
  }

  void start_puzzle(int lane) {
    begin(job_, next_puzzle_, open_stack(lane));
    employ(lane);
  }

  void employ(int lane) {
    lanes_[lane].result = &job_.results[next_puzzle_++];
    lanes_[lane].branches_left = job_.patience;
    busy_ |= only(lane);
  }

  void take_branch(int lane, int donor) {
    Lane& from = lanes_[donor];
    assert((busy_ & only(lane)) == 0 && from.bottom < from.top);
    open_stack(lane).copy(*from.bottom++);
    lanes_[lane].result = from.result;
    lanes_[lane].branches_left = from.branches_left;
    busy_ |= only(lane);
    shared_ = true;
  }

  Frame& open_stack(int lane) {
    lanes_[lane].bottom = stacks_[lane].data();
    move_top(lane, lanes_[lane].bottom);
    return *lanes_[lane].top;
  }

  void move_top(int lane, Frame* top) {
    lanes_[lane].top = top;
    rows_[lane] = top->cells.data();
  }

  void branch(int lane, int cell) {
    Frame* const frame = lanes_[lane].top;
    const unsigned digits = frame->cells[cell];
    const unsigned lowest = digits & -digits;
    assert(cell < 81 && digits != 0);
    if (digits == lowest) return;  // every cell is filled, and the next pass will judge them
    frame[1].copy(frame[0]);
    frame[0].cells[cell] = digits ^ lowest;
    frame[1].cells[cell] = lowest;
    move_top(lane, frame + 1);
    if (lanes_[lane].branches_left-- == 0) finish(lane, Ending::stuck);
  }

  /// Keeps one of the cell's two digits and counts double, since the other has as many solutions.
  void take_half(int lane, int cell) {
    Frame& frame = *lanes_[lane].top;
    const unsigned digits = frame.cells[cell];
    frame.cells[cell] = digits & -digits;
    frame.doublings() += static_cast<int>(frame.cells[cell] != digits);
  }

  void count_solution(int lane) {
    Lane& state = lanes_[lane];
    state.branches_left = job_.patience;
    if (state.result->count == 2) seeks_mirrors_ = !job_.repeatable && job_.on_solution == nullptr;
    if (count(job_, *state.top, *state.result)) finish(lane, Ending::complete);
  }

  void pop(int lane) {
    const Lane& state = lanes_[lane];
    const bool exhausted = state.top == state.bottom;  // used as a number: it is hard to predict
    busy_ &= ~(LaneSet{exhausted} << lane);
    move_top(lane, state.top - static_cast<int>(!exhausted));
  }

  /// Ends a lane's puzzle, in every lane that works on it.
  void finish(int lane, Ending ending) {
    Result9* const result = lanes_[lane].result;
    result->ending = ending;
    busy_ &= ~only(lane);
    if (!shared_) return;
    for_each_lane(busy_, [&](int other) {
      if (lanes_[other].result == result) busy_ &= ~only(other);
    });
  }

  void stop_all() {
    for_each_lane(busy_, [&](int lane) { lanes_[lane].result->ending = Ending::stopped; });
    for (; next_puzzle_ < job_.count; ++next_puzzle_)
      job_.results[next_puzzle_] = {.count = 0, .ending = Ending::stopped, .solution = {}};
  }

  Board board_;
  /// Each branch fills a cell, so 82 frames are enough; 83 keeps the stacks on different cache
  /// sets.
  std::array<std::array<Frame, 83>, kLanes> stacks_;
  std::array<Lane, kLanes> lanes_;
  Board::Rows rows_;
  const Job job_;
  std::size_t next_puzzle_ = 0;
  LaneSet busy_ = 0;
  bool shared_ = false;
  /// Mirrors are not sought before a puzzle has had three solutions, so that a proof of uniqueness
  /// does not pay for them.
  bool seeks_mirrors_ = false;
};

}  // namespace

void run(const Job& job) {
#if NINEFOLD_LANES == 16
  if (job.count == 1 && !job.repeatable) {
    Frame frame;
    begin(job, 0, frame);
    LoneSearch lone(frame);
    while (lone.find_solution(frame))
      if (count(job, frame, job.results[0])) return;
    if (lone.open_count() == 0) return;
    const auto search = std::make_unique<Search>(job);
    search->take_over(lone);
    return search->run();
  }
#endif
  std::make_unique<Search>(job)->run();
}

}  // namespace ninefold::lanes::NINEFOLD_WIDTH
