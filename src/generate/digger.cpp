#include "generate/digger.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <utility>

#include "generate/clues.hpp"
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

void follow_wishes(std::span<const Orbit> orbits, Dig& dig) {
  const auto wish_of = [&](int orbit) {
    Wish wish = Wish::none;
    for (const int cell : orbits[orbit]) wish = std::max(wish, dig.wishes[cell]);
    return wish;
  };
  std::erase_if(dig.removed, [&](int orbit) { return wish_of(orbit) == Wish::clue; });
  std::stable_partition(dig.removed.begin(), dig.removed.end(),
                        [&](int orbit) { return wish_of(orbit) == Wish::blank; });
}

/// A dig under way. Its list of orbits starts with those that are gone, and ends with the untried.
template <class Kind>
struct Progress {
  Kind clues;
  const Orbit* orbits;
  std::span<std::uint16_t> list;
  /// How many more clues may go.
  int spare;
  std::size_t gone = 0;
  std::size_t tried = 0;

  const Orbit& last() const { return orbits[list[gone - 1]]; }

  /// Takes orbits away until one needs a search; returns false when none is left.
  bool advance() {
    while (tried < list.size()) {
      const std::uint16_t index = list[tried++];
      const Orbit& orbit = orbits[index];
      if (std::ssize(orbit) > spare) continue;
      for (const int cell : orbit) clues.take(cell);
      list[gone++] = index;
      spare -= std::ssize(orbit);
      for (const int cell : orbit)
        if (!clues.force(cell)) return true;
    }
    return false;
  }

  void put_back_last() {
    for (const int cell : last()) clues.put_back(cell);
    spare += std::ssize(last());
    --gone;
  }
};

/// It tells which grids have lost their one solution with their last orbit.
template <class Kind>
class Referee;

template <>
class Referee<Clues> {
 public:
  Referee(const Digger& digger, const CheckedOrder& /*checked*/) : digger_(digger) {}

  void add(const Progress<Clues>& progress) { grids_.push_back(&progress.clues.givens()); }
  void decide() { counts_ = digger_.count(std::exchange(grids_, {}), 2); }
  bool is_spoilt(std::size_t index) const { return counts_[index] != 1; }

 private:
  const Digger& digger_;
  std::vector<const Grid*> grids_;
  std::vector<int> counts_;
};

/// Where one clue has gone, a second solution must differ in its cell, so the first need not be
/// found again.
template <>
class Referee<Clues9> {
 public:
  Referee(const Digger& /*digger*/, const CheckedOrder& checked)
      : takes_one_(checked.orbits.size() == 81) {}

  void add(const Progress<Clues9>& progress) {
    grids_.push_back(progress.clues.givens());
    const int cell = progress.last().front();
    lost_.push_back({cell, progress.clues.value_at(cell)});
  }
  void decide() {
    results_.resize(grids_.size());
    if (takes_one_) {
      solve_without(grids_, lost_, results_);
    } else {
      solve_batch(grids_, results_, {.limit = 2});
    }
    grids_.clear();
    lost_.clear();
  }
  bool is_spoilt(std::size_t index) const { return results_[index].count != (takes_one_ ? 0 : 1); }

 private:
  bool takes_one_;
  std::vector<Grid9> grids_;
  std::vector<Candidate> lost_;
  std::vector<Result9> results_;
};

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

void Digger::dig(std::span<Dig> digs) const {
  if (geometry_.shape() == Shape()) return dig_with<Clues9>(digs);
  dig_with<Clues>(digs);
}

template <class Kind>
void Digger::dig_with(std::span<Dig> digs) const {
  std::vector<Progress<Kind>> all;
  std::vector<Progress<Kind>*> active;
  all.reserve(digs.size());
  for (Dig& dig : digs) {
    const Span wanted = checked_.likely_clues.value_or(checked_.clues);
    const bool to_the_end =
        checked_.order.minimal || !(checked_.order.clues || checked_.likely_clues);
    const int floor =
        to_the_end ? 0 : wanted.lowest + dig.random.below(wanted.highest - wanted.lowest + 1);
    dig.before = dig.givens;
    dig.removed.reserve(checked_.orbits.size());
    for (std::size_t orbit = 0; orbit < checked_.orbits.size(); ++orbit)
      if (dig.givens[checked_.orbits[orbit][0]] != 0) dig.removed.push_back(orbit);
    dig.random.shuffle(dig.removed);
    std::reverse(dig.removed.begin(), dig.removed.end());
    if (!dig.wishes.empty()) follow_wishes(checked_.orbits, dig);
    all.push_back({{geometry_, dig.givens},
                   checked_.orbits.data(),
                   dig.removed,
                   clue_count(dig.givens) - floor});
    active.push_back(&all.back());
  }

  Referee<Kind> referee(*this, checked_);
  for (bool is_first = true; !active.empty(); is_first = false) {
    std::size_t waiting = 0;
    for (std::size_t i = 0; i < active.size(); ++i) {
      Progress<Kind>& progress = *active[i];
      if (!is_first && referee.is_spoilt(i)) progress.put_back_last();
      if (!progress.advance()) continue;
      referee.add(progress);
      active[waiting++] = &progress;
    }
    active.resize(waiting);
    referee.decide();
  }
  for (std::size_t i = 0; i < digs.size(); ++i) {
    digs[i].givens.assign(all[i].clues.givens().begin(), all[i].clues.givens().end());
    digs[i].removed.resize(all[i].gone);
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
