// Runs the sweep of variant/sweep.hpp. A vector holds one cell, and each lane is a branch.
#include "search/variant/sweep.hpp"

#include <utility>

#include "search/lanes/vector.hpp"

namespace ninefold::lanes::NINEFOLD_WIDTH {
namespace {

using variant::kLargestSwept;
using variant::kSweptCells;
using variant::SweepPlan;

NINEFOLD_INLINE Vector lowest_of(Vector digits) { return digits & -digits; }
/// Zero where there is at most one digit.
NINEFOLD_INLINE Vector beyond_lowest(Vector digits) { return digits & (digits - 1); }

/// Each digit d becomes 10 - d.
NINEFOLD_INLINE Vector mirrored(Vector digits) {
  constexpr Table kReversed = {0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15};
  return look_up(kReversed, digits & 15) << 5 | look_up(kReversed, digits >> 4 & 15) << 1 |
         digits >> 8;
}

/// The sum of the digits, of those up to 12.
NINEFOLD_INLINE Vector total_of(Vector digits) {
  constexpr Table kFrom1 = {0, 1, 2, 3, 3, 4, 5, 6, 4, 5, 6, 7, 7, 8, 9, 10};
  constexpr Table kFrom5 = {0, 5, 6, 11, 7, 12, 13, 18, 8, 13, 14, 19, 15, 20, 21, 26};
  constexpr Table kFrom9 = {0, 9, 10, 19, 11, 20, 21, 30, 12, 21, 22, 31, 23, 32, 33, 42};
  return look_up(kFrom1, digits & 15) + look_up(kFrom5, digits >> 4 & 15) +
         look_up(kFrom9, digits >> 8 & 15);
}

/// The first digit that is not taken, from a cell's lowest on.
NINEFOLD_INLINE Vector first_free(Vector taken, Vector digits) {
  return lowest_of(~taken & (digits | -digits));
}

/// A cell with one digit takes it from the others. Returns the digits that two such cells share.
template <std::size_t kCount>
NINEFOLD_INLINE Vector strike_placed(std::array<Vector, kCount>& cells) {
  Vector placed = {};
  Vector repeated = {};
  NINEFOLD_UNROLL for (const Vector cell : cells) {
    const Vector single = cell & is_zero(beyond_lowest(cell));
    repeated |= placed & single;
    placed |= single;
  }
  NINEFOLD_UNROLL for (Vector& cell : cells) cell &= ~if_nonzero(beyond_lowest(cell), placed);
  return repeated;
}

/// Keeps what the cells can hold in some combination. Returns the digits that all of those have.
template <std::size_t kCount>
NINEFOLD_INLINE Vector keep_combinations(std::array<Vector, kCount>& cells,
                                         const std::vector<rules::Mask>& combinations) {
  Vector anywhere = {};
  NINEFOLD_UNROLL for (const Vector cell : cells) anywhere |= cell;
  std::array<Vector, kCount> supported = {};
  Vector common = anywhere;
  for (const rules::Mask combination : combinations) {
    const Vector digits = splat(combination);
    std::array<Vector, kCount> left;
    Vector least = digits;
    NINEFOLD_UNROLL for (std::size_t i = 0; i < kCount; ++i) {
      left[i] = cells[i] & digits;
      least = min(least, left[i]);
    }
    const Vector fits = if_nonzero(least, is_zero(strike_placed(left) | (digits & ~anywhere)));
    common &= digits | ~fits;
    NINEFOLD_UNROLL for (std::size_t i = 0; i < kCount; ++i) supported[i] |= left[i] & fits;
  }
  cells = supported;
  return common;
}

class Sweep {
 public:
  /// Sweeps as many branches as a vector has lanes, from the `first` on.
  void run(const SweepPlan& plan, variant::Front& front, int first) {
    for (int cell = 0; cell < plan.cell_count(); ++cell)
      views_[cell] = read<Vector>(&front.cells[cell][first]);
    for (const rules::Tie& tie : plan.ties) apply(tie);
    for (const SweepPlan::Group& group : plan.groups)
      apply(group, std::make_index_sequence<kLargestSwept>());
    for (int cell = 0; cell < plan.cell_count(); ++cell)
      views_[kSweptCells + cell] = mirrored(views_[cell]);
    for (const SweepPlan::Bound& bound : plan.bounds) apply(bound);

    Vector changes = {};
    for (int cell = 0; cell < plan.cell_count(); ++cell) {
      const Vector left = views_[cell] & mirrored(views_[kSweptCells + cell]);
      changes += equal(left, read<Vector>(&front.cells[cell][first])) + 1;
      write(&front.cells[cell][first], left);
    }
    write(&front.culprits[first], culprits_);
    write(&front.changes[first], changes);
  }

