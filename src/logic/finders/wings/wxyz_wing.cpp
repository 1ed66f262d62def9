// Four cells with four digits, of which three can stand there only once each. The fourth is needed.
#include <set>

#include "logic/finders/finders.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {
namespace {

constexpr int kWingSize = 4;

class WxyzSearch {
 public:
  WxyzSearch(const Board& board, Sink& sink) : board_(board), sink_(sink) {}

  Flow extend(const CellSet& cells, DigitSet digits, CellSet rest) {
    if (cells.size() == kWingSize)
      return digits.size() == kWingSize ? report(cells, digits) : Flow::go_on;
    while (!rest.empty()) {
      const Cell cell = rest.first();
      rest.remove(cell);
      const DigitSet more = digits | board_.candidates(cell);
      // With no more digits than cells, they would make a smaller pattern.
      if (more.size() == kWingSize || (more.size() < kWingSize && more.size() > cells.size() + 1))
        NINEFOLD_YIELD(extend(cells | cell, more, rest));
    }
    return Flow::go_on;
  }

 private:
  Flow report(const CellSet& cells, DigitSet digits) {
    const Layout& layout = board_.layout();
    DigitSet spread;
    for (const Digit digit : digits)
      if (layout.houses_around(cells & board_.places(digit)).empty()) spread.add(digit);
    const std::optional<Digit> z = spread.only();
    if (!z) return Flow::go_on;
    const CellSet targets = layout.seen_by_all(cells & board_.places(*z)) & board_.places(*z);
    if (targets.empty() || !reported_.insert(cells).second) return Flow::go_on;
    std::vector<std::string> limits;
    for (const Digit digit : digits - *z) {
      const CellSet places = cells & board_.places(digit);
      limits.push_back(places.only() ? Phrase(board_)("{} only in {}", digit, places)
                                     : Phrase(board_)("{} only in {}", digit,
                                                      layout.houses_around(places).first()));
    }
    return sink_(
        Draft(board_, "wxyz-wing")
            .eliminate(*z, targets)
            .truths(cells)
            .certain({*z}, cells)
            .because(
                "{} hold only {}. Among them, three of those digits can stand just once each: {}. "
                "Three digits cannot fill four cells, so",
                cells, digits, clauses(limits)));
  }

  const Board& board_;
  Sink& sink_;
  std::set<CellSet> reported_;
};

}  // namespace

Flow find_wxyz_wings(const Board& board, Sink& sink) {
  const CellSet small = board.cells_with(2, 4);
  WxyzSearch search(board, sink);
  for (const Cell pivot : small)
    NINEFOLD_YIELD(
        search.extend({pivot}, board.candidates(pivot), small & board.layout().peers(pivot)));
  return Flow::go_on;
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH
