#include "generate/need.hpp"

#include <algorithm>

namespace ninefold::generator {

std::ptrdiff_t steps_to_spare(const std::vector<Step>& path, const std::vector<std::string>& ids) {
  auto hardest = ids.begin();
  for (const Step& step : path)
    hardest = std::max(hardest, std::find(ids.begin(), ids.end(), step.technique));
  return ids.end() - hardest;
}

logic::Findings path_for(const std::string& technique, std::span<const std::string> allowed,
                         const Puzzle& puzzle, const Deadline& deadline) {
  return logic::find({puzzle},
                     {.techniques = allowed,
                      .one_solution = true,
                      .uniqueness = true,
                      .words = false,
                      .omits_singles = logic::technique_named(technique)->family != "singles"},
                     logic::Goal::path, deadline);
}

Need::Need(const std::string& technique)
    : easier_(logic::techniques_before(technique)),
      enough_{"singles", "intersections", "subsets", technique} {}

double Need::gap(const Puzzle& puzzle, const Deadline& deadline) const {
  const auto path = [&](std::span<const std::string> techniques) {
    return path_for(enough_.back(), techniques, puzzle, deadline);
  };
  const logic::Findings found = path(enough_);
  const auto use = std::find_if(found.steps.begin(), found.steps.end(),
                                [&](const Step& step) { return step.technique == enough_.back(); });
  if (use == found.steps.end()) return found.solved ? 5 : 4;
  if (!found.solved) {
    const auto after = found.singles_after.begin() +
                       std::min(use - found.steps.begin(), std::ssize(found.singles_after));
    return std::any_of(after, found.singles_after.end(), [](int count) { return count > 0; })
               ? kNotEnough
               : 3;
  }
  if (easier_.empty()) return 0;
  const logic::Findings without = path(easier_);
  if (!without.solved) return 0;
  return 1 + static_cast<double>(steps_to_spare(without.steps, easier_)) /
                 static_cast<double>(easier_.size() + 1);
}

}  // namespace ninefold::generator
