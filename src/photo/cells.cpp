#include "photo/cells.hpp"

namespace ninefold::photo {
namespace {

constexpr int kCellsToFindTheTurn = 14;
/// A reading below this chance gets further views, which are shifted by so many cells.
constexpr float kPlainChance = 0.998F;
constexpr double kShift = 0.045;
/// In a flat picture, so many cells have one ground, to within so many levels.
constexpr int kLikeGrounds = 22;
constexpr float kEvenGround = 1.5F;
constexpr float kNearGround = 5;
constexpr std::size_t kManyMarkedCells = 6;

Lattice upright(const Lattice& lattice, const CellCutter& cutter, const Classifier& classifier) {
  // By the classifier's doubt that the digits stand upright.
  std::array<double, 4> doubts = {};
  std::array<int, kCellsToFindTheTurn> cells;
  std::copy_n(cutter.by_contrast().begin(), cells.size(), cells.begin());
  for (int quarters = 0; quarters < 4; ++quarters) {
    int digits = 0;
    for (int& cell : cells) {
      const Features view = cutter.view_of(cutter.cut(lattice.turned(quarters), cell));
      const Odds odds = classifier.read_cell({&view, 1});
      doubts[quarters] -= std::log(1.01 - odds.turned);
      digits += odds.blank + odds.turned < 0.01 ? 1 : 0;
      cell = (8 - cell % 9) * 9 + cell / 9;
    }
    if (digits == kCellsToFindTheTurn) return lattice.turned(quarters);
  }
  return lattice.turned(
      static_cast<int>(std::min_element(doubts.begin(), doubts.end()) - doubts.begin()));
}

bool is_plain(const Odds& odds) {
  return std::max({odds.blank, *std::max_element(odds.printed.begin(), odds.printed.end()),
                   *std::max_element(odds.written.begin(), odds.written.end())}) > kPlainChance;
}

bool is_square_to_the_edges(const Lattice& lattice) {
  const Corners at = lattice.corners();
  for (std::size_t i = 0; i < 4; ++i) {
    const Spot side = at[(i + 1) % 4] - at[i];
    if (std::min(std::abs(side.x), std::abs(side.y)) > 0.015 * side.length()) return false;
  }
  return true;
}

bool has_even_grounds(const std::array<Look, 81>& looks) {
  return std::any_of(looks.begin(), looks.end(), [&](const Look& one) {
    const auto within = [&](float levels) {
      return std::count_if(looks.begin(), looks.end(), [&](const Look& other) {
        return std::abs(one.ground.grey - other.ground.grey) < levels;
      });
    };
    // Under uneven light, many more are nearly alike.
    return within(kEvenGround) >= kLikeGrounds && 5 * within(kEvenGround) > 4 * within(kNearGround);
  });
}

void see_marks(const Pyramid& photo, const Classifier& classifier, SeenGrid& seen) {
  std::vector<int> marked;
  double written = 0;
  double chances = 0;
  for (int cell = 0; cell < 81; ++cell) {
    const Odds& odds = seen.cells.odds[cell];
    written += sum_of(odds.written);
    if (odds.marked < 0.5) continue;
    marked.push_back(cell);
    chances += odds.marked;
  }
  // Neat handwritten notes can pass for type, so two of three signs must speak for an app.
  const bool are_clear = chances > (marked.size() < kManyMarkedCells ? 0.99 : 0.95) * marked.size();
  if (seen.cells.is_flat + are_clear + (written < 1.5) < 2) return;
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
    cells.looks[cell] =
        odds.blank < 0.5 ? look_of(photo, seen.lattice, cell) : Look{ground_of(patch)};
  }
  cells.is_flat = is_square_to_the_edges(lattice) && has_even_grounds(cells.looks);
  weigh_by_style(cells.odds, cells.styles);
  see_marks(photo, classifier, seen);
  return seen;
}

}  // namespace ninefold::photo
