#include "logic/variants/victims.hpp"

#include "logic/variants/sum_text.hpp"

namespace ninefold::logic::variants {
namespace {

constexpr int kLargestCrowd = 5;
constexpr int kMostOpenInAVictim = 5;

std::optional<Victim> victim_in_house(const Scene& scene, const Sheet& sheet, House house,
                                      const Cells& changed) {
  const Cells open = scene.cells_of(house) & scene.open;
  Mask left = 0;
  for (const Cell cell : open) left |= sheet[cell.index];
  if (const Mask lost = scene.digits_of(open) & ~left; lost != 0)
    return Victim{Victim::Kind::absence, {}, house, static_cast<Mask>(lost & -lost)};
  std::optional<Victim> smallest;
  for (const Cell first : open& changed)
    for (const Cell second : open) {
      const Mask digits = sheet[first.index] | sheet[second.index];
      const int count = std::popcount(digits);
      if (count >= (smallest ? std::popcount(smallest->digits) : kLargestCrowd)) continue;
      Cells crowd;
      for (const Cell cell : open)
        if ((sheet[cell.index] & ~digits) == 0 && crowd.size() <= count) crowd.add(cell);
      if (crowd.size() > count) smallest = {Victim::Kind::crowd, crowd, house, digits};
    }
  return smallest;
}

}  // namespace

std::optional<Victim> victim_in(const Scene& scene, const Sheet& sheet, const Unit* spared) {
  Cells changed;
  for (const Cell cell : scene.open) {
    if (sheet[cell.index] == 0) return Victim{Victim::Kind::cell, {cell}};
    if (sheet[cell.index] != scene.at(cell)) changed.add(cell);
  }
  for (const House house : scene.book.table().houses())
    if (scene.cells_of(house).meets(changed))
      if (const std::optional<Victim> victim = victim_in_house(scene, sheet, house, changed))
        return victim;
  Sheet space;
  for (const Unit& unit : scene.book.units())
    if (&unit != spared && unit.members().meets(changed) &&
        (unit.members() & scene.open).size() <= kMostOpenInAVictim &&
        !unit.narrow(unit.read(sheet, space)))
      return Victim{
          .kind = Victim::Kind::unit, .cells = unit.members() & scene.open, .unit = &unit};
  return std::nullopt;
}

std::string tell_victim(const Scene& scene, const Victim& victim) {
  switch (victim.kind) {
    case Victim::Kind::cell:
      return fmt::format("nothing for {} ({})", scene.name(victim.cells),
                         scene.name(scene.digits_of(victim.cells), "or"));
    case Victim::Kind::crowd:
      return fmt::format("only {} for {}, which share {}", scene.name(victim.digits),
                         scene.name(victim.cells), scene.wording.name(victim.house));
    case Victim::Kind::absence: {
      const Digit digit = digits_in(victim.digits).first();
      return fmt::format("no place for {} in {} ({})", scene.name(victim.digits),
                         scene.wording.name(victim.house),
                         scene.name(scene.places(scene.cells_of(victim.house), digit), "or"));
    }
    case Victim::Kind::unit:
      break;
  }
  std::string text = "no way to fill " + scene.name(*victim.unit);
  if (!victim.unit->is_cage()) return text;
  const std::vector<Mask> own = combinations_of(scene, *victim.unit);
  return own.size() > kMostWaysListed ? text : text + " (" + tell_combinations(scene, own) + ")";
}

void cite_victim(const Victim& victim, Citation& cites) {
  if (victim.unit == nullptr) return;
  const int rule = victim.unit->cites().rules[0];
  const bool has_subject = cites.houses.empty() && !cites.rules.empty();
  if (has_subject && rule == cites.rules[0]) return;
  std::erase(cites.rules, rule);
  cites.rules.insert(cites.rules.begin() + (has_subject ? 1 : 0), rule);
}

void rest_on(const Victim& victim, Finding& finding) {
  if (victim.kind == Victim::Kind::absence) {
    finding.rests_on(victim.house, digits_in(victim.digits).first());
  } else {
    finding.rests_on(victim.cells);
  }
}

}  // namespace ninefold::logic::variants
