// Sizes of paper, and the margins that a binding needs.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "print/space.hpp"

namespace ninefold::print {

constexpr Size kA4 = {595.276, 841.89};

/// Reads a name such as "a4" or "letter", or "6x9", "6x9in", "148x210mm". Throws for other text.
Size parse_paper(std::string_view text);

/// Reads a length such as "3in" or "75mm" into points. Throws above 100 in, or below the least.
double parse_length(std::string_view text, int fewest_inches = 1);

/// Print-on-demand services bind nothing shorter.
constexpr int kShortestBoundBook = 24;

/// The rules of print on demand that a book of this size breaks.
std::vector<std::string> broken_rules(Size trim, int page_count, bool is_cream = false);

/// What is left of a page inside its margins. Odd pages are bound on their left.
Box inside_margins(Size paper, int page_number, int page_count);

}  // namespace ninefold::print
