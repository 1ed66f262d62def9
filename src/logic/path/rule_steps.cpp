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

/// Chains and nets are told as the classic ones are, and the others with their facts on lines
/// apart.
bool is_about_a_rule(const Family& family) {
  return family.needs == Needs::variant && family.name != "variant-trials" &&
         family.name != "variant-chains";
}

std::vector<Step> all_like(const Board& board, const Entry& entry, const Step& step) {
  const Wanted wanted = {entry.id};
  const Deadline never({});
  std::vector<Step> found;
  Sink sink({&wanted, 1}, {.like = &step}, true, never, found);
  entry.finder(board, sink);
  return found;
}

/// The digit may now be a single of another kind.
std::optional<Step> single_again(const Board& board, const Step& step) {
  for (const Entry& entry : catalogue()) {
    if (entry.family.tier != Technique::Tier::single) break;
    for (Step& single : all_like(board, entry, step))
      if (single.place == step.place) return std::move(single);
  }
  return std::nullopt;
}

}  // namespace

bool can_be_found_again(const Board& board, const Step& step) {
  if (board.layout().rulebook() == nullptr) return false;
  const Family& family = entry_of(step).family;
  return family.tier == Technique::Tier::basic || is_about_a_rule(family);
}

bool is_a_single(const Step& step) { return entry_of(step).family.tier == Technique::Tier::single; }

bool is_spent(const Board& board, const Step& step) {
  return step.place.empty() &&
         std::none_of(step.eliminate.begin(), step.eliminate.end(), [&](Candidate target) {
           return board.candidates(cell_of(target)).has(digit_of(target));
         });
}

std::optional<Step> found_again(const Board& board, const Step& step) {
  if (is_spent(board, step)) return std::nullopt;
  if (is_a_single(step)) return single_again(board, step);
  std::vector<Step> found = all_like(board, entry_of(step), step);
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
    if (step.palette || !is_about_a_rule(entry_of(step).family)) continue;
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
  // The last step about a rule, while only singles have followed, and the cells whose digits it
  // states.
  std::size_t rule = 0;
  rules::Cells stated;
  for (Step& step : steps) {
    const variants::Scene before = scene_of(board);
    board.apply(step);
    const Family& family = entry_of(step).family;
    if (family.tier == Technique::Tier::single && stated.has(cell_of(step.place[0]))) {
      std::vector<Truth>& truths = folded[rule].truths;
      folded[rule].place.push_back(step.place[0]);
      if (const Truth cell = truth_of(cell_of(step.place[0]));
          std::count(truths.begin(), truths.end(), cell) == 0)
        truths.push_back(cell);
      continue;
    }
    if (family.tier != Technique::Tier::single) {
      const bool can_place = is_about_a_rule(family) && !step.palette;
      rule = folded.size();
      stated = can_place ? cells_settled_in(step.text, before, step.eliminate) : rules::Cells();
    }
    folded.push_back(std::move(step));
  }
  steps = std::move(folded);
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH
