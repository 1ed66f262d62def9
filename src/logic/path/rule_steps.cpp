#include "logic/path/rule_steps.hpp"

#include <algorithm>
#include <set>

#include "logic/variants/outcome.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {
namespace {

const Entry& entry_of(const Step& step) {
  return *std::find_if(catalogue().begin(), catalogue().end(),
                       [&](const Entry& entry) { return entry.id == step.technique; });
}

}  // namespace

bool can_be_found_again(const Board& board, const Step& step) {
  if (board.layout().rulebook() == nullptr) return false;
  const Family& family = entry_of(step).family;
  return family.tier == Technique::Tier::basic ||
         (family.needs == Needs::variant && family.name != "variant-trials");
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
    if (!step.proof.empty() || step.palette || entry_of(step).family.needs != Needs::variant)
      continue;
    if (!are_a_sequence) told.clear();
    std::string_view rest = step.text;
    std::string text;
    for (std::size_t end = 0; (end = rest.find('\n')) != std::string_view::npos;
         rest.remove_prefix(end + 1))
      if (told.emplace(rest.substr(0, end)).second) text.append(rest.substr(0, end)) += ' ';
    step.text = text.append(rest);
  }
}

void fold_singles(Board board, std::vector<Step>& steps) {
  std::vector<Step> folded;
  // The cells whose digits the last step about a rule has stated.
  rules::Cells stated;
  for (Step& step : steps) {
    const variants::Scene before = scene_of(board);
    board.apply(step);
    if (step.technique == "naked-single" && stated.has(cell_of(step.place[0]))) {
      Step& rule = folded.back();
      rule.place.push_back(step.place[0]);
      if (std::count(rule.truths.begin(), rule.truths.end(), step.truths[0]) == 0)
        rule.truths.push_back(step.truths[0]);
      continue;
    }
    stated = {};
    if (entry_of(step).family.needs == Needs::variant && step.proof.empty() && !step.palette)
      stated = cells_settled_in(step.text, before, step.eliminate);
    folded.push_back(std::move(step));
  }
  steps = std::move(folded);
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH
