// Supposes a candidate, and follows singles and rules to a contradiction.
#include <algorithm>

#include "logic/variants/supposition.hpp"

namespace ninefold::logic::variants {
namespace {

/// The supposition, three moves, and the cell that they leave empty.
constexpr std::size_t kLongestShortTrial = 5;
constexpr int kRoundsOfAShortTrial = 3;
constexpr int kAnyRounds = 1000;
/// In moves: a removal is worth that much more if it leaves one choice fewer.
constexpr std::size_t kPriceOfAChoice = 4;
/// Totals with more empty cells seldom come within reach.
constexpr int kMostOpenInALaterTotal = 8;
constexpr std::size_t kNestedTrialsCompared = 2;
constexpr int kDeepestTrial = 3;

struct Suspect {
  Candidate candidate;
  /// The fewest that its cell, or its digit in a house, has besides.
  std::size_t choices;
};

/// Those whose removal settles the most come first.
std::vector<Suspect> suspects_in(const Scene& scene) {
  std::vector<Suspect> suspects;
  std::vector<std::array<int, Rule::kMaxSize>> places(scene.book.table().house_count());
  for (const Cell cell : scene.open)
    for (const House house : scene.book.table().houses(cell))
      for (const Digit digit : digits_in(scene.at(cell))) ++places[house.index][digit.index];
  for (const Cell cell : scene.open)
    for (const Digit digit : digits_in(scene.at(cell))) {
      int fewest = count_of(scene.at(cell));
      for (const House house : scene.book.table().houses(cell))
        fewest = std::min(fewest, places[house.index][digit.index]);
      if (fewest > 1)
        suspects.push_back({candidate_at(cell, digit), static_cast<std::size_t>(fewest - 1)});
    }
  std::stable_sort(suspects.begin(), suspects.end(),
                   [](Suspect a, Suspect b) { return a.choices < b.choices; });
  return suspects;
}

class TrialSearch {
 public:
  TrialSearch(const Scene& scene, Sink& sink) : scene_(scene), sink_(sink) {
    for (const std::span<const Unit> units : {scene.book.units(), scene.book.totals()})
      for (const Unit& unit : units)
        if (const int open = (unit.members() & scene.open).size();
            open > 0 && (!unit.is_total() || open <= kMostOpenInALaterTotal))
          units_.push_back(&unit);
  }

  /// Offers the cheapest first.
  Flow offer_plain(int rounds, std::size_t longest) {
    std::vector<std::pair<std::size_t, Trial>> found;
    std::size_t cheapest = SIZE_MAX;
    for (const auto& [candidate, choices] : suspects_in(scene_)) {
      const std::size_t price = kPriceOfAChoice * choices;
      if (sink_.out_of_time() || (!sink_.exhaustive() && price + kLongestShortTrial >= cheapest))
        break;
      Supposition supposed(scene_);
      supposed.make({Move::Kind::assume, candidate});
      const int taken = supposed.follow(units_, rounds);
      if (!supposed.emptied()) continue;
      Trial trial = supposed.retrace();
      if (trial.size() > longest && trial.size() <= 3 * longest)
        trial = tightened(scene_, std::move(trial));
      if (trial.size() > longest) continue;
      cheapest = std::min(cheapest, price + trial.size());
      if (!sink_.exhaustive()) rounds = std::min(rounds, taken + 2);
      found.emplace_back(price + trial.size(), std::move(trial));
    }
    return offer(found);
  }

  Flow offer_nested(int depth) {
    std::vector<std::pair<std::size_t, Trial>> found;
    // A candidate that has held out before is likely to be true, and would only take the longest.
    std::map<Candidate, int>& acquittals = scene_.book.acquittals;
    std::vector<Suspect> suspects = suspects_in(scene_);
    std::stable_sort(suspects.begin(), suspects.end(), [&](Suspect a, Suspect b) {
      return acquittals[a.candidate] < acquittals[b.candidate];
    });
    for (const Suspect suspect : suspects) {
      if (std::optional<Trial> trial = refute(scene_, suspect.candidate, depth)) {
        found.emplace_back(length_of(*trial), std::move(*trial));
      } else {
        ++acquittals[suspect.candidate];
      }
      if (found.size() < kNestedTrialsCompared) continue;
      NINEFOLD_YIELD(offer(found));
      if (sink_.exhaustive()) return Flow::stop;
      found.clear();
    }
    return offer(found);
  }

 private:
  Flow offer(std::vector<std::pair<std::size_t, Trial>>& found) {
    std::stable_sort(found.begin(), found.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });
    for (const auto& [price, trial] : found)
      if (Supposition(scene_).replay(trial))
        NINEFOLD_YIELD(sink_(step_of(scene_, tightened(scene_, trial), sink_.technique())));
    return Flow::go_on;
  }

  /// With suppositions within it, up to this depth.
  std::optional<Trial> refute(const Scene& scene, Candidate candidate, int depth) const {
    if (sink_.out_of_time()) return std::nullopt;
    Supposition supposed(scene);
    supposed.make({Move::Kind::assume, candidate});
    supposed.follow(units_, kAnyRounds);
    for (int inner = 1; inner < depth && !supposed.emptied();)
      inner = remove_some(supposed, inner) ? 1 : inner + 1;
    return supposed.emptied() ? std::optional(supposed.retrace()) : std::nullopt;
  }

  bool remove_some(Supposition& supposed, int depth) const {
    bool has_removed = false;
    for (const auto& [candidate, choices] : suspects_in(supposed.scene())) {
      const Scene& now = supposed.scene();
      if (supposed.emptied() || (has_removed && (choices > 1 || depth > 1))) break;
      if (!now.open.has(cell_of(candidate)) ||
          (now.sheet[candidate.cell] & rules::bit_of(candidate.value)) == 0)
        continue;
      std::optional<Trial> trial = refute(now, candidate, depth);
      if (!trial) continue;
      has_removed |= supposed.make({.kind = Move::Kind::refute,
                                    .candidate = candidate,
                                    .trial = std::make_shared<const Trial>(std::move(*trial))});
      supposed.follow(units_, kAnyRounds);
    }
    return has_removed;
  }

  const Scene& scene_;
  Sink& sink_;
  std::vector<const Unit*> units_;
};

}  // namespace

Flow find_short_trials(const Scene& scene, Sink& sink) {
  return TrialSearch(scene, sink).offer_plain(kRoundsOfAShortTrial, kLongestShortTrial);
}

Flow find_rule_nets(const Scene& scene, Sink& sink) {
  return TrialSearch(scene, sink).offer_plain(kAnyRounds, kAnyRounds);
}

Flow find_nested_rule_nets(const Scene& scene, Sink& sink) {
  for (int depth = 2; depth <= kDeepestTrial; ++depth)
    NINEFOLD_YIELD(TrialSearch(scene, sink).offer_nested(depth));
  return Flow::go_on;
}

}  // namespace ninefold::logic::variants
