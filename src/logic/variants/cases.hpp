// Some cells can be filled in a few ways, and a way that leaves a victim goes.
#pragma once

#include <functional>

#include "logic/variants/scene.hpp"
#include "rules/kind.hpp"

namespace ninefold::logic::variants {

struct Cases {
  Citation cites;
  Cells cells;
  /// Every filling is in one of them. Their names are needed only if the scene needs words.
  std::vector<rules::Way> ways;
  /// The unit that the cells make up, if they do.
  const Unit* unit = nullptr;
  /// The facts, and the sentence that lists the ways.
  std::function<std::string()> opening;
};

Flow report_clashes(const Scene& scene, Sink& sink, const Cases& cases);

}  // namespace ninefold::logic::variants
