#include "logic/finders/nets/propagator.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

Propagator::Propagator(const CandidateTable& table, const TruthTable& truths, bool locks)
    : table_(table),
      truths_(truths),
      locks_(locks),
      live_(table, truths),
      placed_(words_for(table.size())),
      removed_by_(table.size()) {}

void Propagator::undo_to(Mark mark) {
  for (; removed_.size() > mark.removed; removed_.pop_back()) live_.restore(removed_.back());
  for (; inferences_.size() > mark.inferences; inferences_.pop_back())
    clear_bit(placed_, inferences_.back().candidate);
  emptied_ = kNone;
}

bool Propagator::assume(int candidate, Strategy strategy) {
  place({Inference::Kind::assumed, candidate});
  return propagate(strategy);
}

bool Propagator::rule_out(int candidate, std::shared_ptr<const Trace> refutation,
                          Strategy strategy) {
  inferences_.push_back({Inference::Kind::refuted, candidate, 0, std::move(refutation)});
  remove(candidate);
  return propagate(strategy);
}

void Propagator::place(Inference inference) {
  const BitRow rivals = table_.rivals(inference.candidate);
  set_bit(placed_, inference.candidate);
  inferences_.push_back(std::move(inference));
  for (std::size_t i = 0; i < rivals.size(); ++i)
    for_each_bit(alive()[i] & rivals[i], i, [&](int rival) { remove(rival); });
}

/// The last inference is the cause.
void Propagator::remove(int candidate) {
  removed_.push_back(candidate);
  removed_by_[candidate] = static_cast<int>(inferences_.size()) - 1;
  live_.remove(candidate, [&](int truth, int left) {
    if (left == 1) {
      down_to_one_.push_back(truth);
    } else if (left == 0) {
      down_to_none_.push_back(truth);
    } else if (locks_ && !truths_.is_cell(truth)) {
      down_to_few_.push_back(truth);
    }
  });
}

void Propagator::apply_single(int truth) {
  for (const int member : truths_.members(truth))
    if (is_open(member)) place({Inference::Kind::forced, member, truth});
}

/// More places than a box has in a line have no rival in common.
bool Propagator::may_lock(int truth) const {
  const int left = live_.left(truth);
  return left > 1 && (left <= table_.longest_crossing() || truths_.set(truth) != nullptr);
}

void Propagator::apply_lock(int truth) {
  live_.find_common_rivals(truth, scratch_);
  for_each_bit(scratch_, [&](int rival) {
    inferences_.push_back({Inference::Kind::locked, rival, truth});
    remove(rival);
  });
}

bool Propagator::propagate(Strategy strategy) {
  if (strategy == Strategy::breadth_first) {
    propagate_broadly();
  } else {
    propagate_lightly();
  }
  for (auto* const list : {&down_to_none_, &down_to_one_, &down_to_few_}) list->clear();
  return emptied_ != kNone;
}

/// Singles come before locks, which keeps the traces short.
void Propagator::propagate_broadly() {
  for (std::size_t single = 0, lock = 0; down_to_none_.empty();) {
    if (single < down_to_one_.size()) {
      apply_single(down_to_one_[single++]);
    } else if (lock == down_to_few_.size()) {
      return;
    } else if (const int truth = down_to_few_[lock++]; may_lock(truth)) {
      apply_lock(truth);
    }
  }
  emptied_ = down_to_none_[0];
}

/// What was known before the inference `first` costs nothing.
void Propagator::offer(int truth, int first) {
  Support support;
  for (const int member : truths_.members(truth)) {
    if (has_bit(placed_, member)) return;
    if (!live_.has(member) && removed_by_[member] >= first)
      support |= supports_[removed_by_[member] - first];
  }
  agenda_.push_back({static_cast<int>(support.count()), live_.left(truth), truth, support});
  std::push_heap(agenda_.begin(), agenda_.end());
}

/// Dijkstra's search. An empty truth waits its turn like any other, since a lighter one may come.
void Propagator::propagate_lightly() {
  const int first = static_cast<int>(inferences_.size()) - 1;
  supports_.assign(1, {});
  agenda_.clear();
  for (std::size_t uses = 0;;) {
    std::erase_if(down_to_few_, [&](int truth) { return !may_lock(truth); });
    for (auto* const list : {&down_to_none_, &down_to_one_, &down_to_few_}) {
      for (const int truth : *list) offer(truth, first);
      list->clear();
    }
    if (agenda_.empty()) return;
    std::pop_heap(agenda_.begin(), agenda_.end());
    Option next = agenda_.back();
    agenda_.pop_back();
    if (next.left != live_.left(next.truth)) continue;
    if (next.left == 0) {
      emptied_ = next.truth;
      return;
    }
    if (next.left == 1) {
      apply_single(next.truth);
    } else {
      apply_lock(next.truth);
    }
    if (inferences_.size() > first + supports_.size())
      supports_.resize(inferences_.size() - first, next.support.set(uses++ % next.support.size()));
  }
}

Trace Propagator::trace_contradiction(Mark mark) {
  Trace found = trace(truths_.members(emptied_), mark);
  found.emptied = emptied_;
  found.weight += static_cast<int>(truths_.premises(emptied_).size());
  return found;
}

Trace Propagator::trace_removal(int candidate, Mark mark) { return trace({&candidate, 1}, mark); }

Trace Propagator::trace(std::span<const int> removals, Mark mark) {
  Trace found;
  const int first = static_cast<int>(mark.inferences);
  needed_.assign(inferences_.size(), false);
  needed_[first] = true;
  // Marks the cause, if the candidate was gone before inference `now`.
  const auto need = [&](int candidate, int now) {
    if (live_.has(candidate) || removed_by_[candidate] >= now) return;
    if (removed_by_[candidate] < first) found.borrowed.push_back(candidate);
    needed_[removed_by_[candidate]] = true;
  };
  for (const int removal : removals) need(removal, static_cast<int>(inferences_.size()));
  for (int i = static_cast<int>(inferences_.size()) - 1; i >= first; --i) {
    if (!needed_[i]) continue;
    const Inference& inference = inferences_[i];
    if (inference.refutation) {
      for (const int borrowed : inference.refutation->borrowed) need(borrowed, i);
      found.weight += inference.refutation->weight;
    } else if (inference.kind == Inference::Kind::forced ||
               inference.kind == Inference::Kind::locked) {
      const bool is_lock = inference.kind == Inference::Kind::locked;
      for (const int member : truths_.members(inference.truth))
        if (!is_lock || !has_bit(table_.rivals(inference.candidate), member)) need(member, i);
      if (!is_lock || found.inferences.empty() || !found.inferences.back().is_same_lock(inference))
        found.weight += static_cast<int>(truths_.premises(inference.truth).size());
    }
    found.inferences.push_back(inference);
  }
  std::reverse(found.inferences.begin(), found.inferences.end());
  return found;
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH
