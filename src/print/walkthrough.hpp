// A solving path on paper: each hard step drawn beside its words, and the easy ones summed up.
#pragma once

#include "ninefold/explain.hpp"
#include "print/book.hpp"

namespace ninefold::print {

/// One puzzle of a walkthrough, with its path.
struct Walk {
  /// The puzzle, which must come with its solution.
  Item item;
  Explanation explanation;
  /// Whether nested refutations are told in full.
  bool unfolds = false;
};

Book draw_walkthroughs(Canvas& canvas, std::span<const Walk> walks, const Design& design,
                       Colour entries);

}  // namespace ninefold::print
