#include "logic/variants/sum_text.hpp"

#include <fmt/format.h>

#include "grid/words.hpp"
#include "rules/combinations.hpp"
#include "rules/kind.hpp"

namespace ninefold::logic::variants {
namespace {

/// Beyond this many combinations, the least and the greatest total are the quicker reason.
constexpr std::size_t kMostWaysBesideBounds = 4;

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

/// "r1c1+r1c2 = r1c3+4"
std::string equation_of(const Scene& scene, const rules::Sum& sum) {
  std::array<std::vector<std::string>, 2> sides;
  for (const auto& [cell, weight] : sum.terms)
    sides[weight < 0 ? 1 : 0].push_back(
        (std::abs(weight) == 1 ? "" : fmt::format("{}*", std::abs(weight))) +
        scene.wording.name(Cell(cell)));
  if (sum.total != 0) sides[sum.total < 0 ? 0 : 1].push_back(std::to_string(std::abs(sum.total)));
  return fmt::format("{} = {}", fmt::join(sides[0], "+"), fmt::join(sides[1], "+"));
}

bool has_sides(const rules::Sum& sum) {
  return std::any_of(sum.terms.begin(), sum.terms.end(), [](auto one) { return one.weight < 0; });
}

/// Whether the unit is just the digits in an outline, which add up to the number on it.
bool is_plain_cage(const Scene& scene, const Unit& unit) {
  return !unit.is_total() && rules::kind_of(scene.rule_of(unit)).layout == rules::Layout::cage &&
         unit.is_cage() && scene.rule_of(unit).value == unit.sum()->total;
}

const Unit* sum_of(const Scene& scene, int rule) {
  const std::span<const Unit> units = scene.book.units();
  const auto unit = std::find_if(units.begin(), units.end(), [&](const Unit& one) {
    return one.cites().rules[0] == rule && one.sum() != nullptr;
  });
  return unit == units.end() ? nullptr : &*unit;
}

bool are_plain_cages(const Scene& scene, std::span<const int> indices) {
  return std::all_of(indices.begin(), indices.end(), [&](int rule) {
    const Unit* const unit = sum_of(scene, rule);
    return unit != nullptr && is_plain_cage(scene, *unit);
  });
}

/// "the cages at r1c1 and r1c3 (12+15)", "the arrow at r1c1 (r1c2+r1c3 = r1c1)"
std::string tell_rules(const Scene& scene, std::span<const int> indices) {
  if (indices.size() == 1 || !are_plain_cages(scene, indices))
    return listing_of(indices, [&](int rule) {
      const Unit* const unit = sum_of(scene, rule);
      return unit == nullptr || !has_sides(*unit->sum())
                 ? scene.wording.rule(rule)
                 : fmt::format("{} ({})", scene.wording.rule(rule),
                               equation_of(scene, *unit->sum()));
    });
  std::vector<std::string> places;
  std::vector<int> totals;
  for (const int index : indices) {
    places.push_back(scene.wording.name(sum_of(scene, index)->members().first()));
    totals.push_back(sum_of(scene, index)->sum()->total);
  }
  return fmt::format("the cages at {} ({})", listing(places), fmt::join(totals, "+"));
}

/// Tells a total as innies and outies, if its cages do not overlap; else the text is empty.
std::string tell_cover(const Scene& scene, const Unit& total, std::size_t sum_of_houses) {
  const Citation& cites = total.cites();
  if (cites.less.empty() || !cites.plus.empty() || !cites.other_houses.empty() ||
      !are_plain_cages(scene, cites.less))
    return "";
  Cells inside;
  Cells caged;
  int count = 0;
  for (const Truth house : cites.houses)
    inside |= scene.cells_of(house_of(house, scene.geometry()));
  for (const int rule : cites.less) {
    caged |= sum_of(scene, rule)->members();
    count += sum_of(scene, rule)->members().size();
  }
  if (count != caged.size() || inside.size() != std::ssize(cites.houses) * scene.book.size() ||
      caged.within(inside))
    return "";
  const bool is_one = cites.less.size() == 1;
  return fmt::format("{} cover{} {} ({}){}, and stick{} out in {}.",
                     capitalised(tell_rules(scene, cites.less)), is_one ? "s" : "",
                     scene.wording.houses_of(cites), sum_of_houses,
                     inside.within(caged) ? "" : " but for " + scene.name(inside - caged),
                     is_one ? "s" : "", scene.name(caged - inside));
}

/// Says what is left to make, without a full stop.
std::string tell_rest(const Scene& scene, const Unit& unit) {
  const rules::Sum rest = rest_of(scene, unit);
  const bool has_digits = !unit.members().within(scene.open);
  if (is_plain_cage(scene, unit))
    return fmt::format("{} {} {}{}", capitalised(scene.name(unit)),
                       has_digits ? "needs" : "adds up to", rest.total, has_digits ? " more" : "");
  return fmt::format(
      "{} {} {}",
      has_digits ? "With its digits so far, " + scene.name(unit) : capitalised(scene.name(unit)),
      has_digits || unit.is_total() ? "leaves" : "means", equation_of(scene, rest));
}

std::vector<Mask> ways_to_list(const Scene& scene, const Unit& unit) {
  if (!unit.is_cage() || (unit.members() & scene.open).size() < 2) return {};
  std::vector<Mask> ways = combinations_of(scene, unit);
  return ways.size() <= kMostWaysListed ? ways : std::vector<Mask>();
}

std::string tell_ways(const Scene& scene, const Unit& unit, std::span<const Mask> ways) {
  if (ways.empty()) return tell_rest(scene, unit) + ".";
  const std::string list = tell_combinations(scene, ways);
  if (is_plain_cage(scene, unit) && unit.members().within(scene.open))
    return fmt::format("{} can only be {}.", capitalised(scene.name(unit)), list);
  return fmt::format("{}, which can only be {}.", tell_rest(scene, unit), list);
}

/// With two cells left, each target needs one digit in the other cell.
std::string tell_partners(const Scene& scene, const rules::Sum& rest,
                          std::span<const Candidate> targets) {
  std::vector<std::string> parts;
  for (const int side : {0, 1}) {
    const rules::Term own = rest.terms[side];
    const rules::Term other = rest.terms[1 - side];
    Mask needed = 0;
    for (const Candidate target : targets)
      for (int value = 1; value <= scene.book.size(); ++value)
        if (target.cell == own.cell &&
            target.value * own.weight + value * other.weight == rest.total)
          needed |= rules::bit_of(value);
    const Mask there = scene.sheet[other.cell];
    if ((needed & there) != 0) parts.emplace_back("the two must differ");
    if ((needed & ~there) == 0) continue;
    parts.push_back(scene.wording.name(Cell(other.cell)) + " is " +
                    (std::popcount(there) <= std::popcount<Mask>(needed & ~there)
                         ? scene.name(there, "or")
                         : "not " + scene.name(needed & ~there, "or")));
  }
  parts.erase(std::unique(parts.begin(), parts.end()), parts.end());
  return parts.empty() ? "" : ", and " + listing(parts);
}

/// The targets that make a sum too large, too small, or neither.
struct Misfits {
  std::vector<Candidate> high;
  std::vector<Candidate> low;
  std::vector<Candidate> others;
};

std::pair<int, int> reach_of(const Scene& scene, const rules::Sum& sum, Candidate fixed = {-1, 1}) {
  const rules::Equation equation(sum, scene.book.peers(), scene.book.size());
  std::vector<Mask> cells;
  cells.reserve(equation.cells().size());
  for (const int cell : equation.cells())
    cells.push_back(cell == fixed.cell ? rules::bit_of(fixed.value) : scene.sheet[cell]);
  return equation.reach(cells);
}

Misfits sorted_misfits(const Scene& scene, const rules::Sum& rest,
                       std::span<const Candidate> targets) {
  Misfits misfits;
  for (const Candidate target : targets) {
    const auto [least, most] = reach_of(scene, rest, target);
    (least > rest.total  ? misfits.high
     : most < rest.total ? misfits.low
                         : misfits.others)
        .push_back(target);
  }
  return misfits;
}

/// How far the sum is from its least total, or from its greatest.
std::string tell_slack(const Scene& scene, const rules::Sum& rest, bool from_below) {
  if (!has_sides(rest)) {
    const auto [least, most] = reach_of(scene, rest);
    return fmt::format(" Their {} digits make {}.", from_below ? "lowest" : "highest",
                       from_below ? least : most);
  }
  std::array<rules::Sum, 2> sides;
  for (const auto& [cell, weight] : rest.terms)
    sides[weight < 0 ? 1 : 0].terms.push_back({cell, std::abs(weight)});
  const auto [left_least, left_most] = reach_of(scene, sides[0]);
  const auto [right_least, right_most] = reach_of(scene, sides[1]);
  return fmt::format(" The left is at {} {}, and the right at {} {}.",
                     from_below ? "least" : "most",
                     (from_below ? left_least : left_most) + std::max(-rest.total, 0),
                     from_below ? "most" : "least",
                     (from_below ? right_most : right_least) + std::max(rest.total, 0));
}

std::string tell_others(const Scene& scene, const std::vector<Candidate>& targets) {
  if (targets.empty()) return "";
  return fmt::format(" With {}, the other cells cannot make up the rest.",
                     scene.wording.candidates(targets, "in", "or"));
}

}  // namespace

std::string name_with_sum(const Scene& scene, const Unit& unit) {
  return scene.name(unit) + (unit.is_total() ? " (" + equation_of(scene, *unit.sum()) + ")" : "");
}

std::vector<Mask> combinations_of(const Scene& scene, const Unit& cage) {
  const rules::Sum rest = rest_of(scene, cage);
  std::vector<Mask> ways;
  for (const Mask digits :
       rules::combinations(scene.book.size(), static_cast<int>(rest.terms.size()), rest.total))
    if (scene.fits_within(cage, [&](std::size_t i) {
          return scene.open.has(Cell(cage.cells()[i])) ? digits : Mask{0xffff};
        }))
      ways.push_back(digits);
  return ways;
}

std::string tell_combinations(const Scene& scene, std::span<const Mask> ways) {
  std::vector<Mask> from_the_lowest(ways.begin(), ways.end());
  std::sort(from_the_lowest.begin(), from_the_lowest.end(),
            [](Mask a, Mask b) { return (a & (a ^ b) & -(a ^ b)) != 0; });
  const auto way = [&](Mask digits) {
    std::string terms;
    for (const Digit digit : digits_in(digits))
      terms += (terms.empty() ? "" : "+") + scene.wording.name(digit);
    return terms;
  };
  return listing_of(from_the_lowest, way, "or");
}

std::string origin_of(const Scene& scene, const Unit& total) {
  const Citation& cites = total.cites();
  const std::size_t each = scene.book.size() * (scene.book.size() + 1) / 2;
  if (std::string text = tell_cover(scene, total, cites.houses.size() * each); !text.empty())
    return text;
  std::vector<std::string> parts;
  if (!cites.other_houses.empty())
    parts.push_back(fmt::format("take the {} of {}", cites.other_houses.size() * each,
                                scene.wording.houses_of({.houses = cites.other_houses})));
  if (!cites.less.empty()) parts.push_back("take " + tell_rules(scene, cites.less));
  if (!cites.plus.empty()) parts.push_back("add " + tell_rules(scene, cites.plus));
  return fmt::format("{} the {} of {}, {}.",
                     cites.less.empty() && cites.other_houses.empty() ? "To" : "From",
                     cites.houses.size() * each, scene.wording.houses_of(cites), clauses(parts));
}

std::string tell_sum(const Scene& scene, const Unit& unit) {
  return tell_ways(scene, unit, ways_to_list(scene, unit));
}

std::string tell_misfits(const Scene& scene, const Unit& unit, std::span<const Candidate> targets) {
  const rules::Sum rest = rest_of(scene, unit);
  if (rest.terms.size() == 1) return tell_rest(scene, unit) + ".";
  const std::vector<Mask> ways = ways_to_list(scene, unit);
  Mask used = 0;
  for (const Mask way : ways) used |= way;
  std::vector<Candidate> in_some_way(targets.begin(), targets.end());
  std::erase_if(in_some_way, [&](Candidate one) {
    return !ways.empty() && (rules::bit_of(one.value) & used) == 0;
  });
  const bool ways_help = in_some_way.size() < targets.size();
  if (rest.terms.size() == 2) {
    std::string text = ways_help ? tell_ways(scene, unit, ways) : tell_rest(scene, unit) + ".";
    return text.insert(text.size() - 1, tell_partners(scene, rest, in_some_way));
  }
  const Misfits misfits = sorted_misfits(scene, rest, targets);
  if (ways_help && (ways.size() <= kMostWaysBesideBounds || !misfits.others.empty()))
    return tell_ways(scene, unit, ways) + tell_others(scene, in_some_way);
  return tell_rest(scene, unit) + "." +
         (misfits.high.empty() ? "" : tell_slack(scene, rest, true)) +
         (misfits.low.empty() ? "" : tell_slack(scene, rest, false)) +
         tell_others(scene, misfits.others);
}

}  // namespace ninefold::logic::variants
