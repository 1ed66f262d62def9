// Where a rule can go, and whether a grid keeps it there.
#pragma once

#include <memory>

#include "grid/random.hpp"
#include "rules/filters/conjunction.hpp"
#include "rules/kind.hpp"

namespace ninefold::generator {

/// The cells of a rule, in its order.
using Place = std::vector<int>;

/// A line that is straight or has one bend; empty if it would leave the grid.
Place simple_line(int length, int size, Random& random);
/// All places for a mark or clue of the layout, and some small ones for a line or cage.
std::vector<Place> places_for(rules::Layout layout, Shape shape, Random& random);
/// The grid's digits in the cells of the place.
std::vector<int> digits_at(const Place& place, const Grid& grid);
/// Whether one rule would be drawn over the other, or across it.
bool collide(const Rule& one, const Rule& other, int size);

/// A sound rule, made ready to be tried on full grids.
class Trial {
 public:
  Trial(Rule rule, const Puzzle& frame);

  const Rule& rule() const { return rule_; }
  bool holds_in(const Grid& grid) const;

 private:
  Rule rule_;
  std::shared_ptr<const rules::Conjunction> parts_;
};

}  // namespace ninefold::generator
