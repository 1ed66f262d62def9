// Decides whether some cells can be filled so that a few conditions hold, by trying every way.
#pragma once

#include <map>
#include <set>

#include "proof/premises.hpp"

namespace ninefold::proof {

class Fillings {
 public:
  /// The conditions speak only of `cells`.
  Fillings(const State& state, std::vector<int> cells, std::span<const int> cited,
           std::vector<Condition> conditions, const Deadline& deadline);

  /// Whether there is one that fits all of `chosen`, and in which `assumed` is true, or false.
  bool any(std::span<const Candidate> chosen, Candidate assumed, bool holds);

 private:
  /// For each cell its digits, or 0 once it is filled.
  using Digits = std::vector<std::uint16_t>;
  /// Places of one weight whose digits differ.
  using Groups = std::vector<std::vector<std::size_t>>;
  struct Sum {
    std::vector<int> weights;
    int total;
    std::span<const std::vector<std::size_t>> groups;
  };

  std::optional<std::size_t> place_of(int cell) const;
  Digits rivals_of(Candidate candidate) const;
  bool choose_cases(std::size_t next, const Digits& digits, std::vector<Sum>& sums);
  bool narrow(Digits& digits, std::span<const Sum> sums) const;
  bool fill(Digits digits, std::vector<Sum>& sums);
  Groups groups_of(std::span<const int> weights) const;
  static bool is_in_reach(const Sum& sum, const Digits& digits);

  const State& state_;
  std::vector<int> cells_;
  std::span<const int> cited_;
  std::vector<Condition> conditions_;
  const Deadline& deadline_;
  Digits start_;
  /// The rivals of each candidate, by its cell's place in `cells_` and by its digit.
  std::vector<std::vector<Digits>> rivals_;
  /// Orders of the same digits leave the same rest, which takes factorial time without this.
  std::set<std::vector<int>> hopeless_;
  std::map<std::vector<int>, Groups> groups_;
  unsigned tries_ = 0;
};

}  // namespace ninefold::proof
