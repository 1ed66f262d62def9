#include "logic/variants/cases.hpp"

#include "grid/words.hpp"
#include "logic/variants/unit_text.hpp"
#include "logic/variants/victims.hpp"

namespace ninefold::logic::variants {
namespace {

constexpr std::size_t kMostCases = 8;
constexpr int kMostOpenInAClash = 6;

struct Case {
  const rules::Way* way;
  /// The candidates of the grid in this case.
  Sheet sheet;
  std::optional<Victim> victim = {};
};

/// The digits that a case must have leave the cells that see all their places.
Case followed(const Scene& scene, const Cases& cases, const rules::Way& way) {
  Case one = {&way, scene.sheet};
  for (const auto& [cell, digits] : way.limits) one.sheet[cell] &= digits;
  if (cases.unit != nullptr) {
    Sheet space;
    const Unit::Masks cells = cases.unit->read(one.sheet, space);
    cases.unit->narrow_by_trying(cells);
    for (std::size_t i = 0; i < cells.size(); ++i) one.sheet[cases.unit->cells()[i]] = cells[i];
    const Cells open = cases.cells & scene.open;
    for (const Digit digit : digits_in(scene.digits_of(open))) {
      if (cases.unit->can_spare(cells, mask_of(digit), open)) continue;
      Cells viewers = scene.open - open;
      for (const Cell cell : open)
        if ((one.sheet[cell.index] & mask_of(digit)) != 0) viewers &= scene.book.peers(cell.index);
      for (const Cell viewer : viewers) one.sheet[viewer.index] &= ~mask_of(digit);
    }
  }
  one.victim = victim_in(scene, one.sheet, cases.unit);
  return one;
}

Flow report_victims(const Scene& scene, Sink& sink, const Cases& cases, std::span<const Case> all,
                    std::span<const Victim> victims) {
  Citation cites = cases.cites;
  for (const Victim& victim : victims) cite_victim(victim, cites);
  Finding finding(scene, sink.technique(), cites);
  for (const Cell cell : cases.cells & scene.open) {
    Mask kept = 0;
    for (const Case& one : all)
      if (!one.victim || std::count(victims.begin(), victims.end(), *one.victim) == 0)
        kept |= one.sheet[cell.index];
    if (kept == 0) return Flow::go_on;
    finding.strike(cell, ~kept);
  }
  if (!finding.has_effect()) return Flow::go_on;
  finding.rests_on(cases.cells);
  for (const Victim& victim : victims) rest_on(victim, finding);
  return sink(finding.because([&] {
    std::vector<std::string> parts;
    for (const Victim& victim : victims) {
      std::vector<std::string> names;
      const Sheet* only = nullptr;
      for (const Case& one : all) {
        if (one.victim != victim) continue;
        only = names.empty() ? &one.sheet : nullptr;
        names.push_back(one.way->name);
      }
      parts.push_back(listing(names, "or") + " would leave " + tell_victim(scene, victim, only));
    }
    return fmt::format("{} But {}.{}", cases.opening(), clauses(parts), finding.conclusion());
  }));
}

std::vector<rules::Way> ways_of(const Scene& scene, const Unit& unit) {
  if (!unit.is_cage()) return unit.is_total() ? std::vector<rules::Way>() : ways_left(scene, unit);
  std::vector<rules::Way> ways;
  for (const Mask digits : combinations_of(scene, unit)) {
    ways.push_back({scene.needs_words ? tell_combinations(scene, {&digits, 1}) : "", {}});
    for (const Cell cell : unit.members() & scene.open)
      ways.back().limits.emplace_back(cell.index, digits);
  }
  return ways;
}

}  // namespace

Flow report_clashes(const Scene& scene, Sink& sink, const Cases& cases) {
  if (cases.ways.size() < 2 || cases.ways.size() > kMostCases) return Flow::go_on;
  std::vector<Case> all;
  std::vector<Victim> victims;
  for (const rules::Way& way : cases.ways) {
    const std::optional<Victim>& victim = all.emplace_back(followed(scene, cases, way)).victim;
    if (victim && std::count(victims.begin(), victims.end(), *victim) == 0)
      victims.push_back(*victim);
  }
  for (const Victim& victim : victims)
    NINEFOLD_YIELD(report_victims(scene, sink, cases, all, {&victim, 1}));
  // With the subject, two victims are as many rules as the checker weighs at once.
  for (std::size_t i = 0; i < victims.size(); ++i)
    for (std::size_t j = 0; j < i; ++j)
      NINEFOLD_YIELD(report_victims(scene, sink, cases, all, std::array{victims[j], victims[i]}));
  return Flow::go_on;
}

Flow find_clashing_combinations(const Scene& scene, Sink& sink) {
  for (const std::span<const Unit> units : {scene.book.units(), scene.book.totals()})
    for (const Unit& unit : units) {
      const int open = (unit.members() & scene.open).size();
      if (open < 2 || open > kMostOpenInAClash || !is_sought(sink, unit.cites())) continue;
      NINEFOLD_YIELD(report_clashes(
          scene, sink, {unit.cites(), unit.members(), ways_of(scene, unit), &unit, [&] {
                          return facts_of(scene, unit) + tell_demand(scene, unit);
                        }}));
    }
  return Flow::go_on;
}

}  // namespace ninefold::logic::variants
