// The scales by their names.
#pragma once

#include <span>
#include <string>

#include "ninefold/rate.hpp"

namespace ninefold::rating {

/// Asks for just these. Throws for an unknown name.
RateOptions with_scales(std::span<const std::string> names);

/// For scales that a user named: throws unless a variant is asked for stars alone.
void require_scales_fit(const Puzzle& puzzle, const RateOptions& options);

}  // namespace ninefold::rating
