#include "generate/checked_order.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "formats/characters.hpp"
#include "formats/text/symbols.hpp"
#include "generate/demands.hpp"
#include "grid/puzzle.hpp"
#include "grid/suggestion.hpp"
#include "rating/shortcuts.hpp"
#include "symmetry/pattern.hpp"

namespace ninefold::generator {
namespace {

// Every 4×4 with one solution falls to hidden singles in boxes.
constexpr int kHardestFourByFour = 12;

/// The proved minimum where one is known. Otherwise all digits but one must appear.
int fewest_clues(Shape shape) {
  const std::map<int, int> known = {{4, 4}, {6, 8}, {9, 17}};
  return known.contains(shape.size()) ? known.at(shape.size()) : shape.size() - 1;
}

void require_range(const std::optional<Range>& range, std::string_view name) {
  if (range && !(range->lowest <= range->highest && range->highest >= 0))
    throw Error(fmt::format("the range for {} is empty", name));
}

Span scaled(Range range, double factor) {
  const auto bounded = [&](double value) { return std::clamp(value * factor, -1.0, 1e6); };
  return {static_cast<int>(std::ceil(bounded(range.lowest) - 1e-6)),
          static_cast<int>(std::floor(bounded(range.highest) + 1e-6))};
}

std::optional<rating::Level> level_of(const Order& order) {
  if (order.stars < 0 || order.stars > rating::kMostStars) throw Error("stars go from 1 to 6");
  const std::string level =
      rating::common_level(order.level, order.stars == 0 ? "" : std::to_string(order.stars));
  return level.empty() ? std::nullopt : std::optional(rating::parse_level(level));
}

std::optional<Span> se_span(const Order& order) {
  if (!order.se) return std::nullopt;
  const int top = order.shape.size() == 4 ? kHardestFourByFour : rating::kHighestSe;
  const Span span = scaled(*order.se, 10).overlap({10, top});
  if (span.empty())
    throw Error(fmt::format("no puzzle has that difficulty: a {0}×{0} rates from 1.0 to {1:.1f}",
                            order.shape.size(), top / 10.0));
  return span;
}

[[noreturn]] void refuse_symmetry(const std::string& name) {
  std::vector<std::string> names = {"none"};
  for (const PatternSymmetry& known : kPatternSymmetries) names.emplace_back(known.name);
  throw Error(formats::quote(name) + " is not a symmetry" +
              suggestion(name, names, ": give " + listing(names, "or")));
}

std::vector<Orbit> orbits_of(const Order& order) {
  std::vector<PatternSymmetry> symmetries;
  for (const std::string& name : order.symmetries) {
    const auto* const known = std::find_if(kPatternSymmetries.begin(), kPatternSymmetries.end(),
                                           [&](const auto& s) { return s.name == name; });
    if (known != kPatternSymmetries.end()) {
      symmetries.push_back(*known);
    } else if (name != "none") {
      refuse_symmetry(name);
    }
  }
  const Geometry geometry(order.shape);
  std::vector<Orbit> orbits;
  std::vector<bool> done(order.shape.cell_count());
  for (const Cell first : geometry.cells()) {
    if (done[first.index] || (!order.pattern.empty() && !order.pattern[first.index])) continue;
    Orbit& orbit = orbits.emplace_back(1, first.index);
    done[first.index] = true;
    for (std::size_t i = 0; i < orbit.size(); ++i) {
      for (const PatternSymmetry& symmetry : symmetries) {
        const int image = symmetry.image(Cell(orbit[i]), geometry).index;
        if (!order.pattern.empty() && !order.pattern[image])
          throw Error(fmt::format("the pattern does not have the symmetry {}", symmetry.name));
        if (!done[image]) orbit.push_back(image);
        done[image] = true;
      }
    }
  }
  return orbits;
}

/// Two empty lines of one band or stack could be exchanged in any solution.
void require_no_empty_twins(const Order& order) {
  const Geometry geometry(order.shape);
  for (const HouseType type : {HouseType::row, HouseType::column}) {
    const int group = type == HouseType::row ? order.shape.box_rows() : order.shape.box_columns();
    std::optional<House> last_empty;
    for (int line = 0; line < geometry.size(); ++line) {
      const House house = geometry.house(type, line);
      bool empty = true;
      for (int place = 0; place < geometry.size(); ++place)
        empty &= !order.pattern[geometry.cell_in(house, place).index];
      if (empty && last_empty && geometry.number(*last_empty) / group == line / group)
        throw Error(
            fmt::format("no puzzle on this pattern has one solution: {} and {} are both empty",
                        geometry.name(*last_empty), geometry.name(house)));
      if (empty) last_empty = house;
    }
  }
}

Span clue_span(const Order& order, const std::vector<Orbit>& orbits) {
  const int cells = order.shape.cell_count();
  Span span = order.clues ? scaled(*order.clues, 1) : Span{0, cells};
  if (!order.pattern.empty()) {
    const int drawn =
        static_cast<int>(std::count(order.pattern.begin(), order.pattern.end(), true));
    if (span.gap(drawn) != 0)
      throw Error(fmt::format("the pattern has {} clues, which is not the number ordered", drawn));
    span = {drawn, drawn};
  }
  const int fewest = order.rules.empty() ? fewest_clues(order.shape) : 0;
  span = span.overlap({fewest, cells - 1});
  if (span.empty())
    throw Error(fmt::format("a {0}×{0} puzzle with one solution has from {1} to {2} clues",
                            order.shape.size(), fewest, cells - 1));

  std::vector<bool> reachable(cells + 1);
  reachable[0] = true;
  for (const Orbit& orbit : orbits)
    for (std::size_t sum = cells; sum >= orbit.size(); --sum)
      reachable[sum] = reachable[sum] || reachable[sum - orbit.size()];
  if (std::none_of(reachable.begin() + span.lowest, reachable.begin() + span.highest + 1,
                   [](bool can) { return can; }))
    throw Error("no pattern with that symmetry has that number of clues");
  return span;
}

}  // namespace

CheckedOrder::CheckedOrder(Order from) : order(std::move(from)) {
  using Named = std::pair<const std::optional<Range>&, const char*>;
  for (const auto& [range, name] :
       {Named{order.se, "se"}, Named{order.effort, "effort"}, Named{order.di, "di"},
        Named{order.te_depth, "te"}, Named{order.clues, "clues"}})
    require_range(range, name);
  level = level_of(order);
  if (!order.rules.empty()) recipe.emplace(order);
  if (!order.shape.has_boxes() && !(recipe && recipe->has(Rule::Kind::jigsaw)))
    throw Error("of grids without boxes, only a jigsaw can be ordered");
  if (!order.pattern.empty()) {
    if (static_cast<int>(order.pattern.size()) != order.shape.cell_count())
      throw Error("the pattern does not fit the size");
    require_no_empty_twins(order);
  }
  for (const Puzzle& start : order.near) {
    require_classic(start, "only a classic puzzle has neighbours");
    require_well_formed(start);
    if (start.shape != order.shape)
      throw Error("the puzzles to start from must all have the size that is ordered");
  }
  orbits = orbits_of(order);
  clues = clue_span(order, orbits);
  if (recipe && recipe->has(Rule::Kind::killer) && clues.lowest > 0)
    throw Error("a killer has no givens");
  if (recipe) return;
  if (order.b || order.bxb || order.backdoor)
    sieve.emplace(Filter{.b = order.b, .bxb = order.bxb, .backdoor = order.backdoor});
  se_tenths = se_span(order);
  take_level(*this);
  take_techniques(*this);
  if (order.alphabet.empty()) return;
  order.alphabet = formats::expand_alphabet(order.alphabet);
  if (std::ssize(order.alphabet) != order.shape.size())
    throw Error(fmt::format("the alphabet has {0} symbols, but a {1}×{1} needs {1}",
                            order.alphabet.size(), order.shape.size()));
}

int clue_count(const Grid& givens) {
  return static_cast<int>(givens.size() - std::count(givens.begin(), givens.end(), 0));
}

}  // namespace ninefold::generator
