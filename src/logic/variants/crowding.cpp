// A digit that would at once leave a victim, by itself or by what one rule then makes of its cells.
#include <utility>

#include "grid/words.hpp"
#include "logic/variants/outcome.hpp"
#include "logic/variants/sum_text.hpp"
#include "logic/variants/victims.hpp"

namespace ninefold::logic::variants {
namespace {

void strike_from_peers(const Scene& scene, Cell cell, Sheet& sheet) {
  for (const Cell peer : scene.book.peers(cell.index) & scene.open)
    sheet[peer.index] &= ~sheet[cell.index];
}

/// The cells whose candidates make it a victim.
Cells concerned_in(const Scene& scene, const Victim& victim) {
  return victim.kind == Victim::Kind::absence
             ? scene.places(scene.cells_of(victim.house), digits_in(victim.digits).first())
             : victim.cells;
}

Sheet with_digit(const Scene& scene, Cell cell, Digit digit) {
  Sheet sheet = scene.sheet;
  sheet[cell.index] = mask_of(digit);
  strike_from_peers(scene, cell, sheet);
  return sheet;
}

/// The step by what the digit rules out at once, if that leaves a victim.
std::optional<Step> crowd_by_ties(const Scene& scene, const Sink& sink, Cell cell, Digit digit) {
  Sheet sheet = with_digit(scene, cell, digit);
  for (const rules::Bond& bond : scene.book.bonds(cell.index))
    if (scene.open.has(Cell(bond.other))) sheet[bond.other] &= ~bond.rivals[digit.index];
  const std::optional<Victim> victim = victim_in(scene, sheet);
  if (!victim) return std::nullopt;
  Citation cites;
  cite_victim(*victim, cites);
  Finding finding(scene, sink.technique(), cites);
  rest_on(*victim, finding.strike(cell, mask_of(digit)));
  return finding.with_ties().because([&] {
    const Cells concerned = concerned_in(scene, *victim);
    std::string facts;
    std::vector<std::string> grounds;
    for (const rules::Bond& bond : scene.book.bonds(cell.index)) {
      if (!concerned.has(Cell(bond.other)) ||
          (bond.rivals[digit.index] & scene.sheet[bond.other]) == 0)
        continue;
      const std::string ground = scene.short_name(bond.rule);
      if (std::count(grounds.begin(), grounds.end(), ground) != 0) continue;
      grounds.push_back(ground);
      facts += scene.meaning(bond.rule);
    }
    return fmt::format("{}{}{} in {} would leave {}.{}", facts,
                       grounds.empty() ? "" : "By " + listing(grounds) + ", ",
                       scene.wording.name(digit), scene.wording.name(cell),
                       tell_victim(scene, *victim, &sheet), finding.conclusion());
  });
}

/// "r5c4 is 8, and r6c4 is 9": what the unit has left of those of its cells that the victim feels.
std::string tell_effect(const Scene& scene, const Unit& unit, Cell cell, const Sheet& sheet,
                        const Victim& victim) {
  const Cells concerned = concerned_in(scene, victim);
  std::vector<Candidate> gone;
  for (const Cell other : (unit.members() & scene.open) - cell) {
    const Mask left = sheet[other.index];
    if (concerned.has(other) ||
        (rules::is_single(left) &&
         (scene.digits_of(concerned & scene.book.peers(other.index)) & left) != 0))
      for (const Digit digit : digits_in(scene.at(other) & ~left))
        gone.push_back(candidate_at(other, digit));
  }
  return outcome_of(scene, gone);
}

Flow crowd_by_rule(const Scene& scene, Sink& sink, const Unit& unit, Cell cell, Digit digit) {
  Sheet sheet = with_digit(scene, cell, digit);
  Sheet space;
  const Unit::Masks cells = unit.read(sheet, space);
  if (!unit.narrow(cells)) return Flow::go_on;
  Cells changed;
  for (std::size_t i = 0; i < cells.size(); ++i)
    if (std::exchange(sheet[unit.cells()[i]], cells[i]) != cells[i])
      changed.add(Cell(unit.cells()[i]));
  if (changed.empty()) return Flow::go_on;
  const Sheet by_the_rule = sheet;
  for (const Cell other : changed)
    if (rules::is_single(by_the_rule[other.index])) strike_from_peers(scene, other, sheet);
  const std::optional<Victim> victim = victim_in(scene, sheet, &unit);
  if (!victim) return Flow::go_on;
  Citation cites = unit.cites();
  cite_victim(*victim, cites);
  Finding finding(scene, sink.technique(), cites);
  rest_on(*victim, finding.strike(cell, mask_of(digit)).rests_on(unit.members()));
  return sink(finding.because([&] {
    return fmt::format("{}With {} in {}, {} means that {}. That would leave {}.{}",
                       scene.meaning(unit.cites().rules[0]), scene.wording.name(digit),
                       scene.wording.name(cell), scene.name(unit),
                       tell_effect(scene, unit, cell, by_the_rule, *victim),
                       tell_victim(scene, *victim, &sheet), finding.conclusion());
  }));
}

}  // namespace

Flow find_crowding(const Scene& scene, Sink& sink) {
  const Step* const like = sink.bounds().like;
  std::vector<Candidate> spared;
  for (const Cell cell : scene.open)
    for (const Digit digit : digits_in(scene.at(cell))) {
      if (like != nullptr && like->eliminate[0] != candidate_at(cell, digit)) continue;
      if (std::optional<Step> step = crowd_by_ties(scene, sink, cell, digit)) {
        NINEFOLD_YIELD(sink(std::move(*step)));
      } else {
        spared.push_back(candidate_at(cell, digit));
      }
    }
  for (const Unit& unit : scene.book.units())
    if (is_seen_at_a_glance(scene, unit))
      for (const Candidate one : spared)
        if (unit.members().has(cell_of(one)))
          NINEFOLD_YIELD(crowd_by_rule(scene, sink, unit, cell_of(one), digit_of(one)));
  return Flow::go_on;
}

}  // namespace ninefold::logic::variants
