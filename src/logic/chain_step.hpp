// What a chain proves, what it is called, and the step that it makes.
#pragma once

#include "logic/link_graph.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

struct ChainFinding {
  Chain chain;
  std::string_view technique;
  /// Its ends are weakly linked too, which makes every weak link in it strong.
  bool loop = false;
  Bits targets;
};

/// None if the chain removes nothing, passes a node twice, or is not what the sink asks for.
std::optional<ChainFinding> judge(Chain chain, const LinkGraph& graph, const Sink& sink);

Step step_of(const ChainFinding& finding, const LinkGraph& graph);

}  // namespace ninefold::logic::NINEFOLD_WIDTH
