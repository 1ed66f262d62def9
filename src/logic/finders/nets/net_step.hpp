// Traces of the propagator as steps, with their truths or proof.
#pragma once

#include "logic/finders/nets/retrace.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

/// The step that removes the candidate whose assumption the trace refutes.
Step contradiction_step(const NetContext& context, std::string_view technique, const Trace& trace);

/// The step that removes the target, to which a trace leads from each candidate of the truth.
Step forcing_step(const NetContext& context, std::string_view technique, int truth,
                  std::span<const Trace> branches, int target);

/// Whether a trace is a chain, in which each placement follows from a truth with two candidates.
bool is_chain(const Trace& trace, const TruthTable& truths);

/// The strong sets that a trace uses, nested refutations included.
std::vector<const StrongSet*> sets_in(const Trace& trace, const TruthTable& truths);

}  // namespace ninefold::logic::NINEFOLD_WIDTH
