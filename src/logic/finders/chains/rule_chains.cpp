// A cage or line that cannot do without a digit is as good as a house for that digit: if it is not
// in some of its places there, it is in the others. Chains use that as a strong link.
#include "logic/finders/chains/chains.hpp"
#include "logic/finders/finders.hpp"
#include "logic/variants/unit_text.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {
namespace {

constexpr int kMostOpenInALink = 8;
constexpr int kMostPlacesInALink = 5;

std::vector<StrongSet> required_digits(const Board& board) {
  const variants::Scene scene = scene_of(board);
  std::vector<StrongSet> sets;
  rules::Sheet space;
  for (const rules::Unit& unit : scene.book.units()) {
    const rules::Cells open = unit.members() & scene.open;
    if (open.size() < 2 || open.size() > kMostOpenInALink) continue;
    const rules::Unit::Masks cells = unit.read(scene.sheet, space);
    for (const Digit digit : variants::digits_in(scene.digits_of(open))) {
      const rules::Cells places = scene.places(open, digit);
      if (places.size() > kMostPlacesInALink ||
          unit.can_spare(cells, variants::mask_of(digit), open))
        continue;
      StrongSet& set = sets.emplace_back(
          StrongSet{"required-digit", "rule", {}, {}, {}, {}, unit.cites().rules[0]});
      for (const Cell cell : places) set.members.push_back(candidate_at(cell, digit));
      for (const Cell cell : open) set.truths.push_back(truth_of(cell));
      if (board.needs_words())
        set.reason = Phrase(board)("{} Every way has {}, in {}.", tell_demand(scene, unit), digit,
                                   scene.name(places, "or"));
    }
  }
  return sets;
}

}  // namespace

Flow find_rule_chains(const Board& board, Sink& sink) {
  const std::vector<StrongSet> sets = required_digits(board);
  const LinkChoice graph = {.groups = true, .sets = sets};
  return sets.empty() ? Flow::go_on : search_chains(board, sink, {&graph, 1});
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH
