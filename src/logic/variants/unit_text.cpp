#include "logic/variants/unit_text.hpp"

#include <fmt/format.h>

#include <map>

#include "grid/words.hpp"
#include "rules/combinations.hpp"
#include "rules/kind.hpp"

namespace ninefold::logic::variants {
namespace {

constexpr std::size_t kMostWaysListed = 12;
/// The candidates of more empty cells are easier to read on the grid than in a sentence.
constexpr int kMostCellsListed = 6;
/// The conclusion lists the candidates that go, and a long list is not worth reading twice.
constexpr std::size_t kMostStrikesListed = 8;

/// The sum of the unit's empty cells.
rules::Sum rest_of(const Scene& scene, const Unit& unit) {
  rules::Sum rest = {.terms = {}, .total = unit.sum()->total};
  for (const rules::Term term : unit.sum()->terms) {
    if (scene.open.has(Cell(term.cell))) {
      rest.terms.push_back(term);
    } else {
      rest.total -= term.weight * rules::lowest(scene.sheet[term.cell]);
    }
  }
  if (std::all_of(rest.terms.begin(), rest.terms.end(), [](auto one) { return one.weight < 0; })) {
    for (rules::Term& term : rest.terms) term.weight = -term.weight;
    rest.total = -rest.total;
  }
  return rest;
}

/// "r1c1 + r1c2 = r1c3 + 4"
std::string equation_of(const Scene& scene, const rules::Sum& sum) {
  std::array<std::vector<std::string>, 2> sides;
  for (const auto& [cell, weight] : sum.terms)
    sides[weight < 0 ? 1 : 0].push_back(
        (std::abs(weight) == 1 ? "" : fmt::format("{} * ", std::abs(weight))) +
        scene.wording.name(Cell(cell)));
  if (sum.total != 0) sides[sum.total < 0 ? 0 : 1].push_back(std::to_string(std::abs(sum.total)));
  return fmt::format("{} = {}", fmt::join(sides[0], " + "), fmt::join(sides[1], " + "));
}

std::string origin_of(const Scene& scene, const Unit& unit) {
  const Citation& cites = unit.cites();
  if (!unit.is_total()) return scene.meaning(cites.rules[0]);
  const auto named = [&](int rule) { return scene.wording.rule(rule); };
  const std::size_t each = scene.book.size() * (scene.book.size() + 1) / 2;
  std::string text = fmt::format(
      "The digits of {} add up to {}.", scene.wording.houses_of(cites),
      cites.houses.size() == 1
          ? std::to_string(each)
          : fmt::format("{} * {} = {}", cites.houses.size(), each, cites.houses.size() * each));
  if (!cites.less.empty()) text += " Take away " + listing_of(cites.less, named) + ".";
  if (!cites.plus.empty()) text += " Add " + listing_of(cites.plus, named) + ".";
  return text;
}

bool lists_its_ways(const Scene& scene, const Unit& unit) {
  return unit.is_cage() && (unit.members() & scene.open).size() > 1 &&
         combinations_of(scene, unit).size() <= kMostWaysListed;
}

std::string tell_sum(const Scene& scene, const Unit& unit) {
  const bool has_digits = !unit.members().within(scene.open);
  const std::string equation = equation_of(scene, rest_of(scene, unit));
  std::string text = origin_of(scene, unit);
  text += unit.is_total()
              ? fmt::format(" {} leaves {}.",
                            has_digits ? "With the digits already there, that" : "That", equation)
              : fmt::format(" For {}, {} {}.", scene.name(unit),
                            has_digits ? "its digits so far leave" : "that means", equation);
  if (!lists_its_ways(scene, unit)) return text;
  const auto way = [&](Mask digits) {
    std::string terms;
    for (const Digit digit : digits_in(digits))
      terms += (terms.empty() ? "" : "+") + scene.wording.name(digit);
    return terms;
  };
  const std::vector<Mask> ways = combinations_of(scene, unit);
  return text + (ways.empty()
                     ? " Their candidates cannot make that."
                     : " Their candidates allow only " + listing_of(ways, way, "or") + ".");
}

/// Whether the unit may have a filling within these digits, cell by cell.
template <class Allowed>
bool fits_within(const Scene& scene, const Unit& unit, const Allowed& allowed) {
  Sheet space;
  const Unit::Masks cells = unit.read(scene.sheet, space);
  for (std::size_t i = 0; i < cells.size(); ++i) cells[i] &= allowed(i);
  return unit.narrow_by_trying(cells);
}

/// The names of the rule's ways that its candidates allow; none if they are too many to be of help.
std::vector<std::string> ways_left(const Scene& scene, const Unit& unit) {
  const Rule& rule = scene.rule_of(unit);
  const auto ways_of = rules::kind_of(rule).teaching.ways;
  std::vector<std::string> left;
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
        !fits_within(scene, unit, allowed))
      continue;
    if (left.size() == kMostWaysListed) return {};
    left.push_back(std::move(way.name));
  }
  return left;
}

std::string tell_rise(const Scene& scene, const Unit& thermometer) {
  Sheet space;
  const Unit::Masks cells = thermometer.read(scene.sheet, space);
  if (!thermometer.narrow(cells)) return "Its candidates cannot rise all the way.";
  std::vector<std::string> least;
  std::vector<std::string> most;
  for (const Mask digits : cells) {
    least.push_back(scene.wording.name(digit_of(rules::lowest(digits))));
    most.push_back(scene.wording.name(digit_of(rules::highest(digits))));
  }
  return fmt::format(
      "Along {}, the lowest candidates that can follow each other are {}, and the highest are {}.",
      scene.name(thermometer), listing(least), listing(most));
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

bool is_thermometer(const Scene& scene, const Unit& unit) {
  return technique_for(scene, unit) == "thermo-bounds";
}

/// Sorts the targets by what goes wrong with the sum if they are true.
std::string tell_misfits(const Scene& scene, const Unit& unit, std::span<const Candidate> targets) {
  const rules::Sum rest = rest_of(scene, unit);
  if (rest.terms.size() == 1) return "";
  const rules::Equation equation(rest, scene.book.peers(), scene.book.size());
  const bool has_sides =
      std::any_of(rest.terms.begin(), rest.terms.end(), [](auto one) { return one.weight < 0; });
  std::map<int, std::vector<Candidate>> by_fault;
  for (const Candidate target : targets) {
    std::vector<Mask> cells;
    cells.reserve(equation.cells().size());
    for (const int cell : equation.cells())
      cells.push_back(cell == target.cell ? rules::bit_of(target.value) : scene.sheet[cell]);
    const auto [least, most] = equation.reach(cells);
    by_fault[least > rest.total ? 0 : most < rest.total ? 1 : 2].push_back(target);
  }
  const std::array faults = {
      has_sides ? "the left side is too large, whatever the others hold"
                : "the total is too large, even with the lowest digits that the others can have",
      has_sides ? "the left side is too small, whatever the others hold"
                : "the total is too small, even with the highest digits that the others can have",
      "no candidates of the others make it come out"};
  std::string text;
  for (const auto& [fault, alike] : by_fault)
    text +=
        fmt::format(" With {}, {}.", scene.wording.candidates(alike, "in", "or"), faults[fault]);
  return text;
}

}  // namespace

std::string_view technique_for(const Rule& rule) { return rules::kind_of(rule).teaching.technique; }

std::string_view technique_for(const Scene& scene, const Unit& unit) {
  if (!unit.is_total()) return technique_for(scene.rule_of(unit));
  return unit.cites().houses.size() == 1 ? "innies-outies" : "rule-of-45";
}

std::string name_with_sum(const Scene& scene, const Unit& unit) {
  return scene.name(unit) + (unit.is_total() ? " (" + equation_of(scene, *unit.sum()) + ")" : "");
}

std::vector<Mask> combinations_of(const Scene& scene, const Unit& cage) {
  const rules::Sum rest = rest_of(scene, cage);
  std::vector<Mask> ways;
  for (const Mask digits :
       rules::combinations(scene.book.size(), static_cast<int>(rest.terms.size()), rest.total))
    if (fits_within(scene, cage, [&](std::size_t i) {
          return scene.open.has(Cell(cage.cells()[i])) ? digits : Mask{0xffff};
        }))
      ways.push_back(digits);
  return ways;
}

std::string tell_demand(const Scene& scene, const Unit& unit) {
  if (unit.sum() != nullptr) return tell_sum(scene, unit);
  const Rule& rule = scene.rule_of(unit);
  std::string text = origin_of(scene, unit) + " ";
  if (const std::string insight = rules::insight_of(rule, scene.geometry()); !insight.empty())
    text += insight + " ";
  if (is_thermometer(scene, unit)) return text + tell_rise(scene, unit);
  const std::vector<std::string> ways = ways_left(scene, unit);
  if (ways.empty()) return text + tell_cells(scene, unit);
  const bool are_phrases =
      ways[0].find(' ') != std::string::npos && ways[0].find(" to ") == std::string::npos;
  return text + fmt::format("For {}, {} {}.", scene.name(unit), rules::kind_of(rule).teaching.lead,
                            are_phrases ? clauses(ways, "or") : listing(ways, "or"));
}

std::string tell_strikes(const Scene& scene, const Unit& unit, std::span<const Candidate> targets) {
  std::string text = tell_demand(scene, unit);
  std::vector<Candidate> untold(targets.begin(), targets.end());
  if (unit.sum() == nullptr) {
    if (is_thermometer(scene, unit)) return text + " Each cell lies between its two.";
    if (targets.size() > kMostStrikesListed)
      return text + " A candidate can stay only if some way to keep the rule has it.";
    return text + " No way to keep the rule has " + scene.wording.candidates(untold, "in", "or") +
           ".";
  }
  if (lists_its_ways(scene, unit)) {
    Mask used = 0;
    Mask unused = 0;
    for (const Mask way : combinations_of(scene, unit)) used |= way;
    for (const Candidate target : targets) unused |= rules::bit_of(target.value) & ~used;
    if (unused != 0) text += " That leaves out " + scene.name(unused) + ".";
    std::erase_if(untold, [&](Candidate one) { return (rules::bit_of(one.value) & unused) != 0; });
  }
  return text + tell_misfits(scene, unit, untold);
}

}  // namespace ninefold::logic::variants
