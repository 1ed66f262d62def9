#include "symmetry/rule_moves.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "rules/kind.hpp"

namespace ninefold {
namespace {

using rules::Layout;
using CellLists = std::vector<std::vector<int>>;

/// Sorts the lists, each of them too unless their order matters, and joins them.
std::vector<int> joined_in_order(CellLists lists, bool sorts_each) {
  for (std::vector<int>& list : lists)
    if (sorts_each) std::sort(list.begin(), list.end());
  std::sort(lists.begin(), lists.end());
  std::vector<int> cells;
  for (const std::vector<int>& list : lists) cells.insert(cells.end(), list.begin(), list.end());
  return cells;
}

void start_from_the_lower_end(std::vector<int>& cells) {
  cells = std::min(cells, {cells.rbegin(), cells.rend()});
}

void order_weighted_cells(Rule& rule) {
  std::vector<std::pair<int, int>> terms(rule.cells.size());
  for (std::size_t i = 0; i < terms.size(); ++i) terms[i] = {rule.cells[i], rule.numbers[i]};
  std::sort(terms.begin(), terms.end());
  for (std::size_t i = 0; i < terms.size(); ++i)
    std::tie(rule.cells[i], rule.numbers[i]) = terms[i];
}

void order_sets(Rule& rule) {
  CellLists sets = rules::segments_of(rule);
  for (std::vector<int>& set : sets) std::sort(set.begin(), set.end());
  std::sort(sets.begin(), sets.end());
  for (std::size_t i = 0; i < rule.numbers.size(); ++i)
    rule.numbers[i] = static_cast<int>(sets[i].size());
  rule.cells = joined_in_order(sets, false);
}

/// Of the two ways to say which shape is the copy, it takes the one that sorts first.
void order_shapes(std::vector<int>& cells) {
  const std::size_t half = cells.size() / 2;
  std::vector<int> best;
  for (const std::size_t start : {std::size_t{0}, half}) {
    std::map<int, std::vector<int>> copies;
    for (std::size_t i = 0; i < half; ++i)
      copies[cells[start + i]].push_back(cells[half - start + i]);
    std::vector<int> shape;
    std::vector<int> copy;
    for (const auto& [cell, twins] : copies)
      for (const int twin : twins) {
        shape.push_back(cell);
        copy.push_back(twin);
      }
    shape.insert(shape.end(), copy.begin(), copy.end());
    if (best.empty() || shape < best) best = shape;
  }
  cells = best;
}

/// Removes what freedom there is in the order of a rule's cells.
void order_cells(Rule& rule) {
  const rules::Kind& kind = rules::kind_of(rule);
  const rules::Look look = rules::look_of(rule);
  std::vector<int>& cells = rule.cells;
  // What is drawn alike from both ends cannot mean more from one of them.
  const bool has_a_start = look.mark != rules::Mark::none && look.mark != look.last;
  switch (kind.layout) {
    case Layout::line:
      if (!has_a_start) start_from_the_lower_end(cells);
      break;
    case Layout::edge:
      if (look.mark != rules::Mark::onwards) start_from_the_lower_end(cells);
      break;
    case Layout::outside:
    case Layout::diagonal:
      if (kind.layout == Layout::diagonal || kind.setting.is_one_sided)
        start_from_the_lower_end(cells);
      break;
    case Layout::loop:
      std::rotate(cells.begin(), std::min_element(cells.begin(), cells.end()), cells.end());
      if (cells.back() < cells[1]) std::reverse(cells.begin() + 1, cells.end());
      break;
    case Layout::ban: {
      CellLists pairs;
      for (std::size_t i = 1; i < cells.size(); i += 2) pairs.push_back({cells[i - 1], cells[i]});
      cells = joined_in_order(pairs, true);
      break;
    }
    case Layout::cages:
      order_sets(rule);
      break;
    case Layout::shapes:
      order_shapes(cells);
      break;
    case Layout::arrow:
      break;
    default: {
      if (rule.kind == Rule::Kind::weighted_sum) return order_weighted_cells(rule);
      const bool first_is_special =
          kind.layout == Layout::neighbours || (kind.layout == Layout::cage && has_a_start);
      std::sort(cells.begin() + (first_is_special ? 1 : 0), cells.end());
    }
  }
}

/// Whether a rule of the whole grid has the same houses after the turn. A windoku's need not.
bool keeps_its_groups(const Rule& rule, Turn turn, const Puzzle& puzzle) {
  std::set<std::set<int>> before;
  std::set<std::set<int>> after;
  for (const rules::Group& group : rules::compile_alone(rule, puzzle).groups) {
    std::set<int> moved;
    for (const int cell : group.cells) moved.insert(turn.image(cell, puzzle.shape.size()));
    before.emplace(group.cells.begin(), group.cells.end());
    after.insert(std::move(moved));
  }
  return before == after;
}

rules::Mask renamed(rules::Mask set, std::span<const int> digits) {
  unsigned image = 0;
  for (std::size_t digit = 0; digit < digits.size(); ++digit)
    image |= (set >> digit & 1U) << digits[digit];
  return static_cast<rules::Mask>(image);
}

}  // namespace

int Turn::image(int cell, int size) const {
  const int row = transposes ? cell % size : cell / size;
  const int column = transposes ? cell / size : cell % size;
  return (reverses_rows ? size - 1 - row : row) * size +
         (reverses_columns ? size - 1 - column : column);
}

std::optional<Rule> turned(const Rule& rule, Turn turn, const Puzzle& puzzle) {
  const rules::Kind& kind = rules::kind_of(rule);
  if ((!kind.symmetry.mirrors && (turn.reverses_columns || turn.transposes)) ||
      (!kind.symmetry.flips && (turn.reverses_rows || turn.transposes)))
    return std::nullopt;
  Rule image = rule;
  for (int& cell : image.cells) cell = turn.image(cell, puzzle.shape.size());
  for (Rule& part : image.parts) {
    std::optional<Rule> moved = turned(part, turn, puzzle);
    if (!moved) return std::nullopt;
    part = std::move(*moved);
  }
  put_in_order(image.parts);
  if (rule.kind == Rule::Kind::diagonal) {
    image.value *= turn.reverses_rows == turn.reverses_columns ? 1 : -1;
  } else if ((rule.kind == Rule::Kind::windoku || rule.kind == Rule::Kind::disjoint) &&
             !keeps_its_groups(rule, turn, puzzle)) {
    return std::nullopt;
  }
  // A pill is read rightwards or downwards, so one that ends up the other way round is another
  // number.
  const auto reads_forwards = [&](const Rule& arrow) { return arrow.cells[0] < arrow.cells[1]; };
  if (kind.layout == Layout::arrow && rule.value > 1 &&
      reads_forwards(image) != reads_forwards(rule))
    return std::nullopt;
  order_cells(image);
  return image;
}

void spell(const Rule& rule, std::vector<int>& numbers) {
  const auto add = [&](const auto& list) {
    numbers.push_back(static_cast<int>(list.size()));
    numbers.insert(numbers.end(), list.begin(), list.end());
  };
  numbers.insert(numbers.end(),
                 {static_cast<int>(rule.kind), rule.cells.empty() ? 0 : rule.cells[0], rule.value});
  add(rule.cells);
  add(rule.digits);
  add(rule.numbers);
  add(rule.pattern);
  numbers.push_back(static_cast<int>(rule.parts.size()));
  for (const Rule& part : rule.parts) spell(part, numbers);
}

void put_in_order(std::vector<Rule>& rules) {
  std::map<std::vector<int>, Rule> ordered;
  for (Rule& rule : rules) {
    std::vector<int> numbers;
    spell(rule, numbers);
    ordered.emplace(std::move(numbers), std::move(rule));
  }
  rules.clear();
  for (auto& entry : ordered) rules.push_back(std::move(entry.second));
}

RenamingTest::RenamingTest(const Rule& rule, const Puzzle& puzzle) : rule_(&rule) {
  for (const Rule& part : rule.parts) nested_.emplace_back(part, puzzle);
  if (nested_.empty()) parts_ = rules::compile_alone(rule, puzzle);
}

bool RenamingTest::is_passed_by(std::span<const int> digits) const {
  using Renaming = rules::Symmetry::Renaming;
  const int size = static_cast<int>(digits.size());
  const auto for_all = [](const auto& range, const auto& test) {
    return std::all_of(range.begin(), range.end(), test);
  };
  const auto for_each_digit = [&](const auto& test) {
    for (int digit = 0; digit < size; ++digit)
      if (!test(digit)) return false;
    return true;
  };
  if (for_each_digit([&](int digit) { return digits[digit] == digit; })) return true;
  if (!nested_.empty())
    return for_all(nested_, [&](const RenamingTest& part) { return part.is_passed_by(digits); });
  const bool is_reversal =
      for_each_digit([&](int digit) { return digits[digit] == size - 1 - digit; });
  const rules::Kind& kind = rules::kind_of(*rule_);
  const auto class_of = [&](int digit) { return kind.class_of(digit + 1, *rule_, size); };
  const auto listed = [&](int digit) {
    return std::count(rule_->digits.begin(), rule_->digits.end(), digit + 1);
  };
  switch (kind.symmetry.renaming) {
    case Renaming::any:
      return true;
    case Renaming::reversal:
      return is_reversal;
    case Renaming::unlisted:
      return for_each_digit([&](int digit) { return listed(digit) == listed(digits[digit]); });
    case Renaming::classes:
      return for_each_digit([&](int a) {
        return for_each_digit([&](int b) {
          return (class_of(a) == class_of(b)) == (class_of(digits[a]) == class_of(digits[b]));
        });
      });
    case Renaming::by_its_parts:
      break;
  }
  const auto keeps_sum = [&](const rules::Sum& sum) {
    std::int64_t weight = 0;
    for (const rules::Term term : sum.terms) weight += term.weight;
    return is_reversal && weight * (size + 1) == 2 * std::int64_t{sum.total};
  };
  const auto keeps_tie = [&](const rules::Tie& tie) {
    return for_each_digit([&](int digit) {
      return tie.allowed[digits[digit]] == renamed(tie.allowed[digit], digits);
    });
  };
  const auto keeps_limit = [&](const rules::Limit& limit) {
    return renamed(limit.digits, digits) == (limit.digits & rules::up_to(size));
  };
  return parts_.filters.empty() && for_all(parts_.sums, keeps_sum) &&
         for_all(parts_.ties, keeps_tie) && for_all(parts_.limits, keeps_limit);
}

}  // namespace ninefold
