#include "proof/laws.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace ninefold::proof {
namespace {

/// The law's sums, and a sum for each two of its equal totals.
std::vector<Linear> all_sums(const Law& law) {
  std::vector<Linear> sums = law.sums;
  for (std::size_t i = 0; i < law.equals.size(); ++i)
    for (std::size_t j = 0; j < i; ++j)
      if (Linear sum = balance(law.equals[j], law.equals[i]); !sum.weights.empty())
        sums.push_back(std::move(sum));
  return sums;
}

/// The law's groups, and its bans that make two cells equal.
Law of_colours(const Law& law) {
  Law kept = {law.size};
  kept.groups = law.groups;
  for (const PairBan& ban : law.bans) {
    bool makes_equal = true;
    for (int digit = 1; digit <= law.size; ++digit)
      makes_equal &= (digits_from(1, law.size) & ~ban.digits[digit - 1] & ~just(digit)) == 0;
    if (makes_equal) kept.relate(ban.first, ban.second, std::equal_to());
  }
  return kept;
}

}  // namespace

Laws::Laws(const Puzzle& puzzle, bool is_for_colours)
    : geometry_(puzzle.shape),
      size_(geometry_.size()),
      classic_houses_(puzzle.givens.size()),
      further_peers_(puzzle.givens.size()),
      bans_(puzzle.givens.size()) {
  for (const ninefold::House house : geometry_.houses()) {
    std::vector<int> cells(size_);
    for (int i = 0; i < size_; ++i) cells[i] = geometry_.cell_in(house, i).index;
    for (const int cell : cells) classic_houses_[cell].push_back(house.index);
    houses_.push_back({std::move(cells), kClassic});
  }
  for (const Rule& rule : puzzle.rules)
    add_law(is_for_colours ? of_colours(law_of(rule, puzzle)) : law_of(rule, puzzle));
}

const Laws::House* Laws::house(Truth truth) const {
  if (truth.kind >= Truth::Kind::cell || truth.index < 0) return nullptr;
  const int first = static_cast<int>(truth.kind) * size_;
  const int count =
      truth.kind == Truth::Kind::box ? static_cast<int>(houses_.size()) - first : size_;
  return truth.index < count ? &houses_[first + truth.index] : nullptr;
}

bool Laws::allows(int rule, Candidate candidate) const {
  const auto& limits = laws_[rule].limits;
  return std::all_of(limits.begin(), limits.end(), [&](const auto& limit) {
    return limit.first != candidate.cell || (limit.second & just(candidate.value)) != 0;
  });
}

void Laws::add_group(const std::vector<int>& cells, int rule) {
  const std::set<int> distinct(cells.begin(), cells.end());
  Ban same = {0, rule, {}};
  for (int digit = 0; digit < size_; ++digit) same.digits[digit] = 1U << digit;
  for (const int cell : distinct)
    for (const int other : distinct) {
      if (other == cell) continue;
      same.other = other;
      bans_[cell].push_back(same);
      further_peers_[cell].push_back(other);
    }
  if (std::ssize(distinct) == size_) houses_.push_back({{distinct.begin(), distinct.end()}, rule});
}

void Laws::add_ban(const PairBan& ban, int rule) {
  Ban back = {ban.first, rule, {}};
  for (int a = 0; a < size_; ++a)
    for (unsigned rest = ban.digits[a]; rest != 0; rest &= rest - 1)
      back.digits[std::countr_zero(rest)] |= 1U << a;
  bans_[ban.first].push_back({ban.second, rule, ban.digits});
  bans_[ban.second].push_back(back);
}

void Laws::add_law(Law law) {
  // A sum of two cells is a ban too, so that a chain may run through any number of them.
  for (const Linear& sum : all_sums(law)) {
    if (sum.weights.size() != 2) continue;
    const std::pair<int, int> one = *sum.weights.begin();
    const std::pair<int, int> other = *sum.weights.rbegin();
    law.relate(one.first, other.first,
               [&](int a, int b) { return a * one.second + b * other.second == sum.total; });
  }
  for (const std::vector<int>& group : std::exchange(law.groups, {}))
    add_group(group, rule_count());
  for (const PairBan& ban : std::exchange(law.bans, {})) add_ban(ban, rule_count());
  laws_.push_back(std::move(law));
}

std::optional<Linear> Laws::sum_of(int rule) const {
  std::vector<Linear> sums = all_sums(laws_[rule]);
  return sums.size() == 1 ? std::optional(std::move(sums[0])) : std::nullopt;
}

std::optional<Case> Laws::demands_of(int rule, const std::vector<bool>& known,
                                     const std::vector<bool>& in_question) const {
  const Law& law = laws_[rule];
  const auto is_known = [&](const Linear& sum) {
    return std::all_of(sum.weights.begin(), sum.weights.end(),
                       [&](const auto& term) { return known[term.first]; });
  };
  Case demands;
  for (const Linear& sum : law.sums)
    if (is_known(sum)) demands.sums.push_back(sum);
  for (std::size_t i = 0; i < law.equals.size(); ++i)
    for (std::size_t j = i; j-- > 0;) {
      Linear difference = balance(law.equals[i], law.equals[j]);
      if (!is_known(difference)) continue;
      demands.sums.push_back(std::move(difference));
      if (is_known(law.equals[i])) break;  // the earlier ones are equal to that total already
    }
  std::erase_if(demands.sums, [](const Linear& sum) { return sum.weights.size() == 2; });
  for (const auto& [cells, cases] : law.clauses)
    if (std::all_of(cells.begin(), cells.end(), [&](int cell) { return known[cell]; }) &&
        (law.clauses.size() == 1 ||
         std::any_of(cells.begin(), cells.end(), [&](int cell) { return in_question[cell]; })))
      demands.conditions.push_back(cases());
  if (demands.sums.empty() && demands.conditions.empty()) return std::nullopt;
  return demands;
}

}  // namespace ninefold::proof
