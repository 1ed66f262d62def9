#include "logic/variants/unit_text.hpp"

#include <fmt/format.h>

#include "grid/words.hpp"
#include "logic/variants/outcome.hpp"
#include "rules/kind.hpp"

namespace ninefold::logic::variants {
namespace {

/// The candidates of more empty cells are easier to read on the grid than in a sentence.
constexpr int kMostCellsListed = 6;

/// Gives the lowest run that the candidates allow, or the highest, or both; and then the cells that
/// are settled by that.
std::string tell_rise(const Scene& scene, const Unit& thermometer,
                      std::span<const Candidate> targets) {
  Sheet space;
  const Unit::Masks cells = thermometer.read(scene.sheet, space);
  if (!thermometer.narrow(cells)) return "Its candidates cannot rise all the way.";
  std::array<std::vector<std::string>, 2> runs;
  std::array<bool, 2> is_used = {};
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const std::array ends = {rules::lowest(cells[i]), rules::highest(cells[i])};
    for (const int side : {0, 1}) runs[side].push_back(scene.wording.name(digit_of(ends[side])));
    for (const Candidate target : targets)
      if (target.cell == thermometer.cells()[i]) is_used[target.value < ends[0] ? 0 : 1] = true;
  }
  const std::string name = capitalised(scene.name(thermometer));
  if (runs[0] == runs[1]) return fmt::format("{} can only be {}.", name, fmt::join(runs[0], "-"));
  std::vector<std::string> bounds;
  for (const int side : {0, 1})
    if (is_used[side])
      bounds.push_back(
          fmt::format("at {} {}", side == 0 ? "least" : "most", fmt::join(runs[side], "-")));
  return fmt::format("{} is {}, cell by cell.", name, listing(bounds));
}

std::string tell_cells(const Scene& scene, const Unit& unit) {
  const bool lists_all = (unit.members() & scene.open).size() <= kMostCellsListed;
  std::vector<std::string> cells;
  for (const int cell : rules::without_repeats(unit.cells())) {
    const Mask digits = scene.sheet[cell];
    if (lists_all ? digits != rules::up_to(scene.book.size()) : rules::is_single(digits))
      cells.push_back(scene.wording.name(Cell(cell)) + " is " + scene.name(digits, "or"));
  }
  if (cells.empty() || cells.size() > kMostWaysListed)
    return fmt::format("Try each candidate of {}.", scene.name(unit));
  return fmt::format("For {}, {}.", scene.name(unit), fmt::join(cells, "; "));
}

/// "The 169 circle needs 1 in r1c1, and 6 in r1c2 or r2c2."
std::string tell_needs(const Scene& scene, const Unit& unit) {
  std::vector<std::string> parts;
  for (const Digit digit : digits_in(needs_of(scene, unit)))
    parts.push_back(fmt::format("{} in {}", scene.wording.name(digit),
                                scene.name(scene.places(unit.members(), digit), "or")));
  return fmt::format("{} needs {}.", capitalised(scene.name(unit)), clauses(parts));
}

bool is_quadruple(const Scene& scene, const Unit& unit) {
  return technique_for(scene, unit) == "quadruple";
}

bool is_thermometer(const Scene& scene, const Unit& unit) {
  return technique_for(scene, unit) == "thermo-bounds";
}

}  // namespace

std::string_view technique_for(const Rule& rule) { return rules::kind_of(rule).teaching.technique; }

std::string_view technique_for(const Scene& scene, const Unit& unit) {
  if (!unit.is_total()) return technique_for(scene.rule_of(unit));
  return unit.cites().houses.size() == 1 ? "innies-outies" : "rule-of-45";
}

std::vector<rules::Way> ways_left(const Scene& scene, const Unit& unit) {
  const Rule& rule = scene.rule_of(unit);
  const auto ways_of = rules::kind_of(rule).teaching.ways;
  std::vector<rules::Way> left;
  if (ways_of == nullptr) return left;
  for (rules::Way& way : ways_of(rule, scene.puzzle)) {
    const auto allowed = [&](std::size_t i) {
      Mask digits = 0xffff;
      for (const auto& [cell, limit] : way.limits)
        if (cell == unit.cells()[i]) digits &= limit;
      return digits;
    };
    const auto has_candidate = [&](const auto& limit) {
      return (scene.sheet[limit.first] & limit.second) != 0;
    };
    if (!std::all_of(way.limits.begin(), way.limits.end(), has_candidate) ||
        !scene.fits_within(unit, allowed))
      continue;
    if (left.size() == kMostWaysListed) return {};
    left.push_back(std::move(way));
  }
  return left;
}

Mask needs_of(const Scene& scene, const Unit& unit) {
  const Mask all = rules::up_to(scene.book.size());
  std::vector<Mask> blank(unit.cells().size(), all);
  Mask needed = 0;
  for (const Digit digit : digits_in(all))
    if (!unit.can_spare(blank, mask_of(digit), unit.members())) needed |= mask_of(digit);
  return needed;
}

std::string tell_dead_end(const Scene& scene, const Unit& unit, const Sheet& sheet) {
  std::vector<int> cells = rules::without_repeats(unit.cells());
  std::stable_sort(cells.begin(), cells.end(),
                   [&](int a, int b) { return count_of(sheet[a]) > count_of(sheet[b]); });
  Sheet loose = sheet;
  Cells needed;
  for (const int cell : cells) {
    loose[cell] = rules::up_to(scene.book.size());
    Sheet space;
    if (!unit.can_spare(unit.read(loose, space), 0, {})) continue;
    loose[cell] = sheet[cell];
    needed.add(Cell(cell));
  }
  if (needed.size() > kMostCellsListed) return "";
  std::vector<std::string> parts;
  for (const Cell cell : needed)
    parts.push_back(scene.wording.name(cell) + " as " + scene.name(sheet[cell.index], "or"));
  return clauses(parts);
}

std::string facts_of(const Scene& scene, const Unit& unit) {
  return unit.is_total() ? origin_of(scene, unit) + " " : scene.meaning(unit.cites().rules[0]);
}

std::string tell_demand(const Scene& scene, const Unit& unit) {
  if (unit.sum() != nullptr) return tell_sum(scene, unit);
  if (is_quadruple(scene, unit)) return tell_needs(scene, unit);
  std::vector<std::string> ways;
  for (rules::Way& way : ways_left(scene, unit)) ways.push_back(std::move(way.name));
  if (ways.empty()) return tell_cells(scene, unit);
  const bool are_phrases =
      ways[0].find(' ') != std::string::npos && ways[0].find(" to ") == std::string::npos;
  return fmt::format("For {}, {} {}.", scene.name(unit),
                     rules::kind_of(scene.rule_of(unit)).teaching.lead,
                     are_phrases ? clauses(ways, "or") : listing(ways, "or"));
}

std::string tell_strikes(const Scene& scene, const Unit& unit, std::span<const Candidate> targets) {
  if (is_thermometer(scene, unit)) return tell_rise(scene, unit, targets);
  const std::string outcome = outcome_of(scene, targets) + ".";
  if (unit.sum() != nullptr) return tell_misfits(scene, unit, targets) + " So " + outcome;
  const bool has_reason = is_quadruple(scene, unit) || !ways_left(scene, unit).empty();
  return tell_demand(scene, unit) + (has_reason ? " So " : " In every way to keep the rule, ") +
         outcome;
}

}  // namespace ninefold::logic::variants
