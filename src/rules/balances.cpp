// Set equivalence. Each cell has a weight: 1 for each chosen row that it is in, and -1 for each
// chosen column. Boxes and sums are then added or taken away wherever that leaves less weight.
// The choices are many, so a vector tries eight at once.
#include <algorithm>
#include <map>
#include <utility>

#include "rules/implied.hpp"
#include "rules/masks.hpp"

namespace ninefold::rules {
namespace {

/// Above it, the choices of rows and columns are too many to try them all.
constexpr int kLargestForBalances = 9;
constexpr int kMostWeightLeft = 14;
constexpr std::size_t kMostBalances = 100;

using Weights = std::array<std::int8_t, kLargestForBalances * kLargestForBalances>;

using Numbers = std::int16_t __attribute__((vector_size(16)));
constexpr int kChoicesAtOnce = 8;

Numbers larger(Numbers a, Numbers b) { return a > b ? a : b; }
Numbers size_of(Numbers numbers) { return larger(numbers, -numbers); }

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
      for (unsigned columns = 0; columns < 1U << size_; ++columns) {
        if (count_bits(rows << size_ | columns) > size_) continue;
        rows_[choices_] = static_cast<std::int16_t>(rows);
        columns_[choices_] = static_cast<std::int16_t>(columns);
        if (++choices_ == kChoicesAtOnce) try_choices();
      }
    try_choices();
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
  Numbers lighten(const Sum& sum, Numbers is_wanted) {
    Numbers now = {};
    Numbers less = {};
    Numbers more = {};
    for (const auto [cell, weight] : sum.terms) {
      now += size_of(weights_[cell]);
      less += size_of(weights_[cell] - static_cast<std::int16_t>(weight));
      more += size_of(weights_[cell] + static_cast<std::int16_t>(weight));
    }
    const Numbers sign = ((more >= less) | 1) & ((less < now) | (more < now)) & is_wanted;
    for (const auto [cell, weight] : sum.terms)
      weights_[cell] += sign * static_cast<std::int16_t>(weight);
    return sign;
  }

  /// The weight of the cells that are not `excused`, and whether that is little enough in any lane.
  template <class Excused>
  std::pair<Numbers, bool> weight_without(Excused is_excused) const {
    Numbers total = {};
    for (int cell = 0; cell < size_ * size_; ++cell)
      if (!is_excused(cell)) total += size_of(weights_[cell]);
    return {total, union_of(Masks(total <= kMostWeightLeft)) != 0};
  }

  void try_choices() {
    const int count = std::exchange(choices_, 0);
    for (int row = 0; row < size_; ++row)
      for (int column = 0; column < size_; ++column)
        weights_[row * size_ + column] = (rows_ >> row & 1) - (columns_ >> column & 1);
    for (std::size_t i = 0; i < boxes_.size(); ++i)
      box_signs_[i] = lighten(boxes_[i].second, ~Numbers{});
    const auto [stuck, has_hope] = weight_without([&](int cell) { return is_movable_[cell]; });
    if (!has_hope) return;
    signs_.assign(parts_.sums.size(), Numbers{});
    for (int round = 0; round < 2; ++round)
      for (std::size_t i = 0; i < signs_.size(); ++i)
        signs_[i] |= lighten(parts_.sums[i], signs_[i] == 0);
    const auto [open, is_any_light] =
        weight_without([&](int cell) { return known_.has(Cell(cell)); });
    for (int lane = 0; is_any_light && lane < count; ++lane)
      if (open[lane] > 0 && std::max(open[lane], stuck[lane]) <= kMostWeightLeft) keep(lane);
  }

  /// How far the total is from the least or the most that cells of these weights can make.
  int slack_of(const Sum& sum) const {
    std::array<int, 2> sides = {};
    for (const Term term : sum.terms) sides[term.weight < 0 ? 1 : 0] += std::abs(term.weight);
    return std::min(sum.total - (sides[0] - size_ * sides[1]),
                    size_ * sides[0] - sides[1] - sum.total);
  }

  void keep(int lane) {
    ImpliedSum one = {{}, {}, {}, {}};
    for (int line = 0; line < size_; ++line) {
      if ((rows_[lane] >> line & 1) != 0) one.houses.push_back(line);
      if ((columns_[lane] >> line & 1) != 0) one.other_houses.push_back(size_ + line);
    }
    for (std::size_t i = 0; i < boxes_.size(); ++i)
      if (const int sign = box_signs_[i][lane]; sign != 0)
        (sign > 0 ? one.houses : one.other_houses).push_back(boxes_[i].first);
    one.sum.total = static_cast<int>(std::ssize(one.houses) - std::ssize(one.other_houses)) *
                    (size_ * (size_ + 1) / 2);
    for (int i = 0; i < std::ssize(signs_); ++i)
      if (const int sign = signs_[i][lane]; sign != 0) {
        (sign > 0 ? one.plus : one.less).push_back(i);
        one.sum.total += sign * parts_.sums[i].total;
      }
    if (one.less.empty() && one.plus.empty()) return;
    for (int cell = 0; cell < size_ * size_; ++cell)
      if (const int weight = weights_[cell][lane]; weight != 0)
        one.sum.terms.push_back({cell, weight});
    // A sum and its negative are one.
    Weights key = {};
    for (const auto [cell, weight] : one.sum.terms)
      key[cell] = static_cast<std::int8_t>(one.sum.terms[0].weight < 0 ? -weight : weight);
    const auto [entry, is_new] = found_.try_emplace(key, slack_of(one.sum), one);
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
  /// How many lanes hold a choice, as a set of rows and a set of columns.
  int choices_ = 0;
  Numbers rows_ = {};
  Numbers columns_ = {};
  std::array<Numbers, std::tuple_size_v<Weights>> weights_ = {};
  std::array<Numbers, kLargestForBalances> box_signs_ = {};
  std::vector<Numbers> signs_;
  std::map<Weights, std::pair<int, ImpliedSum>> found_;
};

}  // namespace

std::vector<ImpliedSum> balances_in(const Parts& parts, const Cells& known) {
  if (parts.size > kLargestForBalances || parts.sums.empty()) return {};
  return BalanceFinder(parts, known).find();
}

}  // namespace ninefold::rules
