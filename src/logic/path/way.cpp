// The plain path takes a technique only when all easier ones are spent, so its steps up to the
// first digit show how hard a way must be. Few of them lead to that digit, and the rest are cut.
// Then every other step of the same kinds is tried, from the start and from along that way, in case
// it leads to a digit sooner.
#include "logic/path/way.hpp"

#include <algorithm>
#include <limits>

#include "logic/path/cost.hpp"
#include "logic/path/path.hpp"
#include "logic/path/trim.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {
namespace {

// Listing steps takes milliseconds, so it is done after only this many of a way's hard steps.
constexpr int kMostHardStepsBeforeATurn = 2;
// In inferences: what it costs a reader to start on a basic step, and on any other.
constexpr int kPriceOfABasicStep = 3;
constexpr int kPriceOfAHardStep = 10;

class WaySearch {
 public:
  WaySearch(const Board& start, const Plan& plan, const std::vector<Step>& plain,
            const Deadline& deadline)
      : start_(start),
        plan_(plan.capped_by(plain)),
        deadline_(deadline),
        singles_(plan.up_to(Technique::Tier::single)) {
    for (Pass pass : plan_.passes) {
      const auto is_served = [&](const Step& step) { return pass.serves(step.technique); };
      if (pass.tier == Technique::Tier::basic) basics_.push_back(pass);
      pass.bounds.easier_failed = false;
      // A variant has a basic step for nearly every rule, too many to follow each.
      if (pass.tier != Technique::Tier::single && !pass.is_net &&
          start.layout().rulebook() == nullptr &&
          std::any_of(plain.begin(), plain.end(), is_served))
        turns_.push_back(std::move(pass));
    }
  }

  std::vector<Step> run(std::vector<Step> plain) {
    consider(plain);
    Board board = start_;
    for (std::size_t i = 0; i + 1 < plain.size(); ++i) board.apply(plain[i]);
    plain.pop_back();
    finish(board, plain);

    const std::vector<Step> way = best_;
    std::vector<Step> route;
    board = start_;
    int hard_steps = 0;
    try_turns(board, route, false);
    for (const Step& step : way) {
      if (&step == &way.back() || hard_steps > kMostHardStepsBeforeATurn) break;
      if (plan_.is_hard(step)) {
        // A hard step is best sought where the basics have cleared the view.
        if (hard_steps++ < hard_steps_in(best_)) try_turns(board, route, true);
      } else if (hard_steps_in(way) == 0 && !route.empty()) {
        try_turns(board, route, false);
      }
      board.apply(route.emplace_back(step));
    }
    return std::move(best_);
  }

 private:
  int hard_steps_in(const std::vector<Step>& steps) const {
    return static_cast<int>(std::count_if(steps.begin(), steps.end(),
                                          [&](const Step& step) { return plan_.is_hard(step); }));
  }

  void try_turns(Board board, std::vector<Step> route, bool after_basics) {
    const std::size_t before = route.size();
    if (after_basics) follow(board, basics_, deadline_, route);
    if (after_basics && before == route.size() && route.empty()) return;  // as from the start
    const std::size_t length = route.size();
    for (Step& turn : find_all_steps(board, turns_, deadline_)) {
      if (price_of(turn) >= best_cost_) continue;
      Board next = board;
      next.apply(route.emplace_back(std::move(turn)));
      if (route.back().place.empty()) {
        finish(next, route);
      } else {
        consider(route);
      }
      route.resize(length);
    }
  }

  /// Takes basic steps until there are singles, and considers each of those.
  void finish(Board board, std::vector<Step>& route) {
    std::vector<Step> singles;
    while ((singles = find_all_steps(board, singles_, deadline_)).empty()) {
      if (!find_next_step(board, basics_, deadline_, route)) return;
      board.apply(route.back());
    }
    for (Step& single : singles) {
      route.push_back(std::move(single));
      consider(route);
      route.pop_back();
    }
  }

  int price_of(const Step& step) const {
    return (plan_.is_hard(step) ? kPriceOfAHardStep : kPriceOfABasicStep) + inferences_in(step);
  }

  /// A step is needed if it removes a candidate from a truth of a later one that is.
  void consider(const std::vector<Step>& route) {
    std::vector<const Step*> needed;
    std::vector<Candidate> wanted;
    int cost = 0;
    for (std::size_t left = route.size(); left > 0; --left) {
      const Step* const step = &route[left - 1];
      if (!needed.empty() &&
          std::find_first_of(step->eliminate.begin(), step->eliminate.end(), wanted.begin(),
                             wanted.end()) == step->eliminate.end())
        continue;
      cost += price_of(*step);
      if (cost >= best_cost_) return;
      needed.insert(needed.begin(), step);
      for (const Truth truth : all_truths_of(*step))
        for (const Candidate option : options(start_, truth)) wanted.push_back(option);
    }
    best_cost_ = cost;
    best_.clear();
    for (const Step* const step : needed) best_.push_back(*step);
  }

  const Board& start_;
  Plan plan_;
  const Deadline& deadline_;
  std::vector<Pass> singles_;
  std::vector<Pass> basics_;
  std::vector<Pass> turns_;
  std::vector<Step> best_;
  int best_cost_ = std::numeric_limits<int>::max();
};

}  // namespace

std::vector<Step> find_way_to_a_digit(const Board& start, const Plan& plan, Proves proves,
                                      const Deadline& deadline) {
  std::vector<Step> way;
  for (Board board = start; way.empty() || way.back().place.empty(); board.apply(way.back())) {
    if (!board.is_broken() && find_next_step(board, plan.passes, deadline, way)) continue;
    if (way.size() > 1) way.resize(1);
    return way;
  }
  if (way.size() == 1) return way;
  way = WaySearch(start, plan, way, deadline).run(way);
  trim(start, proves, deadline, way);
  return way;
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH
