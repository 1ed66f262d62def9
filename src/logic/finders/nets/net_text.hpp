// Traces of the propagator in words.
#pragma once

#include <string>

#include "logic/finders/nets/retrace.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

/// Tells a trace from its supposition to its contradiction. A nested refutation has lines of its
/// own, indented.
std::string tell_refutation(const NetContext& context, const Trace& trace);

/// Tells one case of a forcing net, from its supposition to the removal of the target.
std::string tell_case(const NetContext& context, const Trace& trace, int target);

}  // namespace ninefold::logic::NINEFOLD_WIDTH
