#include "proof/fillings.hpp"

#include <algorithm>
#include <bit>

namespace ninefold::proof {
namespace {

constexpr std::size_t kMostRememberedFillings = 500'000;
constexpr unsigned kTriesBetweenClockReads = 256;
/// Up to this many cells, plain search is quicker than narrowing first.
constexpr std::size_t kMostCellsOfPlainSearch = 12;

}  // namespace

Fillings::Fillings(const State& state, std::vector<int> cells, std::span<const int> cited,
                   Case demands, const Deadline& deadline)
    : state_(state),
      cells_(std::move(cells)),
      cited_(cited),
      demands_(std::move(demands)),
      deadline_(deadline),
      places_(state.grid().size(), -1),
      start_(cells_.size()),
      rivals_(cells_.size(), std::vector<Sheet>(state.geometry().size())),
      held_(cells_.size()) {
  for (std::size_t i = 0; i < cells_.size(); ++i) places_[cells_[i]] = static_cast<int>(i);
  for (std::size_t i = 0; i < cells_.size(); ++i)
    for (const Candidate option : state.options({.index = cells_[i]}, cited)) {
      start_[i] |= just(option.value);
      rivals_[i][option.value - 1] = rivals_of(option);
    }
}

Fillings::Sheet Fillings::rivals_of(Candidate candidate) const {
  Sheet rivals(cells_.size());
  for (const Candidate rival : state_.rivals(candidate, cited_))
    if (const int place = places_[rival.cell]; place >= 0) rivals[place] |= just(rival.value);
  return rivals;
}

bool Fillings::any(std::span<const Candidate> chosen, Candidate assumed, bool holds) {
  Sheet digits = start_;
  const auto take = [&](Candidate candidate) {
    const Sheet rivals = rivals_of(candidate);
    for (std::size_t i = 0; i < digits.size(); ++i) digits[i] &= ~rivals[i];
  };
  for (const Candidate candidate : chosen) take(candidate);
  if (holds) {
    take(assumed);
  } else if (const int place = places_[assumed.cell]; place >= 0) {
    digits[place] &= ~just(assumed.value);
  }
  sums_.clear();
  tests_.clear();
  return take_case(demands_, {}, std::move(digits));
}

bool Fillings::take_case(const Case& one, std::vector<const Condition*> open, Sheet digits) {
  count_a_try();
  for (const auto& [cell, allowed] : one.limits) digits.at(places_[cell]) &= allowed;
  if (std::find(digits.begin(), digits.end(), 0) != digits.end()) return false;
  const std::size_t earlier_sums = sums_.size();
  const std::size_t earlier_tests = tests_.size();
  for (const Linear& linear : one.sums) {
    Sum& sum = sums_.emplace_back(Sum{std::vector<int>(cells_.size()), linear.total, {}});
    for (const auto& [cell, weight] : linear.weights) sum.weights.at(places_[cell]) = weight;
    auto [known, is_new] = groups_.try_emplace(sum.weights);
    if (is_new) known->second = groups_of(sum.weights);
    sum.groups = known->second;
  }
  for (const Test& test : one.tests) tests_.push_back(&test);
  // The last that is open is taken next, so the conditions of a case come before those beside it.
  for (std::size_t i = one.conditions.size(); i-- > 0;) open.push_back(&one.conditions[i]);
  if (may_hold(digits) && choose_cases(std::move(open), digits)) return true;
  sums_.resize(earlier_sums);
  tests_.resize(earlier_tests);
  return false;
}

bool Fillings::choose_cases(std::vector<const Condition*> open, const Sheet& digits) {
  if (open.empty()) {
    hopeless_.clear();
    return fill(digits);
  }
  const Condition& cases = *open.back();
  open.pop_back();
  return std::any_of(cases.begin(), cases.end(),
                     [&](const Case& one) { return take_case(one, open, digits); });
}

void Fillings::count_a_try() {
  if (++tries_ % kTriesBetweenClockReads == 0 && deadline_.passed()) throw Stopped();
}

bool Fillings::may_hold(const Sheet& digits) {
  const auto passes = [&](const Test* test) {
    tested_.clear();
    for (const int cell : test->cells) {
      const std::size_t place = places_[cell];
      tested_.push_back(digits.at(place) == 0 ? held_[place] : digits[place]);
    }
    return test->may_hold(tested_);
  };
  return std::all_of(sums_.begin(), sums_.end(),
                     [&](const Sum& sum) { return is_in_reach(sum, digits); }) &&
         std::all_of(tests_.begin(), tests_.end(), passes);
}

/// Greedy, so the cells of one box or line mostly stay together.
Fillings::Groups Fillings::groups_of(std::span<const int> weights) const {
  const auto differ = [&](std::size_t a, std::size_t b) {
    return state_.must_differ(cells_[a], cells_[b], cited_);
  };
  std::vector<std::size_t> left;
  for (std::size_t i = 0; i < weights.size(); ++i)
    if (weights[i] != 0) left.push_back(i);
  Groups groups;
  while (!left.empty()) {
    std::vector<std::size_t>& group = groups.emplace_back();
    for (std::vector<std::size_t> choices = left; !choices.empty();) {
      const auto partners = [&](std::size_t a) {
        return std::count_if(choices.begin(), choices.end(), [&](std::size_t b) {
          return a != b && weights[a] == weights[b] && differ(a, b);
        });
      };
      const std::size_t best =
          *std::max_element(choices.begin(), choices.end(),
                            [&](auto a, auto b) { return partners(a) < partners(b); });
      group.push_back(best);
      std::erase(left, best);
      std::erase_if(choices, [&](std::size_t other) {
        return other == best || weights[other] != weights[best] || !differ(best, other);
      });
    }
  }
  return groups;
}

/// The cells of a group cannot all take their lowest digits, or all their highest.
bool Fillings::is_in_reach(const Sum& sum, const Sheet& digits) {
  int least = 0;
  int most = 0;
  for (const std::vector<std::size_t>& group : sum.groups) {
    // Bits above and below the digits take what overflows.
    constexpr int kSpare = 16;
    std::uint64_t lows = 0;
    std::uint64_t highs = 0;
    int low = 0;
    int high = 0;
    for (const std::size_t i : group) {
      if (digits[i] == 0) continue;
      int up = std::countr_zero(digits[i]) + 1;
      int down = static_cast<int>(std::bit_width(digits[i]));
      while ((lows >> up & 1) != 0 && up < 3 * kSpare) ++up;
      while ((highs >> (down + kSpare) & 1) != 0 && down > -kSpare) --down;
      lows |= std::uint64_t{1} << up;
      highs |= std::uint64_t{1} << (down + kSpare);
      low += up;
      high += down;
    }
    if (low > high) return false;
    const int weight = sum.weights[group[0]];
    least += weight * (weight > 0 ? low : high);
    most += weight * (weight > 0 ? high : low);
  }
  return least <= sum.total && sum.total <= most;
}

/// Strikes each digit that alone puts a sum out of reach, or fails a test. Returns whether every
/// cell keeps one.
bool Fillings::narrow(Sheet& digits) {
  Sheet tried(digits.size());
  const auto fits = [&](std::size_t place, int digit) {
    for (std::size_t i = 0; i < digits.size(); ++i) {
      tried[i] = digits[i] & ~rivals_[place][digit][i];
      if (tried[i] == 0 && digits[i] != 0) return false;
    }
    return may_hold(tried);
  };
  for (Sheet before; before != digits;) {
    if (deadline_.passed()) throw Stopped();
    before = digits;
    for (std::size_t place = 0; place < digits.size(); ++place) {
      for (unsigned rest = digits[place]; rest != 0; rest &= rest - 1)
        if (!fits(place, std::countr_zero(rest))) digits[place] &= ~(rest & -rest);
      if (digits[place] == 0 && before[place] != 0) return false;
    }
  }
  return true;
}

bool Fillings::fill(Sheet digits) {
  count_a_try();
  if (!may_hold(digits)) return false;
  if ((cells_.size() > kMostCellsOfPlainSearch || !tests_.empty()) && !narrow(digits)) return false;
  std::vector<int> key(digits.begin(), digits.end());
  for (const Sum& sum : sums_) key.push_back(sum.total);
  const auto choices = [](Digits left) { return left == 0 ? 99 : std::popcount(left); };
  const auto tightest = std::min_element(digits.begin(), digits.end(),
                                         [&](auto a, auto b) { return choices(a) < choices(b); });
  if (tightest == digits.end() || *tightest == 0) return true;
  if (hopeless_.contains(key)) return false;

  const std::size_t place = tightest - digits.begin();
  for (unsigned rest = *tightest; rest != 0; rest &= rest - 1) {
    const int digit = std::countr_zero(rest);
    Sheet next = digits;
    bool fits = true;
    for (std::size_t i = 0; i < next.size(); ++i) {
      next[i] &= ~rivals_[place][digit][i];
      fits &= next[i] != 0 || digits[i] == 0;
    }
    if (!fits) continue;
    next[place] = 0;
    held_[place] = just(digit + 1);
    for (Sum& sum : sums_) sum.total -= sum.weights[place] * (digit + 1);
    if (fill(std::move(next))) return true;
    for (Sum& sum : sums_) sum.total += sum.weights[place] * (digit + 1);
  }
  // A test sees which digit went where, so with one no two searches are the same.
  if (tests_.empty() && hopeless_.size() < kMostRememberedFillings)
    hopeless_.insert(std::move(key));
  return false;
}

}  // namespace ninefold::proof
