// What a chain proves, what it is called, and the step that it makes.
#pragma once

#include "logic/finders/chains/link_graph.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

struct ChainFinding {
  Chain chain;
  std::string_view technique;
  /// Whether the chain's ends are weakly linked too, which makes every weak link in it strong.
  bool loop = false;
  /// Whether the chain passes a node twice, as part of different almost locked sets. That is sound,
  /// but hard to read.
  bool revisits = false;
  Bits targets;
};

/// The name of a chain of single candidates as a wing, by which of its links lie within a cell (V)
/// and which within a house (L). It is empty for no such wing, or one named from its other end.
std::string_view wing_name(const Chain& chain, const CandidateTable& table);

bool repeats_a_node(const Chain& chain);
/// The candidates that go because one of the chain's ends is true.
Bits targets_of_ends(const Chain& chain, const LinkGraph& graph);
bool closes(const Chain& chain, const LinkGraph& graph);

/// What a chain proves, or nothing if it removes no candidate or is not what the sink asks for.
/// With `as_loop`, the chain must close.
std::optional<ChainFinding> judge(const Chain& chain, bool as_loop, const LinkGraph& graph,
                                  const Sink& sink);

Step step_of(const ChainFinding& finding, const LinkGraph& graph);

}  // namespace ninefold::logic::NINEFOLD_WIDTH
