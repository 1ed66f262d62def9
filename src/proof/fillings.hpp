// Decides whether some cells can be filled so that a few conditions hold, by trying every way.
#pragma once

#include <map>
#include <set>

#include "proof/premises.hpp"

namespace ninefold::proof {

class Fillings {
 public:
  /// The demands speak only of `cells`.
  Fillings(const State& state, std::vector<int> cells, std::span<const int> cited, Case demands,
           const Deadline& deadline);

  /// Whether there is one that fits all of `chosen`, and in which `assumed` is true, or false.
  bool any(std::span<const Candidate> chosen, Candidate assumed, bool holds);

 private:
  /// For each cell its digits, or 0 once it is filled.
  using Sheet = std::vector<Digits>;
  /// Places of one weight whose digits differ.
  using Groups = std::vector<std::vector<std::size_t>>;
  struct Sum {
    std::vector<int> weights;
    int total;
    std::span<const std::vector<std::size_t>> groups;
  };

  void count_a_try();
  Sheet rivals_of(Candidate candidate) const;
  /// Whether the case can hold, with one case of each of the conditions that are still open.
  bool take_case(const Case& one, std::vector<const Condition*> open, Sheet digits);
  bool choose_cases(std::vector<const Condition*> open, const Sheet& digits);
  bool may_hold(const Sheet& digits);
  bool narrow(Sheet& digits);
  bool fill(Sheet digits);
  Groups groups_of(std::span<const int> weights) const;
  static bool is_in_reach(const Sum& sum, const Sheet& digits);

  const State& state_;
  std::vector<int> cells_;
  std::span<const int> cited_;
  Case demands_;
  const Deadline& deadline_;
  /// For each cell of the grid, its place in `cells_`, or -1.
  std::vector<int> places_;
  Sheet start_;
  /// The rivals of each candidate, by its cell's place in `cells_` and by its digit.
  std::vector<std::vector<Sheet>> rivals_;

  // The sums and tests of the cases that were chosen, and the digits of the cells that were filled.
  std::vector<Sum> sums_;
  std::vector<const Test*> tests_;
  Sheet held_;
  Sheet tested_;
  /// Orders of the same digits leave the same rest, which takes factorial time without this.
  std::set<std::vector<int>> hopeless_;
  std::map<std::vector<int>, Groups> groups_;
  unsigned tries_ = 0;
};

}  // namespace ninefold::proof
