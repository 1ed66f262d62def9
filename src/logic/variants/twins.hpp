// Cells that a rule makes equal, as on a palindrome or in a clone, share all that they see.
#pragma once

#include "logic/variants/scene.hpp"

namespace ninefold::logic::variants {

class Twins {
 public:
  explicit Twins(const Scene& scene);

  bool are_any() const { return !bonds_.empty(); }
  /// The digit is in one of these places of the house. It leaves each cell that sees every place,
  /// if twins may stand in for either.
  Flow point_from(Sink& sink, House house, Digit digit, const Cells& places) const;

 private:
  /// The cell and its twins.
  Cells family_of(Cell cell) const;
  std::string tell_equalities(const Cells& used, const Cells& own) const;

  const Scene& scene_;
  std::vector<std::pair<Cell, const rules::Bond*>> bonds_;
};

}  // namespace ninefold::logic::variants
