// Decides whether a few truths can all hold, by trying every way to satisfy them.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <span>
#include <vector>

#include "grid/deadline.hpp"
#include "proof/state.hpp"

namespace ninefold::proof {

/// Thrown when the deadline passes.
struct Stopped {};

class Premises {
 public:
  /// The first `leading` truths are the ones whose choices any_model() reports.
  Premises(const State& state, std::span<const Truth> truths, std::size_t leading,
           const Deadline& deadline, std::span<const int> cited = {});

  using Test = std::function<bool(std::span<const Candidate>)>;

  /// Whether the truths can all hold while `assumed` is true, or false, with choices for the
  /// leading truths that pass the test.
  bool any_model(Candidate assumed, bool holds, const Test& test = nullptr);

 private:
  /// A bit for each candidate that can still be chosen, then one for each truth that is unmet.
  using Bits = std::vector<std::uint64_t>;

  std::vector<int> rivals_of(Candidate candidate) const;
  std::optional<std::size_t> tightest(const Bits& open, std::size_t end) const;
  bool choose_leading(const Bits& open, std::vector<Candidate>& chosen, const Test& test);
  bool satisfiable(Bits open);
  Bits after(Bits open, int choice);

  const State& state_;
  const Deadline& deadline_;
  std::size_t leading_;
  std::span<const int> cited_;
  std::vector<Candidate> candidates_;
  std::map<Candidate, int> numbers_;
  std::vector<std::vector<int>> options_;  // by truth
  /// For each candidate, the bits of its rivals and of the truths that it meets.
  std::vector<std::vector<int>> settled_by_;
  /// Subsets and fish are pigeonhole problems, which take factorial time without this.
  std::set<Bits> hopeless_;
  unsigned choices_ = 0;
};

}  // namespace ninefold::proof
