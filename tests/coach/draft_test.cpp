// What a setter asks of a puzzle that is not finished.
#include "ninefold/draft.hpp"

#include <gmock/gmock.h>

#include <set>

#include "coach/review.hpp"
#include "coach/setter.hpp"
#include "generate/variants/additions.hpp"
#include "grid/random.hpp"
#include "ninefold/generate.hpp"
#include "ninefold/hunt.hpp"
#include "ninefold/text.hpp"
#include "rules/kind.hpp"
#include "symmetry/pattern.hpp"

namespace ninefold::test {
namespace {

/// Small puzzles of many kinds, each with one solution.
std::vector<Puzzle> finished_drafts() {
  std::vector<Puzzle> puzzles;
  for (const std::vector<std::string>& rules :
       std::vector<std::vector<std::string>>{{"thermo"},
                                             {"killer"},
                                             {"arrow", "kropki"},
                                             {"whispers", "xv"},
                                             {"sandwich"},
                                             {"renban", "diagonal"}})
    for (Puzzle& puzzle :
         generate({.shape = Shape::of_size(6), .rules = rules}, 5, 10 / NINEFOLD_THINNING))
      puzzles.push_back(std::move(puzzle));
  return puzzles;
}

Puzzle without_last_rules(Puzzle puzzle, std::size_t count) {
  puzzle.rules.resize(puzzle.rules.size() - std::min(count, puzzle.rules.size() - 1));
  return puzzle;
}

TEST(Drafts, TrueCandidatesAreTheDigitsOfAllSolutions) {
  int with_many = 0;
  for (const Puzzle& finished : finished_drafts()) {
    const Puzzle draft = without_last_rules(finished, 5);
    if (solve(draft, {.limit = 5000, .keep = 0}).count == 5000) continue;
    CandidateGrid seen(draft.givens.size());
    const Solutions all = for_each_solution(draft, [&](const Grid& grid) {
      for (std::size_t cell = 0; cell < grid.size(); ++cell) seen[cell] |= 1U << (grid[cell] - 1);
      return true;
    });
    with_many += all.count > 256 ? 1 : 0;
    EXPECT_EQ(true_candidates(draft), seen) << to_line(draft);
  }
  EXPECT_GT(with_many, 0);
  EXPECT_EQ(true_candidates(parse(".Cage~17~R1C1~R1C2.Cage~16~R1C5~R1C6").puzzle),
            CandidateGrid(81));
  EXPECT_THROW(true_candidates(Puzzle::blank(Shape::of_size(25))), Error);
}

TEST(Drafts, EstimatesMeetThePublishedCounts) {
  const auto estimate_of = [](const char* text) {
    return estimate_solutions(parse(text).puzzle).value_or(Estimate());
  };
  for (const auto& [text, count] :
       {std::pair{".Shape~9x9", 6.671e21}, {".Diagonal~1.Diagonal~-1", 5.561e16}}) {
    const Estimate found = estimate_of(text);
    EXPECT_NEAR(found.solutions / count, 1, 0.1);
    EXPECT_NEAR(found.solutions, count, 3 * found.error);
    EXPECT_LT(found.error, count / 20);
  }
  EXPECT_EQ(estimate_of(".Shape~4x4").solutions, 288);
  EXPECT_EQ(estimate_of(".Shape~4x4").error, 0);
}

TEST(Drafts, APathWithoutASolutionEndsInAProvedContradiction) {
  Random random(3);
  int broken = 0;
  for (Puzzle puzzle : finished_drafts()) {
    const int row = random.below(6);
    const int cell = 6 * row + random.below(5);
    puzzle.rules.push_back({Rule::Kind::sum, {cell, cell + 1}, 5 + random.below(5)});
    if (solve(puzzle).count != 0) continue;
    ++broken;
    EXPECT_EQ(audit(review_of(puzzle).path).cause, "") << to_line(puzzle);
    Explanation path = explain({puzzle});
    ASSERT_TRUE(path.contradiction) << to_line(puzzle);
    EXPECT_EQ(audit(path).cause, "") << to_line(puzzle);
    EXPECT_LE(path.steps.size(), explain({puzzle}, {.needed = false}).steps.size());
    // The checker sees for itself what a rule of two cells bars beside a given, so the forgery
    // is a claim about the same cells without that rule.
    path.start.puzzle.rules.pop_back();
    path.steps.clear();
    EXPECT_THAT(audit(path).cause, testing::HasSubstr("contradiction that is claimed"));
  }
  EXPECT_GT(broken, 5);
}

TEST(Drafts, AReviewRefutesWithTheRulesThatAreBlamed) {
  // The thermometers need six high digits in column 5. The cage would clash with one of them too.
  const Review review = review_of(parse(".Thermo~R1C1~R1C2~R1C3~R1C4~R1C5~R2C5~R3C5"
                                        ".Thermo~R9C9~R9C8~R9C7~R9C6~R9C5~R8C5~R7C5"
                                        ".Cage~6~R2C1~R2C2~R2C3")
                                      .puzzle);
  EXPECT_TRUE(review.path.contradiction);
  EXPECT_EQ(audit(review.path).cause, "");
  for (const Step& step : review.path.steps)
    EXPECT_THAT(step.cites.rules, testing::Not(testing::Contains(2)));
}

TEST(Drafts, AdditionsAreOfTheKindsInUseAndLeaveOneSolution) {
  int with_rules = 0;
  for (const Puzzle& finished : finished_drafts()) {
    const Puzzle draft = without_last_rules(finished, 2);
    const std::vector<generator::Addition> offers = generator::additions_for(draft);
    EXPECT_EQ(offers.empty(), solve(draft).count == 1) << to_line(draft);
    for (const generator::Addition& offer : offers) {
      Puzzle whole = draft;
      for (const Candidate given : offer.givens) whole.givens[given.cell] = given.value;
      for (const Rule& rule : offer.rules) {
        EXPECT_TRUE(rules::has_kind(draft, rule.kind));
        whole.rules.push_back(rule);
        ++with_rules;
      }
      EXPECT_EQ(solve(whole).count, 1) << to_line(whole);
    }
  }
  EXPECT_GT(with_rules, 5);
}

TEST(Drafts, AfterMinimisingNoClueOrRuleCanGo) {
  for (Puzzle puzzle : finished_drafts()) {
    puzzle.givens[0] = solve(puzzle).grids[0][0];
    const Puzzle least = minimise_with_rules(puzzle).value_or(Puzzle());
    EXPECT_EQ(solve(least).grids, solve(puzzle).grids);
    const Diagnosis diagnosis = check(least);
    EXPECT_EQ(diagnosis.verdict, Diagnosis::Verdict::valid);
    EXPECT_TRUE(diagnosis.redundant.empty() && diagnosis.redundant_rules.empty()) << to_line(least);
  }
  // Without its dot, the ban would hold there too.
  const Puzzle strict = parse(".Shape~6x6.WhiteDot~R1C1~R1C2.StrictKropki").puzzle;
  EXPECT_FALSE(without_rule(strict, 0));
}

TEST(Drafts, AReviewFindsTheBreakInAndTheRulesThatAreNeverUsed) {
  Puzzle puzzle = generate({.stars = 3, .rules = {"killer"}}, 1, 1)[0];
  // The total of a whole row says nothing.
  puzzle.rules.push_back({Rule::Kind::sum, {0, 1, 2, 3, 4, 5, 6, 7, 8}, 45});
  const Review review = review_of(puzzle);
  ASSERT_TRUE(review.break_in && review.hardest);
  EXPECT_LE(review.break_in, review.hardest);
  for (const Step& step : std::span(review.path.steps).first(review.break_in.value_or(0)))
    EXPECT_THAT(step.technique,
                testing::ContainsRegex("single|full-house|cage-combinations|pointing|claiming"));
  EXPECT_THAT(review.unused_rules, testing::Contains(puzzle.rules.size() - 1));
  for (const int rule : review.unused_rules)
    EXPECT_EQ(solve(without_rule(puzzle, rule).value_or(Puzzle())).count, 1);
}

TEST(Drafts, GeneratedLayoutsAreSymmetric) {
  for (const Puzzle& puzzle : finished_drafts()) {
    std::set<std::set<int>> places;
    for (const Rule& rule : puzzle.rules) places.emplace(rule.cells.begin(), rule.cells.end());
    const auto is_kept = [&](const PatternSymmetry& symmetry) {
      return std::all_of(places.begin(), places.end(), [&](const std::set<int>& place) {
        std::set<int> image;
        for (const int cell : place)
          image.insert(symmetry.image(Cell(cell), Geometry(puzzle.shape)).index);
        return places.contains(image);
      });
    };
    EXPECT_TRUE(std::any_of(kPatternSymmetries.begin(), kPatternSymmetries.end(), is_kept))
        << to_line(puzzle);
  }
}

}  // namespace
}  // namespace ninefold::test
