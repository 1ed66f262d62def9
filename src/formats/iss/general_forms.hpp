// Between the kinds of rule and ISS's general forms: givens, groups, tables of pairs and sums with
// weights. A kind that ISS lacks is written in those, and recognised again when they are read.
#pragma once

#include <vector>

#include "ninefold/puzzle.hpp"

namespace ninefold::formats::iss {

/// Rules of those forms that together say what this one does, which has no filter that says more.
std::vector<Rule> general_forms_of(const Rule& rule, const Puzzle& puzzle);

/// The rules as they were read, with each that is really a known one in its place. The result may
/// be unsound, as the rules may be. `puzzle` has the grid and its regions.
std::vector<Rule> recognised(std::vector<Rule> rules, const Puzzle& puzzle);

}  // namespace ninefold::formats::iss
