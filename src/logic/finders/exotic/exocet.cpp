// The search for exocets, and the double exocet.
#include "logic/finders/exotic/exocet.hpp"

#include <set>

#include "logic/finders/finders.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {
namespace {

constexpr int kMostBaseDigits = 4;

/// What is left of a line within a box without the cell `spare`, if it has three or four digits.
struct Base {
  CellSet cells;
  CellSet barred;
  DigitSet digits;
  Cell spare;
  /// The lines that cross that of the base, and the band's other two boxes.
  HouseSet across;
  std::array<House, 2> boxes;
};

std::vector<Base> list_bases(const Board& board) {
  const Layout& layout = board.layout();
  std::vector<Base> bases;
  if (layout.shape() != Shape()) return bases;
  for (const Cell spare : layout.cells()) {
    const House box = layout.house_of(spare, HouseType::box);
    for (const House line : layout.houses(spare) & layout.lines()) {
      const CellSet cells = (layout.cells(line) & layout.cells(box)) - spare;
      const DigitSet digits = board.candidates(cells);
      if (!cells.within(board.open()) || digits.size() < 3 || digits.size() > kMostBaseDigits)
        continue;
      const HouseSet boxes =
          (layout.houses_meeting(layout.cells(line)) & layout.houses(HouseType::box)) - box;
      bases.push_back({cells,
                       layout.cells({line, box}),
                       digits,
                       spare,
                       layout.lines() - layout.houses(layout.type(line)),
                       {boxes.first(), boxes.without_first().first()}});
    }
  }
  return bases;
}

/// The single cells of a box that could be a target, and then its pairs with a locked digit.
std::vector<ExocetTarget> targets_in(const Board& board, const Base& base, House box) {
  const Layout& layout = board.layout();
  const CellSet free = board.open(box) - base.barred;
  std::vector<ExocetTarget> targets;
  for (const Cell cell : free)
    if (board.candidates(cell).meets(base.digits)) targets.push_back({{cell}});
  for (const House line : layout.houses_meeting(free) & base.across) {
    const CellSet pair = free & layout.cells(line);
    if (pair.only() || !board.candidates(pair.first()).meets(base.digits) ||
        !board.candidates(pair.without_first()).meets(base.digits))
      continue;
    std::optional<Truth> lock;
    for (const Digit digit : board.candidates(pair) - base.digits)
      for (const House house : {box, line})
        if (board.places(house, digit) == pair) lock = truth_of(house, digit, layout);
    if (lock) targets.push_back({pair, lock});
  }
  return targets;
}

std::vector<Exocet> list_juniors(const Board& board) {
  std::vector<Exocet> exocets;
  for (const Base& base : board.derived<list_bases>()) {
    const std::vector<ExocetTarget> seconds = targets_in(board, base, base.boxes[1]);
    for (const ExocetTarget& first : targets_in(board, base, base.boxes[0])) {
      for (const ExocetTarget& second : seconds) {
        const CellSet cells = first.cells | second.cells;
        const HouseSet lines = board.layout().houses_meeting(cells | base.spare) & base.across;
        bool holds = true;
        for (const Digit digit : base.digits)
          holds = holds && !can_serve(board, digit, lines, board.open() - base.barred - cells);
        if (holds) exocets.push_back({base.cells, base.barred, lines, {first, second}});
      }
    }
  }
  return exocets;
}

/// A way for some digit of the base to serve the lines without any of the targets.
std::optional<CellSet> way_round(const Board& board, const Base& base, const HouseSet& lines,
                                 const CellSet& targets) {
  std::optional<CellSet> way;
  for (const Digit digit : base.digits)
    if (!way)
      any_serving(board, digit, lines, board.open() - base.barred - targets,
                  [&](const CellSet& cells) {
                    way = cells;
                    return true;
                  });
  return way;
}

/// Every way must meet a target, so each target is sought in a way that the others miss.
std::set<CellSet> target_pairs(const Board& board, const Base& base, const HouseSet& lines) {
  std::set<CellSet> pairs;
  for (const Cell first : way_round(board, base, lines, {}).value_or(CellSet()))
    for (const Cell second : way_round(board, base, lines, {first}).value_or(CellSet()))
      if (!way_round(board, base, lines, {first, second})) pairs.insert({first, second});
  return pairs;
}

/// The places of a digit that every way to put it in one of the bases and in the lines rules out.
CellSet crowded_out(const Board& board, Digit digit, const Exocet& a, const Exocet& b) {
  CellSet doomed = board.places(digit);
  for (const Cell home : (a.base | b.base) & board.places(digit))
    any_serving(board, digit, a.cross_lines, board.open() - board.layout().peers(home),
                [&](const CellSet& cells) {
                  doomed &= board.layout().seen_by_any(cells | home);
                  return doomed.empty();
                });
  return doomed;
}

Flow report_double(const Board& board, Sink& sink, const Exocet& a, const Exocet& b) {
  const CellSet bases = a.base | b.base;
  const DigitSet digits = board.candidates(bases);
  if (a.cross_lines != b.cross_lines || a.base.meets(b.base) || digits.size() != bases.size())
    return Flow::go_on;
  const HouseSet shared = board.layout().houses_around(bases);
  const Phrase say(board);
  Draft draft(board, "double-exocet");
  std::vector<std::string> losses;
  for (const Digit digit : digits) {
    if (shared.empty() &&
        can_serve(board, digit, a.cross_lines, board.open() - a.barred - b.barred))
      return Flow::go_on;
    const CellSet doomed = crowded_out(board, digit, a, b);
    draft.eliminate(digit, doomed).truths(a.cross_lines, digit);
    if (!doomed.empty()) losses.push_back(say("every way for {} blocks {}", digit, doomed));
  }
  if (!draft.has_effect()) return Flow::go_on;
  draft.truths(bases).eureka(say("({})JE4:{};{}", board.layout().wording().eureka(digits),
                                 eureka_of(a, board), eureka_of(b, board)));
  return sink(
      draft.because("Take two pairs of cells, {0}, and {1}. They hold only {2}. No digit can be in "
                    "both pairs, since {3}. "
                    "Each of the four digits is therefore in one of the four cells, and also needs "
                    "a place in {4}. "
                    "Try the few ways to do that, a digit at a time: {5}.",
                    a.base, b.base, digits,
                    shared.empty() ? say("it would then have no room in one of {}", a.cross_lines)
                                   : say("they share {}", shared.first()),
                    a.cross_lines, clauses(losses)));
}

}  // namespace

Flow find_junior_exocets(const Board& board, Sink& sink) {
  for (const Exocet& exocet : board.derived<list_juniors>())
    if (std::optional<Step> step = exocet_step(board, "junior-exocet", exocet))
      NINEFOLD_YIELD(sink(std::move(*step)));
  return Flow::go_on;
}

Flow find_double_exocets(const Board& board, Sink& sink) {
  const std::vector<Exocet>& juniors = board.derived<list_juniors>();
  for (auto a = juniors.begin(); a != juniors.end(); ++a)
    for (auto b = a + 1; b != juniors.end(); ++b)
      NINEFOLD_YIELD(report_double(board, sink, *a, *b));
  return Flow::go_on;
}

Flow find_senior_exocets(const Board& board, Sink& sink) {
  const Layout& layout = board.layout();
  for (const Base& base : board.derived<list_bases>()) {
    const CellSet band = layout.cells({base.boxes[0], base.boxes[1]});
    const auto lines_through = [&](House box) {
      return layout.houses_meeting(layout.cells(box)) & base.across;
    };
    for (const House first : lines_through(base.boxes[0])) {
      for (const House second : lines_through(base.boxes[1])) {
        const HouseSet lines = (layout.houses(base.spare) & base.across) | first | second;
        for (const CellSet& pair : target_pairs(board, base, lines)) {
          if (pair.within(band)) continue;
          const Exocet exocet = {
              base.cells,
              base.barred,
              lines,
              {ExocetTarget{{pair.first()}}, ExocetTarget{pair.without_first()}}};
          if (std::optional<Step> step = exocet_step(board, "senior-exocet", exocet))
            NINEFOLD_YIELD(sink(std::move(*step)));
        }
      }
    }
  }
  return Flow::go_on;
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH
