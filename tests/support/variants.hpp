// Variants for the tests: a plain reading of each rule, and random rules.
#pragma once

#include <set>
#include <vector>

#include "grid/random.hpp"
#include "ninefold/puzzle.hpp"

namespace ninefold::test {

std::vector<Rule::Kind> all_rule_kinds();

/// Straight from the rule's words, on a full grid. It shares no code with the product.
bool keeps(const Grid& grid, const Rule& rule, const Puzzle& puzzle);

/// A well-formed rule that the grid keeps, if one is found soon; else one that it may break.
Rule random_rule(Rule::Kind kind, const Grid& grid, const Puzzle& puzzle, Random& random);

/// A random solution of the puzzle, which has some.
Grid random_solution(const Puzzle& puzzle, Random& random);

/// Some rules of these kinds, and few enough blanks to list the classic solutions.
Puzzle with_random_rules(Shape shape, const std::vector<Rule::Kind>& kinds, Random& random);

std::set<Grid> every_solution(const Puzzle& puzzle);

}  // namespace ninefold::test
