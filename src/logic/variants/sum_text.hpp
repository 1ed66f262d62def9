// The words for a unit that is a sum: a cage, an arrow, or a total of houses.
#pragma once

#include "logic/variants/scene.hpp"

namespace ninefold::logic::variants {

/// More ways than this are of no help to a reader.
constexpr std::size_t kMostWaysListed = 12;

/// The sets of digits that the empty cells of a cage may take.
std::vector<Mask> combinations_of(const Scene& scene, const Unit& cage);
/// "1+9, 2+8 or 3+7"
std::string tell_combinations(const Scene& scene, std::span<const Mask> ways);
/// The unit's name; for a total, with what it comes to.
std::string name_with_sum(const Scene& scene, const Unit& unit);

/// "From the 45 of row 7, take the cages at r7c1 and r7c4 (12+15)."
std::string origin_of(const Scene& scene, const Unit& total);
/// What the empty cells must add up to, and the combinations if they are few.
std::string tell_sum(const Scene& scene, const Unit& unit);
/// Why the sum cannot come out with any of the targets.
std::string tell_misfits(const Scene& scene, const Unit& unit, std::span<const Candidate> targets);

}  // namespace ninefold::logic::variants
