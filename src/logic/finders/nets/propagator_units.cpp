// How the propagator uses a variant's rule or total, and what such a use rests on.
#include <map>

#include "logic/finders/nets/propagator.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {
namespace {

using rules::Mask;
using rules::Unit;

/// The empty cells that see each of the unit's places for the digit.
rules::Cells seen_by_places(const variants::Scene& scene, const Unit& unit, Unit::Masks cells,
                            Mask digit) {
  rules::Cells places;
  for (std::size_t i = 0; i < cells.size(); ++i)
    if ((cells[i] & digit) != 0) places.add(Cell(unit.cells()[i]));
  return places.empty() ? places : scene.seen_by_all(places);
}

}  // namespace

void Propagator::apply_unit(int truth) {
  const Unit& unit = *truths_.unit(truth);
  const variants::Scene& scene = *scene_;  // NOLINT(*-unchecked-optional-access)
  rules::Sheet space;
  const Unit::Masks cells = unit.read(scene.sheet, space);
  clear_bit(is_changed_, truth);
  if (unit.is_total() && std::count_if(cells.begin(), cells.end(), std::not_fn(rules::is_single)) >
                             variants::kMostOpenInATotal)
    return;
  Mask required = 0;
  if (!unit.narrow(cells, required)) {
    down_to_none_.push_back(truth);
    return;
  }
  const auto strike = [&](Inference::Kind kind, Cell cell, Mask digits) {
    for (const Digit digit : variants::digits_in(scene.at(cell) & digits)) {
      inferences_.push_back({kind, table_.id(cell, digit), truth});
      remove(inferences_.back().candidate);
    }
  };
  for (std::size_t i = 0; i < cells.size(); ++i) {
    strike(Inference::Kind::unfit, Cell(unit.cells()[i]), ~cells[i]);
    if (rules::is_single(cells[i])) required &= ~cells[i];
  }
  for (const Digit digit : variants::digits_in(required))
    for (const Cell cell : seen_by_places(scene, unit, cells, variants::mask_of(digit)))
      strike(Inference::Kind::claimed, cell, variants::mask_of(digit));
}

/// The removals in the unit's cells, before inference `now`, that the use cannot do without. With
/// no use, the unit is to have no filling.
std::vector<int> Propagator::causes_in_unit(int truth, const Inference* use, int now) const {
  const Unit& unit = *truths_.unit(truth);
  const variants::Scene& scene = *scene_;  // NOLINT(*-unchecked-optional-access)
  const auto restore = [&](rules::Sheet& sheet, int member) {
    sheet[table_[member].cell] |= rules::bit_of(table_[member].value);
  };
  const auto holds = [&](const rules::Sheet& sheet) {
    rules::Sheet space;
    const Unit::Masks cells = unit.read(sheet, space);
    Mask required = 0;
    if (!unit.narrow(cells, required)) return true;
    if (use == nullptr) return false;
    const Candidate gone = table_[use->candidate];
    const Mask digit = rules::bit_of(gone.value);
    if (use->kind == Inference::Kind::claimed)
      return (required & digit) != 0 &&
             seen_by_places(scene, unit, cells, digit).has(cell_of(gone));
    const auto place = std::find(unit.cells().begin(), unit.cells().end(), gone.cell);
    return (cells[place - unit.cells().begin()] & digit) == 0;
  };
  rules::Sheet sheet = scene.sheet;
  // The latest cause rests on the most, so it is the first to be done without.
  std::map<int, std::vector<int>, std::greater<>> by_cause;
  for (const int member : truths_.members(truth)) {
    if (live_.has(member)) continue;
    if (removed_by_[member] >= now) {
      restore(sheet, member);
    } else {
      by_cause[removed_by_[member]].push_back(member);
    }
  }
  std::vector<int> causes;
  for (const auto& [cause, members] : by_cause) {
    rules::Sheet without = sheet;
    for (const int member : members) restore(without, member);
    if (!needed_[cause] && holds(without)) {
      sheet = without;
    } else {
      causes.insert(causes.end(), members.begin(), members.end());
    }
  }
  return causes;
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH
