// The checker's own reading of a regular expression.
#pragma once

#include <string_view>

#include "proof/law.hpp"

namespace ninefold::proof {

/// Whether the cells of a line have digits that match the pattern, which is well formed.
std::function<bool(std::span<const Digits>)> matcher_of(std::string_view pattern);

}  // namespace ninefold::proof
