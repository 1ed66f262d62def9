// Links and codes that hold a puzzle. Nothing is fetched.
#pragma once

#include <string_view>

#include "ninefold/text.hpp"

namespace ninefold::formats {

/// Whether a word is an address, or a site's code without one.
bool is_link(std::string_view word);

/// The first well-known variant that an address or a rule's text names; empty if none.
std::string_view variant_named_in(std::string_view text);

Record read_sudokucoach_code(std::string_view code);

}  // namespace ninefold::formats
