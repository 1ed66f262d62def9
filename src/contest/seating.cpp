// Two random copies of a 9×9 agree in 9 cells on average, and often in 15. So each seat draws
// several copies, exchanges the digits of each to agree less with its neighbours, and takes the
// best.
#include "contest/seating.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "symmetry/order.hpp"
#include "symmetry/shuffle.hpp"

namespace ninefold::contest {
namespace {

constexpr int kDraws = 24;
/// With so many repeats in a row, the copies are used up.
constexpr int kMostRepeats = 20'000;

/// The earlier seats that this one can see, or be seen from.
std::vector<int> neighbours_before(int seat, Room room) {
  std::vector<int> seats = {seat - 1, seat - 2};
  if (room.row_length > 0)
    for (const int aside : {-1, 0, 1}) seats.push_back(seat - room.row_length + aside);
  std::erase_if(seats, [&](int other) { return other < 0 || other >= seat; });
  return seats;
}

/// How a relabelling of one grid would agree with some others.
class Agreement {
 public:
  Agreement(const Grid& grid, const std::vector<const Grid*>& others, int size) : size_(size) {
    for (const Grid* other : others) {
      std::vector<int>& meetings = meetings_.emplace_back(size * size);
      for (std::size_t cell = 0; cell < grid.size(); ++cell)
        ++meetings[(grid[cell] - 1) * size + (*other)[cell] - 1];
    }
  }

  /// The most cells in common with one of them, and the sum over all.
  std::pair<int, int> of(const Order& digits) const {
    std::pair total = {0, 0};
    for (const std::vector<int>& meetings : meetings_) {
      int same = 0;
      for (int digit = 0; digit < size_; ++digit) same += meetings[digit * size_ + digits[digit]];
      total = {std::max(total.first, same), total.second + same};
    }
    return total;
  }

  /// One that no exchange of two digits improves.
  Order good_relabelling(const Shuffler& shuffler) const {
    Order digits = identity_order(size_);
    for (std::pair best = of(digits), before = std::pair(-1, -1); best != before;) {
      before = best;
      for (int a = 0; a < size_; ++a)
        for (int b = 0; b < a; ++b) {
          if (!shuffler.may_exchange(a, b)) continue;
          std::swap(digits[a], digits[b]);
          if (of(digits) < best) {
            best = of(digits);
          } else {
            std::swap(digits[a], digits[b]);
          }
        }
    }
    return digits;
  }

 private:
  int size_;
  /// For each other grid, the number of cells in which a digit here meets a digit there.
  std::vector<std::vector<int>> meetings_;
};

class Dealer {
 public:
  Dealer(const Solved& original, Room room)
      : original_(original), room_(room), shuffler_(Shuffler::of(original.puzzle, true)) {}

  int most_agreement() const { return most_agreement_; }

  /// The transform of a further copy; none if every copy is in `used`.
  std::optional<Transform> deal(std::set<Grid>& used, Random& random) {
    const Shape shape = original_.puzzle.shape;
    const Order same = identity_order(shape.size());
    std::vector<const Grid*> neighbours;
    for (const int seat : neighbours_before(static_cast<int>(solutions_.size()), room_))
      neighbours.push_back(&solutions_[seat]);
    std::optional<Transform> best;
    std::pair<int, bool> best_score;
    for (int draw = 0; draw < (best ? kDraws : kMostRepeats); ++draw) {
      Transform transform = shuffler_.draw(random);
      const Agreement agreement(transform.apply(original_.solution), neighbours, shape.size());
      // When copies run short, any that is left will do.
      const Order digits = draw < kDraws ? agreement.good_relabelling(shuffler_) : same;
      transform = transform.then({shape, false, same, same, digits});
      const std::pair score = {agreement.of(digits).first,
                               dealt_.contains(transform.apply(original_.solution))};
      if ((best && score >= best_score) || used.contains(key_of(transform))) continue;
      best = transform;
      best_score = score;
    }
    if (!best) return best;
    used.insert(key_of(*best));
    solutions_.push_back(best->apply(original_.solution));
    dealt_.insert(solutions_.back());
    most_agreement_ = std::max(most_agreement_, best_score.first);
    return best;
  }

  /// A variant or a puzzle of candidates may have no givens to tell its copies apart.
  Grid key_of(const Transform& transform) const {
    const Puzzle& puzzle = original_.puzzle;
    return transform.apply(puzzle.is_classic() && puzzle.candidates.empty() ? puzzle.givens
                                                                            : original_.solution);
  }

 private:
  const Solved& original_;
  Room room_;
  Shuffler shuffler_;
  std::vector<Grid> solutions_;
  std::set<Grid> dealt_;
  int most_agreement_ = 0;
};

}  // namespace

int deal_copies(Manifest& manifest, Room room) {
  Random random(manifest.seed);
  manifest.seats.assign(room.seats, {});
  // The originals may be known to someone, so no seat gets one.
  std::set<Grid> used;
  for (const Solved& original : manifest.round)
    used.insert(Dealer(original, room).key_of(Transform(original.puzzle.shape)));

  int most_agreement = 0;
  for (std::size_t puzzle = 0; puzzle < manifest.round.size(); ++puzzle) {
    Dealer dealer(manifest.round[puzzle], room);
    for (int seat = 0; seat < room.seats; ++seat) {
      const std::optional<Transform> transform = dealer.deal(used, random);
      if (!transform)
        throw Error(
            fmt::format("puzzle {} has different copies for only {} of the {} {}s{}", puzzle + 1,
                        seat, room.seats, manifest.unit,
                        manifest.round[puzzle].puzzle.is_classic()
                            ? ""
                            : ", since few turns, flips and renamings keep a variant's rules"));
      manifest.seats[seat].push_back(*transform);
    }
    most_agreement = std::max(most_agreement, dealer.most_agreement());
  }
  return most_agreement;
}

}  // namespace ninefold::contest
