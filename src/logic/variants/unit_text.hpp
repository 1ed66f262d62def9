// Why a rule, or a total of houses, leaves no room for some candidates of its own cells.
#pragma once

#include "logic/variants/scene.hpp"

namespace ninefold::logic::variants {

/// The id of the technique that uses this rule, or this unit, alone.
std::string_view technique_for(const Rule& rule);
std::string_view technique_for(const Scene& scene, const Unit& unit);
/// The unit's name; for a total, with what it comes to.
std::string name_with_sum(const Scene& scene, const Unit& unit);

/// What the unit asks of its empty cells, and the ways in which that can be done.
std::string tell_demand(const Scene& scene, const Unit& unit);
/// The unit's demand, and why no way to meet it has one of the targets.
std::string tell_strikes(const Scene& scene, const Unit& unit, std::span<const Candidate> targets);

/// The sets of digits that the empty cells of a cage may take.
std::vector<Mask> combinations_of(const Scene& scene, const Unit& cage);

}  // namespace ninefold::logic::variants
