#include "logic/board/sight.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "grid/words.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {
namespace {

/// How a candidate meets the members of a group.
struct Contact {
  /// The group's digits in the candidate's own cell.
  DigitSet own;
  /// As few houses as will do, each with the members that it reaches.
  std::vector<std::pair<House, CellSet>> houses;
  /// The members that only a variant's rule reaches, by that rule.
  std::map<int, std::vector<Candidate>> rules;

  bool operator==(const Contact&) const = default;
};

/// The bond that makes two candidates rivals; null if they are none, or a house makes them so.
const rules::Bond* bond_of(const Layout& layout, Candidate one, Candidate other) {
  if (layout.rulebook() == nullptr ||
      (one.value == other.value &&
       layout.houses(cell_of(one)).meets(layout.houses(cell_of(other)))))
    return nullptr;
  return layout.rulebook()->bond_between(one, other);
}

Contact contact_of(const Layout& layout, Candidate target, std::span<const Candidate> group) {
  Contact contact;
  CellSet rest;
  for (const Candidate member : group) {
    if (member.cell == target.cell) {
      contact.own.add(digit_of(member));
    } else if (const rules::Bond* const bond = bond_of(layout, target, member)) {
      contact.rules[bond->rule].push_back(member);
    } else {
      rest.add(cell_of(member));
    }
  }
  for (rest &= layout.cells(layout.houses(cell_of(target))); !rest.empty();) {
    const HouseSet& houses = layout.houses(cell_of(target));
    House best = houses.first();
    for (const House house : houses)
      if ((rest & layout.cells(house)).size() > (rest & layout.cells(best)).size()) best = house;
    contact.houses.emplace_back(best, rest & layout.cells(best));
    rest -= layout.cells(best);
  }
  return contact;
}

/// "4 in r1c2 (by the anti-king rule), and r5c1 (by column 1)"
std::string clashes_of(const Wording& wording, const Contact& contact) {
  const auto named = [&](auto item) { return wording.name(item); };
  std::vector<std::string> parts;
  if (!contact.own.empty()) parts.push_back(listing_of(contact.own, named) + " in the same cell");
  for (const auto& [house, members] : contact.houses)
    parts.push_back(fmt::format("{} (by {})", listing_of(members, named), named(house)));
  for (const auto& [rule, members] : contact.rules)
    parts.push_back(fmt::format("{} (by {})", wording.candidates(members), wording.rule(rule)));
  return clauses(parts);
}

/// Puts together the targets that get the same key, in the order of their first.
template <class KeyOf>
auto grouped(std::span<const Candidate> targets, const KeyOf& key_of) {
  std::vector<std::pair<decltype(key_of(Candidate())), std::vector<Candidate>>> groups;
  for (const Candidate target : targets) {
    auto key = key_of(target);
    const auto same = std::find_if(groups.begin(), groups.end(),
                                   [&](const auto& known) { return known.first == key; });
    (same == groups.end() ? groups.emplace_back(std::move(key), std::vector<Candidate>()) : *same)
        .second.push_back(target);
  }
  return groups;
}

}  // namespace

bool is_rival_of_all(const Layout& layout, Candidate candidate, std::span<const Candidate> group) {
  return std::all_of(group.begin(), group.end(), [&](Candidate member) {
    return (member.value == candidate.value ? layout.peers(cell_of(candidate)).has(cell_of(member))
                                            : member.cell == candidate.cell) ||
           bond_of(layout, candidate, member) != nullptr;
  });
}

std::string sight(const Layout& layout, std::span<const Candidate> targets,
                  std::span<const Candidate> group) {
  const Wording& wording = layout.wording();
  const auto named = [&](auto item) { return wording.name(item); };
  std::string text;
  for (const auto& [contact, alike] :
       grouped(targets, [&](Candidate target) { return contact_of(layout, target, group); })) {
    CellSet cells;
    for (const Candidate target : alike) cells.add(cell_of(target));
    const std::string whose =
        contact.own.empty() ? "" : "the " + named(digit_of(alike[0])) + " in ";
    std::vector<std::string> shared;
    shared.reserve(contact.houses.size());
    for (const auto& [house, members] : contact.houses)
      shared.push_back(named(house) + " with " + whose + listing_of(members, named));
    if (!contact.rules.empty()) {
      text += (text.empty() ? "" : "; ") + wording.candidates(alike) + " would clash with " +
              clashes_of(wording, contact);
      continue;
    }
    text += (text.empty() ? "" : "; ") + listing_of(cells, named);
    if (contact.own.empty()) {
      text += (cells.only() ? " shares " : " share ") + clauses(shared);
    } else if (shared.empty()) {
      text += " has no room for another digit";
    } else {
      text += fmt::format(" is either {} itself, or shares {}",
                          listing_of(contact.own, named, "or"), clauses(shared));
    }
  }
  return text;
}

std::string ruled_out(const Layout& layout, std::span<const Candidate> targets,
                      std::span<const Candidate> group) {
  const auto ground_of = [&](Candidate target) {
    const Contact contact = contact_of(layout, target, group);
    std::vector<std::string> kinds;
    if (!contact.own.empty()) kinds.emplace_back("cell");
    for (const auto& entry : contact.houses) kinds.emplace_back(layout.wording().noun(entry.first));
    if (!kinds.empty()) kinds[0].insert(0, "same ");
    for (const auto& entry : contact.rules)
      kinds.push_back("by " + layout.wording().rule(entry.first));
    return listing(kinds, "or");
  };
  return listing_of(grouped(targets, ground_of), [&](const auto& alike) {
    return fmt::format("{} ({})", layout.wording().candidates(alike.second), alike.first);
  });
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH
