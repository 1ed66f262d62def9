// A chain as part of a step: its truths, its highlights, its sentences and its notation.
#pragma once

#include <string>

#include "logic/finders/chains/link_graph.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

/// Roughly the number of truths that the chain needs.
int weight_of(const Chain& chain, const LinkGraph& graph);

/// Adds the chain's truths and highlights to a draft. Its start is `supposed`, unless a `cause`
/// makes that false.
void add_chain(Draft& draft, const Chain& chain, const LinkGraph& graph,
               const std::vector<Candidate>& cause = {});

/// A sentence for each link, each after a space. Without a `cause`, they open with a supposition.
std::string sentences_of(const Chain& chain, const LinkGraph& graph,
                         std::vector<Candidate> cause = {});

std::string eureka_of(const Chain& chain, const LinkGraph& graph);

/// Why the chain's strong sets hold, each reason on a line; those in `told` are left out.
std::string reasons_for_sets(const Chain& chain, const LinkGraph& graph,
                             std::vector<const StrongSet*>& told);

}  // namespace ninefold::logic::NINEFOLD_WIDTH
