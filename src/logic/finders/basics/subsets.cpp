// In a house, n cells that have only n digits (naked), or n digits that have only n cells (hidden).
#include "logic/finders/finders.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {
namespace {

constexpr int kFirstLargeSubset = 5;

/// Finds `size` keys whose values, together, are no more than that many. `wanted` of them are still
/// to be chosen from the `rest`, each of which fits in with the `used` values.
template <class Keys, class Values, class ValuesOf, class Report>
Flow find_tight_sets(Keys rest, const Keys& chosen, const Values& used, int size, int wanted,
                     const ValuesOf& values_of, const Sink& sink, const Report& report) {
  if (wanted >= kFirstLargeSubset && sink.out_of_time()) return Flow::stop;
  for (int left = rest.size(); left >= wanted; --left) {
    const auto key = rest.first();
    rest.remove(key);
    const Values more = used | values_of(key);
    if (wanted == 1) {
      if (more.size() == size) NINEFOLD_YIELD(report(chosen | key, more));
      continue;
    }
    Keys fitting;
    for (const auto other : rest) fitting.add_if((more | values_of(other)).size() <= size, other);
    if (!fitting.empty())
      NINEFOLD_YIELD(
          find_tight_sets(fitting, chosen | key, more, size, wanted - 1, values_of, sink, report));
  }
  return Flow::go_on;
}

/// A subset of over half the open cells has a smaller one of the other kind beside it. So it is
/// skipped once those have failed, and on a large grid unless a method is limited to one kind.
template <class Search>
Flow for_each_house_and_size(const Board& board, const Sink& sink, int size, Search search) {
  const int first = size == 0 ? kFirstLargeSubset : size;
  for (int n = first; n <= (size == 0 ? board.size() - 2 : size); ++n) {
    for (const House house : board.layout().houses()) {
      const int open = board.missing(house).size();
      const bool any_size = !sink.bounds().easier_failed &&
                            (size != 0 || board.size() <= 9 || n <= sink.bounds().size);
      if (any_size ? n < open : 2 * n <= open) NINEFOLD_YIELD(search(house, n));
    }
  }
  return Flow::go_on;
}

Flow report_naked(const Board& board, Sink& sink, House house, const CellSet& cells,
                  DigitSet digits) {
  const Layout& layout = board.layout();
  HouseSet affected;
  for (const House around : layout.houses_around(cells))
    if (board.candidates(board.open(around) - cells).meets(digits)) affected.add(around);
  if (!affected.has(house)) return Flow::go_on;

  // In both a line and a box, it is one step; "locked" if that name was asked for.
  const int size = cells.size();
  const bool locked = affected.size() > 1;
  if (locked && house != affected.first()) return Flow::go_on;
  constexpr std::array kNames = {"naked-pair", "naked-triple", "naked-quad", "naked-subset"};
  const std::string_view plain = kNames[std::min(size, kFirstLargeSubset) - 2];
  const std::string_view technique =
      locked && size <= 3 ? sink.pick({size == 2 ? "locked-pair" : "locked-triple", plain}) : plain;
  if (!sink.wants(technique)) return Flow::go_on;
  Draft draft(board, technique);
  draft.eliminate(digits, layout.cells(affected) - cells).truths(cells);
  return sink(
      draft.because("{0} can hold only {1}. That is {2} digits for {2} cells, so they use up those "
                    "digits in {3}, "
                    "and leave none for {4}.",
                    cells, digits, size, affected, draft.targets()));
}

}  // namespace

Flow find_naked_subsets(const Board& board, Sink& sink, int size) {
  const auto digits_of = [&](Cell cell) { return board.candidates(cell); };
  CellSet small;
  return for_each_house_and_size(board, sink, size, [&, known = 0](House house, int n) mutable {
    if (std::exchange(known, n) != n) small = board.cells_with(2, n);
    return find_tight_sets(small & board.layout().cells(house), {}, DigitSet(), n, n, digits_of,
                           sink, [&](const CellSet& cells, DigitSet digits) {
                             return report_naked(board, sink, house, cells, digits);
                           });
  });
}

Flow find_hidden_subsets(const Board& board, Sink& sink, int size) {
  return for_each_house_and_size(board, sink, size, [&](House house, int n) {
    const auto cells_of = [&](Digit digit) { return board.places(house, digit); };
    return find_tight_sets(
        board.digits_with(house, 2, n), {}, CellSet(), n, n, cells_of, sink,
        [&](DigitSet digits, const CellSet& cells) {
          const DigitSet others = board.candidates(cells) - digits;
          if (others.empty()) return Flow::go_on;
          Draft draft(board, sink.technique());
          for (const Digit digit : digits) draft.truths({house}, digit);
          return sink(draft.eliminate(others, cells)
                          .because("In {0}, the digits {1} can go only in {2}. That is {3} digits "
                                   "for {3} cells, so "
                                   "they fill those cells, and leave no room there for {4}.",
                                   house, digits, cells, n, either(others)));
        });
  });
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH
