#include "logic/variants/outcome.hpp"

#include <map>

#include "grid/words.hpp"

namespace ninefold::logic::variants {
namespace {

/// What a cell is, is worth this many words more than what it is not.
constexpr std::size_t kWorthOfAPlainAnswer = 2;

std::size_t words_in(std::string_view text) {
  return 1 + std::count(text.begin(), text.end(), ' ');
}

/// "1 or 2", "at least 6", "not 5"
std::string verdict_on(const Scene& scene, Mask before, Mask removed) {
  const Mask left = before & ~removed;
  std::string denial = "not " + scene.name(removed, "or");
  if (left == 0) return denial;
  std::string answer = scene.name(left, "or");
  const Mask below = removed & rules::up_to(rules::lowest(left));
  const Mask above = removed & ~rules::up_to(rules::highest(left));
  // The letters of a colouring have no order.
  if (scene.name(rules::bit_of(1)) != "A" && (below | above) == removed && words_in(answer) > 4) {
    const std::string least = scene.name(rules::bit_of(rules::lowest(left)));
    const std::string most = scene.name(rules::bit_of(rules::highest(left)));
    answer = above == 0   ? "at least " + least
             : below == 0 ? "at most " + most
                          : "from " + least + " to " + most;
  }
  return words_in(answer) <= words_in(denial) + kWorthOfAPlainAnswer ? answer : denial;
}

/// Cells with the same verdict share a clause.
template <class Verdict>
std::string by_cells(const Scene& scene, const std::map<int, Mask>& removed, Verdict verdict_of) {
  std::vector<std::pair<std::string, Cells>> groups;
  for (const auto& entry : removed) {
    const std::string verdict = verdict_of(scene.sheet[entry.first], entry.second);
    auto group = std::find_if(groups.begin(), groups.end(),
                              [&](const auto& one) { return one.first == verdict; });
    if (group == groups.end()) group = groups.insert(group, {verdict, {}});
    group->second.add(Cell(entry.first));
  }
  std::vector<std::string> parts;
  parts.reserve(groups.size());
  for (const auto& [verdict, cells] : groups)
    parts.push_back(scene.name(cells) + (cells.size() == 1 ? " is " : " are ") + verdict);
  return clauses(parts);
}

}  // namespace

std::string outcome_of(const Scene& scene, std::span<const Candidate> targets) {
  std::map<int, Mask> removed;
  for (const Candidate target : targets) removed[target.cell] |= rules::bit_of(target.value);
  std::string answer = by_cells(
      scene, removed, [&](Mask before, Mask gone) { return verdict_on(scene, before, gone); });
  std::string denial =
      by_cells(scene, removed, [&](Mask, Mask gone) { return "not " + scene.name(gone, "or"); });
  return words_in(answer) <= words_in(denial) + 2 * kWorthOfAPlainAnswer ? answer : denial;
}

Cells cells_settled_in(std::string_view text, const Scene& scene,
                       std::span<const Candidate> targets) {
  Sheet left = scene.sheet;
  for (const Candidate gone : targets) left[gone.cell] &= ~rules::bit_of(gone.value);
  Cells settled;
  for (const Candidate gone : targets) {
    // The last step of a contradiction leaves a cell no digit at all.
    if (count_of(left[gone.cell]) != 1) continue;
    const Candidate last = {gone.cell, rules::lowest(left[gone.cell])};
    const std::string claim = scene.wording.one_of({&last, 1});
    if (text.ends_with(claim + ".") || text.find(claim + ", and ") != std::string_view::npos ||
        text.find(claim + ", r") != std::string_view::npos)
      settled.add(cell_of(gone));
  }
  return settled;
}

}  // namespace ninefold::logic::variants
