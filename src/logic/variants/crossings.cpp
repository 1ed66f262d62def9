// Where a rule meets a row, column, box or region.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "grid/words.hpp"
#include "logic/variants/twins.hpp"
#include "logic/variants/unit_text.hpp"

namespace ninefold::logic::variants {
namespace {

constexpr int kLargestCageSubset = 4;

/// "row 1", "the anti-knight rule". The two exclude each other.
std::string ground_between(const Scene& scene, Candidate one, Candidate other) {
  if (one.cell == other.cell) return "filling that cell";
  for (const House house : scene.book.table().houses(cell_of(one)))
    if (one.value == other.value && scene.cells_of(house).has(cell_of(other)))
      return scene.wording.name(house);
  return scene.wording.rule(scene.book.bond_between(one, other)->rule);
}

/// "Wherever it is, it rules out 5 in r1c1 (by row 1 or the anti-knight rule)."
std::string tell_reach(const Scene& scene, Digit digit, const Cells& places,
                       std::span<const Candidate> targets) {
  std::map<std::string, std::vector<Candidate>> by_ground;
  for (const Candidate target : targets) {
    std::vector<std::string> grounds;
    for (const Cell place : places)
      if (std::string ground = ground_between(scene, candidate_at(place, digit), target);
          std::find(grounds.begin(), grounds.end(), ground) == grounds.end())
        grounds.push_back(std::move(ground));
    by_ground[listing(grounds, "or")].push_back(target);
  }
  return "Wherever it is, it rules out " +
         listing_of(by_ground,
                    [&](const auto& alike) {
                      return fmt::format("{} (by {})", scene.wording.candidates(alike.second),
                                         alike.first);
                    }) +
         ".";
}

/// The digits of the target that are false if the digit is in this place.
Mask rivals_at(const Scene& scene, Cell target, Cell place, Digit digit) {
  if (target == place) return ~mask_of(digit);
  Mask rivals = scene.book.peers(place.index).has(target) ? mask_of(digit) : 0;
  for (const rules::Bond& bond : scene.book.bonds(place.index))
    if (bond.other == target.index) rivals |= bond.rivals[digit.index];
  return rivals;
}

Flow point_from(const Scene& scene, Sink& sink, House house, Digit digit, const Cells& places) {
  // A target sees every place, or else is tied to one.
  Cells bound;
  Cells tied;
  for (const Cell place : places)
    for (const rules::Bond& bond : scene.book.bonds(place.index))
      (bond.is_sight ? bound : tied).add(Cell(bond.other));
  Finding finding(scene, sink.technique());
  for (const Cell target :
       (tied & scene.open) | scene.places(bound & scene.seen_by_all(places), digit)) {
    Mask rivals = scene.at(target);
    for (const Cell place : places)
      if (rivals != 0) rivals &= rivals_at(scene, target, place, digit);
    finding.strike(target, rivals);
  }
  if (!finding.has_effect()) return Flow::go_on;
  return sink(finding.rests_on(house, digit).with_ties().because([&] {
    return fmt::format("In {}, {} can go only in {}. {}", scene.wording.name(house),
                       scene.wording.name(digit), scene.name(places, "or"),
                       tell_reach(scene, digit, places, finding.targets()));
  }));
}

/// Where the targets all share a house with the places, that house is the whole reason.
std::string tell_fence(const Scene& scene, Mask digits, const Cells& places,
                       std::span<const Candidate> targets) {
  Cells left;
  for (const Candidate target : targets) left.add(cell_of(target));
  std::vector<std::string> houses;
  for (const House house : scene.book.table().houses(places.first())) {
    if (!places.within(scene.cells_of(house)) || !left.meets(scene.cells_of(house))) continue;
    houses.push_back(scene.wording.name(house));
    left = left - scene.cells_of(house);
  }
  std::vector<std::string> parts;
  if (!houses.empty()) parts.push_back("elsewhere in " + listing(houses, "or"));
  if (!left.empty())
    parts.push_back(
        fmt::format("in {}, which must differ from all those cells", scene.name(left, "or")));
  return fmt::format("So there is no {} {}.", scene.name(digits, "or"), clauses(parts, "or"));
}

/// "2 with 4, or 4 with 8", for a unit with two empty cells.
std::string tell_pairs(const Scene& scene, const Unit& unit) {
  const Cells open = unit.members() & scene.open;
  const std::array cells = {open.first(), (open - open.first()).first()};
  std::set<Mask> pairs;
  Sheet sheet = scene.sheet;
  Sheet space;
  for (const Digit first : digits_in(scene.at(cells[0])))
    for (const Digit second : digits_in(scene.at(cells[1]))) {
      sheet[cells[0].index] = mask_of(first);
      sheet[cells[1].index] = mask_of(second);
      if (unit.narrow(unit.read(sheet, space))) pairs.insert(mask_of(first) | mask_of(second));
    }
  std::vector<std::string> ways;
  ways.reserve(pairs.size());
  for (const Mask pair : pairs)
    ways.push_back(rules::is_single(pair) ? scene.name(pair) + " twice" : scene.name(pair, "with"));
  return clauses(ways, "or");
}

/// Why every way to fill the unit has each of the digits in one of the places.
std::string tell_need(const Scene& scene, const Unit& unit, Mask digits, const Cells& places) {
  const bool is_anywhere = places == (unit.members() & scene.open);
  const std::string where = " in " + scene.name(places, "or");
  if (unit.sum() == nullptr && ways_left(scene, unit).empty()) {
    if (is_anywhere && places.size() == 2)
      return fmt::format("By {}, {} can only be {}. One of them is always {}.",
                         scene.short_name(unit.cites().rules[0]), scene.name(places),
                         tell_pairs(scene, unit), scene.name(digits, "and one"));
    std::vector<std::string> reasons;
    for (const Digit digit : digits_in(digits)) {
      const Cells own = scene.places(unit.members(), digit);
      const std::string need =
          fmt::format("{} needs {} in {}", capitalised(scene.name(unit)), scene.wording.name(digit),
                      scene.name(own & places, "or"));
      Sheet without = scene.sheet;
      for (const Cell cell : places) without[cell.index] &= ~mask_of(digit);
      if ((needs_of(scene, unit) & mask_of(digit)) != 0 && own.within(places)) {
        reasons.push_back(need + ".");
      } else if (const std::string cells = tell_dead_end(scene, unit, without); !cells.empty()) {
        reasons.push_back(fmt::format("{}, since it cannot be filled with {}.", need, cells));
      }
    }
    if (std::ssize(reasons) == count_of(digits)) return fmt::to_string(fmt::join(reasons, " "));
  }
  return fmt::format("{} Every way has {}{}.", tell_demand(scene, unit), scene.name(digits),
                     is_anywhere && unit.sum() != nullptr ? "" : where);
}

Flow report_required(const Scene& scene, Sink& sink, const Unit& unit, Mask digits,
                     const Cells& places) {
  Finding finding(scene, sink.technique(), unit.cites());
  const Cells viewers = scene.seen_by_all(places);
  if (!finding.strike(viewers, digits).has_effect()) return Flow::go_on;
  return sink(finding.rests_on(unit.members()).because([&] {
    const Mask struck = digits & scene.digits_of(viewers);
    return fmt::format("{}{} {}", facts_of(scene, unit), tell_need(scene, unit, struck, places),
                       tell_fence(scene, struck, places, finding.targets()));
  }));
}

/// The unit cannot do without the digit. Fewer of its places may do, and more cells see those.
Flow point_from(const Scene& scene, Sink& sink, const Unit& unit, Unit::Masks cells, Digit digit) {
  const Cells places = scene.places(unit.members(), digit);
  std::vector<Cells> tried;
  for (const Cell viewer : scene.places(scene.open - unit.members(), digit)) {
    const Cells seen = places & scene.book.peers(viewer.index);
    if (seen.size() < 2 || std::find(tried.begin(), tried.end(), seen) != tried.end()) continue;
    tried.push_back(seen);
    if (unit.can_spare(cells, mask_of(digit), seen)) continue;
    NINEFOLD_YIELD(report_required(scene, sink, unit, mask_of(digit), seen));
  }
  return Flow::go_on;
}

Flow grow_subset(const Scene& scene, Sink& sink, int rule, const Cells& chosen, Cells rest) {
  const Mask digits = scene.digits_of(chosen);
  const int count = digits_in(digits).size();
  if (count > kLargestCageSubset) return Flow::go_on;
  if (count > chosen.size() || chosen.empty()) {
    for (const Cell next : rest) {
      rest.remove(next);
      NINEFOLD_YIELD(grow_subset(scene, sink, rule, chosen | next, rest));
    }
    return Flow::go_on;
  }
  Finding finding(scene, sink.technique(), {{rule}});
  if (count < 2 || !finding.strike(scene.seen_by_all(chosen), digits).has_effect())
    return Flow::go_on;
  return sink(finding.rests_on(chosen).because([&] {
    Cells targets;
    for (const Candidate target : finding.targets()) targets.add(cell_of(target));
    return fmt::format(
        "{0} can hold only {1}, and by {2} they differ. That is {3} digits for {3} cells, so they "
        "use them all, and leave none for {4}, which must differ from each of them.",
        scene.name(chosen), scene.name(digits), scene.wording.rule(rule), count,
        scene.name(targets));
  }));
}

Flow confine(const Scene& scene, Sink& sink, const Unit& cage, House house, Digit digit) {
  const Cells places = scene.places(scene.cells_of(house), digit);
  if (places.empty() || !places.within(cage.members() & scene.open)) return Flow::go_on;
  Sheet space;
  const Unit::Masks cells = cage.read(scene.sheet, space);
  if (!cage.can_spare(cells, mask_of(digit), cage.members()) ||
      !cage.narrow_by_trying(cells, mask_of(digit)))
    return Flow::go_on;
  Finding finding(scene, sink.technique(), cage.cites());
  if (!finding.keep(cage, cells).has_effect()) return Flow::go_on;
  return sink(finding.rests_on(house, digit).rests_on(cage.members()).because([&] {
    std::vector<Mask> ways = combinations_of(scene, cage);
    std::erase_if(ways, [&](Mask way) { return (way & mask_of(digit)) == 0; });
    return fmt::format(
        "{}The {} of {} must be in {}{}.{}", facts_of(scene, cage), scene.wording.name(digit),
        scene.wording.name(house), scene.name(cage),
        ways.size() > kMostWaysListed
            ? ""
            : fmt::format(", {} can then only be {}",
                          cage.members().within(scene.open) ? "which" : "whose empty cells",
                          tell_combinations(scene, ways)),
        finding.conclusion());
  }));
}

/// A digit that the first side's leftovers lack cannot be among the other side's.
Flow compare_leftovers(const Scene& scene, Sink& sink, std::span<const int> houses,
                       const Cells& own, std::span<const int> other_houses, const Cells& other) {
  const Mask spare = scene.digits_of(other & scene.open) & ~scene.digits_of(own);
  for (const Digit digit : digits_in(spare)) {
    Citation cites;
    for (const int house : other_houses)
      if (const int rule = scene.book.group(House(house)).rule;
          rule != rules::kClassicRule &&
          std::count(cites.rules.begin(), cites.rules.end(), rule) == 0)
        cites.rules.push_back(rule);
    Finding finding(scene, sink.technique(), cites);
    if (!finding.strike(other, mask_of(digit)).has_effect()) continue;
    for (const int house : houses) finding.rests_on(House(house), digit);
    const auto named = [&](std::span<const int> numbers) {
      return scene.wording.houses(std::vector<House>(numbers.begin(), numbers.end()));
    };
    NINEFOLD_YIELD(sink(finding.because([&] {
      return fmt::format(
          "{} hold the same digits as {}. Leave out the cells that both sides have: then {} must "
          "hold the same digits as {}. There is no {} in the first group, so there is none in the "
          "second.",
          capitalised(named(houses)), named(other_houses), scene.name(own), scene.name(other),
          scene.wording.name(digit));
    })));
  }
  return Flow::go_on;
}

}  // namespace

Flow find_rule_pointing(const Scene& scene, Sink& sink) {
  const auto from_each_digit = [&](const auto& point) {
    for (const House house : scene.book.table().houses()) {
      const Cells cells = scene.cells_of(house) & scene.open;
      for (const Digit digit : digits_in(scene.digits_of(cells)))
        if (const Cells places = scene.places(cells, digit); places.size() > 1)
          NINEFOLD_YIELD(point(house, digit, places));
    }
    return Flow::go_on;
  };
  NINEFOLD_YIELD(from_each_digit([&](auto... at) { return point_from(scene, sink, at...); }));
  const Twins twins(scene);
  if (!twins.are_any()) return Flow::go_on;
  return from_each_digit([&](auto... at) { return twins.point_from(sink, at...); });
}

Flow find_required_digits(const Scene& scene, Sink& sink) {
  Sheet space;
  for (const Unit& unit : scene.book.units()) {
    const Cells open = unit.members() & scene.open;
    if (open.size() < 2 || !scene.is_in_reach(unit) || !is_sought(sink, unit.cites())) continue;
    const Unit::Masks cells = unit.read(scene.sheet, space);
    Mask required = 0;
    for (const Digit digit : digits_in(scene.digits_of(open)))
      if (!unit.can_spare(cells, mask_of(digit), open)) required |= mask_of(digit);
    if (required != 0) NINEFOLD_YIELD(report_required(scene, sink, unit, required, open));
    for (const Digit digit : digits_in(required))
      NINEFOLD_YIELD(point_from(scene, sink, unit, cells, digit));
  }
  return Flow::go_on;
}

Flow find_cage_subsets(const Scene& scene, Sink& sink) {
  const rules::Parts& parts = scene.book.parts();
  for (const rules::Group& group : parts.groups)
    if (!parts.is_house(group))
      NINEFOLD_YIELD(
          grow_subset(scene, sink, group.rule, {}, rules::set_of(group.cells) & scene.open));
  return Flow::go_on;
}

Flow find_confined_digits(const Scene& scene, Sink& sink) {
  for (const House house : scene.book.table().houses()) {
    const Cells open = scene.cells_of(house) & scene.open;
    for (const Unit& unit : scene.book.units())
      if (unit.is_cage() && unit.members().meets(open) && is_sought(sink, unit.cites()))
        for (const Digit digit :
             digits_in(scene.digits_of(open) & ~scene.digits_of(open - unit.members())))
          NINEFOLD_YIELD(confine(scene, sink, unit, house, digit));
  }
  return Flow::go_on;
}

Flow find_leftovers(const Scene& scene, Sink& sink) {
  for (const auto& [in_lines, in_regions, lines, regions] : scene.book.leftovers()) {
    NINEFOLD_YIELD(compare_leftovers(scene, sink, lines, in_lines, regions, in_regions));
    NINEFOLD_YIELD(compare_leftovers(scene, sink, regions, in_regions, lines, in_lines));
  }
  return Flow::go_on;
}

}  // namespace ninefold::logic::variants
