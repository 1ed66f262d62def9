#include "symmetry/canonical.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "ninefold/symmetry.hpp"
#include "rules/candidates.hpp"
#include "symmetry/class_set.hpp"
#include "symmetry/variant_group.hpp"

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
  return (!puzzle.is_classic() || puzzle.shape.size() <= kLargestMinlex) &&
         !candidates_matter(puzzle) && first_clash(puzzle).empty();
}

void require_no_candidates(const Puzzle& puzzle) {
  if (candidates_matter(puzzle))
    throw Error("a puzzle with candidates of its own (Sukaku, pencil marks) has no canonical form");
}

Minlex minlex_of(const Puzzle& puzzle) {
  require_well_formed(puzzle);
  require_classic(puzzle, "only a classic puzzle has a minlex form");
  if (puzzle.shape.size() > kLargestMinlex)
    throw Error(fmt::format("only grids up to 9×9 have a canonical form, and this one is {0}×{0}",
                            puzzle.shape.size()));
  const std::optional<Minlex> form = find_minlex(puzzle.shape, puzzle.givens);
  if (!form) throw Error(describe(find_clashes(puzzle.shape, puzzle.givens)[0], puzzle));
  require_no_candidates(puzzle);
  return *form;
}

Form form_of(const Puzzle& puzzle) {
  if (!puzzle.is_classic()) return variant_form(puzzle);
  const Minlex form = minlex_of(puzzle);
  const ClassSet::Key key = ClassSet::key_of(form, puzzle.shape);
  return {{.shape = puzzle.shape, .givens = form.grid(puzzle.shape), .alphabet = puzzle.alphabet},
          transform_to(form, puzzle.shape),
          form.automorphisms,
          {key.begin(), key.end()}};
}

Puzzle canonical(const Puzzle& puzzle) { return form_of(puzzle).puzzle; }

std::optional<Transform> find_transform(const Puzzle& from, const Puzzle& to) {
  const Form source = form_of(from);
  const Form target = form_of(to);
  if (source.key != target.key) return std::nullopt;
  return source.transform.then(target.transform.inverse());
}

}  // namespace ninefold
