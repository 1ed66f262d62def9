// What a path costs its reader.
#pragma once

#include "logic/path/plan.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

constexpr int kPriceOfAStep = 100;
constexpr std::size_t kMostTruthsOfASimpleStep = 20;

/// The number of a step's truths and contradictions, nested ones included.
int inferences_in(const Step& step);
/// A step costs a fixed price and its inferences, of which those beyond a simple step's count more.
int cost_of(const Step& step);
/// A path costs the sum of its hard steps. Singles, intersections and subsets are free.
int cost_of(std::span<const Step> path, const Plan& plan);

}  // namespace ninefold::logic::NINEFOLD_WIDTH
