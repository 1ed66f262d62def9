// Follows an assumption with singles and with a variant's rules, remembering the cause of every
// elimination, so that a contradiction can be traced back to just the inferences that it needs.
#pragma once

#include <bitset>
#include <memory>
#include <tuple>
#include <vector>

#include "logic/board/live_candidates.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

/// The deepest that assumptions nest. No known 9×9 needs more, and a proof may not have more.
constexpr int kDeepest = 3;

struct Trace;

struct NetContext {
  const Board& board;
  const CandidateTable& table;
  const TruthTable& truths;
};

struct Inference {
  enum class Kind : std::uint8_t {
    assumed,  // the candidate is supposed true
    forced,   // it is the last of its truth
    locked,   // it is a rival of all that are left of the truth, so false
    unfit,    // it is in no filling of the truth's unit, so false
    claimed,  // the truth's unit needs its digit, in cells that all see it, so it is false
    refuted,  // supposing it leads to a contradiction, so it is false
  };

  Kind kind;
  int candidate;
  int truth = 0;
  std::shared_ptr<const Trace> refutation = {};

  bool places() const { return kind == Kind::assumed || kind == Kind::forced; }
  bool uses_a_truth() const { return kind != Kind::assumed && kind != Kind::refuted; }
  /// Whether both are removals by one use of a truth.
  bool goes_with(const Inference& other) const {
    return uses_a_truth() && !places() && kind == other.kind && truth == other.truth;
  }
};

/// An assumption and just those inferences that its result needs.
struct Trace {
  /// The inferences in order, from the assumption on.
  std::vector<Inference> inferences;
  /// The truth that is left without a candidate, or the unit without a filling, if the trace ends
  /// in a contradiction.
  int emptied = 0;
  /// The eliminations from before the assumption on which the trace rests.
  std::vector<int> borrowed;
  /// The number of truths that the trace applies, with those of nested refutations.
  int weight = 0;

  bool has(Inference::Kind kind) const {
    return std::any_of(inferences.begin(), inferences.end(),
                       [&](const Inference& inference) { return inference.kind == kind; });
  }
};

class Propagator {
 public:
  /// With `locks`, a candidate also goes if it is a rival of all that are left of some truth.
  Propagator(const NetContext& context, bool locks);

  struct Mark {
    std::size_t inferences;
    std::size_t removed;
  };
  Mark mark() const { return {inferences_.size(), removed_.size()}; }
  void undo_to(Mark mark);

  enum class Strategy : std::uint8_t {
    breadth_first,
    /// The inference that rests on the fewest others comes next. It is slower, for shorter traces.
    lightest_first,
  };

  /// assume() and rule_out() return whether a contradiction follows. A null refutation only tries
  /// the removal.
  bool assume(int candidate, Strategy strategy = Strategy::breadth_first);
  bool rule_out(int candidate, std::shared_ptr<const Trace> refutation,
                Strategy strategy = Strategy::breadth_first);

  /// Assumes in waves, of which each follows from the one before. Returns the number of the wave in
  /// which a contradiction arose, if that was one of the first `most`.
  std::optional<int> assume_in_waves(int candidate, int most);

  /// Whether the candidate is neither removed nor placed.
  bool is_open(int candidate) const { return live_.has(candidate) && !has_bit(placed_, candidate); }
  BitRow alive() const { return live_.alive(); }
  BitRow placed() const { return placed_; }
  int left(int truth) const { return live_.left(truth); }
  std::span<const Inference> inferences_since(Mark mark) const {
    return std::span(inferences_).subspan(mark.inferences);
  }
  std::size_t removed_since(Mark mark) const { return removed_.size() - mark.removed; }

  /// Both traces go back to the assumption that was made at `mark`. A lock is traced only to the
  /// removals that it needs, and weighs one for all that it removes.
  Trace trace_contradiction(Mark mark);
  /// The same, but slower: it finds which of the removals in a unit's cells its use can do without.
  Trace trace_closely(Mark mark);
  Trace trace_removal(int candidate, Mark mark);

 private:
  static constexpr int kNone = -1;

  /// A bit for each use of a truth on which something rests.
  using Support = std::bitset<128>;
  struct Option {
    int weight;
    int left;
    int truth;
    Support support;

    bool operator<(const Option& other) const {
      return std::tie(weight, left, truth) > std::tie(other.weight, other.left, other.truth);
    }
  };

  void place(Inference inference);
  void remove(int candidate);
  void apply_single(int truth);
  void apply_lock(int truth);
  bool may_lock(int truth) const;
  void apply_unit(int truth);
  bool finish();
  bool propagate(Strategy strategy);
  void propagate_broadly();
  void propagate_lightly();
  void offer(int truth, int first);
  Trace trace(Mark mark, std::optional<int> removal, bool is_close);
  std::vector<int> causes_in_unit(int truth, const Inference* use, int now) const;

  const CandidateTable& table_;
  const TruthTable& truths_;
  bool locks_;
  /// The live digits of a variant's cells, for its units.
  std::optional<variants::Scene> scene_;
  LiveCandidates live_;
  Bits placed_;
  std::vector<int> removed_by_;  // by candidate: an index into inferences_
  std::vector<Inference> inferences_;
  std::vector<int> removed_;
  std::vector<int> down_to_none_;
  std::vector<int> down_to_one_;
  std::vector<int> down_to_few_;
  std::vector<int> changed_units_;
  Bits is_changed_;  // by truth
  int emptied_ = kNone;
  std::vector<Option> agenda_;     // a heap
  std::vector<Support> supports_;  // by inference, from the one that is being followed
  Bits scratch_;
  std::vector<bool> needed_;
};

}  // namespace ninefold::logic::NINEFOLD_WIDTH
