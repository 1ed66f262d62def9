// A digit whose places in one house all lie in another has no other place in that one.
#include "logic/finders/finders.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {
namespace {

using DigitsByHouse = std::array<DigitSet, kMaxHouses>;

/// Adds the digits of a band that are confined to one crossing of a line and a box by one of the
/// two, and not by the other. A band has as many boxes as lines.
void add_locked_digits(const Board& board, HouseType type, int band, DigitsByHouse& locked) {
  const Layout& layout = board.layout();
  const int box_rows = layout.shape().box_rows();
  const int lines = type == HouseType::row ? box_rows : layout.shape().box_columns();
  const int length = type == HouseType::row ? layout.shape().box_columns() : box_rows;
  constexpr int kMostLines = kMaxSize / 2;
  std::array<std::array<std::uint64_t, kMostLines>, kMostLines> crossings;
  std::array<std::uint64_t, kMostLines> in_box = {};
  std::array<std::uint64_t, kMostLines> twice_in_box = {};
  std::array<std::uint64_t, kMostLines> twice_in_line = {};
  for (int line = 0; line < lines; ++line) {
    const Cell* cell = layout.table().cells(layout.house(type, band * lines + line)).data();
    std::uint64_t in_line = 0;
    for (int box = 0; box < lines; ++box) {
      std::uint64_t digits = 0;
      for (int i = 0; i < length; ++i) digits |= board.candidates(*cell++).bits();
      crossings[line][box] = digits;
      twice_in_line[line] |= std::exchange(in_line, in_line | digits) & digits;
      twice_in_box[box] |= std::exchange(in_box[box], in_box[box] | digits) & digits;
    }
  }
  for (int line = 0; line < lines; ++line)
    for (int box = 0; box < lines; ++box) {
      const std::uint64_t digits = crossings[line][box] & (twice_in_line[line] ^ twice_in_box[box]);
      const int number = type == HouseType::row ? band * box_rows + box : box * box_rows + band;
      locked[layout.house(type, band * lines + line).index] |=
          DigitSet::from_bits(digits & twice_in_box[box]);
      locked[layout.house(HouseType::box, number).index] |=
          DigitSet::from_bits(digits & twice_in_line[line]);
    }
}

/// The digits of each house that are worth a look: few with classic boxes, and else all.
DigitsByHouse suspects_in(const Board& board) {
  const Layout& layout = board.layout();
  DigitsByHouse suspects;
  if (layout.table().house_count() != 3 * board.size() || !layout.shape().has_boxes()) {
    for (const House house : layout.houses()) suspects[house.index] = board.missing(house);
    return suspects;
  }
  for (int band = 0; band < layout.shape().box_columns(); ++band)
    add_locked_digits(board, HouseType::row, band, suspects);
  for (int stack = 0; stack < layout.shape().box_rows(); ++stack)
    add_locked_digits(board, HouseType::column, stack, suspects);
  return suspects;
}

}  // namespace

Flow find_intersections(const Board& board, Sink& sink, bool from_boxes) {
  const Layout& layout = board.layout();
  const HouseSet bases = from_boxes ? layout.houses(HouseType::box) : layout.lines();
  const DigitsByHouse& suspects = board.derived<suspects_in>();
  for (const House base : bases) {
    for (const Digit digit : suspects[base.index]) {
      const CellSet places = board.places(base, digit);
      if (places.empty() || places.only()) continue;
      for (const House cover : layout.houses_around(places) - base) {
        const CellSet targets = board.places(cover, digit) - places;
        if (targets.empty()) continue;
        NINEFOLD_YIELD(sink(Draft(board, sink.technique())
                                .eliminate(digit, targets)
                                .truths({base}, digit)
                                .because("In {0}, {1} can go only in {2}. Whichever it is, {3} "
                                         "then has its {1}, and cannot have another in {4}.",
                                         base, digit, either(places), cover, either(targets))));
      }
    }
  }
  return Flow::go_on;
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH
