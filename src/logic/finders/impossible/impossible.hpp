// Impossible patterns. A pattern that cannot be completed must be broken by one of its other
// candidates, its guardians; so those make a strong set.
#pragma once

#include <vector>

#include "logic/board/candidate_table.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

/// These four find their patterns afresh in every position, however many candidates the cells have
/// lost. The patterns with the fewest guardians come first.
std::vector<StrongSet> tridagons(const Board& board);
std::vector<StrongSet> remote_triples(const Board& board);
std::vector<StrongSet> bivalue_oddagons(const Board& board);
std::vector<StrongSet> broken_wings(const Board& board);

/// The strong sets of both kinds that a tridagon gives: its guardians, and its remote triples.
std::vector<StrongSet> tridagon_sets(const Board& board);

/// Sorts by the number of members, then of truths, and keeps the first few with distinct members.
void keep_strongest(std::vector<StrongSet>& sets, std::size_t most);

}  // namespace ninefold::logic::NINEFOLD_WIDTH
