// Nets through a variant's rules. A rule takes far longer to use than a single, so the search does
// not follow every assumption to its end, but only as far as one can still be the best.
#include <map>
#include <numeric>

#include "logic/finders/finders.hpp"
#include "logic/finders/nets/net_step.hpp"
#include "logic/finders/nets/nets.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {
namespace {

/// Three inferences, and the truth that they leave empty.
constexpr int kHeaviestShortTrial = 4;
constexpr int kWavesOfAShortTrial = 3;
constexpr int kAny = 1000;
/// A removal is worth this many inferences more if it leaves one choice fewer.
constexpr int kPriceOfAChoice = 4;
/// Totals with more empty cells seldom come within reach.
constexpr int kMostOpenInALaterTotal = 8;

Flow offer_cheapest(const Board& board, Sink& sink, int most_waves, int heaviest) {
  const CandidateTable* const table = CandidateTable::without_ties(board);
  if (table == nullptr) return Flow::go_on;
  const TruthTable truths = truths_with_units(board, *table);
  const NetContext context = {board, *table, truths};
  const std::vector<int> choices = choices_beside(context);
  std::vector<int> suspects(choices.size());
  std::iota(suspects.begin(), suspects.end(), 0);
  std::erase_if(suspects, [&](int suspect) { return choices[suspect] == 0; });
  std::stable_sort(suspects.begin(), suspects.end(),
                   [&](int a, int b) { return choices[a] < choices[b]; });

  Propagator propagator(context, true);
  const Propagator::Mark start = propagator.mark();
  std::multimap<int, Trace> by_price;
  for (const int suspect : suspects) {
    const int price = kPriceOfAChoice * choices[suspect];
    const bool has_a_best = !sink.exhaustive() && !by_price.empty();
    if (sink.out_of_time() ||
        (has_a_best && price + kHeaviestShortTrial >= by_price.begin()->first))
      break;
    if (const std::optional<int> waves = propagator.assume_in_waves(suspect, most_waves))
      if (Trace trace = propagator.trace_closely(start); trace.weight <= heaviest) {
        if (!sink.exhaustive()) most_waves = std::min(most_waves, *waves + 2);
        by_price.emplace(price + trace.weight, std::move(trace));
      }
    propagator.undo_to(start);
  }
  for (const auto& [price, trace] : by_price)
    NINEFOLD_YIELD(sink(contradiction_step(context, sink.technique(), lighten(context, trace))));
  return Flow::go_on;
}

}  // namespace

std::vector<int> choices_beside(const NetContext& context) {
  std::vector<int> choices(context.table.size(), kAny);
  for (int truth = 0; truth < context.truths.size() && context.truths.unit(truth) == nullptr;
       ++truth)
    for (const int member : context.truths.members(truth))
      choices[member] =
          std::min(choices[member], static_cast<int>(context.truths.members(truth).size()) - 1);
  return choices;
}

TruthTable truths_with_units(const Board& board, const CandidateTable& table) {
  const variants::Scene scene = scene_of(board);
  std::vector<const rules::Unit*> in_reach;
  for (const std::span<const rules::Unit> units : {scene.book.units(), scene.book.totals()})
    for (const rules::Unit& unit : units)
      if (const int open = (unit.members() & scene.open).size();
          open > 0 &&
          open <= (unit.is_total() ? kMostOpenInALaterTotal : variants::kMostOpenInAUnit))
        in_reach.push_back(&unit);
  return {board, table, {}, std::move(in_reach)};
}

Flow find_short_trials(const Board& board, Sink& sink) {
  return offer_cheapest(board, sink, kWavesOfAShortTrial, kHeaviestShortTrial);
}

Flow find_rule_nets(const Board& board, Sink& sink) {
  return offer_cheapest(board, sink, kAny, kAny);
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH
