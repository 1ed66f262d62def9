// The easiest short way to the next digit.
#pragma once

#include "logic/path/plan.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

/// Only the last step places a digit. If the plan reaches none, this is just its first step, if
/// any.
std::vector<Step> find_way_to_a_digit(const Board& start, const Plan& plan, Proves proves,
                                      const Deadline& deadline);

}  // namespace ninefold::logic::NINEFOLD_WIDTH
