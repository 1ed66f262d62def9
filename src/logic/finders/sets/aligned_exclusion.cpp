// Two or three base cells cannot take a combination of digits that would empty a cell which sees
// them all. A candidate that is left in no combination goes.
#include "logic/finders/finders.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {
namespace {

class Exclusion {
 public:
  Exclusion(const Board& board, std::span<const Cell> base, const CellSet& excluders)
      : board_(board), base_(base), excluders_(excluders) {}

  Flow report(Sink& sink) {
    choose(0, {});
    for (std::size_t i = 0; i < base_.size(); ++i) {
      const DigitSet lost = board_.candidates(base_[i]) - possible_[i];
      if (lost.empty()) continue;
      CellSet others;
      for (const Cell cell : base_) others.add(cell);
      others.remove(base_[i]);
      Draft draft(board_, sink.technique());
      draft.eliminate(lost, {base_[i]}).truths(others | used_);
      NINEFOLD_YIELD(
          sink(draft.because("Try every way to fill {} with {} in {}. {}.", others | base_[i],
                             either(lost), base_[i], failures(i, lost))));
    }
    return Flow::go_on;
  }

 private:
  using Choice = std::array<Digit, 3>;

  /// The digits of each way are in the order of the base.
  std::string failures(std::size_t place, DigitSet lost) const {
    if (!board_.needs_words()) return "";
    const Phrase say(board_);
    std::vector<std::string> parts;
    for (const auto& [choice, emptied] : failed_)
      if (lost.has(choice[place]))
        parts.push_back(say("{} would empty {}",
                            listing_of(std::span(choice).first(base_.size()),
                                       [&](Digit digit) { return say("{}", digit); }),
                            emptied));
    std::string text = "Each repeats a digit in a row, column or box";
    if (!parts.empty())
      text += ", or takes all the candidates of a cell that shares one with every one of them";
    for (const std::string& part : parts) text += (&part == parts.data() ? ": " : "; ") + part;
    return text;
  }

  void choose(std::size_t next, DigitSet taken) {
    if (next >= std::min(base_.size(), chosen_.size())) {
      for (const Cell cell : excluders_) {
        if (!board_.candidates(cell).within(taken)) continue;
        used_.add(cell);
        if (board_.needs_words()) failed_.emplace_back(chosen_, cell);
        return;
      }
      for (std::size_t i = 0; i < next; ++i) possible_[i].add(chosen_[i]);
      return;
    }
    DigitSet digits = board_.candidates(base_[next]);
    for (std::size_t i = 0; i < next; ++i)
      if (board_.layout().peers(base_[i]).has(base_[next])) digits.remove(chosen_[i]);
    for (const Digit digit : digits) {
      chosen_[next] = digit;
      choose(next + 1, taken | digit);
    }
  }

  const Board& board_;
  std::span<const Cell> base_;
  CellSet excluders_;
  CellSet used_;
  Choice chosen_;
  std::vector<std::pair<Choice, Cell>> failed_;
  std::array<DigitSet, 3> possible_;
};

/// Whether each digit of the base is in some way to fill it. That is so for nearly every base, and
/// shows after a few ways, since those for the last cell are tried all at once.
bool keeps_all_digits(const Board& board, std::span<const Cell> base, const CellSet& excluders) {
  const Layout& layout = board.layout();
  const Cell first = base.front();
  const Cell middle = base[base.size() - 2];  // in a pair, it is the first
  const Cell last = base.back();
  const auto barred = [&](Cell one, Cell other, Digit digit) {
    return layout.peers(one).has(other) ? DigitSet{digit} : DigitSet();
  };
  DigitSet middle_unseen = board.candidates(middle);
  DigitSet last_unseen = board.candidates(last);
  for (const Digit a : board.candidates(first)) {
    bool is_seen = false;
    for (const Digit b :
         middle == first ? DigitSet{a} : board.candidates(middle) - barred(first, middle, a)) {
      if (is_seen && !middle_unseen.has(b) && last_unseen.empty()) continue;
      DigitSet endings = board.candidates(last) - barred(first, last, a) - barred(middle, last, b);
      for (const Cell cell : excluders) {
        const std::uint64_t left = (board.candidates(cell) - a - b).bits();
        endings -= DigitSet::from_bits(left == 0 ? ~left : (left & (left - 1)) == 0 ? left : 0);
      }
      if (endings.empty()) continue;
      is_seen = true;
      middle_unseen.remove(b);
      last_unseen -= endings;
    }
    if (!is_seen) return false;
  }
  return middle_unseen.empty() && last_unseen.empty();
}

/// Only cells whose candidates the base can all take matter.
Flow try_base(const Board& board, Sink& sink, std::span<const Cell> base, const CellSet& nearby) {
  DigitSet digits;
  for (const Cell cell : base) digits |= board.candidates(cell);
  CellSet excluders;
  for (const Cell cell : nearby) excluders.add_if(board.candidates(cell).within(digits), cell);
  if (excluders.empty() || keeps_all_digits(board, base, excluders)) return Flow::go_on;
  return Exclusion(board, base, excluders).report(sink);
}

CellSet seen_by_several(const Layout& layout, const CellSet& cells) {
  CellSet once;
  CellSet twice;
  for (const Cell cell : cells) {
    twice |= once & layout.peers(cell);
    once |= layout.peers(cell);
  }
  return twice;
}

Flow find_exclusions(const Board& board, Sink& sink, bool triples) {
  const Layout& layout = board.layout();
  const CellSet small = board.cells_with(2, triples ? 3 : 2);
  for (CellSet rest = board.open() - board.cells_with(1); !rest.empty() && !sink.out_of_time();) {
    const Cell a = rest.first();
    rest.remove(a);
    for (CellSet later = rest & seen_by_several(layout, small & layout.peers(a)); !later.empty();) {
      const Cell b = later.first();
      later.remove(b);
      const CellSet excluders = small & layout.peers(a) & layout.peers(b);
      if (!triples) {
        NINEFOLD_YIELD(try_base(board, sink, std::array{a, b}, excluders));
        continue;
      }
      // One of a triple is a small cell that sees another of it.
      for (const Cell c : later& seen_by_several(layout, excluders)) {
        const CellSet base = {a, b, c};
        if ((base & small).meets(layout.peers(a) | layout.peers(b) | layout.peers(c)))
          NINEFOLD_YIELD(try_base(board, sink, std::array{a, b, c}, excluders & layout.peers(c)));
      }
    }
  }
  return Flow::go_on;
}

}  // namespace

Flow find_aligned_pairs(const Board& board, Sink& sink) {
  return find_exclusions(board, sink, false);
}
Flow find_aligned_triples(const Board& board, Sink& sink) {
  return find_exclusions(board, sink, true);
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH
