#include "symmetry/canonical.hpp"

#include <fmt/core.h>

#include "grid/puzzle.hpp"
#include "ninefold/symmetry.hpp"

namespace ninefold {
namespace {

bool candidates_matter(const Puzzle& puzzle) {
  return !puzzle.candidates.empty() &&
         starting_candidates(puzzle) !=
             starting_candidates({.shape = puzzle.shape, .givens = puzzle.givens});
}

}  // namespace

bool has_canonical_form(const Puzzle& puzzle) {
  require_well_formed(puzzle);
  return puzzle.shape.size() <= kLargestMinlex && !candidates_matter(puzzle) &&
         find_clashes(puzzle.shape, puzzle.givens).empty();
}

Minlex minlex_of(const Puzzle& puzzle) {
  require_well_formed(puzzle);
  if (puzzle.shape.size() > kLargestMinlex)
    throw Error(fmt::format("only grids up to 9×9 have a canonical form, and this one is {0}×{0}",
                            puzzle.shape.size()));
  const std::optional<Minlex> form = Minlexer().find(puzzle.shape, puzzle.givens);
  if (!form) throw Error(describe(find_clashes(puzzle.shape, puzzle.givens)[0], puzzle));
  if (candidates_matter(puzzle))
    throw Error("a puzzle with candidates of its own (Sukaku, pencil marks) has no canonical form");
  return *form;
}

Puzzle canonical(const Puzzle& puzzle) {
  const Minlex form = minlex_of(puzzle);
  return {.shape = puzzle.shape,
          .givens = {form.cells.begin(), form.cells.begin() + puzzle.shape.cell_count()},
          .alphabet = puzzle.alphabet};
}

}  // namespace ninefold
