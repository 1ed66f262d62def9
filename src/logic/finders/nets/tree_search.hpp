// Plans a whole solution as a few nested refutations, with as few inferences as it can find.
//
// A move refutes one candidate, and goes on without it. Both halves are tried ahead with singles
// and locks, and what is then left open predicts their weight; so a good move splits the work into
// two small parts. A rollout always takes the move that looks best. The search proper tries several
// at each point, judges them by rollouts, and keeps the best.
#pragma once

#include "logic/finders/nets/retrace.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

class TreeSearch {
 public:
  /// The solution only tells which candidates are worth trying to refute.
  TreeSearch(const NetContext& context, std::span<const std::uint8_t> solution,
             const Deadline& deadline);

  /// The refutations that solve the board, in order, as a trace without an assumption. The search
  /// tries `width` moves at each point, and gives nothing unless it beats the bound.
  std::optional<Trace> plan(std::size_t width, int bound);
  /// Improves a plan from within.
  Trace polish(const Trace& plan, std::size_t width);

 private:
  /// An assumption and all that follows from it. At depth 0 there is no assumption.
  struct Frame {
    Propagator::Mark start;
    int depth;
  };

  bool is_promising(int candidate, int depth) const;
  double forecast(bool has_failed, Propagator::Mark before);
  std::vector<int> best_moves(int depth, std::size_t count);

  bool is_solved() const;
  Trace conclude(const Frame& frame);
  bool take(Trace refutation);
  std::optional<Trace> refute(int candidate, int depth, int bound);
  std::optional<Trace> roll_out(const Frame& frame, int move, int bound);
  Trace improve(const Frame& frame, Trace best, std::size_t width);
  Trace improve_refutation(const Trace& refutation, int depth, std::size_t width);

  const NetContext& context_;
  std::span<const std::uint8_t> solution_;
  const Deadline& deadline_;
  Propagator propagator_;
  Retracer retracer_;
};

}  // namespace ninefold::logic::NINEFOLD_WIDTH
