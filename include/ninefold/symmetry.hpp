// Isomorphs: puzzles that differ only by a relabelling of the digits, an order of the rows and
// columns that keeps the boxes, and a transposition. A variant has only those turns, flips and
// relabellings that keep the meaning of each of its rules.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ninefold/puzzle.hpp"

namespace ninefold {

/// A transform turns a puzzle into an isomorph of the same shape. It transposes first, if at all.
class Transform {
 public:
  /// A permutation of 0 to size - 1.
  using Order = std::vector<int>;

  /// The identity.
  explicit Transform(Shape shape = {});
  /// Row i of the result is row `rows[i]` of the source, and likewise for columns; the value v
  /// becomes `digits[v - 1] + 1`. Throws unless the boxes stay whole and keep their shape.
  Transform(Shape shape, bool transposes, Order rows, Order columns, Order digits);

  /// A transform drawn uniformly from all those of the shape. Within one release, a seed gives the
  /// same one.
  static Transform random(Shape shape, std::uint64_t seed);

  /// Reads steps such as "rotate90,digits=213456789", which docs/isomorphs.md lists. Throws for any
  /// other text.
  static Transform parse(std::string_view text, Shape shape = {});
  /// The transform as the text that parse() reads.
  std::string to_string() const;

  /// The transform that does this one and then `next`. Like apply(), it throws for another shape.
  Transform then(const Transform& next) const;
  Transform inverse() const;

  Grid apply(const Grid& grid) const;
  /// Candidates and rules move with their cells and digits. Throws if a rule would then mean
  /// something else.
  Puzzle apply(const Puzzle& puzzle) const;

  friend bool operator==(const Transform&, const Transform&) = default;

 private:
  int source_of(int cell) const;

  Shape shape_;
  bool transposes_ = false;
  Order rows_;
  Order columns_;
  Order digits_;
};

/// Whether the puzzle is a variant or at most 9×9, no givens clash, and the candidates, if there
/// are any, rule out only what the givens do. The number of solutions does not matter.
bool has_canonical_form(const Puzzle& puzzle);

/// The row minlex: the isomorph whose givens, read row by row, sort first; a blank sorts before 1.
/// Among a variant's isomorphs with those givens, the rules decide. It keeps the shape and the
/// alphabet. Throws, with the cause, unless has_canonical_form().
Puzzle canonical(const Puzzle& puzzle);

/// A transform that turns the givens of `from` into those of `to`, if the two are isomorphs. Throws
/// as canonical() does.
std::optional<Transform> find_transform(const Puzzle& from, const Puzzle& to);

}  // namespace ninefold
