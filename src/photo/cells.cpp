#include "photo/cells.hpp"

namespace ninefold::photo {
namespace {

constexpr int kCellsToFindTheTurn = 14;
/// A reading below this chance gets further views, which are shifted by so many cells.
constexpr float kPlainChance = 0.9995F;
constexpr double kShift = 0.045;
/// In a flat picture, so many cells have the very ground of the cell two rows below them.
constexpr int kLikeGrounds = 14;
/// In a photo, fewer cells that seem to have typed marks have neat handwritten ones.
constexpr std::size_t kFewestMarkedCells = 6;

Lattice upright(const Lattice& lattice, const CellCutter& cutter, const Classifier& classifier) {
  // By the classifier's doubt that the digits stand upright.
  std::array<double, 4> doubts = {};
  for (int cell : std::span(cutter.by_contrast()).first(kCellsToFindTheTurn))
    for (int quarters = 0; quarters < 4; ++quarters) {
      const Features view = cutter.view_of(cutter.cut(lattice.turned(quarters), cell));
      doubts[quarters] -= std::log(1.01 - classifier.read_cell({&view, 1}).turned);
      cell = (8 - cell % 9) * 9 + cell / 9;
    }
  return lattice.turned(
      static_cast<int>(std::min_element(doubts.begin(), doubts.end()) - doubts.begin()));
}

bool is_plain(const Odds& odds) {
  return std::max({odds.blank, *std::max_element(odds.printed.begin(), odds.printed.end()),
                   *std::max_element(odds.written.begin(), odds.written.end())}) > kPlainChance;
}

bool has_even_grounds(const std::array<Look, 81>& looks) {
  int alike = 0;
  for (int cell = 0; cell + 18 < 81; ++cell)
    alike += (looks[cell].ground - looks[cell + 18].ground).length() < 0.5 ? 1 : 0;
  return alike >= kLikeGrounds;
}

void see_marks(const Pyramid& photo, const Classifier& classifier, SeenGrid& seen) {
  std::vector<int> marked;
  double written = 0;
  for (int cell = 0; cell < 81; ++cell) {
    if (seen.cells.odds[cell].marked > 0.5) marked.push_back(cell);
    written += sum_of(seen.cells.odds[cell].written);
  }
  if (!seen.cells.is_flat && (marked.size() < kFewestMarkedCells || written > marked.size()))
    return;
  const std::vector<Marks> marks = read_marks(photo, seen.lattice, marked, classifier);
  for (std::size_t i = 0; i < marked.size(); ++i) seen.cells.marks[marked[i]] = marks[i];
}

}  // namespace

SeenGrid see_cells(const Pyramid& photo, const Lattice& lattice) {
  const Classifier classifier;
  const CellCutter cutter(photo, lattice);
  SeenGrid seen = {upright(lattice, cutter, classifier)};
  SeenCells& cells = seen.cells;
  for (int cell = 0; cell < 81; ++cell) {
    const Patch patch = cutter.cut(seen.lattice, cell);
    std::vector<Features> views = {cutter.view_of(patch)};
    Odds& odds = cells.odds[cell] = classifier.read_cell(views);
    if (!is_plain(odds)) {
      for (const Spot way : {Spot{1, 1}, {1, -1}, {-1, 1}, {-1, -1}})
        views.push_back(cutter.view_of(cutter.cut(seen.lattice, cell, way * kShift)));
      odds = classifier.read_cell(views);
    }
    cells.styles[cell] = style_of(patch, cutter.polarity());
    const Colour ground = ground_of(patch);
    cells.looks[cell] = odds.blank < 0.5 ? look_of(photo, seen.lattice, cell, ground) : Look{ground};
  }
  cells.is_flat = has_even_grounds(cells.looks);
  weigh_by_style(cells.odds, cells.styles);
  see_marks(photo, classifier, seen);
  return seen;
}

}  // namespace ninefold::photo
