// What a kind's file builds its meaning from.
#pragma once

#include <optional>
#include <utility>

#include "grid/geometry.hpp"
#include "rules/parts.hpp"

namespace ninefold::rules {

using Pair = std::pair<int, int>;
using Segments = std::vector<std::vector<int>>;

/// Gathers the parts of one rule after another.
class Compiler {
 public:
  explicit Compiler(const Puzzle& puzzle) : puzzle_(puzzle), geometry_(puzzle.shape) {
    parts_.size = size();
  }

  const Puzzle& puzzle() const { return puzzle_; }
  const Geometry& geometry() const { return geometry_; }
  int size() const { return geometry_.size(); }
  void classic_houses();
  /// Compiles the next rule.
  void add(const Rule& rule);
  Parts take() { return std::move(parts_); }

  void group(std::vector<int> cells) { parts_.groups.push_back({std::move(cells), rule_}); }
  void implied_house(std::vector<int> cells) {
    parts_.groups.push_back({std::move(cells), rule_, true});
  }
  void limit(int cell, Mask digits) { parts_.limits.push_back({cell, digits, rule_}); }
  void tie(int first, int second, const Relation& allowed);
  /// The terms of one cell are merged.
  void sum(const std::vector<Term>& terms, int total);
  /// A rule may have ties beside a filter, for chains to run through. The filter must imply them.
  void filter(std::vector<int> cells, Narrow narrow) {
    parts_.filters.push_back({std::move(cells), std::move(narrow), rule_});
  }
  void implied_filter(std::vector<int> cells, Narrow narrow) {
    parts_.implied_filters.push_back({std::move(cells), std::move(narrow), rule_});
  }
  void sort_digits_into(std::vector<Mask> classes) { parts_.classes = std::move(classes); }

  template <class Allows>
  Relation relation(Allows allows) const {
    Relation allowed = {};
    for (int a = 1; a <= size(); ++a)
      for (int b = 1; b <= size(); ++b)
        if (allows(a, b)) allowed[a - 1] |= bit_of(b);
    return allowed;
  }
  /// Ties each cell to the next.
  void chain(std::span<const int> cells, const Relation& allowed);
  /// Ties each cell to all that follow.
  void clique(std::span<const int> cells, const Relation& allowed);
  /// Ties all edge neighbours, but for the pairs that are listed one after another.
  void tie_neighbours(std::span<const int> exempt, const Relation& allowed);
  /// Gives two sets of cells the same total; or any number of sets.
  void balance(std::span<const int> left, std::span<const int> right);
  void equal_sums(const Segments& segments);
  /// The pointer's digit says which cell of the house holds `digit`.
  void point(int pointer, std::span<const int> house, int digit);

 private:
  const Puzzle& puzzle_;
  Geometry geometry_;
  Parts parts_;
  int rule_ = kClassicRule;
};

std::vector<int> cells_of(House house, const Geometry& geometry);
/// Every two cells that one of these moves joins. A move goes down, or right within its row.
std::vector<Pair> pairs_apart(std::initializer_list<Pair> moves, int size);
inline std::vector<Pair> edge_pairs(int size) { return pairs_apart({{0, 1}, {1, 0}}, size); }
bool share_an_edge(int first, int second, int size);
/// Whether each cell touches the next, if only at a corner.
bool is_unbroken(std::span<const int> line, int size);
/// The four cells from this one to its lower right.
inline std::vector<int> square_at(int cell, int size) {
  return {cell, cell + 1, cell + size, cell + size + 1};
}
/// The cells, each once, in the order of their first visit.
std::vector<int> without_repeats(std::span<const int> cells);
std::vector<Term> terms_of(std::span<const int> cells, int weight = 1);
/// The rule's cells, cut to the lengths in its `numbers`. Without those they are one segment.
Segments segments_of(const Rule& rule);
/// The boxes, or the usual ones where the grid has none. None for a prime size.
std::optional<Shape> boxes_of(Shape shape);
/// The box or jigsaw region of each cell, or -1.
std::vector<int> regions_of(const Puzzle& puzzle);

}  // namespace ninefold::rules
