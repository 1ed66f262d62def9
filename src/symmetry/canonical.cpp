#include "symmetry/canonical.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "ninefold/symmetry.hpp"
#include "rules/candidates.hpp"

namespace ninefold {
namespace {

Transform transform_to(const Minlex& form, Shape shape) {
  const Arrangement& best = form.arrangement;
  const int size = shape.size();
  Transform::Order digits(size);
  int unused = *std::max_element(form.cells.begin(), form.cells.end());
  for (int digit = 0; digit < size; ++digit) {
    const int label = best.labels[digit + 1];
    digits[digit] = label == Arrangement::kUnlabelled ? unused++ : label - 1;
  }
  return {shape,
          best.transposed,
          {best.rows.begin(), best.rows.begin() + size},
          {best.columns.begin(), best.columns.begin() + size},
          std::move(digits)};
}

}  // namespace

bool has_canonical_form(const Puzzle& puzzle) {
  require_well_formed(puzzle);
  return puzzle.is_classic() && puzzle.shape.size() <= kLargestMinlex &&
         !candidates_matter(puzzle) && find_clashes(puzzle.shape, puzzle.givens).empty();
}

Minlex minlex_of(const Puzzle& puzzle) {
  require_well_formed(puzzle);
  require_classic(
      puzzle,
      "has no canonical form: moving its rows or renaming its digits would change its rules");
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
  return {.shape = puzzle.shape,
          .givens = minlex_of(puzzle).grid(puzzle.shape),
          .alphabet = puzzle.alphabet};
}

std::optional<Transform> find_transform(const Puzzle& from, const Puzzle& to) {
  const Minlex source = minlex_of(from);
  const Minlex target = minlex_of(to);
  if (from.shape != to.shape || source.cells != target.cells) return std::nullopt;
  return transform_to(source, from.shape).then(transform_to(target, to.shape).inverse());
}

}  // namespace ninefold
