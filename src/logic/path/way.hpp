// The easiest short way to the next digit.
#pragma once

#include "logic/path/plan.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

/// The steps that lead to a digit, which only the last of them places. If the plan reaches no
/// digit, the result is just its first step, if there is one.
std::vector<Step> find_way_to_a_digit(const Board& start, const Plan& plan, Proves proves,
                                      const Deadline& deadline);

}  // namespace ninefold::logic::NINEFOLD_WIDTH
