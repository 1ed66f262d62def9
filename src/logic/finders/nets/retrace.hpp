// Follows a refutation again by its assumptions alone, and finds the lightest inferences between
// them. That prunes a net, and carries it over to a later position.
#pragma once

#include <optional>

#include "logic/finders/nets/propagator.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

class Retracer {
 public:
  /// The propagator works on `context`. The old traces number their candidates as `old_table` does.
  Retracer(const NetContext& context, Propagator& propagator, const CandidateTable& old_table)
      : context_(context), propagator_(propagator), old_table_(old_table) {}

  /// The old refutation in the new position, or nothing if its assumption is no longer open, or no
  /// longer fails.
  std::optional<Trace> retrace(const Trace& old);
  /// Goes on from the propagator's state with the nested refutations that are still open. Returns
  /// whether a contradiction follows.
  bool follow(const Trace& old);

 private:
  const NetContext& context_;
  Propagator& propagator_;
  const CandidateTable& old_table_;
};

/// A refutation of the trace's assumption with as few inferences as can be found. It has locks only
/// if the trace had some.
Trace lighten(const NetContext& context, const Trace& trace);

}  // namespace ninefold::logic::NINEFOLD_WIDTH
