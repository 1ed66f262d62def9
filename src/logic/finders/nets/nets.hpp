// What the searches with the propagator share, with each other and with finders that bring strong
// sets of their own.
#pragma once

#include "logic/finders/nets/propagator.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

/// Searches for dynamic chains. With strong sets, only nets that use one are reported.
Flow search_dynamic_chains(const Board& board, Sink& sink, std::span<const StrongSet> sets);

/// A variant's truths, with those of its rules and totals that a person could use in a net.
TruthTable truths_with_units(const Board& board, const CandidateTable& table);
/// For each candidate, the fewest others that its cell, or its digit in a house, has.
std::vector<int> choices_beside(const NetContext& context);

}  // namespace ninefold::logic::NINEFOLD_WIDTH
