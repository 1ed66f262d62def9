// What one rule, or one total of houses, says of its own cells.
#include "grid/words.hpp"
#include "logic/variants/outcome.hpp"
#include "logic/variants/unit_text.hpp"
#include "rules/kind.hpp"

namespace ninefold::logic::variants {
namespace {

/// With more empty cells, the total of one house is as hard as that of several.
constexpr int kMostOpenInAPlainTotal = 2;
/// This leaves room to name the rules by which their cells differ.
constexpr std::size_t kMostRulesAtOnce = Citation::kMostRules - 8;

bool is_told_by_pairs(const Rule& rule) { return rules::kind_of(rule).teaching.is_by_pairs; }

/// The digits of the bond's other cell that fit no digit of this one.
Mask barred_by(const Scene& scene, Cell cell, const rules::Bond& bond) {
  const bool differs = scene.book.peers(cell.index).has(Cell(bond.other));
  Mask barred = scene.sheet[bond.other];
  for (const Digit digit : digits_in(scene.at(cell)))
    barred &= bond.rivals[digit.index] | (differs ? mask_of(digit) : 0);
  return scene.open.has(Cell(bond.other)) ? barred : 0;
}

/// Names what the cell is, or else the few digits that it would have to be for a target to stay.
std::string premise_of(const Scene& scene, Cell cell, int rule,
                       std::span<const Candidate> targets) {
  Mask partners = 0;
  for (const rules::Bond& bond : scene.book.bonds(cell.index))
    for (const Candidate target : targets)
      for (const Digit digit : digits_in(rules::up_to(scene.book.size()) & ~scene.at(cell)))
        if (bond.rule == rule && bond.other == target.cell &&
            (bond.rivals[digit.index] & rules::bit_of(target.value)) == 0)
          partners |= mask_of(digit);
  return partners != 0 && std::popcount(partners) < std::popcount(scene.at(cell))
             ? "not " + scene.name(partners, "or")
             : scene.name(scene.at(cell), "or");
}

Flow report_neighbours(const Scene& scene, Sink& sink, Cell cell, int rule) {
  Finding finding(scene, technique_for(scene.puzzle.rules[rule]), {{rule}});
  for (const rules::Bond& bond : scene.book.bonds(cell.index))
    if (bond.rule == rule) finding.strike(Cell(bond.other), barred_by(scene, cell, bond));
  if (!finding.has_effect()) return Flow::go_on;
  return sink(finding.rests_on({cell}).because([&] {
    return fmt::format("{}{} is {}, so by {} {}.", scene.meaning(rule), scene.wording.name(cell),
                       premise_of(scene, cell, rule, finding.targets()), scene.short_name(rule),
                       outcome_of(scene, finding.targets()));
  }));
}

/// The digits that the unit's rule allows in none of its cells, whatever the others hold.
Mask unfit_for(const Scene& scene, const Unit& unit) {
  const Mask all = rules::up_to(scene.book.size());
  Mask unfit = all;
  for (const int cell : unit.cells()) {
    Mask barred = 0;
    for (const rules::Bond& bond : scene.book.bonds(cell)) {
      if (bond.is_sight || bond.rule != unit.cites().rules[0]) continue;
      const bool differs = scene.book.peers(cell).has(Cell(bond.other));
      for (const Digit digit : digits_in(unfit))
        if ((bond.rivals[digit.index] | (differs ? mask_of(digit) : 0)) == all)
          barred |= mask_of(digit);
    }
    if (Mask alone = all; unit.cells().size() == 1 && unit.narrow({&alone, 1})) barred = ~alone;
    unfit &= barred;
    if (unfit == 0) break;
  }
  return unfit;
}

/// One step for all the rules that are like the first, and bar the same digits.
Flow report_unfit(const Scene& scene, Sink& sink, std::span<const Unit> units, Mask unfit) {
  const Rule& first = scene.rule_of(units[0]);
  Citation cites;
  Cells cells;
  for (const Unit& unit : units) {
    const Rule& rule = scene.rule_of(unit);
    if (rule.kind != first.kind || rule.value != first.value || rule.digits != first.digits ||
        (scene.digits_of(unit.members() & scene.open) & unfit) == 0 ||
        unfit_for(scene, unit) != unfit ||
        std::count(cites.rules.begin(), cites.rules.end(), unit.cites().rules[0]) != 0)
      continue;
    if (cites.rules.size() == kMostRulesAtOnce ||
        ((cells | unit.members()) & scene.open).size() > kMostOpenInAUnit)
      break;
    cites.rules.push_back(unit.cites().rules[0]);
    cells |= unit.members();
  }
  Finding finding(scene, technique_for(first), cites);
  if (!finding.strike(cells, unfit).has_effect()) return Flow::go_on;
  return sink(finding.rests_on(cells).because([&] {
    const int rule = cites.rules[0];
    const std::string noun = scene.noun(rule);
    const bool are_all = std::none_of(units.begin(), units.end(), [&](const Unit& unit) {
      return scene.rule_of(unit).kind == first.kind && scene.rule_of(unit).value == first.value &&
             (scene.digits_of((unit.members() - cells) & scene.open) & unfit) != 0;
    });
    const std::string denial =
        fmt::format("{} {} not {}.", scene.name(cells & scene.open),
                    (cells & scene.open).size() == 1 ? "is" : "are", scene.name(unfit, "or"));
    if (units[0].cells().size() == 1) return scene.meaning(rule) + "So " + denial;
    return fmt::format(
        "{}No digit can go with {} on any {}. So {}", scene.meaning(rule), scene.name(unfit, "or"),
        noun, are_all ? fmt::format("no {} has {}.", noun, scene.name(unfit, "or")) : denial);
  }));
}

/// No 5 is on a whispers line, and no even digit on an odd mark.
Flow find_unfit_digits(const Scene& scene, Sink& sink) {
  const std::span<const Unit> units = scene.book.units();
  for (std::size_t i = 0; i < units.size(); ++i) {
    const Unit& unit = units[i];
    const Rule& rule = scene.rule_of(unit);
    const bool is_mark = technique_for(rule) == "parity";
    if ((!is_mark &&
         (!is_told_by_pairs(rule) || rules::kind_of(rule).teaching.has_separate_ties)) ||
        !unit.members().meets(scene.open) || !sink.wants(technique_for(rule)))
      continue;
    const Mask unfit = unfit_for(scene, unit);
    if ((scene.digits_of(unit.members() & scene.open) & unfit) == 0) continue;
    NINEFOLD_YIELD(report_unfit(scene, sink, units.subspan(i), unfit));
  }
  return Flow::go_on;
}

Flow find_by_pairs(const Scene& scene, Sink& sink) {
  for (const Cell cell : scene.geometry().cells()) {
    int reported = rules::kClassicRule;
    for (const rules::Bond& bond : scene.book.bonds(cell.index)) {
      if (bond.is_sight || bond.rule == reported || barred_by(scene, cell, bond) == 0 ||
          !is_sought(sink, {{bond.rule}}))
        continue;
      const Rule& rule = scene.puzzle.rules[bond.rule];
      if (!is_told_by_pairs(rule) || !sink.wants(technique_for(rule))) continue;
      reported = bond.rule;
      NINEFOLD_YIELD(report_neighbours(scene, sink, cell, bond.rule));
    }
  }
  return Flow::go_on;
}

/// In a puzzle without a solution, a unit may have no filling. Then none of its cells has a digit.
Flow report_dead_end(const Scene& scene, Sink& sink, const Unit& unit, std::string_view technique) {
  Cell victim = (unit.members() & scene.open).first();
  for (const Cell cell : unit.members() & scene.open)
    if (count_of(scene.at(cell)) < count_of(scene.at(victim))) victim = cell;
  Finding finding(scene, technique, unit.cites());
  if (!finding.strike(victim, scene.at(victim)).has_effect()) return Flow::go_on;
  return sink(finding.rests_on(unit.members()).because([&] {
    const std::string cells = tell_dead_end(scene, unit, scene.sheet);
    return fmt::format("{}There is no way to fill {}{}. So no digit fits {}.",
                       facts_of(scene, unit), name_with_sum(scene, unit),
                       cells.empty() ? "" : " with " + cells, scene.wording.name(victim));
  }));
}

Flow try_unit(const Scene& scene, Sink& sink, const Unit& unit, std::string_view technique) {
  if (!is_sought(sink, unit.cites()) || !unit.members().meets(scene.open) ||
      !scene.is_in_reach(unit) || !sink.wants(technique))
    return Flow::go_on;
  Sheet space;
  const Unit::Masks cells = unit.read(scene.sheet, space);
  const bool tries = unit.sum() != nullptr || (unit.has_filter() && technique != "sandwich-bounds");
  if (!(tries ? unit.narrow_by_trying(cells) : unit.narrow(cells)))
    return report_dead_end(scene, sink, unit, technique);
  if (std::equal(cells.begin(), cells.end(), unit.cells().begin(),
                 [&](Mask kept, int cell) { return kept == scene.sheet[cell]; }))
    return Flow::go_on;
  Finding finding(scene, technique, unit.cites());
  if (!finding.keep(unit, cells).has_effect()) return Flow::go_on;
  return sink(finding.rests_on(unit.members()).because([&] {
    return facts_of(scene, unit) + tell_strikes(scene, unit, finding.targets());
  }));
}

/// A total of many cells is of use only where it is near its least or its greatest.
Flow try_bounds(const Scene& scene, Sink& sink, const Unit& total) {
  if (!is_sought(sink, total.cites())) return Flow::go_on;
  Sheet space;
  const Unit::Masks cells = total.read(scene.sheet, space);
  if (!total.narrow(cells)) return Flow::go_on;
  Finding finding(scene, sink.technique(), total.cites());
  if (!finding.keep(total, cells).has_effect()) return Flow::go_on;
  return sink(finding.rests_on(total.members()).because([&] {
    return facts_of(scene, total) + tell_strikes(scene, total, finding.targets());
  }));
}

/// Those with the fewest empty cells are the easiest to use.
Flow find_by_totals(const Scene& scene, Sink& sink, bool is_plain) {
  for (int open = 1; open <= kMostOpenInATotal; ++open)
    for (const Unit& total : scene.book.totals())
      if ((total.cites().houses.size() == 1 && open <= kMostOpenInAPlainTotal) == is_plain &&
          (total.members() & scene.open).size() == open)
        NINEFOLD_YIELD(try_unit(scene, sink, total, sink.technique()));
  return Flow::go_on;
}

}  // namespace

Flow find_by_one_rule(const Scene& scene, Sink& sink) {
  NINEFOLD_YIELD(find_unfit_digits(scene, sink));
  NINEFOLD_YIELD(find_by_pairs(scene, sink));
  for (const Unit& unit : scene.book.units())
    if (const Rule& rule = scene.rule_of(unit);
        technique_for(rule) != "parity" && (!is_told_by_pairs(rule) || unit.cells().size() == 1))
      NINEFOLD_YIELD(try_unit(scene, sink, unit, technique_for(rule)));
  return Flow::go_on;
}

Flow find_innies_and_outies(const Scene& scene, Sink& sink) {
  return find_by_totals(scene, sink, true);
}

Flow find_extreme_totals(const Scene& scene, Sink& sink) {
  for (const Unit& total : scene.book.totals())
    if (!scene.is_in_reach(total)) NINEFOLD_YIELD(try_bounds(scene, sink, total));
  return Flow::go_on;
}

Flow find_set_equivalence(const Scene& scene, Sink& sink) {
  for (const Unit& balance : scene.book.balances())
    NINEFOLD_YIELD((balance.members() & scene.open).size() <= kMostOpenInATotal
                       ? try_unit(scene, sink, balance, sink.technique())
                       : try_bounds(scene, sink, balance));
  return Flow::go_on;
}

Flow find_harder_totals(const Scene& scene, Sink& sink) {
  return find_by_totals(scene, sink, false);
}

}  // namespace ninefold::logic::variants
