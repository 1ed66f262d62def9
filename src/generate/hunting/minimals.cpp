#include "generate/hunting/minimals.hpp"

#include <algorithm>

namespace ninefold::hunting {
namespace {

constexpr std::size_t kBranchesAtOnce = 64;
constexpr std::size_t kSetsForAClue = 48;

std::vector<Candidate> clues_of(const Grid& givens) {
  std::vector<Candidate> clues;
  for (int cell = 0; cell < std::ssize(givens); ++cell)
    if (givens[cell] != 0) clues.push_back({cell, givens[cell]});
  return clues;
}

/// Those of the clues that the rest of the givens force.
std::vector<Candidate> spare_among(const Oracle& oracle, const Grid& givens,
                                   std::span<const Candidate> clues) {
  std::vector<Grid> without(clues.size(), givens);
  for (std::size_t i = 0; i < clues.size(); ++i) without[i][clues[i].cell] = 0;
  const std::vector<Grid> others = oracle.solve_without(without, clues);
  std::vector<Candidate> spare;
  for (std::size_t i = 0; i < clues.size(); ++i)
    if (others[i].empty()) spare.push_back(clues[i]);
  return spare;
}

}  // namespace

Grid first_minimal(const Oracle& oracle, Grid givens) {
  for (const Candidate clue : spare_among(oracle, givens, clues_of(givens)))
    if (!spare_among(oracle, givens, {&clue, 1}).empty()) givens[clue.cell] = 0;
  return givens;
}

void keep_minimal(const Oracle& oracle, std::vector<Grid>& puzzles) {
  std::erase_if(puzzles, [&](const Grid& givens) {
    return !spare_among(oracle, givens, clues_of(givens)).empty();
  });
}

Minimals::Minimals(const Oracle& oracle, const Grid& givens, std::uint64_t part, int part_bits)
    : oracle_(oracle),
      cell_count_(givens.size()),
      part_(part),
      part_bits_(part_bits),
      clues_(clues_of(givens)),
      unavoidable_(clues_.size()),
      stack_(1) {
  for (const Clue clue : IndexRange<Clue>(static_cast<int>(clues_.size())))
    stack_[0].present.add(clue);
}

Grid Minimals::grid_of(const Clues& clues) const {
  Grid grid(cell_count_);
  for (const Clue clue : clues) grid[clues_[clue.index].cell] = clues_[clue.index].value;
  return grid;
}

bool Minimals::advance(std::vector<Grid>& found) {
  const std::size_t waiting = stack_.size() - std::min(stack_.size(), kBranchesAtOnce);
  std::vector<Branch> branches(stack_.begin() + waiting, stack_.end());
  stack_.resize(waiting);

  // A clue that the rest do not force must stay.
  std::vector<Question> questions;
  for (Branch& branch : branches)
    for (const Clue clue : branch.has_lost_a_clue ? branch.present - branch.kept : Clues())
      questions.push_back({branch.present - clue, clue, &branch});
  answer(questions);
  for (const Question& question : questions)
    if (!question.is_forced) question.branch->kept.add(question.clue);

  // A chosen clue that the kept ones force is spare in every puzzle of the branch.
  questions.clear();
  for (Branch& branch : branches)
    for (const Clue clue : branch.chosen) questions.push_back({branch.kept - clue, clue, &branch});
  answer(questions);
  for (const Question& question : questions)
    if (question.is_forced) question.branch->depth = -1;

  for (const Branch& branch : branches)
    if (branch.depth >= 0) split(branch, found);
  return !stack_.empty();
}

void Minimals::split(const Branch& branch, std::vector<Grid>& found) {
  const bool is_shared = branch.depth < part_bits_;
  if (branch.present == branch.kept) {
    // Of the parts that come this way, the first takes it.
    if (!is_shared || part_ >> branch.depth == 0) found.push_back(grid_of(branch.present));
    return;
  }
  const Clue clue = (branch.present - branch.kept).first();
  const bool part_keeps = is_shared && (part_ >> branch.depth & 1) != 0;
  if (!is_shared || part_keeps)
    stack_.push_back(
        {branch.present, branch.kept | clue, branch.chosen | clue, branch.depth + 1, false});
  if (!part_keeps)
    stack_.push_back({branch.present - clue, branch.kept, branch.chosen, branch.depth + 1});
}

void Minimals::answer(std::vector<Question>& questions) {
  std::vector<Question*> open;
  std::vector<Grid> grids;
  std::vector<Candidate> struck;
  for (Question& question : questions) {
    const std::vector<Clues>& sets = unavoidable_[question.clue.index];
    if (std::any_of(sets.begin(), sets.end(),
                    [&](const Clues& set) { return !set.meets(question.others); }))
      continue;
    open.push_back(&question);
    grids.push_back(grid_of(question.others));
    struck.push_back(clues_[question.clue.index]);
  }
  const std::vector<Grid> solutions = oracle_.solve_without(grids, struck);
  for (std::size_t i = 0; i < open.size(); ++i) {
    open[i]->is_forced = solutions[i].empty();
    if (!solutions[i].empty()) remember(open[i]->clue, solutions[i]);
  }
}

void Minimals::remember(Clue clue, const Grid& solution) {
  Clues changed;
  for (const Clue other : IndexRange<Clue>(static_cast<int>(clues_.size())))
    if (other != clue && solution[clues_[other.index].cell] != clues_[other.index].value)
      changed.add(other);
  // The search moves on, so the newest are the likeliest to help.
  std::vector<Clues>& sets = unavoidable_[clue.index];
  std::erase_if(sets, [&](const Clues& set) { return changed.within(set); });
  if (sets.size() == kSetsForAClue) sets.pop_back();
  sets.insert(sets.begin(), changed);
}

}  // namespace ninefold::hunting
