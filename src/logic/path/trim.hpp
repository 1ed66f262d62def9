// Drops the steps that nothing later needs.
#pragma once

#include "logic/path/plan.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

/// Every truth that a step rests on, including those inside its proof.
std::vector<Truth> all_truths_of(const Step& step);

/// Keeps every step that places a digit, and drops each other one without which the rest are
/// still proved. A path to a contradiction keeps only the digits that lead to one.
void trim(const Board& start, Proves proves, const Deadline& deadline, std::vector<Step>& steps);

/// Trims a whole path as trim() does, and may also replace its easy steps by others.
void trim_path(const Board& start, const Plan& plan, Proves proves, const Deadline& deadline,
               std::vector<Step>& path);

}  // namespace ninefold::logic::NINEFOLD_WIDTH
