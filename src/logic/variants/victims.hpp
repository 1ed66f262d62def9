// What is left without a way to be filled, once some cells are limited to some digits.
#pragma once

#include <optional>

#include "logic/variants/scene.hpp"

namespace ninefold::logic::variants {

struct Victim {
  enum class Kind : std::uint8_t {
    cell,     ///< The cell has no candidate.
    crowd,    ///< The cells share the house, and have only these digits, which are too few.
    absence,  ///< The house has no place for the digit.
    unit,     ///< The unit, whose empty cells these are, has no filling.
  };

  Kind kind;
  Cells cells = {};
  House house = {};
  Mask digits = 0;
  const Unit* unit = nullptr;

  friend bool operator==(const Victim&, const Victim&) = default;
};

/// Whether a person can see at once what one digit does to the rule's unit.
bool is_seen_at_a_glance(const Scene& scene, const Unit& unit);

/// The plainest victim on `sheet`, which has fewer candidates than the scene. The spared unit is
/// known to have a filling.
std::optional<Victim> victim_in(const Scene& scene, const Sheet& sheet,
                                const Unit* spared = nullptr);

/// "nothing for r1c5 (5 or 7)". With the sheet on which it is a victim, a rule says what it cannot
/// take.
std::string tell_victim(const Scene& scene, const Victim& victim, const Sheet* sheet);
/// Names the victim's rule where the checker weighs it: among the first, but after the subject.
void cite_victim(const Victim& victim, Citation& cites);
void rest_on(const Victim& victim, Finding& finding);

}  // namespace ninefold::logic::variants
