// The engine for variants, for callers that ask it many questions about one set of rules.
#pragma once

#include "search/variant/solver.hpp"

namespace ninefold {

using RuleSolver = variant::Solver;

}  // namespace ninefold
