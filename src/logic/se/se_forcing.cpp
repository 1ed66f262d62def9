#include "logic/se/se_forcing.hpp"

#include <limits>

namespace ninefold::logic::NINEFOLD_WIDTH::se {
namespace {

constexpr int kNoTruth = -1;
constexpr int kEverything = std::numeric_limits<int>::max();

// Among equally long chains.
constexpr int kBothWays = 1;
constexpr int kFromCell = 5;
constexpr int kFromHouse = 6;
constexpr int kContradiction = 7;

}  // namespace

ForcingSearch::ForcingSearch(const SeGraph& web, Level level, const Deadline& deadline)
    : web_(web),
      level_(level),
      deadline_(deadline),
      start_(web.all()),
      now_(start_),
      links_(web),
      if_true_(web.size()) {
  queues_.fill(std::vector<int>(web.size()));
  if (level == Level::nested_multiple) inner_.emplace_back(web, Level::multiple, deadline);
  if (level >= Level::nested_dynamic) inner_.emplace_back(web, Level::dynamic, deadline);
  if (level == Level::doubly_nested) inner_.emplace_back(web, Level::nested, deadline);
}

std::vector<Hint> ForcingSearch::run(const LiveCandidates& live, int ceiling) {
  start_ = now_ = live;
  hints_.reset(web_.size(), ceiling);
  const BitRow hopeful = level_ == Level::multiple ? links_.find_converging(live) : live.alive();
  // A candidate that is alone in its cell is true already, and leads nowhere.
  const auto is_open = [&](int candidate) {
    return has_bit(hopeful, candidate) && start_.has(candidate) &&
           start_.left(web_.truths_of[candidate][kCell]) > 1;
  };
  for (int candidate = 0; candidate < web_.size(); ++candidate) {
    if (!is_open(candidate)) continue;
    if (level_ >= Level::nested && deadline_.passed()) return {};
    follow(on(candidate), if_true_[candidate]);
    if (level_ == Level::multiple) continue;
    offer_contradiction(if_true_[candidate]);
    follow(off(candidate), if_false_);
    offer_contradiction(if_false_);
    if (level_ != Level::nishio && start_.left(web_.truths_of[candidate][kCell]) > 2)
      offer_common_results(std::array<const Outcome*, 2>{&if_true_[candidate], &if_false_},
                           kNoTruth, kBothWays);
  }

  std::vector<const Outcome*> outcomes;
  for (int truth = 0; truth < web_.truths.size() && level_ != Level::nishio; ++truth) {
    outcomes.clear();
    for (const int member : web_.truths.members(truth))
      if (is_open(member)) outcomes.push_back(&if_true_[member]);
    if (outcomes.size() < 2 || static_cast<int>(outcomes.size()) != start_.left(truth)) continue;
    offer_common_results(outcomes, truth, web_.truths.is_cell(truth) ? kFromCell : kFromHouse);
  }
  return hints_.take();
}

/// Every true candidate is followed before the next false one.
void ForcingSearch::follow(Literal assumption, Outcome& outcome) {
  outcome.assumption = assumption;
  outcome.reached.assign(words_for(2 * web_.size()), 0);
  outcome.reasons.resize(2 * web_.size());
  outcome.asides.clear();
  outcome.absurd.reset();
  queued_ = {};
  if (level_ != Level::multiple) now_ = start_;
  conclude(assumption, {}, outcome);
  for (std::size_t trues = 0, falses = 0;;) {
    if (trues < queued_[1]) {
      const int candidate = queues_[1][trues++];
      for (const int rival : web_.rivals_of(candidate, level_ != Level::nishio))
        if (now_.has(rival) && !conclude(off(rival), Reason::direct(candidate), outcome)) return;
    } else if (falses < queued_[0]) {
      if (!follow_false(queues_[0][falses++], outcome)) return;
    } else {
      if (level_ >= Level::plus) call_other_rules(outcome);
      if (falses == queued_[0]) return;
    }
  }
}

/// Returns false at a contradiction.
[[gnu::always_inline]] inline bool ForcingSearch::conclude(Literal literal, Reason reason,
                                                           Outcome& outcome) {
  if (has_bit(outcome.reached, literal)) return true;
  outcome.reasons[literal] = reason;
  if (has_bit(outcome.reached, opposite(literal))) {
    outcome.absurd = candidate_of(literal);
    return false;
  }
  set_bit(outcome.reached, literal);
  queues_[literal & 1][queued_[literal & 1]++] = candidate_of(literal);
  return true;
}

[[gnu::always_inline]] inline bool ForcingSearch::follow_false(int candidate, Outcome& outcome) {
  for (int kind = level_ == Level::nishio ? kBox : kCell; kind < kKindCount; ++kind) {
    const int truth = web_.truths_of[candidate][kind];
    if (now_.left(truth) == 2 &&
        !conclude(on(now_.partner(truth, candidate)), Reason::direct(truth), outcome))
      return false;
  }
  if (level_ != Level::multiple) now_.remove(candidate);
  return true;
}

std::vector<Hint> ForcingSearch::other_hints() {
  std::vector<Hint> hints = find_patterns(web_, now_, start_);
  if (hints.empty() && (level_ == Level::nested || level_ == Level::nested_multiple)) {
    static_hints_.reset(web_.size(), kEverything);
    find_static_chains(web_, now_, links_, static_hints_);
    hints = static_hints_.take();
  }
  for (auto inner = inner_.begin(); inner != inner_.end() && hints.empty(); ++inner)
    hints = inner->run(now_, kEverything);
  return hints;
}

void ForcingSearch::call_other_rules(Outcome& outcome) {
  for (const Hint& hint : other_hints()) add_aside(hint, outcome);
}

/// A placement enters as the removal of the other candidates of its cell.
void ForcingSearch::add_aside(const Hint& hint, Outcome& outcome) {
  const int subject = candidate_of(hint.result);
  const std::span<const int> targets = is_on(hint.result)
                                           ? web_.truths.members(web_.truths_of[subject][kCell])
                                           : std::span<const int>(&subject, 1);
  const auto is_new = [&](int target) {
    return on(target) != hint.result && now_.has(target) &&
           !has_bit(outcome.reached, off(target)) && !has_bit(outcome.reached, on(target));
  };
  if (std::none_of(targets.begin(), targets.end(), is_new)) return;

  Aside aside = {{}, hint.nodes, hint.identity};
  for (const int truth : hint.truths) {
    for (const int member : web_.truths.members(truth)) {
      // A pattern does not care about places that see its target anyway.
      const bool matters =
          hint.nodes != 0 || hint.truths.size() > 1 || !has_bit(web_.table.rivals(subject), member);
      if (matters && start_.has(member) && !now_.has(member)) aside.parents.push_back(member);
    }
  }
  if (aside.parents.empty()) return;
  outcome.asides.push_back(std::move(aside));
  for (const int target : targets)
    if (is_new(target)) conclude(off(target), Reason::aside(outcome.asides.size() - 1), outcome);
}

void ForcingSearch::offer_contradiction(const Outcome& outcome) {
  if (!outcome.absurd) return;
  offer(opposite(outcome.assumption),
        std::array{Branch{&outcome, on(*outcome.absurd)}, Branch{&outcome, off(*outcome.absurd)}},
        kNoTruth, kContradiction);
}

void ForcingSearch::offer_common_results(std::span<const Outcome* const> outcomes, int truth,
                                         int precedence) {
  common_ = outcomes[0]->reached;
  for (const Outcome* const outcome : outcomes.subspan(1)) intersect(common_, outcome->reached);
  for_each_bit(common_, [&](Literal result) {
    if (is_on(result) && start_.left(web_.truths_of[candidate_of(result)][kCell]) < 2) return;
    branches_.clear();
    for (const Outcome* const outcome : outcomes) branches_.push_back({outcome, result});
    offer(result, branches_, truth, precedence);
  });
}

/// A node counts once in each branch, and a nested chain once in all.
void ForcingSearch::offer(Literal result, std::span<const Branch> branches, int truth,
                          int precedence) {
  used_truths_.clear();
  used_asides_.clear();
  int nodes = 0;
  auto identity = static_cast<std::uint64_t>(result);
  for (const Branch& branch : branches) {
    nodes += count_nodes(branch);
    if (!hints_.would_keep(result, tenths_of(level_) + length_tenths(nodes), nodes)) return;
    identity = (identity * 1'000'003 + branch.outcome->assumption) * 8191 + nodes;
  }
  if (truth != kNoTruth) used_truths_.push_back(truth);
  hints_.add({tenths_of(level_) + length_tenths(nodes), nodes, precedence, result, used_truths_,
              identity});
}

int ForcingSearch::count_nodes(const Branch& branch) {
  const Outcome& outcome = *branch.outcome;
  counted_.assign(outcome.reached.size(), 0);
  stack_.clear();
  const auto visit = [&](Literal literal) {
    if (has_bit(counted_, literal)) return;
    set_bit(counted_, literal);
    stack_.push_back(literal);
  };
  visit(branch.end);
  int nested_nodes = 0;
  for (std::size_t i = 0; i < stack_.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows
    const Literal literal = stack_[i];
    if (literal == outcome.assumption) continue;
    const Reason reason = outcome.reasons[literal];
    if (is_on(literal)) {
      used_truths_.push_back(reason.index());
      for (const int member : web_.truths.members(reason.index()))
        if (member != candidate_of(literal) && start_.has(member)) visit(off(member));
    } else if (!reason.is_aside()) {
      visit(on(reason.index()));
    } else {
      const Aside& aside = outcome.asides[reason.index()];
      for (const int parent : aside.parents) visit(off(parent));
      if (aside.nodes == 0 ||
          std::find(used_asides_.begin(), used_asides_.end(), aside.identity) != used_asides_.end())
        continue;
      used_asides_.push_back(aside.identity);
      nested_nodes += aside.nodes;
    }
  }
  return static_cast<int>(stack_.size()) + nested_nodes;
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH::se
