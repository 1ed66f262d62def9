// No finder makes a false or unproved step, on any shape.
#include <set>

#include "support/steps.hpp"

namespace ninefold::test {
namespace {

std::vector<std::string> every_technique_but_the_slowest() {
  std::vector<std::string> ids;
  for (const Technique& technique : techniques())
    if (technique.id != "search" && technique.id != "nested-chain") ids.push_back(technique.id);
  return ids;
}

TEST(Soundness, EveryStepOnOfferInHardPositions) {
  Random random(1);
  std::set<std::string> met;
  for (const auto& [shape, positions] :
       {std::pair{Shape(), 25}, {Shape(2, 3), 3}, {Shape(4, 2), 3}, {Shape(2, 5), 1}}) {
    for (int found = 0; found < positions;) {
      const Puzzle puzzle = random_unique_puzzle(shape, random);
      const Explanation all = hint(after({puzzle}, {"singles"}),
                                   {.techniques = every_technique_but_the_slowest(), .all = true});
      found += all.steps.empty() ? 0 : 1;
      const Grid solution = solve(puzzle).grids.at(0);
      for (const Step& step : all.steps) {
        expect_sound(all.start, step, solution);
        met.insert(step.technique);
      }
    }
  }
  EXPECT_GT(met.size(), 60);
}

TEST(Soundness, WholePathsOnEveryKindOfShape) {
  Random random(2);
  for (int round = 0; round < 150 / kThinning; ++round)
    expect_explained(random_unique_puzzle(Shape(), random));
  for (int round = 0; round < 100 / kThinning; ++round)
    expect_explained(random_unique_puzzle({2, 3}, random));
  expect_explained(random_unique_puzzle({2, 2}, random));
  expect_explained(random_unique_puzzle({3, 4}, random));
  for (int round = 0; round < 2; ++round)
    expect_explained(random_unique_puzzle({4, 4}, random, 100));
  expect_explained(random_unique_puzzle({6, 6}, random, 1100));
}

TEST(Soundness, ASukakuSwapsOnlyItsOwnCandidates) {
  Random random(3);
  for (int round = 0; round < 10 / kThinning; ++round) {
    const Grid solution = random_solution(Shape(), random);
    Puzzle puzzle = {.shape = {}, .candidates = CandidateGrid(81, 511)};
    while (solve(puzzle).count > 1) {
      const int cell = random.below(81);
      puzzle.candidates[cell] &= ~(1U << random.below(9)) | 1U << (solution[cell] - 1);
    }
    expect_explained(puzzle);
    const Explanation all =
        hint(after({puzzle}, {"singles"}), {.techniques = {"uniqueness"}, .all = true});
    for (const Step& step : all.steps) expect_sound(all.start, step, solution);
  }
}

TEST(Soundness, TheFirstChainIsAShortestOne) {
  Random random(4);
  const std::vector<std::string> chains = {"x-chain",     "xy-chain",        "aic",
                                           "grouped-aic", "continuous-loop", "grouped-loop"};
  for (int found = 0; found < 30;) {
    const Position position =
        after({random_unique_puzzle(Shape(), random)}, {"singles", "intersections", "subsets"});
    const std::vector<Step> all = hint(position, {.techniques = chains, .all = true}).steps;
    if (all.empty()) continue;
    ++found;
    const std::size_t first = hint(position, {.techniques = chains}).steps.at(0).truths.size();
    for (const Step& step : all) EXPECT_LE(first, step.truths.size()) << step.text;
  }
}

TEST(SoundnessCorpus, SamplesOfTheRatedSets) {
  NEEDS_SHARED();
  std::size_t eliminating = 0;
  std::size_t small = 0;
  for (const Puzzle& puzzle : corpus_puzzles("rated/unbiased_se.tsv", 40)) {
    for (const Step& step : expect_explained(puzzle).steps) {
      eliminating += step.eliminate.empty() ? 0 : 1;
      small += !step.eliminate.empty() && step.proof.empty() && step.truths.size() <= 15 ? 1 : 0;
    }
  }
  EXPECT_GE(small * 10, eliminating * 9);
  for (const Puzzle& puzzle : corpus_puzzles("techniques/diabolical.txt", 10))
    expect_explained(puzzle);
  for (const Puzzle& puzzle : corpus_puzzles("speed/top1465.txt", 20)) expect_explained(puzzle);
}

}  // namespace
}  // namespace ninefold::test
