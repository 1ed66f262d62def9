#include "logic/path/rule_steps.hpp"

#include <algorithm>
#include <set>

namespace ninefold::logic::NINEFOLD_WIDTH {
namespace {

const Entry& entry_of(const Step& step) {
  return *std::find_if(catalogue().begin(), catalogue().end(),
                       [&](const Entry& entry) { return entry.id == step.technique; });
}

}  // namespace

bool can_be_found_again(const Board& board, const Step& step) {
  return board.layout().rulebook() != nullptr &&
         entry_of(step).family.tier == Technique::Tier::basic;
}

bool is_spent(const Board& board, const Step& step) {
  return step.place.empty() &&
         std::none_of(step.eliminate.begin(), step.eliminate.end(), [&](Candidate target) {
           return board.candidates(cell_of(target)).has(digit_of(target));
         });
}

std::optional<Step> found_again(const Board& board, const Step& step) {
  if (is_spent(board, step)) return std::nullopt;
  const Entry& entry = entry_of(step);
  const Wanted wanted = {entry.id};
  const Deadline never({});
  std::vector<Step> found;
  Sink sink({&wanted, 1}, {.like = &step}, true, never, found);
  entry.finder(board, sink);
  const auto likeness = [&](const Step& other) {
    const auto shared =
        std::count_if(other.eliminate.begin(), other.eliminate.end(), [&](Candidate one) {
          return std::find(step.eliminate.begin(), step.eliminate.end(), one) !=
                 step.eliminate.end();
        });
    return shared == 0 ? 0 : 2 * shared + (other.truths == step.truths ? 1 : 0);
  };
  const auto best = std::max_element(found.begin(), found.end(), [&](const Step& a, const Step& b) {
    return likeness(a) < likeness(b);
  });
  if (best == found.end() || likeness(*best) == 0) return std::nullopt;
  return std::move(*best);
}

void state_facts(std::span<Step> steps, bool are_a_sequence) {
  std::set<std::string> told;
  for (Step& step : steps) {
    const std::size_t end = step.text.find('\n');
    if (end == std::string::npos || !step.proof.empty() ||
        entry_of(step).family.needs != Needs::variant)
      continue;
    step.text[end] = ' ';
    if (!told.insert(step.text.substr(0, end)).second && are_a_sequence)
      step.text.erase(0, end + 1);
  }
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH
