#include "logic/finders/single_digit/templates.hpp"

#include "logic/finders/finders.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

struct Strays {
  CellSet certain;
  CellSet possible;  // the certain ones, and those left undecided
};

struct KnownStrays {
  struct OfDigit {
    CellSet places;
    HouseSet rows;
    Strays strays;
  };
  std::array<OfDigit, kMaxSize> digits;
};

namespace {

// Never reached on a 9×9. On a large grid it leaves some places undecided.
constexpr int kMostTries = 20'000;

class TemplateSearch {
 public:
  explicit TemplateSearch(const Layout& layout) : layout_(layout) {}

  /// Looks for a template through each place that is not yet known to lie in one.
  Strays strays(CellSet places, const HouseSet& rows) {
    Strays found;
    for (CellSet unknown = places; !unknown.empty();) {
      const Cell cell = unknown.first();
      CellSet used = {cell};
      tries_left_ = kMostTries;
      if (!complete(places - layout_.peers(cell), rows - layout_.houses(cell), unknown, used)) {
        found.possible.add(cell);
        if (tries_left_ > 0) found.certain.add(cell);
      }
      unknown -= used;
      places -= found.certain;
    }
    return found;
  }

 private:
  bool complete(const CellSet& places, const HouseSet& rows, const CellSet& preferred,
                CellSet& used) {
    if (rows.empty()) return true;
    if (--tries_left_ <= 0) return false;
    House row = rows.first();
    for (const House other : rows) {
      const CellSet options = places & layout_.cells(other);
      if (options.empty()) return false;
      if (options.only()) row = other;
    }
    const CellSet options = places & layout_.cells(row);
    for (const CellSet& part : {options & preferred, options - preferred}) {
      for (const Cell cell : part) {
        if (!complete(places - layout_.peers(cell), rows - row, preferred, used)) continue;
        used.add(cell);
        return true;
      }
    }
    return false;
  }

  const Layout& layout_;
  int tries_left_ = 0;
};

HouseSet open_rows(const Board& board, Digit digit) {
  HouseSet rows;
  for (const House row : board.layout().houses(HouseType::row))
    if (board.missing(row).has(digit)) rows.add(row);
  return rows;
}

Strays strays_among(const Board& board, Digit digit, const CellSet& places) {
  return TemplateSearch(board.layout()).strays(places, open_rows(board, digit));
}

std::vector<Strays> all_strays(const Board& board) {
  std::vector<Strays> strays;
  strays.reserve(board.size());
  std::shared_ptr<KnownStrays>& known = board.layout().strays;
  if (!known) known = std::make_shared<KnownStrays>();
  for (const Digit digit : board.layout().digits()) {
    KnownStrays::OfDigit& last = known->digits[digit.index];
    const HouseSet rows = open_rows(board, digit);
    if (last.places != board.places(digit) || last.rows != rows)
      last = {board.places(digit), rows, strays_among(board, digit, board.places(digit))};
    strays.push_back(last.strays);
  }
  return strays;
}

/// The places of each digit that lie in a template, and the digits on which that rests.
class Survivors {
 public:
  explicit Survivors(const Board& board) : board_(board) {
    for (const Digit digit : board.layout().digits()) {
      places_[digit.index] = board.places(digit) - board.derived<all_strays>()[digit.index].certain;
      grounds_[digit.index] = {digit};
    }
  }

  /// Takes the cells that all templates of a digit share from the other digits, until stable.
  void prune_across_digits() {
    for (bool changed = true; changed;) {
      changed = false;
      for (const Digit digit : board_.layout().digits()) {
        const CellSet taken = shared_by_all(digit);
        for (const Digit other : board_.candidates(taken) - digit) {
          CellSet& places = places_[other.index];
          if (!places.meets(taken)) continue;
          places -= taken;
          places -= strays_among(board_, other, places).certain;
          grounds_[other.index] |= grounds_[digit.index];
          changed = true;
        }
      }
    }
  }

  /// With `across_digits`, only what the pruning added.
  Flow report(Sink& sink, bool sets, bool across_digits) const {
    for (const Digit digit : board_.layout().digits()) {
      const DigitSet others = grounds_[digit.index] - digit;
      if (others.empty() == across_digits) continue;
      Draft draft(board_, sink.technique());
      if (sets) {
        for (const Cell cell : shared_by_all(digit)) draft.place(cell, digit);
      } else {
        draft.eliminate(digit, board_.places(digit) - places_[digit.index]);
      }
      if (!draft.has_effect()) continue;
      for (const Digit ground : grounds_[digit.index])
        draft.truths(open_rows(board_, ground), ground);
      const std::string proviso =
          others.empty()
              ? ""
              : Phrase(board_)(", leaving out the cells that every way to complete {} needs",
                               either(others));
      draft.on(digit, places_[digit.index]).step().highlights.legend.on = "in some way";
      NINEFOLD_YIELD(
          sink(draft.because("List every way to complete the digit {0}, so that each row, column "
                             "and box has it once{1}. "
                             "{2} of those ways uses {3}.",
                             digit, proviso, sets ? "Each" : "None",
                             sets ? Phrase(board_)("{}", shared_by_all(digit))
                                  : Phrase(board_)("{}", either(draft.targets())))));
    }
    return Flow::go_on;
  }

 private:
  CellSet shared_by_all(Digit digit) const {
    CellSet shared;
    for (const House row : open_rows(board_, digit))
      if (const auto cell = (places_[digit.index] & board_.layout().cells(row)).only())
        shared.add(*cell);
    return shared;
  }

  const Board& board_;
  std::array<CellSet, kMaxSize> places_;
  std::array<DigitSet, kMaxSize> grounds_;
};

Flow find_templates(const Board& board, Sink& sink, bool sets) {
  Survivors survivors(board);
  NINEFOLD_YIELD(survivors.report(sink, sets, false));
  // On a larger grid the proof of what follows would be a search of the whole puzzle.
  if (board.size() > 9) return Flow::go_on;
  survivors.prune_across_digits();
  return survivors.report(sink, sets, true);
}

}  // namespace

const CellSet& stray_places(const Board& board, Digit digit) {
  // Templates know only rows, columns and boxes.
  if (board.layout().rulebook() != nullptr) return board.places(digit);
  return board.derived<all_strays>()[digit.index].possible;
}

Flow find_template_placements(const Board& board, Sink& sink) {
  return find_templates(board, sink, true);
}
Flow find_template_eliminations(const Board& board, Sink& sink) {
  return find_templates(board, sink, false);
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH
