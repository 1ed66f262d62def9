#include "logic/finders/nets/tree_search.hpp"

#include <cmath>

namespace ninefold::logic::NINEFOLD_WIDTH {
namespace {

constexpr auto kLightly = Propagator::Strategy::lightest_first;
// In inferences: what it costs a reader to start on another step.
constexpr int kPriceOfARefutation = 1;
// A guess at the logarithm of the weight that refutes a position: a constant, and a term for each
// truth by the number of its candidates. It only orders the moves that rollouts then try.
constexpr double kLeastLogWeight = 0.5;
constexpr std::array kLogWeights = {0.0, 0.0, 0.004, 0.016, 0.024, 0.03, 0.034};
// The share of the inferences so far that a refutation will turn out to need.
constexpr double kShareNeeded = 0.5;
// Towards the solution, the singles between the refutations are free.
constexpr double kShareTowardsTheSolution = 0.6;
// Of two even halves the lighter should be nested, since the depth is limited.
constexpr double kNestingSurcharge = 1.05;
// A move is tried only in a cell, or among a digit's places, with this few candidates.
constexpr int kFew = 3;

}  // namespace

TreeSearch::TreeSearch(const NetContext& context, std::span<const std::uint8_t> solution,
                       const Deadline& deadline)
    : context_(context),
      solution_(solution),
      deadline_(deadline),
      propagator_(context, true),
      retracer_(context, propagator_, context.table) {}

bool TreeSearch::is_promising(int candidate, int depth) const {
  if (!propagator_.is_open(candidate)) return false;
  const Candidate doubted = context_.table[candidate];
  if (depth == 0 && solution_[doubted.cell] == doubted.value) return false;
  const std::span<const int> truths = context_.truths.truths_of(candidate);
  return std::any_of(truths.begin(), truths.end(),
                     [&](int truth) { return propagator_.left(truth) <= kFew; });
}

/// Also takes back the trial.
double TreeSearch::forecast(bool has_failed, Propagator::Mark before) {
  double weight = 0;
  if (has_failed) {
    weight = propagator_.trace_contradiction(before).weight;
  } else {
    double logarithm = kLeastLogWeight;
    for (int truth = 0; truth < context_.truths.size(); ++truth)
      logarithm +=
          kLogWeights[std::min<std::size_t>(propagator_.left(truth), kLogWeights.size() - 1)];
    weight = std::exp(logarithm) + kShareNeeded * propagator_.inferences_since(before).size();
  }
  propagator_.undo_to(before);
  return weight;
}

std::vector<int> TreeSearch::best_moves(int depth, std::size_t count) {
  const Propagator::Mark here = propagator_.mark();
  std::vector<std::pair<double, int>> ranked;
  for (int candidate = 0; candidate < context_.table.size(); ++candidate) {
    if (!is_promising(candidate, depth)) continue;
    const bool fails = propagator_.assume(candidate);
    const double with = forecast(fails, here);
    if (!fails && depth + 1 == kDeepest) continue;
    const double without = forecast(propagator_.rule_out(candidate, nullptr), here);
    ranked.emplace_back(
        with * kNestingSurcharge + without * (depth == 0 ? kShareTowardsTheSolution : 1),
        candidate);
  }
  std::sort(ranked.begin(), ranked.end());
  std::vector<int> moves;
  for (std::size_t i = 0; i < std::min(count, ranked.size()); ++i)
    moves.push_back(ranked[i].second);
  return moves;
}

bool TreeSearch::is_solved() const {
  const BitRow placed = propagator_.placed();
  return is_subset(propagator_.alive(), placed);
}

/// The frame has come to its contradiction, or to the solution.
Trace TreeSearch::conclude(const Frame& frame) {
  if (frame.depth > 0) return propagator_.trace_contradiction(frame.start);
  Trace plan;
  for (const Inference& inference : propagator_.inferences_since(frame.start)) {
    if (!inference.refutation) continue;
    plan.inferences.push_back(inference);
    plan.weight += inference.refutation->weight + kPriceOfARefutation;
  }
  return plan;
}

/// Returns whether that ends the frame.
bool TreeSearch::take(Trace refutation) {
  const int candidate = refutation.inferences[0].candidate;
  return propagator_.rule_out(candidate, std::make_shared<const Trace>(std::move(refutation)),
                              kLightly) ||
         is_solved();
}

std::optional<Trace> TreeSearch::refute(int candidate, int depth, int bound) {
  const Frame frame = {propagator_.mark(), depth};
  std::optional<Trace> trace;
  if (propagator_.assume(candidate, kLightly)) {
    trace = conclude(frame);
  } else if (depth < kDeepest) {
    for (const int move : best_moves(depth, 1)) trace = roll_out(frame, move, bound);
  }
  propagator_.undo_to(frame.start);
  return trace;
}

/// Makes the move, ends the frame with the best-looking ones, and takes them all back.
std::optional<Trace> TreeSearch::roll_out(const Frame& frame, int move, int bound) {
  const Propagator::Mark here = propagator_.mark();
  std::optional<Trace> trace;
  for (std::vector<int> next = {move}; !next.empty() && !deadline_.passed();
       next = best_moves(frame.depth, 1)) {
    std::optional<Trace> inner = refute(next[0], frame.depth + 1, bound);
    if (!inner || inner->weight >= bound) break;
    bound -= inner->weight;
    if (!take(std::move(*inner))) continue;
    trace = conclude(frame);
    break;
  }
  propagator_.undo_to(here);
  return trace;
}

/// Settles the moves of a frame one by one. It leaves them made.
Trace TreeSearch::improve(const Frame& frame, Trace best, std::size_t width) {
  for (int spent = 0; !deadline_.passed();) {
    for (const int move : best_moves(frame.depth, width)) {
      std::optional<Trace> other = roll_out(frame, move, best.weight - spent);
      if (other && other->weight < best.weight) best = std::move(*other);
    }
    const auto next =
        std::find_if(best.inferences.begin(), best.inferences.end(), [&](const Inference& move) {
          return move.refutation && propagator_.is_open(move.candidate);
        });
    const std::optional<Trace> known =
        next == best.inferences.end() ? std::nullopt : retracer_.retrace(*next->refutation);
    if (!known) break;
    Trace inner = improve_refutation(*known, frame.depth + 1, width);
    spent += inner.weight;
    const bool is_over = take(std::move(inner));
    const Propagator::Mark here = propagator_.mark();
    Trace rest = best;
    rest.inferences.erase(rest.inferences.begin(),
                          rest.inferences.begin() + (next - best.inferences.begin()) + 1);
    if (is_over || retracer_.follow(rest) || is_solved())
      if (Trace whole = conclude(frame); whole.weight < best.weight) best = std::move(whole);
    if (is_over) break;
    propagator_.undo_to(here);
  }
  return best;
}

Trace TreeSearch::improve_refutation(const Trace& refutation, int depth, std::size_t width) {
  if (!refutation.has(Inference::Kind::refuted)) return refutation;
  const Frame frame = {propagator_.mark(), depth};
  propagator_.assume(refutation.inferences[0].candidate, kLightly);
  Trace best = improve(frame, refutation, width);
  propagator_.undo_to(frame.start);
  return best;
}

std::optional<Trace> TreeSearch::plan(std::size_t width, int bound) {
  const Frame frame = {propagator_.mark(), 0};
  // A rollout can fail for its depth, or weigh much more than the plan that is made of it.
  for (const int move : best_moves(0, width))
    if (const std::optional<Trace> first = roll_out(frame, move, 3 * bound)) {
      Trace best = polish(*first, width);
      if (best.weight < bound) return best;
      break;
    }
  return std::nullopt;
}

Trace TreeSearch::polish(const Trace& plan, std::size_t width) {
  const Frame frame = {propagator_.mark(), 0};
  Trace best = improve(frame, plan, width);
  propagator_.undo_to(frame.start);
  return best;
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH
