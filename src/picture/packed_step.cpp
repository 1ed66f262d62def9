#include "picture/packed_step.hpp"

#include <algorithm>
#include <bit>

#include "grid/puzzle.hpp"
#include "picture/step_figures.hpp"
#include "rules/candidates.hpp"

namespace ninefold::picture {
namespace {

Puzzle with_rules_of(const Step& step, const Puzzle& puzzle) {
  if (!step.proof.empty() || step.palette) return puzzle;
  Puzzle shown = without_marks(puzzle);
  for (const std::vector<int>* const cited :
       {&step.cites.rules, &step.cites.less, &step.cites.plus})
    for (const int index : *cited)
      if (std::find(shown.rules.begin(), shown.rules.end(), puzzle.rules[index]) ==
          shown.rules.end())
        shown.rules.push_back(puzzle.rules[index]);
  return shown;
}

void leave_out_others(int cell, std::uint64_t kept, Step& step) {
  const auto is_there = [=](Candidate one) {
    return one.cell == cell && (kept >> (one.value - 1) & 1) == 0;
  };
  Highlights& shown = step.highlights;
  for (std::vector<Candidate>* const marked :
       {&step.place, &step.eliminate, &shown.on, &shown.off, &shown.extras, &shown.supposed})
    std::erase_if(*marked, is_there);
  std::erase_if(shown.links, [&](const Link& link) {
    return std::any_of(link.from.begin(), link.from.end(), is_there) ||
           std::any_of(link.to.begin(), link.to.end(), is_there);
  });
  shown.cells.push_back(cell);
}

}  // namespace

PackedStep packed_step(const Step& step, const Position& before, Box frame, Lettering lettering) {
  const Puzzle puzzle = with_rules_of(step, before.puzzle);
  GridLayout grid(puzzle, frame, {}, lettering);
  CandidateGrid wanted(puzzle.shape.cell_count());
  const auto want = [&](Candidate one) { wanted[one.cell] |= std::uint64_t{1} << (one.value - 1); };
  for (const auto& entry : roles_in(step)) want(entry.first);
  for (const Link& link : step.highlights.links)
    for (const std::vector<Candidate>* const end : {&link.from, &link.to})
      for (const Candidate candidate : *end) want(candidate);

  PackedStep packed = {.figures = {}, .shown = step, .crowded = {}};
  for (int cell = 0; cell < puzzle.shape.cell_count(); ++cell) {
    if (std::popcount(wanted[cell]) <= grid.packed_capacity()) continue;
    packed.crowded.push_back(cell);
    // What stays says as much as what goes.
    for (const Candidate gone : step.eliminate)
      if (gone.cell == cell) wanted[cell] &= ~(std::uint64_t{1} << (gone.value - 1));
    if (std::popcount(wanted[cell]) > grid.packed_capacity()) wanted[cell] = 0;
    leave_out_others(cell, wanted[cell], packed.shown);
  }
  grid.pack(wanted);
  const Grid filled = filled_cells(before);
  packed.figures = step_figures(packed.shown, grid);
  for (const Figures& layer :
       {grid.digits(filled), grid.candidates(filled, wanted), grid.rulers(lettering.smallest)})
    packed.figures.insert(packed.figures.end(), layer.begin(), layer.end());
  packed.cell_side = grid.cell_side();
  packed.candidate_radius = grid.candidate_radius();
  return packed;
}

}  // namespace ninefold::picture
