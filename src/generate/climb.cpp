#include "generate/climb.hpp"

#include <algorithm>

namespace ninefold::generator {
namespace {

using Stage = Distance::Stage;

// A climb that has not gained for this many steps is given up for a fresh start.
constexpr int kMostIdleSteps = 60;
constexpr int kNeighboursToJudge = 8;
constexpr int kMostSolutionsCounted = 500;

class Climb {
 public:
  Climb(Grid start, Random& random, const CheckedOrder& checked, const Deadline& deadline)
      : current_(std::move(start)),
        random_(random),
        checked_(checked),
        deadline_(deadline),
        geometry_(checked.order.shape),
        digger_(checked, deadline),
        judge_(checked, digger_, deadline) {}

  std::optional<Grid> run() {
    const int solutions =
        digger_.count(std::array<const Grid*, 1>{&current_}, kMostSolutionsCounted)[0];
    distance_ = solutions == 1
                    ? judge_(current_)
                    : Distance{Stage::solutions,
                               1.0 * (solutions == 0 ? kMostSolutionsCounted : solutions)};
    for (int idle = 0; idle < kMostIdleSteps && !deadline_.passed(); ++idle) {
      const Distance before = distance_;
      if (step() && distance_.fits()) return current_;
      if (distance_ < before) idle = 0;
    }
    return std::nullopt;
  }

 private:
  /// Returns whether it moved.
  bool step() {
    const bool unique = distance_.stage != Stage::solutions;
    // Most neighbours of a puzzle have no solution or several, and on the lanes that is cheap to
    // see.
    std::vector<Grid> neighbours(geometry_.shape() != Shape() ? 16 : unique ? 256 : 48, current_);
    std::erase_if(neighbours, [&](Grid& grid) { return !exchange(grid) || grid == current_; });
    std::vector<const Grid*> grids;
    grids.reserve(neighbours.size());
    for (const Grid& grid : neighbours) grids.push_back(&grid);
    const std::vector<int> counts =
        digger_.count(grids, unique ? 2 : static_cast<int>(distance_.gap) + 1);

    bool moved = false;
    std::vector<Dig> puzzles;
    for (std::size_t i = 0; i < neighbours.size(); ++i) {
      if (counts[i] == 1 && puzzles.size() < kNeighboursToJudge)
        puzzles.push_back({Random(random_.next()), neighbours[i]});
      if (counts[i] > 1)
        moved |= move_if_no_worse(neighbours[i], {Stage::solutions, 1.0 * counts[i]});
    }
    if (checked_.order.pattern.empty()) digger_.dig(puzzles);
    for (auto puzzle = puzzles.begin(); puzzle != puzzles.end() && !(moved && distance_.fits());
         ++puzzle)
      moved |= move_if_no_worse(puzzle->givens, judge_(puzzle->givens));
    return moved;
  }

  bool move_if_no_worse(const Grid& grid, Distance distance) {
    if (distance > distance_) return false;
    current_ = grid;
    distance_ = distance;
    return true;
  }

  const Orbit& random_orbit(const Grid& grid, bool filled) {
    const int count = static_cast<int>(checked_.orbits.size());
    int index = random_.below(count);
    for (int tries = 0; tries < 4 * count && (grid[checked_.orbits[index][0]] != 0) != filled;
         ++tries)
      index = random_.below(count);
    return checked_.orbits[index];
  }

  /// Takes one or two orbits out, and puts others in with any digits that do not clash.
  bool exchange(Grid& grid) {
    const bool fixed = !checked_.order.pattern.empty();
    const int count = 1 + random_.below(fixed ? 3 : 2);
    std::vector<const Orbit*> to_fill;
    for (int i = 0; i < count; ++i) {
      const Orbit& out = random_orbit(grid, true);
      if (i == 0 || fixed)
        for (const int cell : out) grid[cell] = 0;
      to_fill.push_back(fixed ? &out : &random_orbit(grid, false));
    }
    for (const Orbit* const orbit : to_fill)
      for (const int cell : *orbit)
        if (grid[cell] == 0 && !put_any_digit(grid, Cell(cell))) return false;
    return true;
  }

  bool put_any_digit(Grid& grid, Cell cell) {
    std::uint64_t taken = 0;
    for (const House house : geometry_.houses_of(cell))
      for (int place = 0; place < geometry_.size(); ++place)
        taken |= std::uint64_t{1} << grid[geometry_.cell_in(house, place).index];
    int seen = 0;
    for (int value = 1; value <= geometry_.size(); ++value)
      if ((taken >> value & 1) == 0 && random_.below(++seen) == 0) grid[cell.index] = value;
    return seen > 0;
  }

  Grid current_;
  Distance distance_;
  Random& random_;
  const CheckedOrder& checked_;
  const Deadline& deadline_;
  Geometry geometry_;
  Digger digger_;
  Judge judge_;
};

}  // namespace

std::optional<Grid> climb(Grid start, Random& random, const CheckedOrder& checked,
                          const Deadline& deadline) {
  return Climb(std::move(start), random, checked, deadline).run();
}

}  // namespace ninefold::generator
