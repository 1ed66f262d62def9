// Which finders to run, for which techniques, in what order.
#pragma once

#include <vector>

#include "logic/path/catalogue.hpp"
#include "logic/path/logic.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

/// One run of a finder, and the techniques that it is to report.
struct Pass {
  Finder* finder;
  std::vector<Wanted> wanted;
  Bounds bounds = {};
  bool last_resort = false;
  Technique::Tier tier = Technique::Tier::advanced;
  /// Whether the finder follows assumptions, so that listing all its steps takes long.
  bool is_net = false;

  bool serves(std::string_view technique) const;
};

struct Plan {
  std::vector<Pass> passes;
  /// Whether brute force may follow when all passes fail.
  bool search = false;

  /// The pass that serves a technique, or null if there is none.
  const Pass* pass_for(std::string_view technique) const;
  bool is_hard(const Step& step) const;
  /// The passes of this tier and the easier ones.
  std::vector<Pass> up_to(Technique::Tier tier) const;
  /// The plan without the techniques that are harder than all of these steps.
  Plan capped_by(std::span<const Step> steps) const;
};

/// The passes for the techniques that a request allows. Throws for an unknown technique or method.
Plan make_plan(const Request& request, bool listing_all, bool is_variant = false);

}  // namespace ninefold::logic::NINEFOLD_WIDTH
