// Without a step, the later ones start from more candidates. One of them is unaffected if its
// truths have the same options as before. If they have more, only the checker can tell.
#include "logic/path/trim.hpp"

#include <algorithm>

#include "logic/path/loose_ends.hpp"
#include "logic/path/path.hpp"
#include "logic/path/rule_steps.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {
namespace {

void add_truths_of(const Refutation& refutation, std::vector<Truth>& truths) {
  truths.push_back(refutation.empty);
  for (const Refutation::Line& line : refutation.then) {
    truths.insert(truths.end(), line.deduction.truths.begin(), line.deduction.truths.end());
    if (line.refutation) add_truths_of(*line.refutation, truths);
  }
}

std::vector<Candidate> options_of(const Board& board, std::span<const Truth> truths) {
  std::vector<Candidate> all;
  for (const Truth truth : truths)
    for (const Candidate option : options(board, truth)) all.push_back(option);
  std::sort(all.begin(), all.end());
  all.erase(std::unique(all.begin(), all.end()), all.end());
  return all;
}

Position position_of(const Board& board) {
  Position position = {.puzzle = board.layout().puzzle()};
  for (const Cell cell : board.layout().cells()) {
    position.entries.push_back(
        position.puzzle.givens[cell.index] != 0 ? 0 : board.values()[cell.index]);
    position.marks.push_back(board.open().has(cell) ? board.candidates(cell).bits()
                                                    : board.layout().all_digits());
  }
  return position;
}

/// A step, with what its text takes for granted.
struct Planned {
  Step step;
  std::vector<Truth> truths;
  std::vector<Candidate> options;
  CellSet open;
  /// Whether it is found again on each board, and so need not stay as it is.
  bool is_flexible;
};

/// A variant's path with a hundred nets would take longer to trim than to find, so only so many
/// tries of them are made. The bound is no clock, so that the path is the same on every machine.
constexpr int kMostNetsTriedInAVariant = 2500;

using Route = std::vector<const Planned*>;

class Trimmer {
 public:
  Trimmer(const Board& start, Proves proves, const Deadline& deadline, std::vector<Step>& steps)
      : start_(start), proves_(proves), deadline_(deadline), end_(start) {
    for (const Step& step : steps) end_.apply(step);
    refutes_ = end_.is_broken();
    Board board = start;
    for (Step& step : steps) board.apply(planned_.emplace_back(plan(board, std::move(step))).step);
  }

  /// The steps of the free passes are found afresh, wherever there are any.
  void run(std::span<const Pass> free, bool puts_off = false) {
    Route kept;
    for (const Planned& planned : planned_)
      if (std::none_of(free.begin(), free.end(),
                       [&](const Pass& pass) { return pass.serves(planned.step.technique); }))
        kept.push_back(&planned);
    Board quiet = start_;
    quiet.do_without_words();
    if (!reaches_the_end(quiet, kept, free)) return;
    drop_from_the_end(quiet, free, kept);
    if (puts_off) postpone(quiet, free, kept);

    std::vector<Planned> trimmed;
    Board board = start_;
    for (std::size_t i = 0; i <= kept.size(); ++i) {
      for (std::vector<Step> next;
           !board.open().empty() && find_next_step(board, free, Deadline({}), next); next.clear()) {
        trimmed.push_back(plan(board, next[0]));
        board.apply(next[0]);
      }
      if (i < kept.size()) take(board, *kept[i], &trimmed);
    }
    // With its words, a step may turn out to name too many rules.
    if (is_the_end(board)) planned_ = std::move(trimmed);
  }

  std::vector<Step> steps() {
    std::vector<Step> steps;
    Board board = start_;
    for (Planned& planned : planned_) {
      std::vector<Candidate> loose = options_of(board, planned.truths);
      std::erase_if(loose, [&](Candidate option) {
        return std::binary_search(planned.options.begin(), planned.options.end(), option);
      });
      if (!loose.empty()) tie_loose_ends(board, loose, planned.step);
      board.apply(steps.emplace_back(std::move(planned.step)));
    }
    return steps;
  }

 private:
  Planned plan(const Board& board, Step step) const {
    std::vector<Truth> truths = all_truths_of(step);
    std::vector<Candidate> options = options_of(board, truths);
    const bool is_flexible = can_be_found_again(board, step) || (refutes_ && is_a_single(step));
    return {std::move(step), std::move(truths), std::move(options), board.open(), is_flexible};
  }

  bool may_go_on() const {
    return !deadline_.passed() &&
           (start_.layout().rulebook() == nullptr || nets_tried_ < kMostNetsTriedInAVariant);
  }

  /// A step can be needed only by later ones, so the last are tried first.
  void drop_from_the_end(Board board, std::span<const Pass> free, Route& kept) const {
    std::vector<Board> before;
    for (const Planned* const planned : kept) {
      settle(board, free);
      before.push_back(board);
      take(board, *planned);
    }
    for (std::size_t i = kept.size(); i-- > 0 && may_go_on();)
      if ((kept[i]->step.place.empty() || !free.empty() || refutes_) &&
          reaches_the_end(before[i], std::span(kept).subspan(i + 1), free))
        kept.erase(kept.begin() + static_cast<std::ptrdiff_t>(i));
  }

  /// Puts off each flexible step until a digit needs it. It stays between the same hard steps.
  void postpone(Board board, std::span<const Pass> singles, Route& kept) const {
    for (auto begin = kept.begin(); begin != kept.end() && may_go_on();) {
      const auto end = std::find_if(begin, kept.end(), [](auto* one) { return !one->is_flexible; });
      const Route old(begin, end);
      const Route order = by_need(board, singles, old);
      std::copy(order.begin(), order.end(), begin);
      if (!reaches_the_end(board, std::span(kept).subspan(begin - kept.begin()), singles))
        std::copy(old.begin(), old.end(), begin);
      for (const auto next = end == kept.end() ? end : end + 1; begin != next; ++begin) {
        settle(board, singles);
        take(board, **begin);
      }
    }
  }

  Route by_need(Board board, std::span<const Pass> singles, Route pending) const {
    const auto has_a_single = [&](const Board& now) {
      std::vector<Step> found;
      return find_next_step(now, singles, Deadline({}), found);
    };
    Route order;
    for (settle(board, singles); !pending.empty(); settle(board, singles)) {
      Route way;
      std::vector<Board> before = {board};
      while (way.size() < pending.size() && !has_a_single(before.back())) {
        before.push_back(before.back());
        take(before.back(), *way.emplace_back(pending[way.size()]));
      }
      for (std::size_t i = has_a_single(before.back()) ? way.size() : 0; i-- > 0;) {
        for (const Planned* const later : std::span(way).subspan(i + 1)) take(before[i], *later);
        if (has_a_single(before[i])) way.erase(way.begin() + static_cast<std::ptrdiff_t>(i));
      }
      if (way.empty()) way = pending;  // the grid is full, or broken
      for (const Planned* const planned : way) {
        take(board, *order.emplace_back(planned));
        std::erase(pending, planned);
      }
    }
    return order;
  }

  /// Takes the step, or what is left of it. Returns false if the path cannot go on from here.
  bool take(Board& board, const Planned& planned, std::vector<Planned>* taken = nullptr) const {
    if (refutes_ && board.is_broken()) return true;
    if (planned.is_flexible) {
      const std::optional<Step> again = found_again(board, planned.step);
      if (again && taken != nullptr) taken->push_back(plan(board, *again));
      if (again) board.apply(*again);
      return true;
    }
    nets_tried_ += planned.step.proof.empty() ? 0 : 1;
    if (!can_take(board, planned))
      return refutes_ || (board.layout().rulebook() != nullptr && is_spent(board, planned.step));
    if (taken != nullptr) taken->push_back(planned);
    board.apply(planned.step);
    return true;
  }

  static void settle(Board& board, std::span<const Pass> free) {
    std::vector<Step> scratch;
    follow(board, free, Deadline({}), scratch);
  }

  bool can_take(const Board& board, const Planned& planned) const {
    const Step& step = planned.step;
    const auto is_there = [&](Candidate candidate) {
      return board.candidates(cell_of(candidate)).has(digit_of(candidate));
    };
    if (!std::all_of(step.place.begin(), step.place.end(), is_there) ||
        !std::all_of(step.eliminate.begin(), step.eliminate.end(), is_there) ||
        !std::all_of(planned.options.begin(), planned.options.end(), is_there))
      return false;
    // A deadly pattern may rest on entries, which are no truths.
    const auto is_as_before = [&](int cell) {
      return board.open().has(Cell(cell)) == planned.open.has(Cell(cell));
    };
    if (!std::all_of(step.deadly.begin(), step.deadly.end(), is_as_before)) return false;
    // So may a rule.
    const bool has_rules = !step.cites.rules.empty();
    const bool is_unchanged = options_of(board, planned.truths) == planned.options;
    if (is_unchanged && (!has_rules || board.open().within(planned.open))) return true;
    // Loose ends cannot be followed through a rule.
    if (!is_unchanged && has_rules && step.proof.empty()) return false;
    return (step.truths.size() != 1 || has_rules) && proves_ != nullptr &&
           proves_(position_of(board), step);
  }

  bool reaches_the_end(Board board, std::span<const Planned* const> rest,
                       std::span<const Pass> free) const {
    for (const Planned* const planned : rest) {
      settle(board, free);
      if (!take(board, *planned)) return false;
    }
    settle(board, free);
    return is_the_end(board);
  }

  bool is_the_end(const Board& board) const {
    return refutes_ ? board.is_broken() : board.open() == end_.open();
  }

  const Board& start_;
  Proves proves_;
  const Deadline& deadline_;
  Board end_;
  /// Whether the path ends in a contradiction. Any will do, so even digits may be left out.
  bool refutes_ = false;
  std::vector<Planned> planned_;
  mutable int nets_tried_ = 0;
};

}  // namespace

std::vector<Truth> all_truths_of(const Step& step) {
  std::vector<Truth> truths = step.truths;
  for (const Refutation& refutation : step.proof) add_truths_of(refutation, truths);
  return truths;
}

void trim(const Board& start, Proves proves, const Deadline& deadline, std::vector<Step>& steps) {
  Trimmer trimmer(start, proves, deadline, steps);
  trimmer.run({});
  steps = trimmer.steps();
}

void trim_path(const Board& start, const Plan& plan, Proves proves, const Deadline& deadline,
               std::vector<Step>& path) {
  Trimmer trimmer(start, proves, deadline, path);
  // The hardest go first, while all that is easier is there to stand in for them.
  trimmer.run(plan.up_to(Technique::Tier::basic));
  if (start.layout().rulebook() != nullptr) trimmer.run(plan.up_to(Technique::Tier::single), true);
  trimmer.run(plan.up_to(Technique::Tier::single));
  trimmer.run({});
  path = trimmer.steps();
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH
