#include "logic/variants/twins.hpp"

#include "grid/words.hpp"

namespace ninefold::logic::variants {

Twins::Twins(const Scene& scene) : scene_(scene) {
  const auto makes_equal = [&](const rules::Bond& bond) {
    for (int value = 1; value <= scene.book.size(); ++value)
      if ((bond.rivals[value - 1] ^ rules::bit_of(value)) != rules::up_to(scene.book.size()))
        return false;
    return true;
  };
  for (const Cell cell : scene.open)
    for (const rules::Bond& bond : scene.book.bonds(cell.index))
      if (!bond.is_sight && scene.open.has(Cell(bond.other)) && makes_equal(bond))
        bonds_.emplace_back(cell, &bond);
}

Cells Twins::family_of(Cell cell) const {
  Cells family = {cell};
  for (const auto& [own, bond] : bonds_)
    if (own == cell) family.add(Cell(bond->other));
  return family;
}

/// The meaning of the rules, and then "By the palindrome, r1c3 equals r6c2."
std::string Twins::tell_equalities(const Cells& used, const Cells& own) const {
  std::string facts;
  std::vector<std::string> rules;
  std::vector<std::string> pairs;
  for (const auto& [cell, bond] : bonds_) {
    const Cell twin(bond->other);
    if (!own.has(cell) || !used.has(twin) || (own.has(twin) && used.has(cell) && twin < cell))
      continue;
    pairs.push_back(scene_.wording.name(cell) + " equals " + scene_.wording.name(twin));
    if (const std::string name = scene_.short_name(bond->rule);
        std::count(rules.begin(), rules.end(), name) == 0) {
      rules.push_back(name);
      facts += scene_.meaning(bond->rule);
    }
  }
  return fmt::format("{}By {}, {}.", facts, listing(rules), clauses(pairs));
}

Flow Twins::point_from(Sink& sink, House house, Digit digit, const Cells& places) const {
  const auto seen_from = [&](const Cells& cells) {
    Cells seen;
    for (const Cell cell : cells) seen |= scene_.book.peers(cell.index);
    return seen;
  };
  Cells targets = scene_.places(scene_.open - places, digit);
  for (const Cell place : places) {
    Cells reached = seen_from(family_of(place));
    for (const Cells seen = reached; const auto& [cell, bond] : bonds_)
      if (seen.has(cell)) reached.add(Cell(bond->other));
    targets &= reached;
  }
  if (targets.empty()) return Flow::go_on;

  // The twins that stand in, where the cells themselves do not see each other.
  Cells used;
  for (const Cell target : targets)
    for (const Cell place : places - scene_.book.peers(target.index)) {
      const Cells viewers = family_of(target) & seen_from(family_of(place));
      const Cell viewer = viewers.has(target) ? target : viewers.first();
      if (viewer != target) used.add(viewer);
      if (const Cells seen = family_of(place) & scene_.book.peers(viewer.index); !seen.has(place))
        used.add(seen.first());
    }
  if (used.empty()) return Flow::go_on;
  Finding finding(scene_, sink.technique());
  finding.strike(targets, mask_of(digit)).rests_on(house, digit).rests_on(used).with_ties();
  return sink(finding.because([&] {
    return fmt::format(
        "{} In {}, {} can go only in {}. Equal cells share what they see, so wherever it is, it "
        "rules out {} in {}.",
        tell_equalities(used, places | targets), scene_.wording.name(house),
        scene_.wording.name(digit), scene_.name(places, "or"), scene_.wording.name(digit),
        scene_.name(targets));
  }));
}

}  // namespace ninefold::logic::variants
