// A combination of a cage that would leave nothing for a cell, or for another rule.
#include <optional>

#include "grid/words.hpp"
#include "logic/variants/unit_text.hpp"

namespace ninefold::logic::variants {
namespace {

constexpr std::size_t kMostCombinations = 8;
constexpr int kMostOpenInAClash = 5;
/// With the cage itself, that is as many rules as the checker weighs at once.
constexpr std::size_t kMostVictims = 2;

/// A cell, or else a unit.
struct Victim {
  Cells cells;
  const Unit* unit = nullptr;

  friend bool operator==(const Victim&, const Victim&) = default;
};

struct Combination {
  Mask digits;
  /// The candidates of the grid, if the cage has these digits.
  Sheet sheet;
  std::optional<Victim> victim = {};
};

class ClashSearch {
 public:
  ClashSearch(const Scene& scene, const Unit& cage)
      : scene_(scene), cage_(cage), open_(cage.members() & scene.open) {}

  Flow report(Sink& sink) {
    const std::vector<Mask> ways = combinations_of(scene_, cage_);
    if (ways.size() < 2 || ways.size() > kMostCombinations) return Flow::go_on;
    for (const Mask digits : ways) combinations_.push_back(followed(digits));
    std::vector<Victim> victims;
    for (const Combination& one : combinations_)
      if (one.victim && std::count(victims.begin(), victims.end(), *one.victim) == 0)
        victims.push_back(*one.victim);
    for (std::size_t i = 0; i < victims.size(); ++i)
      NINEFOLD_YIELD(report(sink, std::span(victims).subspan(i, 1)));
    for (std::size_t i = 0; i < victims.size(); ++i)
      for (std::size_t j = 0; j < i; ++j)
        NINEFOLD_YIELD(report(sink, std::array<Victim, kMostVictims>{victims[j], victims[i]}));
    return Flow::go_on;
  }

 private:
  Combination followed(Mask digits) const {
    Combination one = {digits, scene_.sheet};
    Sheet space;
    for (const Cell cell : open_) one.sheet[cell.index] &= digits;
    const Unit::Masks cells = cage_.read(one.sheet, space);
    cage_.narrow_by_trying(cells);
    for (std::size_t i = 0; i < cells.size(); ++i) one.sheet[cage_.cells()[i]] = cells[i];
    for (const Digit digit : digits_in(digits)) {
      Cells viewers = scene_.open - open_;
      for (const Cell cell : open_)
        if ((one.sheet[cell.index] & mask_of(digit)) != 0) viewers &= scene_.book.peers(cell.index);
      for (const Cell viewer : viewers) one.sheet[viewer.index] &= ~mask_of(digit);
    }
    one.victim = victim_in(one.sheet);
    return one;
  }

  std::optional<Victim> victim_in(const Sheet& sheet) const {
    Cells changed;
    for (const Cell cell : scene_.open) {
      if (sheet[cell.index] == 0) return Victim{{cell}};
      if (sheet[cell.index] != scene_.at(cell)) changed.add(cell);
    }
    Sheet space;
    for (const Unit& unit : scene_.book.units())
      if (&unit != &cage_ && unit.members().meets(changed) &&
          (unit.members() & scene_.open).size() <= kMostOpenInAClash &&
          !unit.narrow(unit.read(sheet, space)))
        return Victim{unit.members() & scene_.open, &unit};
    return std::nullopt;
  }

  Flow report(Sink& sink, std::span<const Victim> victims) const {
    Citation cites = cage_.cites();
    Cells cells = cage_.members();
    for (const Victim& victim : victims) {
      cells |= victim.cells;
      if (victim.unit == nullptr) continue;
      // The checker weighs the first rules that a step names.
      const int rule = victim.unit->cites().rules[0];
      if (!cage_.is_total() && rule == cites.rules[0]) continue;
      std::erase(cites.rules, rule);
      cites.rules.insert(cites.rules.begin() + (cage_.is_total() ? 0 : 1), rule);
    }
    Finding finding(scene_, sink.technique(), cites);
    for (const Cell cell : open_) {
      Mask kept = 0;
      for (const Combination& one : combinations_)
        if (!one.victim || std::count(victims.begin(), victims.end(), *one.victim) == 0)
          kept |= one.sheet[cell.index];
      if (kept == 0) return Flow::go_on;
      finding.strike(cell, ~kept);
    }
    if (!finding.has_effect()) return Flow::go_on;
    return sink(finding.rests_on(cells).because([&] {
      std::vector<std::string> parts;
      parts.reserve(victims.size());
      for (const Victim& victim : victims) parts.push_back(tell(victim));
      return fmt::format("{}{} But {}.{}", facts_of(scene_, cage_), tell_sum(scene_, cage_),
                         clauses(parts), finding.conclusion());
    }));
  }

  std::string tell(const Victim& victim) const {
    std::vector<Mask> ways;
    for (const Combination& one : combinations_)
      if (one.victim == victim) ways.push_back(one.digits);
    std::string text = tell_combinations(scene_, ways) + " would leave ";
    if (victim.unit == nullptr)
      return text + fmt::format("nothing for {} ({})", scene_.name(victim.cells),
                                scene_.name(scene_.digits_of(victim.cells), "or"));
    text += "no way to fill " + scene_.name(*victim.unit);
    if (!victim.unit->is_cage()) return text;
    const std::vector<Mask> own = combinations_of(scene_, *victim.unit);
    return own.size() > kMostCombinations ? text
                                          : text + " (" + tell_combinations(scene_, own) + ")";
  }

  const Scene& scene_;
  const Unit& cage_;
  Cells open_;
  std::vector<Combination> combinations_;
};

}  // namespace

Flow find_clashing_combinations(const Scene& scene, Sink& sink) {
  for (const std::span<const Unit> units : {scene.book.units(), scene.book.totals()})
    for (const Unit& cage : units)
      if (const int open = (cage.members() & scene.open).size();
          cage.is_cage() && open >= 2 && open <= kMostOpenInAClash && is_sought(sink, cage.cites()))
        NINEFOLD_YIELD(ClashSearch(scene, cage).report(sink));
  return Flow::go_on;
}

}  // namespace ninefold::logic::variants
