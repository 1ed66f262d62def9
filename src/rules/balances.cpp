// Set equivalence. Each cell has a weight: 1 for each chosen row that it is in, and -1 for each
// chosen column. Boxes and sums are then added or taken away wherever that leaves less weight.
#include <algorithm>
#include <map>

#include "rules/implied.hpp"

namespace ninefold::rules {
namespace {

/// Above it, the choices of rows and columns are too many to try them all.
constexpr int kLargestForBalances = 9;
constexpr int kMostWeightLeft = 14;
constexpr std::size_t kMostBalances = 100;

using Weights = std::array<std::int8_t, kLargestForBalances * kLargestForBalances>;

std::size_t parts_of(const ImpliedSum& sum) {
  return sum.houses.size() + sum.other_houses.size() + sum.less.size() + sum.plus.size();
}

class BalanceFinder {
 public:
  BalanceFinder(const Parts& parts, const Cells& known)
      : parts_(parts), known_(known), size_(parts.size) {
    for (int i = 2 * size_; i < std::ssize(parts.groups) && boxes_.size() < kLargestForBalances;
         ++i)
      if (parts.is_house(parts.groups[i]) && !parts.groups[i].is_implied) {
        Sum& box = boxes_.emplace_back(i, Sum{{}, size_ * (size_ + 1) / 2}).second;
        for (const int cell : parts.groups[i].cells) box.terms.push_back({cell, 1});
      }
    for (const Sum& sum : parts.sums)
      for (const Term term : sum.terms) is_movable_[term.cell] = true;
    for (const Cell cell : known) is_movable_[cell.index] = true;
  }

  std::vector<ImpliedSum> find() {
    // The other columns less the other rows are the same sum, so the fewer lines are taken.
    for (unsigned rows = 0; rows < 1U << size_; ++rows)
      for (unsigned columns = 0; columns < 1U << size_; ++columns)
        if (std::popcount(rows) + std::popcount(columns) <= size_) try_lines(rows, columns);
    std::vector<std::pair<int, ImpliedSum>> ranked;
    // With houses on one side only, it is a plain total.
    for (auto& [weights, one] : found_)
      if (!one.second.houses.empty() && !one.second.other_houses.empty())
        ranked.push_back(std::move(one));
    std::stable_sort(ranked.begin(), ranked.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });
    std::vector<ImpliedSum> best;
    for (std::size_t i = 0; i < std::min(ranked.size(), kMostBalances); ++i)
      best.push_back(std::move(ranked[i].second));
    std::stable_sort(best.begin(), best.end(), [](const ImpliedSum& a, const ImpliedSum& b) {
      return parts_of(a) < parts_of(b);
    });
    return best;
  }

 private:
  /// Adds the sum or takes it away, if either leaves less weight. Returns 1, -1 or 0 for which.
  int lighten(const Sum& sum) {
    std::array<int, 2> gains = {};
    for (const auto [cell, weight] : sum.terms) {
      gains[0] += std::abs(weights_[cell]) - std::abs(weights_[cell] - weight);
      gains[1] += std::abs(weights_[cell]) - std::abs(weights_[cell] + weight);
    }
    if (std::max(gains[0], gains[1]) <= 0) return 0;
    const int sign = gains[1] > gains[0] ? 1 : -1;
    for (const auto [cell, weight] : sum.terms) weights_[cell] += sign * weight;
    total_ += sign * sum.total;
    return sign;
  }

  void try_lines(unsigned rows, unsigned columns) {
    for (int row = 0; row < size_; ++row)
      for (int column = 0; column < size_; ++column)
        weights_[row * size_ + column] = (rows >> row & 1) - (columns >> column & 1);
    total_ = (std::popcount(rows) - std::popcount(columns)) * size_ * (size_ + 1) / 2;
    std::array<int, kLargestForBalances> box_signs = {};
    for (std::size_t i = 0; i < boxes_.size(); ++i) box_signs[i] = lighten(boxes_[i].second);
    int stuck = 0;
    for (int cell = 0; cell < size_ * size_; ++cell)
      stuck += is_movable_[cell] ? 0 : std::abs(weights_[cell]);
    if (stuck > kMostWeightLeft) return;
    signs_.assign(parts_.sums.size(), 0);
    for (int round = 0; round < 2; ++round)
      for (std::size_t i = 0; i < signs_.size(); ++i)
        if (signs_[i] == 0) signs_[i] = lighten(parts_.sums[i]);
    if (const std::optional<int> slack = slack_left()) keep(*slack, rows, columns, box_signs);
  }

  /// How far the total is from the least or the most that cells of these weights can make; none if
  /// they are too many.
  std::optional<int> slack_left() const {
    std::array<int, 2> sides = {};
    int open = 0;
    for (int cell = 0; cell < size_ * size_; ++cell) {
      sides[weights_[cell] < 0 ? 1 : 0] += std::abs(weights_[cell]);
      if (!known_.has(Cell(cell))) open += std::abs(weights_[cell]);
    }
    if (open == 0 || open > kMostWeightLeft) return std::nullopt;
    return std::min(total_ - (sides[0] - size_ * sides[1]), size_ * sides[0] - sides[1] - total_);
  }

  void keep(int slack, unsigned rows, unsigned columns, std::span<const int> box_signs) {
    ImpliedSum one = {{{}, total_}, {}, {}, {}};
    for (int line = 0; line < size_; ++line) {
      if ((rows >> line & 1) != 0) one.houses.push_back(line);
      if ((columns >> line & 1) != 0) one.other_houses.push_back(size_ + line);
    }
    for (std::size_t i = 0; i < boxes_.size(); ++i)
      if (box_signs[i] != 0)
        (box_signs[i] > 0 ? one.houses : one.other_houses).push_back(boxes_[i].first);
    for (int i = 0; i < std::ssize(signs_); ++i)
      if (signs_[i] != 0) (signs_[i] > 0 ? one.plus : one.less).push_back(i);
    if (one.less.empty() && one.plus.empty()) return;
    for (int cell = 0; cell < size_ * size_; ++cell)
      if (weights_[cell] != 0) one.sum.terms.push_back({cell, weights_[cell]});
    // A sum and its negative are one.
    Weights key = weights_;
    if (one.sum.terms[0].weight < 0)
      for (std::int8_t& weight : key) weight = -weight;
    const auto [entry, is_new] = found_.try_emplace(key, slack, one);
    if (!is_new && parts_of(one) < parts_of(entry->second.second))
      entry->second.second = std::move(one);
  }

  const Parts& parts_;
  const Cells& known_;
  int size_;
  /// The boxes or regions, by their places in Parts::groups.
  std::vector<std::pair<int, Sum>> boxes_;
  /// Whether a cell is filled or in a sum, so that its weight may not matter in the end.
  std::array<bool, std::tuple_size_v<Weights>> is_movable_ = {};
  Weights weights_ = {};
  int total_ = 0;
  std::vector<int> signs_;
  std::map<Weights, std::pair<int, ImpliedSum>> found_;
};

}  // namespace

std::vector<ImpliedSum> balances_in(const Parts& parts, const Cells& known) {
  if (parts.size > kLargestForBalances || parts.sums.empty()) return {};
  return BalanceFinder(parts, known).find();
}

}  // namespace ninefold::rules
