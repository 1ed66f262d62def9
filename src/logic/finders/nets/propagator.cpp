#include "logic/finders/nets/propagator.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

Propagator::Propagator(const NetContext& context, bool locks)
    : table_(context.table),
      truths_(context.truths),
      locks_(locks),
      live_(table_, truths_),
      placed_(words_for(table_.size())),
      removed_by_(table_.size()),
      is_changed_(words_for(truths_.size())) {
  if (truths_.has_units()) scene_.emplace(scene_of(context.board));
}

void Propagator::undo_to(Mark mark) {
  for (; removed_.size() > mark.removed; removed_.pop_back()) {
    live_.restore(removed_.back());
    if (!scene_) continue;
    const Candidate back = table_[removed_.back()];
    scene_->sheet[back.cell] |= rules::bit_of(back.value);
  }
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
  if (scene_) scene_->sheet[table_[candidate].cell] &= ~rules::bit_of(table_[candidate].value);
  live_.remove(candidate, [&](int truth, int left) {
    if (truths_.unit(truth) != nullptr) {
      if (!has_bit(is_changed_, truth)) changed_units_.push_back(truth);
      set_bit(is_changed_, truth);
    } else if (left == 1) {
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
  return finish();
}

bool Propagator::finish() {
  for (const int truth : changed_units_) clear_bit(is_changed_, truth);
  for (auto* const list : {&down_to_none_, &down_to_one_, &down_to_few_, &changed_units_})
    list->clear();
  return emptied_ != kNone;
}

/// Singles come before locks, and those before units, which keeps the traces short.
void Propagator::propagate_broadly() {
  for (std::size_t single = 0, lock = 0, unit = 0; down_to_none_.empty();) {
    if (single < down_to_one_.size()) {
      apply_single(down_to_one_[single++]);
    } else if (lock < down_to_few_.size()) {
      if (const int truth = down_to_few_[lock++]; may_lock(truth)) apply_lock(truth);
    } else if (unit < changed_units_.size()) {
      apply_unit(changed_units_[unit++]);
    } else {
      return;
    }
  }
  emptied_ = down_to_none_[0];
}

std::optional<int> Propagator::assume_in_waves(int candidate, int most) {
  place({Inference::Kind::assumed, candidate});
  int waves = 0;
  for (std::size_t single = 0, lock = 0, unit = 0, done = 0;
       waves < most && down_to_none_.empty() && done != inferences_.size(); ++waves) {
    done = inferences_.size();
    const std::array ends = {down_to_one_.size(), changed_units_.size(), down_to_few_.size()};
    while (single < ends[0] && down_to_none_.empty()) apply_single(down_to_one_[single++]);
    while (unit < ends[1] && down_to_none_.empty()) apply_unit(changed_units_[unit++]);
    while (lock < ends[2] && down_to_none_.empty())
      if (const int truth = down_to_few_[lock++]; may_lock(truth)) apply_lock(truth);
  }
  if (!down_to_none_.empty()) emptied_ = down_to_none_[0];
  return finish() ? std::optional(waves) : std::nullopt;
}

/// What was known before the inference `first` costs nothing.
void Propagator::offer(int truth, int first) {
  Support support;
  for (const int member : truths_.members(truth)) {
    if (has_bit(placed_, member) && truths_.unit(truth) == nullptr) return;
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
    for (const int truth : changed_units_) clear_bit(is_changed_, truth);
    for (auto* const list : {&down_to_none_, &down_to_one_, &down_to_few_, &changed_units_}) {
      for (const int truth : *list) offer(truth, first);
      list->clear();
    }
    if (agenda_.empty()) return;
    std::pop_heap(agenda_.begin(), agenda_.end());
    Option next = agenda_.back();
    agenda_.pop_back();
    if (next.left != live_.left(next.truth)) continue;
    if (truths_.unit(next.truth) != nullptr) {
      apply_unit(next.truth);
      if (!down_to_none_.empty() && down_to_none_[0] == next.truth) {
        emptied_ = next.truth;
        return;
      }
    } else if (next.left == 0) {
      emptied_ = next.truth;
      return;
    } else if (next.left == 1) {
      apply_single(next.truth);
    } else {
      apply_lock(next.truth);
    }
    if (inferences_.size() > first + supports_.size())
      supports_.resize(inferences_.size() - first, next.support.set(uses++ % next.support.size()));
  }
}

Trace Propagator::trace_contradiction(Mark mark) { return trace(mark, std::nullopt, false); }
Trace Propagator::trace_closely(Mark mark) { return trace(mark, std::nullopt, true); }
Trace Propagator::trace_removal(int candidate, Mark mark) { return trace(mark, candidate, false); }

/// Without a removal, it is the contradiction that is traced.
Trace Propagator::trace(Mark mark, std::optional<int> removal, bool is_close) {
  Trace found;
  const int first = static_cast<int>(mark.inferences);
  const int end = static_cast<int>(inferences_.size());
  needed_.assign(inferences_.size(), false);
  needed_[first] = true;
  // Marks the cause, if the candidate was gone before inference `now`.
  const auto need = [&](int candidate, int now) {
    if (live_.has(candidate) || removed_by_[candidate] >= now) return;
    if (removed_by_[candidate] < first) found.borrowed.push_back(candidate);
    needed_[removed_by_[candidate]] = true;
  };
  // Without an inference, the truth is the one that has run out.
  const auto need_truth = [&](int truth, const Inference* use, int now) {
    if (is_close && truths_.unit(truth) != nullptr) {
      for (const int member : causes_in_unit(truth, use, now)) need(member, now);
      return;
    }
    const bool is_lock = use != nullptr && use->kind == Inference::Kind::locked;
    for (const int member : truths_.members(truth))
      if (!is_lock || !has_bit(table_.rivals(use->candidate), member)) need(member, now);
  };
  if (removal) {
    need(*removal, end);
  } else {
    need_truth(emptied_, nullptr, end);
    found.emptied = emptied_;
    found.weight = truths_.weight(emptied_);
  }
  for (int i = end - 1; i >= first; --i) {
    if (!needed_[i]) continue;
    const Inference& inference = inferences_[i];
    if (inference.refutation) {
      for (const int borrowed : inference.refutation->borrowed) need(borrowed, i);
      found.weight += inference.refutation->weight;
    } else if (inference.uses_a_truth()) {
      // The removals by one use of a unit all follow from what was known before the first.
      int now = i;
      while (truths_.unit(inference.truth) != nullptr && inferences_[now - 1].goes_with(inference))
        --now;
      need_truth(inference.truth, &inference, now);
      if (found.inferences.empty() || !found.inferences.back().goes_with(inference))
        found.weight += truths_.weight(inference.truth);
    }
    found.inferences.push_back(inference);
  }
  std::reverse(found.inferences.begin(), found.inferences.end());
  return found;
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH
