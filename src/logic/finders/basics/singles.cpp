// A cell with one digit left, or a digit with one place left in a house. The text names the filled
// cells that block the other choices.
#include "logic/finders/finders.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {
namespace {

CellSet cells_holding(const Board& board, Digit digit) {
  CellSet cells;
  for (const Cell cell : board.layout().cells())
    if (board.values()[cell.index] == value_of(digit)) cells.add(cell);
  return cells;
}

/// " (see the anti-knight rule)"; empty if the holder shares a house with each blocked cell.
std::string further_grounds(const Layout& layout, Candidate holder, const CellSet& blocked) {
  std::vector<std::string> grounds;
  for (const Cell cell : blocked) {
    if (layout.houses(cell).meets(layout.houses(cell_of(holder)))) continue;
    const rules::Bond* const bond =
        layout.rulebook()->bond_between(holder, {cell.index, holder.value});
    if (bond == nullptr) continue;
    if (std::string ground = layout.wording().rule(bond->rule);
        std::count(grounds.begin(), grounds.end(), ground) == 0)
      grounds.push_back(std::move(ground));
  }
  return grounds.empty() ? "" : " (see " + listing(grounds) + ")";
}

/// Takes the blocker that accounts for the most cells first, so that few are named.
std::string block_other_places(Draft& draft, const Board& board, Digit digit, CellSet others) {
  const Wording& wording = board.layout().wording();
  const std::string symbol = wording.name(digit);
  const auto named = [&](Cell cell) { return wording.name(cell); };
  const CellSet holders = cells_holding(board, digit);
  std::vector<std::string> parts;
  while (!others.empty()) {
    Cell best;
    CellSet blocked;
    for (const Cell holder : holders) {
      const CellSet seen = others & board.layout().peers(holder);
      if (seen.size() <= blocked.size()) continue;
      best = holder;
      blocked = seen;
    }
    if (blocked.empty()) {
      parts.push_back("the candidate " + symbol + " is already gone from " +
                      listing_of(others, named));
      break;
    }
    draft.step().highlights.blockers.push_back(candidate_at(best, digit));
    parts.push_back("the " + symbol + " in " + named(best) + " blocks " +
                    listing_of(blocked, named) +
                    further_grounds(board.layout(), candidate_at(best, digit), blocked));
    others -= blocked;
  }
  return parts.empty() ? "its other cells are filled" : clauses(parts);
}

std::string block_other_digits(Draft& draft, const Board& board, Cell cell, DigitSet others) {
  const Layout& layout = board.layout();
  const Phrase say(board);
  std::vector<std::string> parts;
  while (!others.empty()) {
    House best = layout.houses(cell).first();
    for (const House house : layout.houses(cell))
      if ((others - board.missing(house)).size() > (others - board.missing(best)).size())
        best = house;
    const DigitSet blocked = others - board.missing(best);
    if (blocked.empty()) {
      for (const Cell holder : layout.peers(cell) - board.open()) {
        const Candidate blocker = candidate_at(holder, board.digit_in(holder));
        if (!others.has(digit_of(blocker))) continue;
        draft.step().highlights.blockers.push_back(blocker);
        parts.push_back(say("it must differ from the {}", blocker));
        others.remove(digit_of(blocker));
      }
      if (others.empty()) break;
      parts.push_back(say(
          others.only() ? "the candidate {} is already gone" : "the candidates {} are already gone",
          others));
      break;
    }
    for (const Cell holder : layout.cells(best) - board.open())
      if (blocked.has(board.digit_in(holder)))
        draft.step().highlights.blockers.push_back(candidate_at(holder, board.digit_in(holder)));
    parts.push_back(say("{} has {}", best, blocked));
    others -= blocked;
  }
  return clauses(parts);
}

Step hidden_single(const Board& board, House house, Digit digit, Cell cell) {
  Draft draft(board, "hidden-single");
  const std::string blocks =
      draft.needs_words() ? block_other_places(draft, board, digit, board.open(house) - cell) : "";
  return draft.place(cell, digit)
      .truths({house}, digit)
      .because("In {}, {} has only one place left: {}.", house, digit, blocks);
}

Step naked_single(const Board& board, Cell cell, Digit digit) {
  Draft draft(board, "naked-single");
  const DigitSet others = DigitSet::from_bits(board.layout().all_digits()) - digit;
  const std::string blocks =
      draft.needs_words() ? block_other_digits(draft, board, cell, others) : "";
  return draft.place(cell, digit)
      .truths({cell})
      .because("Every digit but {} is ruled out for {}: {}.", digit, cell, blocks);
}

Step full_house(const Board& board, House house, Digit digit, Cell cell) {
  Draft draft(board, "full-house");
  if (draft.needs_words())
    for (const Cell holder : board.layout().cells(house) - board.open())
      draft.step().highlights.blockers.push_back(candidate_at(holder, board.digit_in(holder)));
  return draft.place(cell, digit)
      .truths({cell})
      .because("{} is the last empty cell of {}, which has every digit but {}.", cell, house,
               digit);
}

}  // namespace

Flow find_full_houses(const Board& board, Sink& sink) {
  CellSet found;
  for (const House house : board.layout().houses()) {
    const std::optional<Digit> digit = board.missing(house).only();
    if (!digit) continue;
    for (const Cell cell : board.places(house, *digit) - found) {
      found.add(cell);
      NINEFOLD_YIELD(sink(full_house(board, house, *digit, cell)));
    }
  }
  return Flow::go_on;
}

Flow find_hidden_singles(const Board& board, Sink& sink) {
  // Boxes first: that is where people look.
  for (const HouseType type : {HouseType::box, HouseType::row, HouseType::column})
    for (const House house : board.layout().houses(type))
      for (const Digit digit : board.digits_with(house, 1, 1))
        NINEFOLD_YIELD(
            sink(hidden_single(board, house, digit, board.places(house, digit).first())));
  return Flow::go_on;
}

Flow find_naked_singles(const Board& board, Sink& sink) {
  for (const Cell cell : board.cells_with(1))
    NINEFOLD_YIELD(sink(naked_single(board, cell, board.candidates(cell).first())));
  return Flow::go_on;
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH
