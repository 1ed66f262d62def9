// What a deduction may take from the rules that it names.
#pragma once

#include "proof/state.hpp"

namespace ninefold::proof {

/// Throws Rejection unless it names at most `most` rules of the puzzle, each once.
void require_sound(const Citation& cites, std::size_t most, const Laws& laws);
/// Throws Rejection unless the puzzle has the house, and its rule is named.
void require_house(Truth house, std::span<const int> cited, const Laws& laws);

struct Conditions {
  Case demands;
  /// The cells that are truths, and the filled ones that the conditions speak of.
  std::vector<int> cells;
};

/// The total of its houses; or, without houses, the first few rules whose cells are all filled or
/// truths. None if those say nothing beyond their bans. Throws Rejection.
std::optional<Conditions> conditions_of(const Citation& cites, std::span<const Truth> truths,
                                        const State& state, const Laws& laws);

}  // namespace ninefold::proof
