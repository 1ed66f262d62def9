#include "logic/finders/nets/retrace.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

std::optional<Trace> Retracer::retrace(const Trace& old) {
  const Candidate assumed = old_table_[old.inferences[0].candidate];
  if (!context_.board.candidates(cell_of(assumed)).has(digit_of(assumed))) return std::nullopt;
  const int id = context_.table.id(assumed);
  if (!propagator_.is_open(id)) return std::nullopt;
  const Propagator::Mark start = propagator_.mark();
  std::optional<Trace> trace;
  if (propagator_.assume(id, Propagator::Strategy::lightest_first) || follow(old))
    trace = propagator_.trace_closely(start);
  propagator_.undo_to(start);
  return trace;
}

bool Retracer::follow(const Trace& old) {
  for (const Inference& inference : old.inferences) {
    if (!inference.refutation) continue;
    const Candidate doubted = old_table_[inference.candidate];
    const bool is_listed = context_.board.candidates(cell_of(doubted)).has(digit_of(doubted));
    // What was refuted holds by now, so its refutation goes on right here.
    if (is_listed ? has_bit(propagator_.placed(), context_.table.id(doubted))
                  : context_.board.values()[doubted.cell] == doubted.value)
      return follow(*inference.refutation);
    std::optional<Trace> inner = retrace(*inference.refutation);
    if (inner && propagator_.rule_out(context_.table.id(doubted),
                                      std::make_shared<const Trace>(std::move(*inner)),
                                      Propagator::Strategy::lightest_first))
      return true;
  }
  return false;
}

Trace lighten(const NetContext& context, const Trace& trace) {
  Propagator propagator(context,
                        trace.has(Inference::Kind::locked) || trace.has(Inference::Kind::refuted));
  const std::optional<Trace> lighter = Retracer(context, propagator, context.table).retrace(trace);
  return lighter && lighter->weight < trace.weight ? *lighter : trace;
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH
