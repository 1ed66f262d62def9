// One solution is chosen as the target. Of all that is true of it, whatever rules out the most of
// the other solutions is added, until none is left.
#include "generate/variants/additions.hpp"

#include <numeric>

#include "generate/variants/places.hpp"
#include "solve/rule_solver.hpp"

namespace ninefold::generator {
namespace {

constexpr std::size_t kMostAdded = 6;
constexpr std::size_t kMostOffers = 4;
constexpr int kTargets = 8;
/// Up to so many solutions are all weighed. Of more, the first ones found are much alike, so a
/// sample is drawn.
constexpr std::size_t kMostListedRivals = 100;
constexpr int kSampledRivals = 40;
constexpr std::uint64_t kPatienceForAnOffer = 20'000;

/// A given is tried as the rule that allows its cell one digit.
constexpr Rule::Kind kGiven = Rule::Kind::one_of;

class Finisher {
 public:
  explicit Finisher(const Puzzle& draft) : draft_(draft) {
    for (Rule sample : draft.rules) {
      const rules::Kind& kind = rules::kind_of(sample);
      if (sample.kind == kGiven) continue;
      sample.cells.clear();
      if (kind.tool.has_a_clue()) sample.value = 0;
      if (kind.layout == rules::Layout::corner) sample.digits.clear();
      if (std::count(samples_.begin(), samples_.end(), sample) == 0) samples_.push_back(sample);
    }
  }

  /// Empty if the search gives up.
  std::vector<Grid> solutions_of(const Puzzle& puzzle) {
    RuleSolver solver(puzzle);
    const auto search = [&](std::size_t limit, Random* random) {
      return solver.solve(puzzle.givens, puzzle.candidates,
                          {.limit = limit, .keep = limit, .patience = kPatienceForAnOffer}, nullptr,
                          random);
    };
    Solutions found = search(kMostListedRivals, nullptr);
    if (found.ending != Ending::complete) return {};
    if (found.count == kMostListedRivals) {
      found.grids.resize(2);
      for (int i = 0; i < kSampledRivals; ++i)
        for (Grid& grid : search(1, &random_).grids) found.grids.push_back(std::move(grid));
    }
    random_.shuffle(found.grids);
    return std::move(found.grids);
  }

  std::optional<Addition> towards(const Grid& target, std::vector<Grid> rivals) {
    std::vector<Trial> pool = all_true_of(target);
    std::vector<Rule> added;
    while (rivals.size() > 1) {
      const Trial* const best = added.size() < kMostAdded ? best_of(pool, rivals) : nullptr;
      if (best == nullptr) return std::nullopt;
      added.push_back(best->rule());
      std::erase_if(pool,
                    [&](const Trial& one) { return is_in_the_way(added.back(), one.rule()); });
      rivals = solutions_of(with(added));
    }
    if (rivals.empty()) return std::nullopt;
    // An early choice may have been made needless by the later ones.
    for (std::size_t i = added.size() - 1; i-- > 0;) {
      std::vector<Rule> fewer = added;
      fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
      if (solutions_of(with(fewer)).size() == 1) added = std::move(fewer);
    }
    Addition addition;
    for (Rule& rule : added) {
      if (rule.kind == kGiven) {
        addition.givens.push_back({rule.cells[0], rule.digits[0]});
      } else {
        addition.rules.push_back(std::move(rule));
      }
    }
    return addition;
  }

 private:
  Puzzle with(std::span<const Rule> added) const {
    Puzzle puzzle = draft_;
    puzzle.rules.insert(puzzle.rules.end(), added.begin(), added.end());
    return puzzle;
  }

  bool is_in_the_way(const Rule& old, const Rule& rule) const {
    return old.kind != kGiven && rule.kind != kGiven && collide(old, rule, draft_.shape.size());
  }

  /// The values that might be the clue of a rule with these digits.
  static std::vector<int> clues_for(const rules::Kind& kind, std::span<const int> digits) {
    if (kind.setting.clue != nullptr) return {kind.setting.clue(digits)};
    std::vector<int> clues = {std::accumulate(digits.begin(), digits.end(), 0)};
    if (kind.layout == rules::Layout::outside) clues.assign(digits.begin(), digits.end());
    return clues;
  }

  void add_if_true(Rule rule, const Grid& target, std::vector<Trial>& pool) const {
    const rules::Kind& kind = rules::kind_of(rule);
    const std::vector<int> digits = digits_at(rule.cells, target);
    if (kind.layout == rules::Layout::corner) {
      rule.digits = digits;
      std::sort(rule.digits.begin(), rule.digits.end());
    }
    for (const int value :
         kind.tool.has_a_clue() ? clues_for(kind, digits) : std::vector{rule.value}) {
      rule.value = value;
      if (!rules::fault_of(rule, draft_).empty()) continue;
      if (Trial trial(rule, draft_); trial.holds_in(target))
        return pool.push_back(std::move(trial));
    }
  }

  /// The rules come first, and then the givens.
  std::vector<Trial> all_true_of(const Grid& target) {
    std::vector<Trial> pool;
    for (Rule rule : samples_)
      for (Place& place : places_for(rules::kind_of(rule).layout, draft_.shape, random_)) {
        rule.cells = std::move(place);
        if (std::none_of(draft_.rules.begin(), draft_.rules.end(),
                         [&](const Rule& old) { return is_in_the_way(old, rule); }))
          add_if_true(rule, target, pool);
      }
    random_.shuffle(pool);
    for (int cell = 0; cell < std::ssize(target); ++cell)
      if (draft_.givens[cell] == 0)
        pool.emplace_back(Rule{kGiven, {cell}, 0, {target[cell]}}, draft_);
    return pool;
  }

  const Trial* best_of(std::span<const Trial> pool, std::span<const Grid> rivals) const {
    const bool has_givens = std::any_of(draft_.givens.begin(), draft_.givens.end(),
                                        [](int given) { return given != 0; });
    const Trial* best = nullptr;
    std::ptrdiff_t most = 0;
    for (const Trial& trial : pool) {
      if (trial.rule().kind == kGiven && !has_givens && best != nullptr &&
          best->rule().kind != kGiven)
        break;
      const auto ruled_out = std::count_if(
          rivals.begin(), rivals.end(), [&](const Grid& rival) { return !trial.holds_in(rival); });
      if (ruled_out > most) best = &trial;
      most = std::max(most, ruled_out);
    }
    return best;
  }

  const Puzzle& draft_;
  /// One rule without cells for each kind in use, and each value that is no clue.
  std::vector<Rule> samples_;
  Random random_{1};
};

}  // namespace

std::vector<Addition> additions_for(const Puzzle& draft) {
  Finisher finisher(draft);
  const std::vector<Grid> solutions = finisher.solutions_of(draft);
  std::vector<Addition> offers;
  for (int i = 0; solutions.size() > 1 && i < kTargets; ++i)
    if (std::optional<Addition> offer =
            finisher.towards(solutions[i % solutions.size()], solutions);
        offer && std::count(offers.begin(), offers.end(), *offer) == 0)
      offers.push_back(std::move(*offer));
  std::stable_sort(offers.begin(), offers.end(), [](const Addition& a, const Addition& b) {
    return std::pair(a.rules.size() + a.givens.size(), a.givens.size()) <
           std::pair(b.rules.size() + b.givens.size(), b.givens.size());
  });
  offers.resize(std::min(offers.size(), kMostOffers));
  return offers;
}

}  // namespace ninefold::generator
