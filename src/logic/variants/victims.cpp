#include "logic/variants/victims.hpp"

#include "logic/variants/unit_text.hpp"

namespace ninefold::logic::variants {
namespace {

constexpr int kLargestCrowd = 5;
constexpr int kMostOpenAtAGlance = 9;
/// Such a line is followed from each cell to the next, so only its nearest cells are held in mind.
constexpr int kMostOpenOnALineOfPairs = 18;

std::optional<Victim> victim_in_house(const Scene& scene, const Sheet& sheet, House house) {
  // Only cells with few candidates can be in a crowd.
  std::array<Cell, Rule::kMaxSize> tight;
  int tight_count = 0;
  Mask before = 0;
  Mask left = 0;
  for (const Cell cell : scene.book.table().cells(house)) {
    before |= scene.at(cell);
    left |= sheet[cell.index];
    if (scene.open.has(cell) && count_of(sheet[cell.index]) < kLargestCrowd)
      tight[tight_count++] = cell;
  }
  if (const Mask lost = before & ~left; lost != 0)
    return Victim{Victim::Kind::absence, {}, house, static_cast<Mask>(lost & -lost)};
  const std::span<const Cell> cells = std::span(tight).first(tight_count);
  std::optional<Victim> smallest;
  int limit = std::min(kLargestCrowd, tight_count);
  for (const Cell first : cells)
    for (const Cell second : sheet[first.index] == scene.at(first) ? cells.first(0) : cells) {
      const Mask digits = sheet[first.index] | sheet[second.index];
      const int count = count_of(digits);
      const auto is_within = [&](Cell cell) { return (sheet[cell.index] & ~digits) == 0; };
      if (count >= limit || std::count_if(cells.begin(), cells.end(), is_within) <= count) continue;
      limit = count;
      smallest = {Victim::Kind::crowd, {}, house, digits};
      for (const Cell cell : cells)
        if (is_within(cell) && smallest->cells.size() <= count) smallest->cells.add(cell);
    }
  return smallest;
}

}  // namespace

bool is_seen_at_a_glance(const Scene& scene, const Unit& unit) {
  const int open = (unit.members() & scene.open).size();
  if (open <= kMostOpenAtAGlance) return true;
  const rules::Teaching& teaching = rules::kind_of(scene.rule_of(unit)).teaching;
  return open <= kMostOpenOnALineOfPairs && teaching.is_by_pairs && !teaching.has_separate_ties;
}

std::optional<Victim> victim_in(const Scene& scene, const Sheet& sheet, const Unit* spared) {
  Cells changed;
  for (const Cell cell : scene.open) {
    if (sheet[cell.index] == 0) return Victim{Victim::Kind::cell, {cell}};
    if (sheet[cell.index] != scene.at(cell)) changed.add(cell);
  }
  for (const House house : scene.book.table().houses())
    if (scene.cells_of(house).meets(changed))
      if (const std::optional<Victim> victim = victim_in_house(scene, sheet, house)) return victim;
  Sheet space;
  for (const Unit& unit : scene.book.units())
    if (&unit != spared && unit.members().meets(changed) && is_seen_at_a_glance(scene, unit) &&
        !unit.narrow(unit.read(sheet, space)))
      return Victim{
          .kind = Victim::Kind::unit, .cells = unit.members() & scene.open, .unit = &unit};
  return std::nullopt;
}

std::string tell_victim(const Scene& scene, const Victim& victim, const Sheet* sheet) {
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
  if (victim.unit->is_cage()) {
    const std::vector<Mask> own = combinations_of(scene, *victim.unit);
    if (own.size() <= kMostWaysListed) return text + " (" + tell_combinations(scene, own) + ")";
  }
  const std::string cells = sheet == nullptr ? "" : tell_dead_end(scene, *victim.unit, *sheet);
  return cells.empty() ? text : text + " (with " + cells + ")";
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
