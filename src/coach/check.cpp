#include "ninefold/check.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <tuple>

#include "coach/blame.hpp"
#include "coach/setter.hpp"
#include "coach/slips.hpp"
#include "grid/index_set.hpp"
#include "ninefold/symmetry.hpp"
#include "rules/breaches.hpp"
#include "rules/candidates.hpp"
#include "symmetry/canonical.hpp"
#include "symmetry/pattern.hpp"

namespace ninefold {
namespace {

using Verdict = Diagnosis::Verdict;

// More solutions than this are counted but not compared, to bound the memory.
constexpr std::uint64_t kMostKept = 2001;

Puzzle mended(Puzzle puzzle, const Mend& mend) {
  if (mend.remove) puzzle.givens[mend.remove->cell] = 0;
  if (mend.add) puzzle.givens[mend.add->cell] = mend.add->value;
  return puzzle;
}

/// Records the mend if it leaves exactly one solution.
void try_mend(const Puzzle& puzzle, const Mend& mend, Prober& prober, Diagnosis& diagnosis) {
  const std::optional<Solutions> found = prober.probe(mended(puzzle, mend), 2);
  if (found && found->count == 1) diagnosis.mends.push_back(mend);
}

/// A pencil-mark grid's candidates follow from its clues, and would stand in for one that is taken
/// away. So its clues are tried without them; where they need them, it is a Sukaku.
void find_redundant_clues(const Puzzle& puzzle, Prober& prober, Diagnosis& diagnosis) {
  const std::vector<Candidate> clues = clues_of(puzzle);
  const auto is_implied = [&](Candidate clue) {
    return std::has_single_bit(puzzle.candidates[clue.cell]);
  };
  Puzzle tried = puzzle;
  if (!puzzle.candidates.empty() && std::all_of(clues.begin(), clues.end(), is_implied)) {
    tried.candidates.clear();
    const std::optional<Solutions> found = prober.probe(tried, 2);
    diagnosis.has_clues = found && found->count == 1;
  }
  if (diagnosis.has_clues) diagnosis.redundant = redundant_clues(tried, prober);
}

void try_other_digits(const Puzzle& puzzle, Candidate clue, Prober& prober, Diagnosis& diagnosis) {
  const auto others =
      DigitSet::from_bits(starting_candidates(mended(puzzle, {.remove = clue}))[clue.cell]);
  for (const Digit digit : others - digit_of(clue.value))
    try_mend(puzzle, {clue, Candidate{clue.cell, value_of(digit)}}, prober, diagnosis);
}

/// A line does not show its boxes, so it may have been written for taller ones.
std::optional<Shape> better_shape(Puzzle puzzle, Prober& prober) {
  if (!puzzle.is_classic() || puzzle.shape.box_rows() == puzzle.shape.box_columns())
    return std::nullopt;
  puzzle.shape = Shape(puzzle.shape.box_columns(), puzzle.shape.box_rows());
  const std::optional<Solutions> found = prober.probe(puzzle, 2);
  return found && found->count == 1 ? std::optional(puzzle.shape) : std::nullopt;
}

/// Tries what copying gets wrong: a clue too many, a wrong digit, or a slip into the next cell.
void find_corrections(const Puzzle& puzzle, const std::vector<Candidate>& suspects, Prober& prober,
                      Diagnosis& diagnosis) {
  const Geometry geometry(puzzle.shape);
  for (const Candidate clue : suspects) {
    const std::optional<Solutions> without = prober.probe(mended(puzzle, {.remove = clue}), 2);
    if (!without || without->count == 0) continue;
    diagnosis.mends.push_back({.remove = clue, .unique = without->count == 1});
    try_other_digits(puzzle, clue, prober, diagnosis);
    for (const Cell cell : geometry.cells()) {
      const int distance = std::abs(geometry.row(cell) - geometry.row(Cell(clue.cell))) +
                           std::abs(geometry.column(cell) - geometry.column(Cell(clue.cell)));
      if (distance == 1 && puzzle.givens[cell.index] == 0)
        try_mend(puzzle, {clue, Candidate{cell.index, clue.value}}, prober, diagnosis);
    }
  }
}

/// A clue makes the puzzle unique if exactly one solution has it.
void find_missing_clues(const Puzzle& puzzle, const Solutions& found, Prober& prober,
                        Diagnosis& diagnosis) {
  const Geometry geometry(puzzle.shape);
  const bool saw_all = !diagnosis.more_solutions && found.grids.size() == found.count;
  const CandidateGrid candidates =
      diagnosis.possible.empty() ? starting_candidates(puzzle) : diagnosis.possible;
  for (const Cell cell : geometry.cells()) {
    std::vector<std::size_t> uses(geometry.size() + 1);
    for (const Grid& grid : found.grids) ++uses[grid[cell.index]];
    if (uses[found.grids[0][cell.index]] != found.grids.size())
      diagnosis.open_cells.push_back(cell.index);
    for (const Digit digit : geometry.digits()) {
      const Mend mend = {.add = Candidate{cell.index, value_of(digit)}};
      const std::size_t used = uses[value_of(digit)];
      if (saw_all && used == 1) diagnosis.mends.push_back(mend);
      if (!saw_all && used <= 1 && (candidates[cell.index] >> digit.index & 1) != 0)
        try_mend(puzzle, mend, prober, diagnosis);
    }
  }
}

/// Setters mostly make symmetric patterns, so a mend that leaves one is the likelier.
void sort_by_likelihood(const Puzzle& puzzle, std::vector<Mend>& mends) {
  const auto rank = [&](const Mend& mend) {
    const Puzzle result = mended(puzzle, mend);
    const bool symmetric =
        std::any_of(kPatternSymmetries.begin(), kPatternSymmetries.end(),
                    [&](auto symmetry) { return symmetry.unmatched_clues(result) == 0; });
    return std::tuple(!mend.unique, !symmetric);
  };
  std::stable_sort(mends.begin(), mends.end(),
                   [&](const Mend& a, const Mend& b) { return rank(a) < rank(b); });
}

/// Returns whether there is any.
bool diagnose_clashes(const Puzzle& puzzle, Prober& prober, Diagnosis& diagnosis) {
  for (const Clash& clash : find_clashes(puzzle.shape, puzzle.givens))
    diagnosis.clashes.push_back({clash.first.index, clash.second.index});
  std::vector<int> involved;  // a single change can only help if it touches every clash
  if (!diagnosis.clashes.empty())
    involved.assign(diagnosis.clashes[0].begin(), diagnosis.clashes[0].end());
  for (const rules::Breach& breach : rules::find_breaches(puzzle, puzzle.givens)) {
    if (involved.empty()) involved = breach.cells;
    if (breach.cells.size() == 2) diagnosis.clashes.push_back({breach.cells[0], breach.cells[1]});
    if (std::count(diagnosis.broken_rules.begin(), diagnosis.broken_rules.end(), breach.rule) == 0)
      diagnosis.broken_rules.push_back(breach.rule);
  }
  if (involved.empty()) return false;
  diagnosis.verdict = Verdict::clash;
  std::vector<Candidate> suspects;
  suspects.reserve(involved.size());
  for (const int cell : involved) suspects.push_back({cell, puzzle.givens[cell]});
  find_corrections(puzzle, suspects, prober, diagnosis);
  return true;
}

void diagnose_by_solving(const Puzzle& puzzle, std::uint64_t limit, Prober& prober,
                         Diagnosis& diagnosis) {
  const Solutions found = prober.solve_fully(puzzle, limit + 1, kMostKept);
  if (found.ending != Ending::complete) {
    diagnosis.verdict = Verdict::stopped;
    return;
  }
  diagnosis.solutions = std::min(found.count, limit);
  diagnosis.more_solutions = found.count > limit;
  if (!puzzle.is_classic() && found.count > 0) diagnosis.possible = prober.survey(puzzle);
  if (found.count == 1) {
    find_redundant_clues(puzzle, prober, diagnosis);
    diagnosis.redundant_rules = redundant_rules(puzzle, 1, prober);
  } else if (found.count == 0) {
    diagnosis.verdict = Verdict::no_solution;
    Puzzle bare = puzzle;
    diagnosis.blamed_rules = keep_blamed_rules(bare, prober);
    Blame blame = find_blame(bare, prober);
    diagnosis.blame = std::move(blame.clues);
    diagnosis.blame_is_smallest = blame.smallest && puzzle.is_classic();
    find_corrections(puzzle, diagnosis.blame, prober, diagnosis);
  } else {
    diagnosis.verdict = Verdict::multiple_solutions;
    find_missing_clues(puzzle, found, prober, diagnosis);
    for (const Candidate clue : clues_of(puzzle)) try_other_digits(puzzle, clue, prober, diagnosis);
  }
}

}  // namespace

Diagnosis check(const Puzzle& puzzle, const CheckOptions& options) {
  require_well_formed(puzzle);
  if (options.limit == 0 || options.limit == std::numeric_limits<std::uint64_t>::max())
    throw Error("the limit must be at least 1 and below 2^64 - 1");
  Prober prober(puzzle, options);
  Diagnosis diagnosis;
  if (!diagnose_clashes(puzzle, prober, diagnosis))
    diagnose_by_solving(puzzle, options.limit, prober, diagnosis);
  diagnosis.exhaustive = prober.exhaustive();
  if (diagnosis.verdict != Verdict::valid) {
    Prober fresh(puzzle, {.fallback = options.fallback, .stop = prober.remaining()});
    diagnosis.better_shape = better_shape(puzzle, fresh);
    diagnosis.slips = find_slips(puzzle);
  }
  if (!diagnosis.exhaustive && prober.stopped()) return {.verdict = Verdict::stopped};

  sort_by_likelihood(puzzle, diagnosis.mends);
  for (const PatternSymmetry& symmetry : kPatternSymmetries)
    if (symmetry.unmatched_clues(puzzle) == 0) diagnosis.symmetries.emplace_back(symmetry.name);
  if (has_canonical_form(puzzle)) diagnosis.automorphisms = form_of(puzzle).automorphisms;
  return diagnosis;
}

}  // namespace ninefold
