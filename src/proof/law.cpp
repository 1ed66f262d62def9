#include "proof/law.hpp"

#include <set>

namespace ninefold::proof {

void Linear::add(const Linear& other, int factor) {
  total += factor * other.total;
  for (const auto& [cell, weight] : other.weights) {
    weights[cell] += factor * weight;
    if (weights[cell] == 0) weights.erase(cell);
  }
}

Linear plain_sum(std::span<const int> cells, int total) {
  Linear sum = {{}, total};
  for (const int cell : cells) ++sum.weights[cell];
  return sum;
}

Linear balance(Linear left, const Linear& right) {
  left.add(right, -1);
  return left;
}

void Law::test(const std::vector<int>& cells,
               std::function<bool(std::span<const Digits>)> may_hold) {
  clauses.push_back(
      {cells, [one = Test{cells, std::move(may_hold)}] { return Condition{{.tests = {one}}}; }});
}

void Law::choose(std::span<const int> cells, std::function<bool(std::span<const int>)> passes) {
  const std::set<int> distinct(cells.begin(), cells.end());
  groups.emplace_back(distinct.begin(), distinct.end());
  clauses.push_back({groups.back(), [distinct, passes = std::move(passes), highest = size] {
                       Condition cases;
                       for (unsigned set = 0; set < 1U << highest; ++set) {
                         if (std::popcount(set) != std::ssize(distinct)) continue;
                         std::vector<int> digits;
                         for (int digit = 1; digit <= highest; ++digit)
                           if ((set & just(digit)) != 0) digits.push_back(digit);
                         if (!passes(digits)) continue;
                         Case& one = cases.emplace_back();
                         for (const int cell : distinct) one.limits.emplace_back(cell, set);
                       }
                       return cases;
                     }});
}

Law law_of(const Rule& rule, const Puzzle& puzzle) {
  Law law = {.size = puzzle.shape.size()};
  if (!read_grid_rule(rule, puzzle, law) && !read_mark(rule, puzzle, law) &&
      !read_line(rule, puzzle, law) && !read_cage(rule, law) && !read_outside_clue(rule, law) &&
      !read_general_form(rule, puzzle, law))
    throw Error("the checker has no reading of one of the rules");
  return law;
}

int third_of(int digit, int size) {
  const int in_outer_thirds = size % 3 == 1 ? size / 3 : (size + 2) / 3;
  if (digit <= in_outer_thirds) return 0;
  return digit + in_outer_thirds > size ? 2 : 1;
}

std::vector<std::span<const int>> pieces_of(const Rule& rule) {
  std::vector<std::span<const int>> pieces;
  std::span<const int> rest = rule.cells;
  for (const int length : rule.numbers) {
    pieces.push_back(rest.first(length));
    rest = rest.subspan(length);
  }
  if (pieces.empty()) pieces.push_back(rest);
  return pieces;
}

void read_pointer(int pointer, std::span<const int> house, int digit, Law& law) {
  // The digit is at the place that is named, and so at no other of its house.
  for (int place = 1; const int cell : house) {
    law.relate(pointer, cell,
               [&](int named, int held) { return named == place ? held == digit : held != digit; });
    ++place;
  }
}

}  // namespace ninefold::proof