 private:
  /// Each check ends with this call, which counts them.
  NINEFOLD_INLINE void blame(Vector fails) {
    number_ += 1;
    culprits_ |= number_ & fails & is_zero(culprits_);
  }

  void apply(const rules::Tie& tie) {
    Vector partners = {};
    NINEFOLD_UNROLL for (int digit = 0; digit < kLargestSwept; ++digit) partners |=
        if_nonzero(views_[tie.first] & splat(1 << digit), splat(tie.allowed[digit]));
    blame(is_zero(views_[tie.second] &= partners));
  }

  /// With a function for each number of cells, a group stays in registers.
  template <std::size_t... kLess>
  void apply(const SweepPlan::Group& group, std::index_sequence<kLess...> /*counts*/) {
    static constexpr std::array kByCount = {&Sweep::apply_to<kLess + 1>...};
    (this->*kByCount[group.cells.size() - 1])(group);
  }

  template <std::size_t kCount>
  void apply_to(const SweepPlan::Group& group) {
    std::array<Vector, kCount> cells;
    NINEFOLD_UNROLL for (std::size_t i = 0; i < kCount; ++i) cells[i] =
        views_[group.cells[i]] & splat(group.allowed);
    const Vector repeated = strike_placed(cells);
    const Vector required = group.combinations.empty()
                                ? splat(group.required)
                                : keep_combinations(cells, group.combinations);
    Vector once = {};
    Vector twice = {};
    NINEFOLD_UNROLL for (const Vector cell : cells) {
      twice |= once & cell;
      once |= cell;
    }
    const Vector hidden = required & ~twice;
    Vector least = once;
    NINEFOLD_UNROLL for (std::size_t i = 0; i < kCount; ++i) {
      views_[group.cells[i]] = cells[i] & ~if_nonzero(cells[i] & hidden, ~hidden);
      least = min(least, cells[i]);
    }
    blame(is_zero(least) | ~is_zero(repeated | (required & ~once)));

    for (const SweepPlan::Audience& audience : group.audiences) {
      Vector kept = ~required;
      for (const int member : audience.unseen_members) kept |= views_[member];
      for (const int viewer : audience.viewers) views_[viewer] &= kept;
    }
  }

  /// For its least total, each view of a set takes its first free digit. No view can then exceed
  /// its share of that by more than the slack.
  void apply(const SweepPlan::Bound& bound) {
    std::array<Vector, kSweptCells> taken_by;
    Vector floor = {};
    for (std::size_t set = 0; set < bound.sets.size(); ++set) {
      Vector taken = {};
      for (const int view : bound.sets[set]) taken |= first_free(taken, views_[view]);
      taken_by[set] = taken;
      floor += total_of(taken);
    }
    const Vector slack_and_one = excess(splat(bound.most + 1), floor);
    blame(is_zero(slack_and_one));
    // A product shifts by the slack, and one that is zero keeps every digit.
    constexpr Table kFactors = {0, 1, 2, 4, 8, 16, 32, 64, 128, 0};
    const Vector factor = look_up(kFactors, min(slack_and_one, splat(kLargestSwept)));
    for (std::size_t set = 0; set < bound.sets.size(); ++set) {
      const Vector taken = taken_by[set];
      for (const int view : bound.sets[set])
        views_[view] &= first_free(taken, views_[view]) * factor - 1;
    }
  }

  std::array<Vector, std::size_t{2} * kSweptCells> views_;
  Vector number_ = {};
  Vector culprits_ = {};
};

}  // namespace

void sweep(const SweepPlan& plan, variant::Front& front) {
  for (int first = 0; first < variant::kBranches; first += kLanes) {
    Sweep part;
    part.run(plan, front, first);
  }
}

}  // namespace ninefold::lanes::NINEFOLD_WIDTH
