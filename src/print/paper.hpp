// Sizes of paper, and the margins that a binding needs.
#pragma once

#include <string_view>

#include "print/space.hpp"

namespace ninefold::print {

constexpr Size kA4 = {595.276, 841.89};

/// A name such as "a4" or "letter", or "6x9", "6x9in", "148x210mm". Throws.
Size parse_paper(std::string_view text);

/// What is left of a page inside its margins. Odd pages are bound on their left.
Box inside_margins(Size paper, int page_number, int page_count);

}  // namespace ninefold::print
