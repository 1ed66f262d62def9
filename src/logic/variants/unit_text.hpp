// Why a rule, or a total of houses, leaves no room for some candidates of its own cells.
#pragma once

#include "logic/variants/sum_text.hpp"
#include "rules/kind.hpp"

namespace ninefold::logic::variants {

/// The id of the technique that uses this rule, or this unit, alone.
std::string_view technique_for(const Rule& rule);
std::string_view technique_for(const Scene& scene, const Unit& unit);

/// The rule's ways that its candidates allow; none if they are too many to be of help.
std::vector<rules::Way> ways_left(const Scene& scene, const Unit& unit);
/// The digits that the unit's rule needs in every grid.
Mask needs_of(const Scene& scene, const Unit& unit);
/// "r1c1 as 7 or 8, and r1c3 as 4": the few cells whose digits on `sheet` leave the unit no
/// filling. It is empty if they are too many to be of help.
std::string tell_dead_end(const Scene& scene, const Unit& unit, const Sheet& sheet);
/// What its rule means, which a path tells only once; or how its total arises.
std::string facts_of(const Scene& scene, const Unit& unit);
/// What the unit asks of its empty cells, and the ways in which that can be done.
std::string tell_demand(const Scene& scene, const Unit& unit);
/// Why no way to meet the unit's demand has one of the targets, and what is left.
std::string tell_strikes(const Scene& scene, const Unit& unit, std::span<const Candidate> targets);

}  // namespace ninefold::logic::variants
