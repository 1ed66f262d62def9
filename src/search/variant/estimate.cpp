#include "search/variant/estimate.hpp"

#include <algorithm>
#include <cmath>

#include "grid/random.hpp"
#include "search/variant/network.hpp"

namespace ninefold::variant {
namespace {

/// The children that are made in all, times the cells of the grid.
constexpr std::int64_t kEffortOfAnEstimate = 24'000'000;
constexpr std::size_t kFewestDescents = 8;
constexpr std::size_t kFirstCrowd = 32;
constexpr std::size_t kLargestCrowdOfWalkers = 2048;

class Enumeration {
 public:
  explicit Enumeration(const Puzzle& puzzle)
      : network_(rules::compile(puzzle)),
        root_(starting_digits(puzzle.givens, puzzle.candidates, puzzle.shape.size())) {
    if (!network_.start(root_.data())) root_.clear();
  }

  bool has_effort_left() const { return effort_ < kEffortOfAnEstimate; }

  /// One unbiased estimate.
  double descend(std::size_t crowd_size) {
    double weight = 1;
    for (crowd_ = root_; !crowd_.empty();) {
      const std::optional<std::size_t> cell = next_cell();
      if (!cell)
        return weight * static_cast<double>(crowd_.size()) / static_cast<double>(root_.size());
      weight *= fill(*cell, crowd_size);
    }
    return 0;
  }

 private:
  /// The whole crowd fills the same cell, so that its walkers stay alike. That is the cell with the
  /// fewest digits in the first grid that is not full.
  std::optional<std::size_t> next_cell() const {
    std::optional<std::size_t> best;
    int fewest = Rule::kMaxSize + 1;
    for (std::size_t first = 0; first < crowd_.size() && !best; first += root_.size())
      for (std::size_t cell = 0; cell < root_.size(); ++cell)
        if (const int count = digit_count(crowd_[first + cell]); count > 1 && count < fewest) {
          best = cell;
          fewest = count;
        }
    return best;
  }

  /// Of all ways to fill the cell in any of the grids, evenly spaced ones make the next crowd.
  /// Returns for how many each of them stands.
  double fill(std::size_t cell, std::size_t crowd_size) {
    std::size_t ways = 0;
    for (std::size_t at = cell; at < crowd_.size(); at += root_.size())
      ways += digit_count(crowd_[at]);
    const std::size_t kept = std::min(ways, crowd_size);
    children_.clear();
    std::size_t reach = random_.next() % ways;
    for (std::size_t first = 0; first < crowd_.size(); first += root_.size())
      for (const Digit digit : DigitSet::from_bits(crowd_[first + cell])) {
        reach += kept;
        if (reach < ways) continue;
        reach -= ways;
        add_child(std::span(crowd_).subspan(first, root_.size()), cell,
                  rules::bit_of(value_of(digit)));
      }
    crowd_.swap(children_);
    return static_cast<double>(ways) / static_cast<double>(kept);
  }

  void add_child(std::span<const Mask> parent, std::size_t cell, Mask digit) {
    const std::size_t at = children_.size();
    children_.insert(children_.end(), parent.begin(), parent.end());
    if (parent[cell] == digit) return;
    effort_ += std::ssize(parent);
    if (!network_.restrict(&children_[at], static_cast<int>(cell), digit)) children_.resize(at);
  }

  Network network_;
  /// Empty if the rules alone show that there is no solution.
  std::vector<Mask> root_;
  /// These two hold one grid after another.
  std::vector<Mask> crowd_;
  std::vector<Mask> children_;
  Random random_{1};
  std::int64_t effort_ = 0;
};

}  // namespace

Estimate estimate(const Puzzle& puzzle, const Deadline& deadline) {
  constexpr std::size_t kMostDescents = 2000;
  Enumeration enumeration(puzzle);
  // A crowd that dies out is too small. A larger one says more, and so has more weight.
  std::vector<std::pair<double, double>> descents;
  double walkers = 0;
  double total = 0;
  for (std::size_t crowd = kFirstCrowd;
       (enumeration.has_effort_left() || descents.size() < kFewestDescents) &&
       descents.size() < kMostDescents && !deadline.passed();) {
    const auto& [solutions, weight] = descents.emplace_back(enumeration.descend(crowd), crowd);
    walkers += weight;
    total += weight * solutions;
    if (solutions == 0) crowd = std::min(2 * crowd, kLargestCrowdOfWalkers);
  }
  if (total == 0) return {};
  const double mean = total / walkers;
  double spread = 0;
  for (const auto& [solutions, weight] : descents)
    spread += std::pow(weight / walkers * (solutions / mean - 1), 2);
  return {mean, mean * std::sqrt(spread)};
}

}  // namespace ninefold::variant
