// What one rule, or one total of houses, says of its own cells.
#include "grid/words.hpp"
#include "logic/variants/unit_text.hpp"
#include "rules/kind.hpp"

namespace ninefold::logic::variants {
namespace {

/// With more empty cells, the total of one house is as hard as that of several.
constexpr int kMostOpenInAPlainTotal = 2;

bool is_told_by_pairs(const Rule& rule) { return rules::kind_of(rule).teaching.is_by_pairs; }

/// The digits of the bond's other cell that fit no digit of this one.
Mask barred_by(const Scene& scene, Cell cell, const rules::Bond& bond) {
  const bool differs = scene.book.peers(cell.index).has(Cell(bond.other));
  Mask barred = scene.sheet[bond.other];
  for (const Digit digit : digits_in(scene.at(cell)))
    barred &= bond.rivals[digit.index] | (differs ? mask_of(digit) : 0);
  return scene.open.has(Cell(bond.other)) ? barred : 0;
}

Flow report_neighbours(const Scene& scene, Sink& sink, Cell cell, int rule) {
  Finding finding(scene, sink, technique_for(scene.puzzle.rules[rule]), {{rule}});
  for (const rules::Bond& bond : scene.book.bonds(cell.index))
    if (bond.rule == rule) finding.strike(Cell(bond.other), barred_by(scene, cell, bond));
  if (!finding.has_effect()) return Flow::go_on;
  return sink(finding.rests_on({cell}).because([&] {
    return fmt::format("{} {} is {}, and by {} {} with {}.", scene.meaning(rule),
                       scene.wording.name(cell), scene.name(scene.at(cell), "or"),
                       scene.wording.rule(rule),
                       rules::is_single(scene.at(cell)) ? "that cannot go" : "none of those can go",
                       scene.wording.candidates(finding.targets(), "in", "or"));
  }));
}

Flow find_by_pairs(const Scene& scene, Sink& sink) {
  for (const Cell cell : scene.geometry().cells()) {
    int reported = rules::kClassicRule;
    for (const rules::Bond& bond : scene.book.bonds(cell.index)) {
      if (bond.is_sight || bond.rule == reported || barred_by(scene, cell, bond) == 0) continue;
      const Rule& rule = scene.puzzle.rules[bond.rule];
      if (!is_told_by_pairs(rule) || !sink.wants(technique_for(rule))) continue;
      reported = bond.rule;
      NINEFOLD_YIELD(report_neighbours(scene, sink, cell, bond.rule));
    }
  }
  return Flow::go_on;
}

Flow try_unit(const Scene& scene, Sink& sink, const Unit& unit, std::string_view technique) {
  if (!unit.members().meets(scene.open) || !scene.is_in_reach(unit) || !sink.wants(technique))
    return Flow::go_on;
  Sheet space;
  const Unit::Masks cells = unit.read(scene.sheet, space);
  const bool tries = unit.sum() != nullptr || (unit.has_filter() && technique != "sandwich-bounds");
  if (!(tries ? unit.narrow_by_trying(cells) : unit.narrow(cells))) return Flow::go_on;
  if (std::equal(cells.begin(), cells.end(), unit.cells().begin(),
                 [&](Mask kept, int cell) { return kept == scene.sheet[cell]; }))
    return Flow::go_on;
  Finding finding(scene, sink, technique, unit.cites());
  if (!finding.keep(unit, cells).has_effect()) return Flow::go_on;
  return sink(finding.rests_on(unit.members()).because([&] {
    return technique == "parity" ? scene.meaning(unit.cites().rules[0]) + " " +
                                       scene.name(unit.members()) + " has one."
                                 : tell_strikes(scene, unit, finding.targets());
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
  NINEFOLD_YIELD(find_by_pairs(scene, sink));
  for (const Unit& unit : scene.book.units())
    if (const Rule& rule = scene.rule_of(unit); !is_told_by_pairs(rule) || unit.cells().size() == 1)
      NINEFOLD_YIELD(try_unit(scene, sink, unit, technique_for(rule)));
  return Flow::go_on;
}

Flow find_innies_and_outies(const Scene& scene, Sink& sink) {
  return find_by_totals(scene, sink, true);
}

Flow find_harder_totals(const Scene& scene, Sink& sink) {
  return find_by_totals(scene, sink, false);
}

}  // namespace ninefold::logic::variants
