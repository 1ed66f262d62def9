// What follows once the targets of an exocet are known to hold the digits of its base, one each.
// The rules are applied in turn until none removes any more, and each adds a sentence.
#include "logic/finders/exotic/exocet.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {
namespace {

class ExocetRules {
 public:
  ExocetRules(const Board& board, const Exocet& exocet, Draft& draft)
      : left_(board), layout_(board.layout()), exocet_(exocet), draft_(draft) {}

  const std::string& text() const { return text_; }

  void apply_all() {
    for (std::size_t before = SIZE_MAX; before != text_.size();) {
      before = text_.size();
      match_base_and_targets();
      for (const int i : {0, 1}) {
        const ExocetTarget& target = exocet_.targets[i];
        const CellSet other = exocet_.targets[1 - i].cells;
        for (const Cell cell : target.cells)
          for (const Digit digit : left_.candidates(cell) & base_digits())
            try_in_target(digit, cell, other);
        if (const auto only = (left_.candidates(target.cells) & base_digits()).only())
          remove({*only}, other, "{} must take {}, and the other target the base's other digit.",
                 either(target.cells), *only);
        if (const std::optional<Cell> cell = target.cells.only()) reflect(*cell, other);
      }
    }
    if (base_digits().size() != 2) return;
    for (const Digit digit : base_digits()) {
      const CellSet homes = exocet_.target_cells() & left_.places(digit);
      const CellSet doomed = layout_.seen_by_all(homes) & left_.places(digit);
      if (!homes.empty() && !doomed.empty())
        remove({digit}, doomed,
               "The base has just two digits left, so it needs {0}, and {0} is in {1}. Now {2}.",
               digit, either(homes),
               sight(layout_, candidates_in(left_, {digit}, doomed),
                     candidates_in(left_, {digit}, homes)));
    }
  }

 private:
  DigitSet base_digits() const { return left_.candidates(exocet_.base); }

  void match_base_and_targets() {
    for (const ExocetTarget& target : exocet_.targets) {
      const DigitSet foreign = left_.candidates(target.cells) - base_digits() - locked_in(target);
      remove(foreign, target.cells, "The base lacks {}, and so must {}.", foreign, target.cells);
    }
    const DigitSet lost = base_digits() - left_.candidates(exocet_.target_cells());
    remove(lost, exocet_.base, "No target can take {}, so the base cannot either.", either(lost));
  }

  static DigitSet locked_in(const ExocetTarget& target) {
    return target.lock ? DigitSet{digit_of(target.lock->value)} : DigitSet();
  }

  /// Returns whether there was anything to remove.
  template <class... Items>
  bool remove(DigitSet digits, const CellSet& cells, std::string_view why, const Items&... items) {
    const std::vector<Candidate> doomed = candidates_in(left_, digits, cells);
    if (doomed.empty()) return false;
    text_ += " " + Phrase(left_)(why, items...);
    for (const Candidate candidate : doomed) {
      draft_.eliminate(candidate);
      left_.eliminate(cell_of(candidate), digit_of(candidate));
    }
    return true;
  }

  /// Where else the digit can be, while it is in this target and so also in the base.
  CellSet room_for(Digit digit, Cell target, const CellSet& other) const {
    return left_.places(digit) - exocet_.barred - layout_.peers(target) - other;
  }

  /// Those that the base's line crosses, besides the boxes of the base and of this target.
  HouseSet further_boxes(Cell target) const {
    return (layout_.houses_meeting(exocet_.barred) & layout_.houses(HouseType::box)) -
           layout_.houses_meeting(exocet_.base | target);
  }

  void try_in_target(Digit digit, Cell cell, const CellSet& other) {
    const CellSet room = room_for(digit, cell, other);
    for (const House box : further_boxes(cell)) {
      if (!left_.missing(box).has(digit) || room.meets(layout_.cells(box))) continue;
      draft_.truths({box}, digit);
      remove({digit}, {cell}, "With {0} in the base and in {1}, {2} would have no place for it.",
             digit, cell, box);
      return;
    }
    const HouseSet lines = exocet_.cross_lines - layout_.houses(cell);
    if (!can_serve(left_, digit, lines, room))
      remove({digit}, {cell}, "With {0} in the base and in {1}, {2} could not both have one.",
             digit, cell, lines);
  }

  /// A target's digit comes again in the band's third box, in one of two cells: its mirror.
  void reflect(Cell target, const CellSet& other) {
    const DigitSet digits = left_.candidates(target);
    const std::optional<House> box = further_boxes(target).only();
    if (!box || digits.empty() || !digits.within(left_.missing(*box))) return;
    CellSet mirror;
    for (const Digit digit : digits) mirror |= room_for(digit, target, other) & layout_.cells(*box);
    const std::string opening = Phrase(left_)("Whichever digit {} holds, {} can have it only in {}",
                                              target, *box, either(mirror));
    const DigitSet others = left_.candidates(mirror) - digits;
    bool is_used = mirror.only() && remove(others, mirror, "{}, which leaves no room there for {}.",
                                           opening, either(others));
    for (const Digit digit : mirror.size() == 2 ? others - base_digits() : DigitSet()) {
      for (const House house : layout_.houses_around(mirror)) {
        if (left_.places(house, digit) != mirror ||
            !remove(others - digit, mirror, "{}, and the other of those two has the {} of {}.",
                    opening, digit, house))
          continue;
        draft_.truths({house}, digit);
        is_used = true;
      }
    }
    for (const Digit digit : is_used ? digits : DigitSet()) draft_.truths({*box}, digit);
  }

  Board left_;
  const Layout& layout_;
  const Exocet& exocet_;
  Draft& draft_;
  std::string text_;
};

}  // namespace

std::string eureka_of(const Exocet& exocet, const Board& board) {
  const auto name = [&](const CellSet& cells) {
    return board.layout().wording().eureka(to_vector(cells));
  };
  return name(exocet.base) + "," + name(exocet.targets[0].cells) + "," +
         name(exocet.targets[1].cells);
}

std::optional<Step> exocet_step(const Board& board, std::string_view technique,
                                const Exocet& exocet) {
  const DigitSet digits = board.candidates(exocet.base);
  Draft draft(board, technique);
  draft.truths(exocet.base);
  for (const Digit digit : digits) draft.truths(exocet.cross_lines, digit);
  ExocetRules rules(board, exocet, draft);
  rules.apply_all();
  if (!draft.has_effect()) return std::nullopt;

  const Phrase say(board);
  std::string locks;
  for (const ExocetTarget& target : exocet.targets) {
    if (!target.lock) continue;
    draft.truth(*target.lock);
    locks += say(" {} count as one target, since the {} of {} takes one of them.", target.cells,
                 digit_of(target.lock->value), house_of(*target.lock, board.layout()));
  }
  for (const Digit digit : digits)
    draft.on(digit, exocet.base | (board.layout().cells(exocet.cross_lines) - exocet.barred));
  const char* const kind = technique == "senior-exocet" ? "SE" : locks.empty() ? "JE2" : "JE+";
  draft.eureka(
      say("({}){}:{}", board.layout().wording().eureka(digits), kind, eureka_of(exocet, board)));
  return draft.because(
      "{0} (the base) hold two of {1}. A digit in the base is barred from the rest of {2}, but "
      "still needs a "
      "place in each of {3}. Try each: it cannot serve all three without one of {4} (the "
      "targets).{5} The two "
      "targets therefore hold the same two digits as the base, one each.{6}",
      exocet.base, digits, board.layout().houses_around(exocet.base), exocet.cross_lines,
      exocet.target_cells(), locks, rules.text());
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH
