#include "logic/finders/nets/net_step.hpp"

#include "logic/finders/nets/net_text.hpp"
#include "logic/variants/unit_text.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {
namespace {

void collect_sets(const Trace& trace, const TruthTable& truths,
                  std::vector<const StrongSet*>& sets) {
  const auto add = [&](int truth) {
    const StrongSet* const set = truths.set(truth);
    if (set != nullptr && std::find(sets.begin(), sets.end(), set) == sets.end())
      sets.push_back(set);
  };
  add(trace.emptied);
  for (const Inference& inference : trace.inferences) {
    add(inference.truth);
    if (inference.refutation) collect_sets(*inference.refutation, truths, sets);
  }
}

/// Replays a trace on a board, since a proof must fit the state that its own lines leave.
class ProofWriter {
 public:
  /// A variant's rules that the lines name are added to `cites`.
  ProofWriter(const NetContext& context, Citation& cites) : context_(context), cites_(cites) {}

  Refutation refutation(const Trace& trace, Board board) const {
    Refutation proof = {.assume = context_.table[trace.inferences[0].candidate], .then = {}};
    board.place(cell_of(proof.assume), digit_of(proof.assume));
    for (std::size_t i = 1; i < trace.inferences.size();) {
      const Inference& first = trace.inferences[i];
      const Candidate candidate = context_.table[trace.inferences[i++].candidate];
      if (first.kind == Inference::Kind::refuted) {
        proof.then.push_back({.refutation = refutation(*first.refutation, board)});
        board.eliminate(cell_of(candidate), digit_of(candidate));
        continue;
      }
      Deduction line = premises(first.truth, first.kind, board);
      (first.places() ? line.place : line.eliminate).push_back(candidate);
      for (; i < trace.inferences.size() && trace.inferences[i].goes_with(first); ++i)
        line.eliminate.push_back(context_.table[trace.inferences[i].candidate]);
      add(std::move(line), first.truth, board, proof);
    }
    proof.empty = context_.truths.premises(trace.emptied)[0];
    if (context_.truths.set(trace.emptied) != nullptr ||
        context_.truths.unit(trace.emptied) != nullptr) {
      // A strong set or unit is no truth. It is now impossible, which empties any of its truths.
      Deduction line = premises(trace.emptied, Inference::Kind::unfit, board);
      proof.empty = line.truths.at(0);
      const Cell cell(proof.empty.index);
      line.eliminate = proof.empty.kind != Truth::Kind::cell || board.open().has(cell)
                           ? options(board, proof.empty)
                           : std::vector{candidate_at(cell, board.digit_in(cell))};
      if (!line.eliminate.empty()) add(std::move(line), trace.emptied, board, proof);
    }
    if (board.layout().rulebook() != nullptr)
      board.layout().rulebook()->cite({&proof.empty, 1}, {}, false, cites_);
    return proof;
  }

 private:
  Deduction premises(int truth, Inference::Kind kind, const Board& board) const {
    Deduction line;
    for (const Truth premise : context_.truths.premises(truth)) {
      const bool open =
          premise.kind == Truth::Kind::cell
              ? board.open().has(Cell(premise.index))
              : board.missing(house_of(premise, board.layout())).has(digit_of(premise.value));
      if (open) line.truths.push_back(premise);
    }
    if (const StrongSet* const set = context_.truths.set(truth)) {
      line.technique = set->technique;
    } else if (const rules::Unit* const unit = context_.truths.unit(truth)) {
      line.technique = kind == Inference::Kind::claimed
                           ? "required-digit"
                           : variants::technique_for(scene_of(board), *unit);
      if (line.truths.empty()) line.truths.push_back(context_.truths.premises(truth)[0]);
    } else if (kind == Inference::Kind::forced) {
      line.technique = context_.truths.is_cell(truth) ? "naked-single" : "hidden-single";
    } else if (board.layout().rulebook() != nullptr) {
      line.technique = "rule-pointing";
    } else {
      line.technique = line.truths.at(0).kind == Truth::Kind::box ? "pointing" : "claiming";
    }
    return line;
  }

  void add(Deduction deduction, int truth, Board& board, Refutation& proof) const {
    Refutation::Line& line = proof.then.emplace_back();
    if (const rules::Unit* const unit = context_.truths.unit(truth)) line.cites = unit->cites();
    if (board.layout().rulebook() != nullptr)
      cite_rivals(scene_of(board), deduction, false, line.cites);
    for (const int rule : line.cites.rules)
      if (std::count(cites_.rules.begin(), cites_.rules.end(), rule) == 0)
        cites_.rules.push_back(rule);
    board.apply(deduction);
    line.deduction = std::move(deduction);
  }

  const NetContext& context_;
  Citation& cites_;
};

/// Adds a truth, and highlights those of its candidates that the trace has ruled out so far.
void add_truth(Draft& draft, const NetContext& context, int truth, std::span<const int> placed,
               std::optional<int> survivor) {
  Highlights& highlights = draft.step().highlights;
  for (const Truth premise : context.truths.premises(truth)) draft.truth(premise);
  if (context.truths.unit(truth) != nullptr) {
    for (const Truth premise : context.truths.premises(truth))
      highlights.cells.push_back(premise.index);
    return;
  }
  for (const int member : context.truths.members(truth)) {
    const auto cause = std::find_if(placed.begin(), placed.end(), [&](int id) {
      return has_bit(context.table.rivals(id), member);
    });
    if (cause == placed.end()) continue;
    highlights.off.push_back(context.table[member]);
    highlights.links.push_back({{context.table[*cause]}, {context.table[member]}, false});
    if (survivor)
      highlights.links.push_back({{context.table[member]}, {context.table[*survivor]}, true});
  }
}

/// Returns the candidates that it places.
std::vector<int> add_trace(Draft& draft, const NetContext& context, const Trace& trace) {
  std::vector<int> placed;
  for (const Inference& inference : trace.inferences) {
    const bool places = inference.places();
    if (inference.uses_a_truth())
      add_truth(draft, context, inference.truth, placed,
                places ? std::optional(inference.candidate) : std::nullopt);
    if (places) placed.push_back(inference.candidate);
    Highlights& highlights = draft.step().highlights;
    (inference.kind == Inference::Kind::assumed ? highlights.supposed
     : places                                   ? highlights.on
                                                : highlights.off)
        .push_back(context.table[inference.candidate]);
  }
  return placed;
}

}  // namespace

bool is_chain(const Trace& trace, const TruthTable& truths) {
  return std::all_of(
      trace.inferences.begin() + 1, trace.inferences.end(),
      [&](const Inference& inference) { return truths.members(inference.truth).size() <= 2; });
}

std::vector<const StrongSet*> sets_in(const Trace& trace, const TruthTable& truths) {
  std::vector<const StrongSet*> sets;
  collect_sets(trace, truths, sets);
  return sets;
}

Step contradiction_step(const NetContext& context, std::string_view technique, const Trace& trace) {
  Draft draft(context.board, technique);
  draft.eliminate(context.table[trace.inferences[0].candidate]);
  std::string reasons;
  for (const StrongSet* const set : sets_in(trace, context.truths)) {
    set->add_to(draft);
    reasons += set->reason + "\n";
  }
  add_truth(draft, context, trace.emptied, add_trace(draft, context, trace), std::nullopt);
  // The checker weighs only a few of a variant's rules at once, so those go line by line too.
  if (Step& step = draft.step(); trace.has(Inference::Kind::refuted) ||
                                 step.truths.size() > kMostTruths ||
                                 context.board.layout().rulebook() != nullptr) {
    step.truths.clear();
    step.proof.push_back(ProofWriter(context, step.cites).refutation(trace, context.board));
  }
  return draft.because("{}{}", reasons, draft.needs_words() ? tell_refutation(context, trace) : "");
}

Step forcing_step(const NetContext& context, std::string_view technique, int truth,
                  std::span<const Trace> branches, int target) {
  const Truth premise = context.truths.premises(truth)[0];
  Draft draft(context.board, technique);
  draft.eliminate(context.table[target]).truth(premise);
  std::string cases;
  for (const Trace& branch : branches) {
    add_trace(draft, context, branch);
    cases += tell_case(context, branch, target) + '\n';
  }
  return draft.because("{} Each case ends the same way.\n{}", choices_of(context.board, premise),
                       cases);
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH
