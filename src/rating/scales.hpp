// The scales by their names.
#pragma once

#include <span>
#include <string>

#include "ninefold/rate.hpp"

namespace ninefold::rating {

/// Options that ask for just the named scales. Throws for an unknown name.
RateOptions with_scales(std::span<const std::string> names);

/// Throws if a user named any scale but stars for a variant.
void require_scales_fit(const Puzzle& puzzle, const RateOptions& options);

}  // namespace ninefold::rating
