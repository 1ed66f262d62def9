#include "generate/digger.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>

#include "solve/without.hpp"

namespace ninefold::generator {
namespace {

// Above 9×9, proving the last few clues redundant would take far longer than all the others.
constexpr std::uint64_t kPatienceForAClue = 20;
constexpr std::uint64_t kPatienceForAGrid = 5000;

std::vector<Grid9> side_by_side(std::span<const Grid* const> grids) {
  std::vector<Grid9> puzzles(grids.size());
  for (std::size_t i = 0; i < grids.size(); ++i) std::memcpy(&puzzles[i], grids[i]->data(), 81);
  return puzzles;
}

std::vector<Result9> solve_on_lanes(std::span<const Grid* const> grids, std::uint64_t limit) {
  std::vector<Result9> results(grids.size());
  solve_batch(side_by_side(grids), results, {.limit = limit});
  return results;
}

}  // namespace

/// Boxes along the diagonal share no line, so each can be filled at random.
Grid Digger::seed_grid(Random& random) const {
  const Shape shape = geometry_.shape();
  Grid grid(shape.cell_count());
  Grid values(shape.size());
  std::iota(values.begin(), values.end(), 1);
  for (int i = 0; i < std::min(shape.box_rows(), shape.box_columns()); ++i) {
    random.shuffle(values);
    const House box = geometry_.house(HouseType::box, i * shape.box_rows() + i);
    for (int place = 0; place < shape.size(); ++place)
      grid[geometry_.cell_in(box, place).index] = values[place];
  }
  return grid;
}

void Digger::fill(std::span<Dig> digs) const {
  const Shape shape = geometry_.shape();
  std::vector<const Grid*> seeds;
  for (Dig& dig : digs) seeds.push_back(&(dig.givens = seed_grid(dig.random)));
  if (shape == Shape()) {
    const std::vector<Result9> results = solve_on_lanes(seeds, 1);
    for (std::size_t i = 0; i < digs.size(); ++i)
      digs[i].givens.assign(results[i].solution.begin(), results[i].solution.end());
  }
  for (Dig& dig : digs) {
    while (clue_count(dig.givens) < shape.cell_count() && !deadline_.passed()) {
      Solutions found =
          solve({.shape = shape, .givens = dig.givens, .alphabet = {}},
                {.limit = 1, .stop = deadline_.remaining(), .patience = kPatienceForAGrid});
      dig.givens = found.count == 1 ? std::move(found.grids[0]) : seed_grid(dig.random);
    }
    // The solver tries low digits first; a relabelling hides that.
    Grid labels(shape.size());
    std::iota(labels.begin(), labels.end(), 1);
    dig.random.shuffle(labels);
    for (std::uint8_t& value : dig.givens) value = value == 0 ? 0 : labels[value - 1];
  }
}

/// Whether the clues leave a blank cell no other value: the common case, which needs no search.
bool Digger::is_forced(const Grid& givens, int cell, int value) const {
  const int size = geometry_.size();
  const int height = geometry_.shape().box_rows();
  const int width = geometry_.shape().box_columns();
  const int row = cell / size;
  const int column = cell - row * size;
  std::uint64_t seen = 1 | std::uint64_t{1} << value;
  for (int i = 0; i < size; ++i)
    seen |= std::uint64_t{1} << givens[row * size + i] | std::uint64_t{1}
                                                             << givens[i * size + column];
  const int corner = (row - row % height) * size + column - column % width;
  for (int down = 0; down < height; ++down)
    for (int across = 0; across < width; ++across)
      seen |= std::uint64_t{1} << givens[corner + down * size + across];
  return seen >> 1 == geometry_.all_digits();
}

std::vector<int> Digger::count(std::span<const Grid* const> grids, int limit) const {
  std::vector<int> counts;
  counts.reserve(grids.size());
  if (geometry_.shape() == Shape()) {
    for (const Result9& result : solve_on_lanes(grids, limit))
      counts.push_back(static_cast<int>(result.count));
    return counts;
  }
  const bool exact = geometry_.size() < 9 || checked_.order.minimal;
  for (const Grid* const grid : grids) {
    const Solutions found =
        deadline_.passed() ? Solutions{.ending = Ending::stopped}
                           : solve({.shape = geometry_.shape(), .givens = *grid, .alphabet = {}},
                                   {.limit = static_cast<std::uint64_t>(limit),
                                    .keep = 0,
                                    .stop = deadline_.remaining(),
                                    .patience = exact ? UINT64_MAX : kPatienceForAClue});
    counts.push_back(found.ending == Ending::complete ? static_cast<int>(found.count) : limit);
  }
  return counts;
}

/// The counts, up to 2, of grids that had one solution before their last orbit was taken away.
std::vector<int> Digger::count_after_removal(std::span<const Dig* const> digs) const {
  std::vector<const Grid*> grids(digs.size());
  for (std::size_t i = 0; i < digs.size(); ++i) grids[i] = &digs[i]->givens;
  if (geometry_.shape() != Shape() || checked_.orbits.size() != 81) return count(grids, 2);

  // A second solution must differ in the one cell, so the first need not be found again.
  std::vector<Candidate> lost(digs.size());
  for (std::size_t i = 0; i < digs.size(); ++i) {
    const int cell = digs[i]->removed.back()->front();
    lost[i] = {cell, digs[i]->before[cell]};
  }
  std::vector<Result9> others(digs.size());
  solve_without(side_by_side(grids), lost, others);
  std::vector<int> counts(digs.size());
  for (std::size_t i = 0; i < digs.size(); ++i) counts[i] = others[i].count == 0 ? 1 : 2;
  return counts;
}

void Digger::dig(std::span<Dig> digs) const {
  struct Progress {
    Dig* dig;
    std::vector<const Orbit*> untried;
    int spare;  // how many more clues may go
  };
  std::vector<Progress> active;
  for (Dig& dig : digs) {
    const Span wanted = checked_.likely_clues.value_or(checked_.clues);
    const bool to_the_end =
        checked_.order.minimal || !(checked_.order.clues || checked_.likely_clues);
    const int floor =
        to_the_end ? 0 : wanted.lowest + dig.random.below(wanted.highest - wanted.lowest + 1);
    Progress& progress = active.emplace_back(Progress{&dig, {}, clue_count(dig.givens) - floor});
    progress.untried.reserve(checked_.orbits.size());
    for (const Orbit& orbit : checked_.orbits)
      if (dig.givens[orbit[0]] != 0) progress.untried.push_back(&orbit);
    dig.random.shuffle(progress.untried);
    dig.before = dig.givens;
    dig.removed.reserve(checked_.orbits.size());
  }

  // Takes orbits away until one needs a search; returns false when none is left.
  const auto advance = [&](Progress& progress) {
    Dig& dig = *progress.dig;
    while (!progress.untried.empty()) {
      const Orbit& orbit = *progress.untried.back();
      progress.untried.pop_back();
      if (static_cast<int>(orbit.size()) > progress.spare) continue;
      for (const int cell : orbit) dig.givens[cell] = 0;
      dig.removed.push_back(&orbit);
      progress.spare -= static_cast<int>(orbit.size());
      if (!std::all_of(orbit.begin(), orbit.end(),
                       [&](int cell) { return is_forced(dig.givens, cell, dig.before[cell]); }))
        return true;
    }
    return false;
  };
  std::vector<const Dig*> tried;
  for (;;) {
    std::size_t waiting = 0;
    for (Progress& progress : active)
      if (advance(progress)) std::swap(active[waiting++], progress);
    active.resize(waiting);
    if (active.empty()) return;
    tried.clear();
    for (const Progress& progress : active) tried.push_back(progress.dig);
    const std::vector<int> counts = count_after_removal(tried);
    for (std::size_t i = 0; i < active.size(); ++i) {
      if (counts[i] == 1) continue;
      Dig& dig = *active[i].dig;
      for (const int cell : *dig.removed.back()) dig.givens[cell] = dig.before[cell];
      active[i].spare += static_cast<int>(dig.removed.back()->size());
      dig.removed.pop_back();
    }
  }
}

int Digger::redundant_clues(const Grid& givens) const {
  std::vector<Grid> without;
  for (std::size_t cell = 0; cell < givens.size(); ++cell)
    if (givens[cell] != 0) without.emplace_back(givens)[cell] = 0;
  std::vector<const Grid*> grids;
  grids.reserve(without.size());
  for (const Grid& grid : without) grids.push_back(&grid);
  const std::vector<int> counts = count(grids, 2);
  return static_cast<int>(std::count(counts.begin(), counts.end(), 1));
}

}  // namespace ninefold::generator
