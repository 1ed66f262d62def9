// Whether a line of a list without a record was drawn for an order.
//
// Release 76ac724 wrote such lists. It left out a variant's rules, and its levels were bands of
// Sudoku Explainer's scale.
#pragma once

#include "generate/checked_order.hpp"
#include "grid/deadline.hpp"

namespace ninefold::book {

class Evidence {
 public:
  Evidence(const Order& order, const Deadline& deadline) : checked_(order), deadline_(deadline) {}

  /// The puzzle with the rules that need no drawing put back. There is none unless it then has the
  /// order's size and kinds of rule, and one solution.
  std::optional<Puzzle> made_whole(Puzzle puzzle) const;
  bool is_met_by(const Puzzle& listed) const;

 private:
  bool has_the_kinds(const Puzzle& puzzle) const;
  bool has_the_pattern(const Puzzle& puzzle) const;
  bool has_the_ratings(const Puzzle& puzzle) const;

  generator::CheckedOrder checked_;
  const Deadline& deadline_;
};

}  // namespace ninefold::book
