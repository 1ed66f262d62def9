#include "proof/citation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "proof/rejection.hpp"

namespace ninefold::proof {
namespace {

/// Beyond them, a rule counts only for what it says of two cells.
constexpr std::size_t kMostConditions = 3;

bool names(std::span<const int> cited, int rule) {
  return std::find(cited.begin(), cited.end(), rule) != cited.end();
}

void add_cells_named_by(const Case& one, std::set<int>& cells) {
  for (const auto& limit : one.limits) cells.insert(limit.first);
  for (const Linear& sum : one.sums)
    for (const auto& term : sum.weights) cells.insert(term.first);
  for (const Test& test : one.tests) cells.insert(test.cells.begin(), test.cells.end());
  for (const Condition& condition : one.conditions)
    for (const Case& inner : condition) add_cells_named_by(inner, cells);
}

Linear total_of(const Citation& cites, const Laws& laws) {
  const int size = laws.geometry().size();
  if (std::ssize(cites.houses) + std::ssize(cites.other_houses) > 3 * size ||
      cites.less.size() + cites.plus.size() > Citation::kMostRules)
    throw Rejection("its total has too many parts");
  Linear total;
  for (const int sign : {-1, 1})
    for (const Truth house : sign < 0 ? cites.other_houses : cites.houses) {
      require_house(house, cites.rules, laws);
      total.add(plain_sum(laws.house(house)->cells, size * (size + 1) / 2), sign);
    }
  for (const int sign : {-1, 1})
    for (const int rule : sign < 0 ? cites.less : cites.plus) {
      if (!names(cites.rules, rule))
        throw Rejection(fmt::format("its total uses rule {}, which it does not name", rule));
      const std::optional<Linear> sum = laws.sum_of(rule);
      if (!sum) throw Rejection(fmt::format("its total uses rule {}, which is no sum", rule));
      total.add(*sum, sign);
    }
  return total;
}

}  // namespace

void require_sound(const Citation& cites, std::size_t most, const Laws& laws) {
  if (cites.rules.size() > most)
    throw Rejection(fmt::format("it names too many rules: it lists {}, and the most is {}",
                                cites.rules.size(), most));
  for (const int rule : cites.rules) {
    if (rule < 0 || rule >= laws.rule_count())
      throw Rejection(fmt::format("it names rule {}, which the puzzle does not have", rule));
    if (std::count(cites.rules.begin(), cites.rules.end(), rule) > 1)
      throw Rejection(fmt::format("it names rule {} twice", rule));
  }
}

void require_house(Truth house, std::span<const int> cited, const Laws& laws) {
  const Laws::House* const known = laws.house(house);
  if (known == nullptr) throw Rejection("it names a truth outside the grid");
  if (known->rule != Laws::kClassic && !names(cited, known->rule))
    throw Rejection(fmt::format("it uses a house of rule {}, which it does not name", known->rule));
}

std::optional<Conditions> conditions_of(const Citation& cites, std::span<const Truth> truths,
                                        const State& state, const Laws& laws) {
  if (cites.rules.empty() && cites.houses.empty()) return std::nullopt;
  std::set<int> cells;
  for (const Truth truth : truths)
    if (truth.kind == Truth::Kind::cell) cells.insert(truth.index);
  std::vector<bool> known;
  std::vector<bool> in_question;
  for (const Cell cell : laws.geometry().cells()) {
    in_question.push_back(cells.contains(cell.index));
    known.push_back(state.is_filled(cell.index) || in_question.back());
  }

  Case all;
  if (!cites.houses.empty()) all.sums = {total_of(cites, laws)};
  for (const int rule : cites.rules) {
    if (all.conditions.size() == kMostConditions) break;
    std::optional<Case> demands = laws.demands_of(rule, known, in_question);
    std::set<int> own;
    if (demands) add_cells_named_by(*demands, own);
    // Most rules of a total are full or far away, and would only take up the room.
    if (demands && (cites.houses.empty() || std::any_of(own.begin(), own.end(), [&](int cell) {
                      return in_question[cell];
                    })))
      all.conditions.emplace_back().push_back(std::move(*demands));
  }
  if (all.sums.empty() && all.conditions.empty()) return std::nullopt;
  add_cells_named_by(all, cells);
  for (const int cell : cells)
    if (!known[cell])
      throw Rejection(fmt::format("its total leaves {}, which is not among its truths",
                                  laws.geometry().name(Cell(cell))));
  return Conditions{std::move(all), {cells.begin(), cells.end()}};
}

}  // namespace ninefold::proof
