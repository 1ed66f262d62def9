#include "support/variants.hpp"

#include <gmock/gmock.h>

#include <set>

#include "ninefold/check.hpp"
#include "ninefold/text.hpp"
#include "rules/breaches.hpp"
#include "rules/kind.hpp"

namespace ninefold::test {
namespace {

/// Returns the number of solutions.
std::size_t expect_plain_reading(const Puzzle& puzzle) {
  Puzzle classic = puzzle;
  classic.rules.clear();
  std::set<Grid> expected = every_solution(classic);
  int compared = 0;
  std::erase_if(expected, [&](const Grid& grid) {
    const bool holds = std::all_of(puzzle.rules.begin(), puzzle.rules.end(),
                                   [&](const Rule& rule) { return keeps(grid, rule, puzzle); });
    if (++compared < 20) {
      EXPECT_EQ(rules::is_solution(grid, puzzle), holds) << to_line(puzzle);
    }
    return !holds;
  });
  EXPECT_EQ(every_solution(puzzle), expected) << to_line(puzzle);
  return expected.size();
}

TEST(Variants, EachKindAgreesWithItsPlainReading) {
  Random random(1);
  for (const Rule::Kind kind : all_rule_kinds()) {
    std::size_t solutions = 0;
    for (int round = 0; round < 10; ++round) {
      const Shape shape = round < 6 ? Shape(2, 2) : round < 9 ? Shape(2, 3) : Shape(3, 2);
      Puzzle puzzle = with_random_rules(
          shape, std::vector(kind == Rule::Kind::jigsaw ? 1 : 1 + round % 3, kind), random);
      solutions += expect_plain_reading(puzzle);
    }
    // No 4×4 keeps these rules, and few 6×6 do.
    using enum Rule::Kind;
    if (!std::set{antiking, antitaxicab, global_entropy, global_mod}.contains(kind)) {
      EXPECT_GT(solutions, 0U) << rules::kind_of(kind).id;
    }
  }
}

TEST(Variants, MixturesAgreeAndSurviveEachFormat) {
  Random random(2);
  const std::vector<Rule::Kind> all = all_rule_kinds();
  int as_fpuzzles = 0;
  for (int round = 0; round < 240; ++round) {
    std::vector<Rule::Kind> kinds(2);
    for (Rule::Kind& kind : kinds) kind = all[1 + random.below(static_cast<int>(all.size()) - 1)];
    Puzzle puzzle = with_random_rules(round % 4 == 0 ? Shape(2, 3) : Shape(2, 2), kinds, random);
    expect_plain_reading(puzzle);
    const Record record = {{puzzle}};
    EXPECT_EQ(parse(write({&record, 1}, "game").text).puzzle, puzzle);
    EXPECT_EQ(every_solution(parse(to_line(puzzle)).puzzle), every_solution(puzzle))
        << to_line(puzzle);
    std::string link;
    try {
      link = write({&record, 1}, "fpuzzles").text;
    } catch (const Error& error) {
      EXPECT_THAT(error.what(), testing::HasSubstr("has no room for"));
      continue;
    }
    ++as_fpuzzles;
    EXPECT_EQ(every_solution(parse(link).puzzle), every_solution(puzzle)) << to_line(puzzle);
    EXPECT_THAT(read(link)[0].unread, testing::IsEmpty()) << to_line(puzzle);
  }
  EXPECT_GT(as_fpuzzles, 40);
}

TEST(Variants, ARuleOfTheWholeGridLosesNoSolution) {
  Random random(5);
  using enum Rule::Kind;
  for (const Rule::Kind kind : {antitaxicab, global_entropy, global_mod, flatmates}) {
    Puzzle puzzle = Puzzle::blank({2, 3});
    puzzle.rules = {{kind}};
    const Grid grid = random_solution(puzzle, random);
    for (int cell = 0; cell < 36; cell += 5) puzzle.givens[cell] = grid[cell];
    EXPECT_GT(expect_plain_reading(puzzle), 0U) << rules::kind_of(kind).id;
  }
}

/// Long enough a search for the implied sums and the leftovers to join in.
TEST(Variants, WhatFollowsByCountingLosesNoSolution) {
  Random random(3);
  for (int round = 0; round < 6; ++round) {
    Puzzle puzzle = round % 2 == 0 ? Puzzle() : parse(".Windoku").puzzle;
    const Grid grid = random_solution(puzzle, random);
    for (int row = 0; row < 9; ++row)
      for (int column = 0; column < 9;) {
        Rule cage = {Rule::Kind::killer};
        for (const int end = std::min(9, column + 2 + random.below(3)); column < end; ++column) {
          cage.cells.push_back(row * 9 + column);
          cage.value += grid[row * 9 + column];
        }
        puzzle.rules.push_back(cage);
      }
    for (int cell = 0; cell < 81; cell += 16) puzzle.givens[cell] = grid[cell];
    const std::set<Grid> found = every_solution(puzzle);
    EXPECT_TRUE(found.contains(grid));
    std::size_t by_cases = 0;
    for (int value = 1; value <= 9; ++value) {
      puzzle.givens[1] = value;
      by_cases += every_solution(puzzle).size();
    }
    EXPECT_EQ(by_cases, found.size());
  }
}

TEST(Variants, CheckListsTheDigitsOfAllSolutions) {
  Random random(4);
  for (int round = 0; round < 5; ++round) {
    const Puzzle puzzle =
        with_random_rules({2, 3}, {Rule::Kind::killer, Rule::Kind::thermo}, random);
    CandidateGrid expected(36);
    for (const Grid& grid : every_solution(puzzle))
      for (int cell = 0; cell < 36; ++cell) expected[cell] |= rules::bit_of(grid[cell]);
    EXPECT_EQ(check(puzzle, {.limit = 1}).possible, expected);
  }
}

TEST(Variants, WhatIsClassicRefusesThem) {
  const Puzzle puzzle = parse(".AntiKnight.~R1C1_1").puzzle;
  EXPECT_THROW(solve(puzzle, {.engine = engines::lanes}), Error);
  const Engine blind = [](const Puzzle& given, const SolveOptions& options) {
    return solve({.shape = given.shape, .givens = given.givens},
                 {.limit = options.limit, .keep = options.keep});
  };
  EXPECT_THROW(solve(puzzle, {.keep = 0, .engine = blind}), Error);
}

TEST(Variants, AMalformedRuleIsNamed) {
  const auto cause = [](Rule rule) -> std::string {
    try {
      solve({.shape = {}, .rules = {std::move(rule)}});
    } catch (const Error& error) {
      return error.what();
    }
    return "";
  };
  EXPECT_EQ(cause({Rule::Kind::killer, {0, 1}, 18}),
            "the 18 cage at r1c1: its total must be from 3 to 17");
  EXPECT_EQ(cause({Rule::Kind::killer, {0, 81}, 5}), "rule 1 has a cell off the grid");
  EXPECT_EQ(cause({Rule::Kind::thermo, {0, 1, 0}}),
            "the thermometer from r1c1 to r1c1: it has r1c1 twice");
  EXPECT_EQ(cause({Rule::Kind::ratio, {}, 2}),
            "a `ratio` rule: it has 0 cells, but needs at least 2");
  EXPECT_THROW(
      solve({.shape = {}, .rules = std::vector<Rule>(Rule::kMaxCount + 1, {Rule::Kind::antiking})}),
      Error);
}

}  // namespace
}  // namespace ninefold::test
