#include "logic/path/trees.hpp"

#include <deque>

#include "logic/finders/nets/net_step.hpp"
#include "logic/finders/nets/tree_search.hpp"
#include "logic/path/cost.hpp"
#include "logic/path/path.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {
namespace {

// A pattern is worth taking first if it removes a candidate for this many of its inferences.
constexpr int kMostInferencesForARemoval = 5;
// Beyond this, every move has been tried.
constexpr std::size_t kWidestTreeSearch = 200;

/// A position from which to plan, and the steps that lead to it.
struct Opening {
  Opening(Board reached, std::vector<Step> taken, int spent)
      : board(std::move(reached)),
        steps(std::move(taken)),
        weight(spent),
        table(board),
        truths(board, table, {}) {}

  Board board;
  std::vector<Step> steps;
  int weight;
  CandidateTable table;
  TruthTable truths;
  NetContext context = {board, table, truths};
};

std::string_view technique_of(const Trace& trace, const TruthTable& truths, const Plan& plan) {
  if (trace.has(Inference::Kind::refuted)) return "nested-chain";
  if (trace.has(Inference::Kind::locked)) return "dynamic-chain";
  // A chain is a net too, and most plans know it only as that.
  const bool has_chains = plan.pass_for("contradiction-chain") != nullptr;
  return has_chains && is_chain(trace, truths) ? "contradiction-chain" : "contradiction-net";
}

class TreePlanner {
 public:
  TreePlanner(const Plan& plan, const Budget& budget, std::vector<Step>& path)
      : plan_(plan), budget_(budget), basics_(plan.up_to(Technique::Tier::basic)), path_(path) {}

  void run(const Board& start) {
    Board solved = start;
    int lightest = 0;
    for (const Step& step : path_) {
      solved.apply(step);
      lightest += plan_.is_hard(step) ? inferences_in(step) : 0;
    }
    add_openings(start);
    const Opening* best = nullptr;
    std::optional<Trace> trees;
    std::size_t width = 1;
    for (; width <= std::min(budget_.widest, kWidestTreeSearch) && !budget_.deadline.passed();
         width = width * 3 / 2 + 1) {
      for (const Opening& opening : openings_) {
        if (width > 4 && best != nullptr && &opening != best) continue;
        TreeSearch search(opening.context, solved.values(), budget_.deadline);
        if (std::optional<Trace> found = search.plan(width, lightest - opening.weight)) {
          best = &opening;
          trees = std::move(found);
        } else if (&opening == best) {
          trees = search.polish(*trees, width);
        }
        if (best != nullptr) lightest = best->weight + trees->weight;
      }
    }
    if (best != nullptr) offer(*best, *trees);
  }

 private:
  void settle(Board& board, std::vector<Step>& steps) const {
    follow(board, basics_, Deadline({}), steps);
  }

  /// The pattern that removes the most for its size, if any removes enough.
  std::optional<Step> best_pattern(const Board& board) const {
    std::vector<Pass> patterns = plan_.passes;
    std::erase_if(patterns, [](const Pass& pass) {
      return pass.is_net || pass.tier != Technique::Tier::advanced;
    });
    std::optional<Step> best;
    int best_gain = 0;
    for (Step& step : find_all_steps(board, patterns, budget_.deadline)) {
      Board next = board;
      next.apply(step);
      std::vector<Step> scratch;
      settle(next, scratch);
      const int gain =
          kMostInferencesForARemoval * (board.candidate_count() - next.candidate_count()) -
          inferences_in(step);
      if (gain <= best_gain) continue;
      best_gain = gain;
      best = std::move(step);
    }
    return best;
  }

  /// The position after the basics, and those after each worthwhile pattern that is there early.
  void add_openings(Board board) {
    constexpr int kMostPatterns = 2;
    std::vector<Step> steps;
    for (int taken = 0, weight = 0;; ++taken) {
      settle(board, steps);
      if (board.open().empty() || CandidateTable::of(board) == nullptr) return;
      openings_.emplace_front(board, steps, weight);
      const std::optional<Step> pattern =
          taken < kMostPatterns ? best_pattern(board) : std::nullopt;
      if (!pattern) return;
      weight += inferences_in(*pattern);
      board.apply(steps.emplace_back(*pattern));
    }
  }

  /// Subsets may take the path further than the plan foresaw, so each tree is traced afresh.
  void offer(const Opening& opening, const Trace& trees) {
    Board board = opening.board;
    std::vector<Step> steps = opening.steps;
    for (const Inference& planned : trees.inferences) {
      const Opening here(board, {}, 0);
      Propagator propagator(here.context, true);
      const std::optional<Trace> trace =
          Retracer(here.context, propagator, opening.table).retrace(*planned.refutation);
      if (!trace) continue;
      const std::string_view technique = technique_of(*trace, here.truths, plan_);
      if (plan_.pass_for(technique) == nullptr) return;
      board.apply(steps.emplace_back(contradiction_step(here.context, technique, *trace)));
      settle(board, steps);
    }
    if (board.open().empty() && cost_of(steps, plan_) < cost_of(path_, plan_))
      path_ = std::move(steps);
  }

  const Plan& plan_;
  const Budget& budget_;
  std::vector<Pass> basics_;
  std::vector<Step>& path_;
  std::deque<Opening> openings_;
};

}  // namespace

void shorten_by_trees(const Board& start, const Plan& plan, const Budget& budget,
                      std::vector<Step>& path) {
  TreePlanner(plan, budget, path).run(start);
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH
