// The studio's questions about a draft. Each is a request of its own, so that the page can show the
// quick answers first and drop the slow ones at the next change.
#include "coach/blame.hpp"
#include "coach/review.hpp"
#include "coach/setter.hpp"
#include "coach/suspects.hpp"
#include "formats/variants/documents.hpp"
#include "generate/variants/additions.hpp"
#include "json/call_steps.hpp"
#include "ninefold/draft.hpp"
#include "rules/candidates.hpp"
#include "rules/kind.hpp"

namespace ninefold::json {
namespace {

constexpr std::uint64_t kMostCounted = 2000;

Puzzle draft_in(const Json& request) { return record_in(request).position.puzzle; }

Json parts_of(std::span<const Candidate> clues, std::span<const int> rules, const Prober& prober) {
  return {{"clues", array_of(clues, [](Candidate clue) { return clue.cell; })},
          {"rules", array_of(rules, [](int rule) { return rule; })},
          {"exhaustive", prober.exhaustive()}};
}

}  // namespace

Json draft_candidates(const Json& request) {
  return formats::lists_of(true_candidates(draft_in(request)).value_or(CandidateGrid()));
}

Json draft_count(const Json& request) {
  const Estimate found = estimate_solutions(draft_in(request), kMostCounted).value_or(Estimate());
  return {{"solutions", found.solutions}, {"error", found.error}};
}

/// A rule can be tried only against an exact count.
Json draft_spares(const Json& request) {
  const Puzzle draft = draft_in(request);
  Prober prober(draft, {});
  const std::vector<Candidate> clues = redundant_clues(draft, prober);
  const std::uint64_t count = prober.solve_fully(draft, kMostCounted + 1, 0).count;
  return parts_of(clues,
                  count > kMostCounted ? std::vector<int>() : redundant_rules(draft, count, prober),
                  prober);
}

Json draft_blame(const Json& request) {
  Puzzle draft = draft_in(request);
  Prober prober(draft, {});
  const std::vector<int> rules = keep_blamed_rules(draft, prober);
  return parts_of(find_blame(draft, prober).clues, rules, prober);
}

Json draft_review(const Json& request) {
  const Puzzle draft = draft_in(request);
  const std::string clash = first_clash(draft);
  const Review review =
      clash.empty() ? review_of(draft)
                    : Review{{.outcome = Explanation::Outcome::no_solution,
                              .start = {.puzzle = draft, .marks = current_candidates({draft})}}};
  if (verify(review.path.start, review.path.steps).verdict != Verification::Verdict::verified)
    throw Error("a step of the path could not be proved");
  Json answer = {{"path", labelled_path({draft}, review.path, false)},
                 {"unused", review.unused_rules}};
  if (review.break_in) answer["break_in"] = *review.break_in;
  if (review.hardest) answer["hardest"] = *review.hardest;
  if (review.path.outcome == Explanation::Outcome::no_solution)
    answer["contradiction"] = clash.empty() ? contradiction_text(review.path) : clash + ".";
  return answer;
}

Json draft_additions(const Json& request) {
  const Puzzle draft = draft_in(request);
  const Geometry geometry(draft.shape);
  return array_of(generator::additions_for(draft), [&](const generator::Addition& addition) {
    return Json{
        {"rules", formats::rules_to_json({.shape = draft.shape, .rules = addition.rules})},
        {"names", array_of(addition.rules,
                           [&](const Rule& rule) { return rules::name_of(rule, geometry); })},
        {"givens",
         array_of(addition.givens, [](Candidate one) { return std::array{one.cell, one.value}; })}};
  });
}

}  // namespace ninefold::json
