// The checker. It knows two rules: a listed truth has a true candidate, and no cell holds two
// digits and no house a digit twice. A conclusion is proved if its opposite cannot keep both, and
// the rules of a variant that the step names.
#include "proof/verify.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "grid/puzzle.hpp"
#include "proof/citation.hpp"
#include "proof/fillings.hpp"
#include "proof/rejection.hpp"
#include "proof/solution.hpp"
#include "proof/twin.hpp"
#include "proof/wide.hpp"

namespace ninefold {
namespace {

using proof::Rejection;
using proof::State;

// All cells as truths would prove anything, so a step may list half as many; but always these.
constexpr std::size_t kMostTruthsOn9x9 = 40;
// Subsets and locked digits that a grave's step adds to its cells.
constexpr std::size_t kMostTruthsBesideAGrave = 8;
constexpr int kDeepestOn9x9 = 3;
// Without one of its rules, a longer sum can take exponential time to decide.
constexpr std::size_t kMostTruthsToTrim = 12;

class Checker {
 public:
  Checker(const Puzzle& puzzle, const Stop& stop, bool is_for_colours = false)
      : puzzle_(puzzle), geometry_(puzzle.shape), laws_(puzzle, is_for_colours), deadline_(stop) {}

  const proof::Laws& laws() const { return laws_; }

  void check(State& state, const Step& step) const {
    if (step.palette) {
      check_colouring(state, step, *step.palette);
    } else if (step.proof.empty()) {
      require_conclusions(state, step);
      check_deduction(state, step, step.cites, step.deadly);
    } else {
      check_proof(state, step);
    }
    require_compatible(state, step);
    conclude(state, step);
  }

  /// All the puzzle's rules count, since a contradiction names none.
  bool is_empty(const State& state, Truth truth) const {
    std::vector<int> rules(puzzle_.rules.size());
    std::iota(rules.begin(), rules.end(), 0);
    require_inside(truth, rules);
    return state.options(truth, rules).empty();
  }

  void drop_spare_rules(const State& state, Step& step) const {
    // A total and a proof name just what they use. But for a chain, the first rule is the subject.
    std::vector<int>& cited = step.cites.rules;
    if (!step.proof.empty() || step.palette || !step.cites.houses.empty() ||
        step.truths.size() > kMostTruthsToTrim)
      return;
    for (std::size_t i = cited.size(); i-- > (step.highlights.links.empty() ? 1 : 0);) {
      Citation fewer = step.cites;
      fewer.rules.erase(fewer.rules.begin() + static_cast<std::ptrdiff_t>(i));
      try {
        check_deduction(state, step, fewer, {});
        cited = fewer.rules;
      } catch (const Rejection&) {  // NOLINT(bugprone-empty-catch): it needs that rule
      }
    }
  }

  static void conclude(State& state, const Deduction& deduction) {
    for (const Candidate candidate : deduction.eliminate) state.eliminate(candidate);
    for (const Candidate candidate : deduction.place) state.place(candidate);
  }

 private:
  template <class Item>
  std::string name(Item item) const {
    return notation(item, geometry_);
  }

  void require_open(const State& state, Candidate candidate) const {
    if (!is_inside(candidate, puzzle_.shape))
      throw Rejection("it names a candidate outside the grid");
    if (!state.has(candidate) || state.is_filled(candidate.cell))
      throw Rejection(name(candidate) + " is not a candidate here");
  }

  void require_inside(Truth truth, std::span<const int> cited) const {
    const bool is_cell = truth.kind == Truth::Kind::cell;
    if (!is_inside(is_cell ? Candidate{truth.index, 1} : Candidate{0, truth.value}, puzzle_.shape))
      throw Rejection("it names a truth outside the grid");
    if (!is_cell) proof::require_house(truth, cited, laws_);
  }

  /// Under an assumption, filled cells may break a rule. One of them then loses its digit.
  void require_conclusions(const State& state, const Deduction& deduction,
                           bool may_empty_a_filled_cell = false) const {
    if (deduction.place.empty() && deduction.eliminate.empty())
      throw Rejection("it concludes nothing");
    for (const Candidate candidate : deduction.place) require_open(state, candidate);
    for (const Candidate candidate : deduction.eliminate)
      if (!may_empty_a_filled_cell || !is_inside(candidate, puzzle_.shape) || !state.has(candidate))
        require_open(state, candidate);
  }

  /// Where there is no solution anything follows, but a path must still not break the rules.
  void require_compatible(State state, const Deduction& deduction) const {
    for (const Candidate candidate : deduction.eliminate) state.eliminate(candidate);
    for (const Candidate candidate : deduction.place) {
      if (!state.has(candidate))
        throw Rejection(name(candidate) + " is ruled out by another of its conclusions");
      state.place(candidate);
    }
  }

  std::size_t half_of_the_cells() const { return puzzle_.givens.size() / 2; }
  std::size_t most_truths() const { return std::max(kMostTruthsOn9x9, half_of_the_cells()); }

  Rejection too_many_truths(std::size_t count, bool with_deadly_cells) const {
    return Rejection(fmt::format("it has too many truths: it lists {}{}, and the most is {}", count,
                                 with_deadly_cells ? " with its deadly cells" : "", most_truths()));
  }

  void check_deduction(const State& state, const Deduction& deduction, const Citation& cites,
                       const std::vector<int>& deadly) const {
    proof::require_sound(cites, Citation::kMostRules, laws_);
    if (!deadly.empty() && !puzzle_.is_classic())
      throw Rejection("a variant's rules can tell the fillings of deadly cells apart");
    if (deduction.truths.empty() && deadly.empty())
      throw Rejection("it lists no truths and has no proof");
    std::vector<Truth> truths;
    for (const int cell : deadly) {
      truths.push_back({.index = cell});
      require_inside(truths.back(), {});
      if (puzzle_.givens[cell] != 0)
        throw Rejection(name(truths.back()) + " is a given, so it cannot be deadly");
    }
    const std::set<int> deadly_cells(deadly.begin(), deadly.end());
    for (const Truth truth : deduction.truths) {
      require_inside(truth, cites.rules);
      if (truth.kind != Truth::Kind::cell || !deadly_cells.contains(truth.index))
        truths.push_back(truth);
    }

    if (truths.size() > most_truths()) {
      if (truths.size() > puzzle_.givens.size() || !puzzle_.is_classic())
        throw too_many_truths(truths.size(), !deadly.empty());
      if (deadly.empty()) {
        check_templates(state, deduction);
        return;
      }
      if (truths.size() - deadly.size() > kMostTruthsBesideAGrave ||
          !proof::has_form_of_grave(state, deduction, deadly))
        throw too_many_truths(truths.size(), true);
    }
    if (deduction.place.size() > half_of_the_cells())
      throw Rejection("it fills more than half of the grid at once");

    prove(state, deduction, cites, std::move(truths), deadly.size());
  }

  /// The truths start with the deadly cells.
  void prove(const State& state, const Deduction& deduction, const Citation& cites,
             std::vector<Truth> truths, std::size_t deadly) const {
    std::optional<proof::Conditions> conditions = proof::conditions_of(cites, truths, state, laws_);
    std::optional<proof::Fillings> fillings;
    if (conditions) {
      fillings.emplace(state, std::move(conditions->cells), cites.rules,
                       std::move(conditions->demands), deadline_);
      std::erase_if(truths, [](Truth truth) { return truth.kind == Truth::Kind::cell; });
    }
    proof::Premises premises(state, truths, fillings ? truths.size() : deadly, deadline_,
                             cites.rules);
    const auto refute = [&](Candidate candidate, bool holds) {
      const auto is_possible = [&](std::span<const Candidate> chosen) {
        return fillings ? fillings->any(chosen, candidate, holds)
                        : !proof::has_twin(chosen, puzzle_, deadline_);
      };
      if (premises.any_model(candidate, holds, is_possible))
        throw Rejection(fmt::format("its truths {}can all hold {} {}",
                                    cites.rules.empty() ? "" : "and rules ",
                                    holds ? "with" : "without", name(candidate)));
    };
    for (const Candidate candidate : deduction.place) refute(candidate, false);
    for (const Candidate candidate : deduction.eliminate) refute(candidate, true);
  }

  void check_templates(const State& state, const Deduction& deduction) const {
    if (!proof::has_form_of_templates(deduction))
      throw too_many_truths(deduction.truths.size(), false);
    const State left = proof::after_templates(state, deduction.truths, deadline_);
    const auto is_open = [&](Candidate candidate) { return left.has(candidate); };
    const auto is_placed = [&](Candidate candidate) {
      return left.has(candidate) && left.is_filled(candidate.cell);
    };
    if (std::any_of(deduction.eliminate.begin(), deduction.eliminate.end(), is_open) ||
        !std::all_of(deduction.place.begin(), deduction.place.end(), is_placed))
      throw too_many_truths(deduction.truths.size(), false);
  }

  /// Any solution, with its digits renamed by their places in the palette, keeps the laws for
  /// colours. So a cell can hold only a digit that one of its colours can stand for.
  void check_colouring(const State& state, const Step& step, Truth palette) const {
    require_conclusions(state, step);
    if (!step.place.empty()) throw Rejection("a colouring can only remove candidates");
    if (geometry_.size() > Rule::kMaxSize) throw Rejection("the grid is too large to colour");
    proof::require_sound(step.cites, Citation::kMostRules, laws_);
    proof::require_house(palette, step.cites.rules, laws_);
    Puzzle coloured = Puzzle::blank(puzzle_.shape);
    coloured.rules = puzzle_.rules;
    for (int colour = 0; const int cell : laws_.house(palette)->cells)
      coloured.givens[cell] = ++colour;
    const Checker inner(coloured, deadline_.remaining(), true);
    State colours({coloured}, inner.laws());
    for (const Step& line : step.colouring) {
      if (line.palette || !line.deadly.empty() || !line.proof.empty() || !line.cites.houses.empty())
        throw Rejection("its colouring has a step that is more than truths and rules");
      inner.check(colours, line);
    }
    for (const Candidate target : step.eliminate)
      for (const Candidate colour : colours.options(truth_of(Cell(target.cell)))) {
        const auto rules_it_out = [&](Cell cell) {
          return colours.grid()[cell.index] == colour.value &&
                 !state.has({cell.index, target.value});
        };
        bool is_refuted = false;
        for (const Cell cell : geometry_.cells()) is_refuted |= rules_it_out(cell);
        if (!is_refuted) throw Rejection("its colouring still allows " + name(target));
      }
  }

  void check_proof(State state, const Step& step) const {
    require_conclusions(state, step);
    proof::require_sound(step.cites, 2 * Citation::kMostRules, laws_);
    std::set<std::pair<Candidate, bool>> refuted;
    for (const Refutation& refutation : step.proof)
      refuted.emplace(refutation.assume, refutation.holds);
    const auto require_refuted = [&](Candidate candidate, bool holds) {
      if (!refuted.contains({candidate, holds}))
        throw Rejection("its proof does not refute " + std::string(holds ? "+" : "-") +
                        name(candidate));
    };
    for (const Candidate candidate : step.place) require_refuted(candidate, false);
    for (const Candidate candidate : step.eliminate) require_refuted(candidate, true);
    for (const Refutation& refutation : step.proof) replay(state, refutation, step.cites.rules, 1);
  }

  /// Leaves the state with the opposite of the assumption.
  void replay(State& state, const Refutation& refutation, const std::vector<int>& cited,
              int depth) const {
    if (geometry_.size() <= 9 && depth > kDeepestOn9x9)
      throw Rejection("its refutations nest more than three deep");
    if (deadline_.passed()) throw proof::Stopped();
    require_open(state, refutation.assume);
    require_inside(refutation.empty, cited);
    State supposed = state;
    (refutation.holds ? supposed : state).place(refutation.assume);
    (refutation.holds ? state : supposed).eliminate(refutation.assume);
    for (const Refutation::Line& line : refutation.then) {
      if (line.refutation) {
        replay(supposed, *line.refutation, cited, depth + 1);
      } else {
        for (const int rule : line.cites.rules)
          if (std::find(cited.begin(), cited.end(), rule) == cited.end())
            throw Rejection(fmt::format("its proof uses rule {}, which it does not name", rule));
        require_conclusions(supposed, line.deduction, !line.cites.rules.empty());
        if (!supposed.breaks_any(line.cites.rules))
          check_deduction(supposed, line.deduction, line.cites, {});
        conclude(supposed, line.deduction);
      }
    }
    if (!supposed.options(refutation.empty).empty())
      throw Rejection(fmt::format("assuming {}{} does not empty {}", refutation.holds ? '+' : '-',
                                  name(refutation.assume), name(refutation.empty)));
  }

  const Puzzle& puzzle_;
  Geometry geometry_;
  proof::Laws laws_;
  Deadline deadline_;
};

}  // namespace

proof::CheckedPath proof::check_path(const Position& start, std::span<const Step> steps,
                                     const Stop& stop, std::optional<Truth> emptied) {
  Puzzle puzzle = start.puzzle;
  if (!start.givens_known) puzzle.givens = filled_cells(start);
  const Checker checker(puzzle, stop);
  State state(start, checker.laws());
  CheckedPath path;
  Verification& result = path.steps;
  try {
    for (; result.proved < steps.size(); ++result.proved)
      checker.check(state, steps[result.proved]);
    path.is_emptied = emptied && checker.is_empty(state, *emptied);
    const Grid& grid = state.grid();
    if (std::count(grid.begin(), grid.end(), 0) != 0) return path;
    path.broken = broken_by(grid, puzzle, checker.laws());
    result.solved = path.broken.empty();
  } catch (const Rejection& rejection) {
    result.verdict = Verification::Verdict::rejected;
    result.cause = rejection.what();
  } catch (const proof::Stopped&) {
    result.verdict = Verification::Verdict::stopped;
  }
  return path;
}

void proof::drop_spare_rules(const Position& start, std::span<Step> steps, bool are_alternatives,
                             const Stop& stop) {
  const Checker checker(start.puzzle, stop);
  State state(start, checker.laws());
  try {
    for (Step& step : steps) {
      checker.drop_spare_rules(state, step);
      if (!are_alternatives) Checker::conclude(state, step);
    }
  } catch (const proof::Stopped&) {
    return;  // the steps are sound as they are
  }
}

}  // namespace ninefold
