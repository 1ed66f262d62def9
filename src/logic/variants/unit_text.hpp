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
/// What its rule means, or how its total arises. A path tells such a line only once.
std::string facts_of(const Scene& scene, const Unit& unit);
/// What the unit asks of its empty cells, and the ways in which that can be done.
std::string tell_demand(const Scene& scene, const Unit& unit);
/// Why no way to meet the unit's demand has one of the targets, and what is left.
std::string tell_strikes(const Scene& scene, const Unit& unit, std::span<const Candidate> targets);

}  // namespace ninefold::logic::variants
